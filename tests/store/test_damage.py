"""Garbled, lost and emptied databases."""

import sqlite3
import zipfile
from contextlib import closing

import pytest

from companion.__main__ import main
from companion.clubhouse import backups
from companion.clubhouse.clubhouse import Clubhouse
from companion.files.backup import check_backup, make_backup
from companion.files.errors import BadFile
from companion.golf.errors import Damaged
from companion.store import checksums, soundness
from companion.store.database import FILE_NAME, Database
from companion.store.migrations import MIGRATIONS
from scripts.harness.garbling import HARMLESS, REPORTED, outcome, true_readings
from tests.releases import RELEASES


@pytest.fixture
def released(data_folder):
    with zipfile.ZipFile(RELEASES / "0.1.0" / "backup.zip") as backup:
        backup.extract(FILE_NAME, data_folder)
    return data_folder


@pytest.fixture
def upgraded(released):
    Database(released).close()
    return released


def alter(folder, sql):
    """Behind the app's back, as a failing card would."""
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as stored:
        stored.executescript(sql)
        assert stored.total_changes or "PRAGMA" in sql


@pytest.mark.parametrize("quickly_read", [0, soundness.QUICKLY_READ_BYTES])
def test_garbling_is_reported_or_does_no_harm(upgraded, tmp_path, monkeypatch, quickly_read):
    monkeypatch.setattr(soundness, "QUICKLY_READ_BYTES", quickly_read)
    content = (upgraded / FILE_NAME).read_bytes()
    truth = true_readings(content, tmp_path)
    outcomes = {outcome(content, truth, quickly_read + seed, tmp_path) for seed in range(16)}
    assert outcomes - {HARMLESS} == {REPORTED}


def test_garbled_sectors_from_before_checksums_are_reported_or_do_no_harm(released, tmp_path):
    content = (released / FILE_NAME).read_bytes()
    truth = true_readings(content, tmp_path)
    outcomes = {outcome(content, truth, seed, tmp_path) for seed in (0, 1, 4, 5, 8, 9)}
    assert outcomes - {HARMLESS} == {REPORTED}


_CONTRADICTIONS = [
    "UPDATE rounds SET summary = json_set(summary, '$[2][0][0][0]', 19) WHERE id = 1",
    "UPDATE rounds SET setup = replace(setup, 'slope', 'slnpe') WHERE id = 1",
    "UPDATE rounds SET setup = CAST(x'7bff7d' AS TEXT) WHERE id = 1",
    "UPDATE rounds SET played_on = '2026-13-01' WHERE id = 1",
    "UPDATE rounds SET game = 'golfprofi' WHERE id = 1",
    "DELETE FROM steps WHERE round = 1 AND number > 9",
    "UPDATE players SET name = 'Amn' WHERE name = 'Ann'",
    "DELETE FROM players WHERE name = 'Ann'",
    "UPDATE cells SET value = char(0)",
    "UPDATE tournaments SET terms = '{'",
    "PRAGMA user_version = 1",
    "PRAGMA user_version = 65538",
    "PRAGMA writable_schema = ON; UPDATE sqlite_master SET sql = replace(sql, 'hole', 'hold')",
]


@pytest.mark.parametrize("change", _CONTRADICTIONS)
def test_a_release_s_damage_is_neither_upgraded_nor_backed_up(released, change):
    alter(released, change)
    before = (released / FILE_NAME).read_bytes()
    for attempt in (Database, make_backup):
        with pytest.raises(Damaged) as refusal:
            attempt(released)
        assert refusal.value.path == released / FILE_NAME
    assert (released / FILE_NAME).read_bytes() == before


@pytest.mark.parametrize(
    "change",
    [
        *_CONTRADICTIONS,
        "UPDATE rounds SET setup = replace(setup, '113', '118') WHERE id = 1",
        "UPDATE cells SET value = '7'",
        "DELETE FROM chart_names",
        "DELETE FROM checksums WHERE name = 'players'",
    ],
)
def test_any_change_is_damage_and_the_backup_is_named(upgraded, change, capsys):
    good = backups.back_up(upgraded)
    alter(upgraded, change)
    assert main(["players"]) == 1
    said = capsys.readouterr()
    assert not said.out and "is damaged" in said.err and str(good) in said.err
    with pytest.raises(Damaged):
        backups.back_up(upgraded)
    assert backups.automatic_backups(upgraded) == [good]


