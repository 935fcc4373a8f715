"""A Pi with no network and no battery can start in 1970."""

import os
import time

import pytest

from companion.__main__ import main
from companion.files.backup import check_backup
from companion.files.sheets import workbook
from companion.store.pictures import PictureFolder


@pytest.fixture(autouse=True, params=[60, 2**33])
def wrong_clock(request, monkeypatch):
    """The clock and every file's date are in 1970, or in 2242."""
    stat, now = os.stat, request.param

    def dated(*arguments, **options):
        status = stat(*arguments, **options)
        return os.stat_result((*status[:7], now, now, now), {"st_mtime_ns": status.st_mtime_ns})

    monkeypatch.setattr(time, "time", lambda: now)
    monkeypatch.setattr(os, "stat", dated)


def test_a_backup_is_made(clubhouse, tmp_path):
    picture = PictureFolder(clubhouse.folder).add(b"a picture")
    assert main(["backup", str(tmp_path / "all.zip")]) == 0
    assert set(check_backup(tmp_path / "all.zip").files) == {
        "golf.sqlite3",
        f"photographs/{picture}",
    }


def test_a_workbook_is_written():
    content = workbook.write([("Card", [["Ann", 4]], [])])
    assert dict(workbook.read(content, "card.xlsx")) == {"Card": [["Ann", "4"]]}
