import io
import json
import queue
import shutil
import zipfile
from pathlib import Path

import pytest

from companion.__main__ import main
from companion.clubhouse import backups
from companion.clubhouse.clubhouse import Clubhouse
from companion.files import backup as backup_files
from companion.files.backup import MANIFEST, make_backup, restore_backup
from companion.files.errors import BadFile
from companion.golf.errors import Damaged, InUse, NotSaved
from companion.golf.prompts import Cell
from companion.store import database, snapshot, swap
from scripts.harness.playing import play, setup_for
from tests.releases import RELEASES, TAUGHT_DIE

CELL = Cell("putts", "2", "7")


@pytest.fixture
def folder(data_folder):
    """A closed data folder with a cell, a setting, a half-played round and a file of dice."""
    with Clubhouse(data_folder) as club:
        club.book("challenge-golf").put(CELL, "2")
        club.settings.set("rotation", 90)
        table = club.new_round(setup_for(club))
        play(table, "Boomer", 3, 7, 7)
        table.close()
    (data_folder / "more").mkdir()
    (data_folder / "more" / "die.bin").write_bytes(b"faces")
    return data_folder


def assert_whole(folder):
    with Clubhouse(folder) as club:
        assert club.book("challenge-golf").get(CELL).text == "2"
        assert club.settings["rotation"] == 90
        table = club.open_round(1)
        assert table.prompt.key == "lie"
        table.close()
    assert (folder / "more" / "die.bin").read_bytes() == b"faces"


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def rezipped(content, **changes):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(out, "w") as new:
        for name, data in ({name: old.read(name) for name in old.namelist()} | changes).items():
            new.writestr(name, data)
    return out.getvalue()


def scramble(path):
    content = bytearray(path.read_bytes())
    content[4096:] = b"\xab" * (len(content) - 4096)
    path.write_bytes(content)


def test_backup_and_restore_carry_everything(folder, tmp_path, monkeypatch):
    assert main(["backup", str(tmp_path / "all.zip")]) == 0
    monkeypatch.setenv("GOLF_COMPANION_DATA", str(tmp_path / "new"))
    assert main(["chart", "lookup", "challenge-golf", *CELL]) == 0
    assert main(["restore", str(tmp_path / "all.zip")]) == 0
    assert_whole(tmp_path / "new")


def test_over_existing_data_restore_needs_replace_and_sets_it_aside(folder, tmp_path, capsys):
    main(["backup", str(tmp_path / "all.zip")])
    (folder / "more" / "die.bin").write_bytes(b"newer")
    assert main(["restore", str(tmp_path / "all.zip")]) == 1
    assert "--replace" in capsys.readouterr().err
    assert main(["restore", str(tmp_path / "all.zip"), "--replace"]) == 0
    assert_whole(folder)
    assert (folder / "set-aside/001/more/die.bin").read_bytes() == b"newer"


def test_restore_refuses_while_the_app_runs(folder):
    with Clubhouse(folder), pytest.raises(InUse):
        restore_backup(make_backup(folder), folder, replace=True)


def with_manifest(content, **fields):
    manifest = json.loads(zipfile.ZipFile(io.BytesIO(content)).read(MANIFEST))
    return rezipped(content, **{MANIFEST: json.dumps(manifest | fields)})


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda content: b"", "not a zip"),
        (lambda content: content[: len(content) // 2], "cut short"),
        (lambda content: rezipped(content, **{MANIFEST: "{}"}), "not a Golf Companion backup"),
        (lambda content: rezipped(content, **{database.FILE_NAME: "x"}), "altered"),
        (lambda content: with_manifest(content, version=2), "newer"),
        (lambda content: with_manifest(content, files={"../elsewhere": ""}), "not ours"),
    ],
)
def test_a_bad_backup_touches_nothing(folder, spoil, cause):
    bad, before = spoil(make_backup(folder)), contents(folder)
    with pytest.raises(BadFile, match=cause):
        restore_backup(bad, folder, replace=True)
    assert contents(folder) == before


def test_a_backup_of_a_newer_database_is_refused(folder, tmp_path):
    with Clubhouse(folder) as club:
        club.database.query("PRAGMA user_version = 999")
    with pytest.raises(BadFile, match="newer"):
        restore_backup(make_backup(folder), tmp_path / "new", replace=False)


def test_an_oversized_backup_is_refused_before_unpacking(folder, monkeypatch):
    monkeypatch.setattr(backup_files, "MOST_MEGABYTES", 0.001)
    with pytest.raises(BadFile, match="too big"):
        restore_backup(make_backup(folder), folder, replace=True)


