import shutil
import zipfile

import pytest

from companion.__main__ import main
from companion.clubhouse import backups
from companion.clubhouse.clubhouse import Clubhouse
from companion.clubhouse.folder import database_file
from companion.files.backup import make_backup, read_manifest, restore_backup
from tests.photographed import GAME, drive, keep, pictures
from tests.releases import RELEASES

VALUES = {drive(10): "240A", drive(11): "245R?"}


@pytest.fixture
def folder(data_folder):
    with Clubhouse(data_folder) as club:
        keep(club, VALUES)
    return data_folder


def is_shown(folder):
    with Clubhouse(folder) as club:
        book = club.book(GAME)
        assert (book.get(drive(10)).text, book.guess(drive(11))) == ("240A", "245R")
        return club.photographs.crop(book.photographed(drive(11)), (300, 150)) is not None


def erase_all(folder):
    with Clubhouse(folder) as club:
        for cell in VALUES:
            club.book(GAME).erase(cell)
    assert not pictures(folder)


def test_a_saved_backup_carries_its_pictures(folder, tmp_path):
    restore_backup(make_backup(folder), tmp_path / "other", replace=False)
    assert is_shown(tmp_path / "other")


def test_automatic_backups_share_one_copy_until_none_needs_it(folder):
    def back_up(yards):
        with Clubhouse(folder) as club:
            club.book(GAME).put(drive(12), f"{yards}A")
        with zipfile.ZipFile(backups.back_up(folder)) as archive:
            assert not [name for name in archive.namelist() if name.endswith(".jpg")]
        return len(pictures(folder / "backups"))

    assert [back_up(yards) for yards in (200, 201)] == [1, 1]
    erase_all(folder)
    assert [back_up(210 + more) for more in range(backups.KEPT)][-2:] == [1, 0]


@pytest.mark.parametrize("way", ["file", "upload", "elsewhere", "damage"])
def test_pictures_come_back_with_an_automatic_backup(folder, tmp_path, way):
    backup = backups.back_up(folder)
    erase_all(folder)
    if way == "damage":
        backups.replace_damaged(folder, database_file(folder), backups.newest_good_backup(folder))
    else:
        folder = tmp_path / "other" if way == "elsewhere" else folder
        restore_backup(backup.read_bytes() if way == "upload" else backup, folder, replace=True)
    assert is_shown(folder) and len(pictures(folder)) == 1


def test_an_automatic_backup_parted_from_its_pictures_restores_the_cells(folder, tmp_path, capsys):
    alone = shutil.copy(backups.back_up(folder), tmp_path)
    shutil.rmtree(folder)
    assert not main(["restore", alone])
    assert "Photographs not found: 1" in capsys.readouterr().out
    assert not is_shown(folder)


def test_a_damaged_picture_gives_way_to_its_spare(folder, tmp_path):
    backups.back_up(folder)
    pictures(folder)[0].write_bytes(b"scrambled")
    backups.back_up(folder)
    restore_backup(make_backup(folder), tmp_path / "other", replace=False)
    assert is_shown(folder) and is_shown(tmp_path / "other")


def test_waiting_uploads_are_not_data(folder, tmp_path):
    for place in (folder, tmp_path / "other"):
        (place / "inbox").mkdir(parents=True)
        (place / "inbox" / "sheet.jpg").write_bytes(b"waiting")
    backup = make_backup(folder)
    assert not [name for name in read_manifest(backup).files if "inbox" in name]
    restore_backup(backup, tmp_path / "other", replace=False)
    assert (tmp_path / "other" / "inbox" / "sheet.jpg").exists()


def test_a_released_database_takes_photographs(data_folder):
    with zipfile.ZipFile(RELEASES / "0.1.0" / "backup.zip") as archive:
        archive.extractall(data_folder)
    with Clubhouse(data_folder) as club:
        keep(club, VALUES, replace=VALUES)
    assert is_shown(data_folder)
