"""The report that an owner saves from the hardware check."""

import io
import logging
import urllib.request
import zipfile
from contextlib import closing

import cv2
import numpy as np
import pytest

from companion.files.backup import make_backup
from companion.store import logs
from companion.ui.redraw_timer import RedrawTimer
from hardware import timings

fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open


@pytest.fixture(autouse=True)
def nothing_timed():
    timings._taken.clear()


def make_report(sitting):
    sitting.touch("Settings", "This machine", "Check the hardware")
    sitting.wait_for(lambda: "Save a report" in sitting.targets and not sitting.shows("Looking"))
    sitting.touch("Save a report")
    sitting.wait_for(lambda: sitting.shows("The report is ready"))


def test_a_report_on_a_stick_has_the_check_timings_a_frame_and_the_log(sit, drives):
    drives.plugged_in = True
    sitting = sit(camera="simulated")
    with closing(logs.log_file(sitting.club.folder)) as log:
        log.handle(logging.makeLogRecord({"msg": "The cat sat in the tray"}))
    with closing(RedrawTimer(sitting.window)):
        sitting.start()
        sitting.throw_and_confirm()
        sitting.stage.go_home()
        sitting.settle()
        make_report(sitting)
    sitting.touch("To a USB stick")
    sitting.wait_for(lambda: sitting.shows("You can take it out"))

    with zipfile.ZipFile(drives.folder / "golf-companion-report.zip") as report:
        text, frame = report.read("report.txt").decode(), report.read("camera.png")
        assert b"The cat sat in the tray" in report.read("log.txt")
    height, width, _ = cv2.imdecode(np.frombuffer(frame, np.uint8), cv2.IMREAD_COLOR).shape
    assert f"Camera: good. Pictures of {width}x{height} are arriving." in text
    for task in ("From a touch to its redraw", "Reading the tray", "From one camera frame"):
        assert task in text
    assert "read as 3 and 4" in text


def test_a_phone_scans_a_code_for_the_report_and_no_backup_holds_it(sit, tmp_path):
    sitting = sit()
    make_report(sitting)
    sitting.touch("To a phone", "Turn sharing on")
    sitting.wait_for(lambda: sitting.shows("it saves the file"), seconds=120)
    sitting.screenshot(tmp_path / "code.png")
    url, *_ = cv2.QRCodeDetectorAruco().detectAndDecode(cv2.imread(str(tmp_path / "code.png")))
    with fetch(url) as answer, zipfile.ZipFile(io.BytesIO(answer.read())) as report:
        assert set(report.namelist()) == {"report.txt", "log.txt"}
        assert b"The camera is switched off" in report.read("report.txt")
    with zipfile.ZipFile(io.BytesIO(make_backup(sitting.club.folder))) as backup:
        assert not [name for name in backup.namelist() if "report" in name]


def test_timings_keep_only_the_latest():
    for seconds in range(timings.MOST_KEPT + 101):
        timings.note("Putting", seconds)
    assert timings.latest() == [("Putting", timings.MOST_KEPT, 350.5, 600)]