def test_a_big_database_has_each_round_checked_as_it_is_read(upgraded, monkeypatch):
    monkeypatch.setattr(soundness, "QUICKLY_READ_BYTES", 0)
    alter(upgraded, "UPDATE steps SET undone = 1 WHERE round = 1 AND number > 9")
    with Clubhouse(upgraded) as club:
        assert club.card(2).score(0, 1).gross
        with pytest.raises(Damaged):
            club.card(1)
        club.rounds.stand_at(1, 12)  # Writing over damage does not hide it.
        with pytest.raises(Damaged):
            club.database.check()


def test_a_new_table_is_covered_through_every_kind_of_write(upgraded):
    later = (*MIGRATIONS, ("CREATE TABLE notes (id INTEGER PRIMARY KEY, note TEXT UNIQUE)",))
    with closing(Database(upgraded, later)) as database:
        for write in (
            "INSERT INTO notes (note) VALUES ('a'), ('b'), (NULL), ('it''s ⛳')",
            "INSERT OR REPLACE INTO notes VALUES (9, 'a')",
            "INSERT OR IGNORE INTO notes VALUES (10, 'a'), (11, 'c')",
            "INSERT INTO notes VALUES (9, 'd') ON CONFLICT DO UPDATE SET note = 'e'",
            "UPDATE OR IGNORE notes SET note = 'f'",
            "DELETE FROM rounds WHERE id < 5",
            "DELETE FROM cells",
            "VACUUM",
        ):
            database.query(write)
            database.check()
    alter(upgraded, "UPDATE notes SET note = 'g' WHERE note = 'f'")
    with pytest.raises(Damaged, match="notes"):
        Database(upgraded, later)


def test_a_table_that_an_owner_s_program_adds_is_no_damage(upgraded):
    alter(upgraded, "CREATE TABLE bets (stake REAL); INSERT INTO bets VALUES (0.5)")
    with closing(Database(upgraded)) as database:
        assert database.query("SELECT stake FROM bets") == [(0.5,)]


def test_no_column_holds_fractions(upgraded):
    """Each version of SQLite writes them out in its own way, which would change a checksum."""
    with closing(sqlite3.connect(upgraded / FILE_NAME)) as stored:
        for table in checksums.covered_tables(stored):
            kinds = {kind for _, _, kind, *_ in stored.execute(f"PRAGMA table_info({table})")}
            assert kinds <= {"TEXT", "INTEGER", "BLOB"}


def test_a_backup_that_a_release_made_of_damage_is_not_restored(released, monkeypatch):
    alter(released, _CONTRADICTIONS[2])
    with monkeypatch.context() as unchecked:
        unchecked.setattr(soundness, "check", lambda *_: None)
        content = make_backup(released)
    with pytest.raises(BadFile, match="damaged"):
        check_backup(content)


def _header_alone(path):
    path.unlink()
    alter(path.parent, "PRAGMA journal_mode = WAL")


@pytest.mark.parametrize(
    "lose", [lambda path: path.unlink(), lambda path: path.write_bytes(b""), _header_alone]
)
def test_a_lost_database_beside_backups_is_damage(upgraded, lose, tmp_path, capsys):
    good = backups.back_up(upgraded)
    lose(upgraded / FILE_NAME)
    for command in (["players"], ["backup", str(tmp_path / "all.zip")], ["players"]):
        assert main(command) == 1
        assert str(good) in capsys.readouterr().err
    with pytest.raises(Damaged):
        backups.back_up(upgraded)
    assert main(["restore", "--replace", str(good)]) == 0
    assert main(["players"]) == 0
    assert "Ann" in capsys.readouterr().out


def test_going_on_without_a_lost_database_keeps_its_backup_for_good(upgraded):
    good = backups.back_up(upgraded)
    (upgraded / FILE_NAME).unlink()
    place = backups.replace_damaged(upgraded, upgraded / FILE_NAME, None)
    assert (place / good.name).read_bytes() == good.read_bytes()
    with Clubhouse(upgraded) as club:
        assert club.players.names() == []


def test_an_empty_file_from_a_cut_in_the_first_start_is_no_damage(data_folder):
    data_folder.mkdir()
    (data_folder / FILE_NAME).touch()
    assert main(["players"]) == 0