@pytest.mark.parametrize("renames", range(1, 8))
def test_a_restore_cut_off_at_any_point_is_finished_on_the_next_start(folder, monkeypatch, renames):
    content, rename, done = make_backup(folder), Path.rename, []

    def failing_rename(path, target):
        if len(done) == renames:
            raise KeyboardInterrupt
        done.append(rename(path, target))

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "rename", failing_rename)
        restore_backup(content, folder, replace=True)
    assert_whole(folder)
    assert list(folder.glob(f"{swap.SET_ASIDE}/*/{database.FILE_NAME}"))


def test_automatic_backups_skip_unchanged_data_and_rotate(folder):
    assert backups.back_up(folder)
    assert backups.back_up(folder) is None
    for number in range(22):
        (folder / "more" / "die.bin").write_text(str(number))
        backups.back_up(folder)
    kept = [int(path.stem[-6:]) for path in backups.automatic_backups(folder)]
    assert kept == [23, 22, 21, 20, 19, 10]


@pytest.mark.parametrize("name", [database.FILE_NAME, "settings.json"])
def test_a_damaged_file_is_set_aside_for_the_newest_good_backup(folder, name, capsys):
    good = backups.back_up(folder)
    good.with_name("backup-000002.zip").write_bytes(good.read_bytes()[:-30])
    (folder / name).write_bytes(b"rubbish" * 99)
    assert main(["chart", "lookup", "challenge-golf", *CELL]) == 1
    assert good.name in capsys.readouterr().err

    backup = backups.newest_good_backup(folder, name)
    place = backups.replace_damaged(folder, folder / name, backup)
    assert (place / name).read_bytes() == b"rubbish" * 99
    assert_whole(folder)


def test_the_keeper_notices_damage_and_does_not_back_it_up(folder):
    scramble(folder / database.FILE_NAME)
    troubles = queue.Queue()
    keeper = backups.BackupKeeper(folder, troubles.put, first_wait=0)
    trouble = troubles.get(timeout=60)
    keeper.close()
    assert isinstance(trouble, Damaged)
    assert not backups.automatic_backups(folder)


def test_the_keeper_reports_any_failure_and_tries_again(folder, monkeypatch):
    monkeypatch.setattr(backups, "MINUTES_BETWEEN", 0.001)
    monkeypatch.setattr(backups, "back_up", lambda _: 1 / 0)
    troubles = queue.Queue()
    keeper = backups.BackupKeeper(folder, troubles.put, first_wait=0)
    said = [str(troubles.get(timeout=60)) for _ in range(2)]
    keeper.close()
    assert said == ["The automatic backup failed. The log has the details."] * 2


def test_a_disk_that_cannot_be_written_is_backed_up_with_its_log(folder, tmp_path, monkeypatch):
    stuck = tmp_path / "stuck"
    with Clubhouse(folder) as club:
        club.players.add("Zoe")
        shutil.copytree(folder, stuck, ignore=shutil.ignore_patterns("*-shm"))
    # As on such a disk, SQLite cannot make the file that readers share.
    (stuck / f"{database.FILE_NAME}-shm").symlink_to(tmp_path / "nowhere" / "shm")
    monkeypatch.setenv("TMPDIR", str(tmp_path / "nowhere"))
    monkeypatch.setattr(snapshot, "MEMORY", tmp_path / "nowhere")
    with pytest.raises(NotSaved):
        Clubhouse(stuck)
    backups.save_backup(stuck, tmp_path / "all.zip")
    restore_backup(tmp_path / "all.zip", tmp_path / "new", replace=False)
    assert_whole(tmp_path / "new")
    with Clubhouse(tmp_path / "new") as club:
        assert club.players.names() == ["Zoe"]


def test_a_damaged_taught_die_is_not_backed_up_and_comes_back(data_folder):
    restore_backup(RELEASES / "0.1.0" / "backup.zip", data_folder, replace=False)
    good, die = backups.back_up(data_folder), data_folder / "dice" / f"{TAUGHT_DIE}.json"
    whole = die.read_bytes()
    die.write_bytes(whole[:500])
    with pytest.raises(Damaged) as refusal:
        backups.back_up(data_folder)
    assert (refusal.value.path, backups.automatic_backups(data_folder)) == (die, [good])
    backup = backups.newest_good_backup(data_folder, f"dice/{die.name}")
    backups.replace_damaged(data_folder, die, backup)
    assert die.read_bytes() == whole


def test_a_backup_that_was_unzipped_by_hand_can_be_backed_up(folder, tmp_path):
    zipfile.ZipFile(io.BytesIO(make_backup(folder))).extractall(tmp_path / "unzipped")
    restore_backup(make_backup(tmp_path / "unzipped"), tmp_path / "new", replace=False)
    assert_whole(tmp_path / "new")
