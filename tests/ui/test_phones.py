"""The real server on loopback, from the switch on the screen to a browser of a phone's size."""

import json
import os
import shutil
import subprocess
import urllib.error
import urllib.parse
import urllib.request

import cv2
import pytest

from companion.golf.prompts import Cell
from companion.golf.setup import Player
from scripts.harness.playing import play, setup_for

AWKWARD = '<b>&"=1+1'
fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open


@pytest.fixture
def sitting(sit, monkeypatch):
    monkeypatch.setattr("companion.devices.sharing.home_address", lambda: "127.0.0.1")
    sitting = sit()
    sitting.sharing = sitting.wiring.context.sharing
    sitting.touch("Phones")
    assert not sitting.sharing.is_on
    sitting.touch("Turn sharing on")
    sitting.wait_for(lambda: sitting.shows("Scan the code with"), seconds=120)
    return sitting


def test_the_code_opens_the_page_and_an_upload_waits_for_a_touch(sitting, tmp_path):
    sitting.screenshot(tmp_path / "code.png")
    # OpenCV's plain detector misses one sound code in thirty, and the token is random.
    url, *_ = cv2.QRCodeDetectorAruco().detectAndDecode(cv2.imread(str(tmp_path / "code.png")))
    assert url == sitting.sharing.url

    form = urllib.parse.urlencode({"row": json.dumps(["putts", "2"]), "values": "3"})
    fetch(f"{url}files/challenge-golf/column", form.encode()).close()
    sitting.wait_for(lambda: "Look at it" in sitting.targets)
    sitting.touch("Look at it")
    sitting.wait_for(lambda: "Import" in sitting.targets)
    book, cell = sitting.club.book("challenge-golf"), Cell("putts", "2", "2")
    assert book.get(cell) is None
    sitting.touch("Import")
    assert book.get(cell).text == "3"

    sitting.touch("Turn sharing off")
    with pytest.raises(urllib.error.URLError):
        fetch(url)


@pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed")
def test_a_browser_shows_an_awkward_name_as_text(sitting, tmp_path):
    setup = setup_for(sitting.club, players=(Player(AWKWARD),), score_only=True)
    play(sitting.club.new_round(setup), 4)
    quiet = "quic background-networking component-update sync gpu"
    command = [
        "chromium",
        "--headless",
        "--no-first-run",
        *(f"--disable-{feature}" for feature in quiet.split()),
        *(["--no-sandbox"] if os.geteuid() == 0 else []),
        f"--user-data-dir={tmp_path / 'browser'}",
        "--window-size=390,844",
        "--virtual-time-budget=4000",
        "--dump-dom",
        sitting.sharing.url,
    ]
    page = subprocess.run(command, capture_output=True, text=True, check=True, timeout=120).stdout
    assert '<th>&lt;b&gt;&amp;"=1+1</th>' in page
    assert '<p id="lost" hidden' in page
