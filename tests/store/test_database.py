import pytest

from companion.golf.errors import Damaged, NotSaved, TooNew
from companion.store.database import FILE_NAME, Database
from companion.store.migrations import MIGRATIONS


def test_commits_wait_for_the_disk(tmp_path):
    database = Database(tmp_path)
    assert database.query("PRAGMA journal_mode") == [("wal",)]
    assert database.query("PRAGMA synchronous") == [(2,)]


def test_a_later_version_migrates_and_keeps_the_data(tmp_path):
    Database(tmp_path).query("INSERT INTO chart_names VALUES ('g', 'c', 'kept')")
    later = Database(tmp_path, (*MIGRATIONS, ("ALTER TABLE chart_names ADD note TEXT",)))
    assert later.query("SELECT name, note FROM chart_names") == [("kept", None)]
    assert later.version == len(MIGRATIONS) + 1


def test_a_failing_migration_leaves_no_trace(tmp_path):
    with pytest.raises(NotSaved):
        Database(tmp_path, (*MIGRATIONS, ("CREATE TABLE half (x)", "NONSENSE")))
    database = Database(tmp_path)
    assert database.version == len(MIGRATIONS)
    assert not database.query("SELECT 1 FROM sqlite_master WHERE name = 'half'")


def test_data_from_a_newer_version_is_refused_untouched(tmp_path):
    Database(tmp_path, (*MIGRATIONS, ("CREATE TABLE future (x)",))).close()
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(TooNew):
        Database(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_text("not a database" * 100)
    with pytest.raises(Damaged):
        Database(tmp_path)
    assert (tmp_path / FILE_NAME).read_text() == "not a database" * 100
