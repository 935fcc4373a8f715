"""The real server on loopback, from the switch on the screen to a browser of a phone's size."""

import json
import urllib.error
import urllib.parse
import urllib.request
from contextlib import closing

import cv2
import pytest
from selenium.webdriver.support.select import Select

from companion.clubhouse.clubhouse import Clubhouse
from companion.clubhouse.inbox import Inbox
from companion.clubhouse.uploads import Upload
from companion.files.backup import make_backup
from companion.golf.prompts import Cell
from companion.golf.setup import Player
from companion.ui.launcher import Launcher
from scripts.harness.driver import Driver
from scripts.harness.phone import Phone
from scripts.harness.playing import play, setup_for

AWKWARD = '<b>&"=1+1'
fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open


@pytest.fixture
def sitting(sit):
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


def test_an_oversized_upload_gets_our_own_page(sitting):
    megabytes = (b"0" * 10**6 for _ in range(60))
    headers = {"Content-Length": str(60 * 10**6), "Content-Type": "multipart/form-data; boundary=b"}
    with pytest.raises(urllib.error.HTTPError) as refusal:
        fetch(urllib.request.Request(f"{sitting.sharing.url}backup", megabytes, headers))
    with refusal.value as page:
        assert (page.code, b"<h1>That is too big</h1>" in page.read()) == (413, True)


def test_a_browser_shows_an_awkward_name_as_text_and_a_reload_sends_nothing(sitting):
    setup = setup_for(sitting.club, players=(Player(AWKWARD),), score_only=True)
    play(sitting.club.new_round(setup), 4)
    with closing(Phone()) as phone:
        phone.scan(sitting.sharing.url)
        assert phone.shows(AWKWARD) and not phone.shows("not answering")

        phone.scan(f"{sitting.sharing.url}files/challenge-golf")
        Select(phone.all("select")[0]).select_by_value(json.dumps(["putts", "2"]))
        phone.all("textarea")[0].send_keys("3")
        phone.tap("Send the column")
        sitting.wait_for(lambda: "Accept all" in sitting.targets and phone.shows("1 blank cell"))
        sitting.touch("Accept all")
        sitting.wait_for(lambda: sitting.shows("Imported 1 file"))
        phone.browser.refresh()
        assert phone.shows("Nothing is waiting")


def test_one_touch_takes_a_batch_but_for_what_would_overwrite(sitting):
    book, url = sitting.club.book("challenge-golf"), sitting.sharing.url
    cells = book.blanks(book.table("putts").cells())[:8]
    book.put(cells[0], "2")
    for _, row, roll in [*cells, *cells]:
        form = {"row": json.dumps(["putts", row]), "from": roll, "values": "3"}
        fetch(f"{url}files/challenge-golf/column", urllib.parse.urlencode(form).encode()).close()
    sitting.wait_for(lambda: sitting.shows("Accept 8"))
    sitting.touch("Accept all")
    sitting.wait_for(lambda: sitting.shows("Imported 7 files"))
    assert [book.get(cell).text for cell in cells] == ["2", *"3" * 7]
    assert sitting.shows("it overwrites 1 cell") and "Accept all" not in sitting.targets

    for answer, left in (("Cancel", 1), ("Import", 0)):
        sitting.touch("Look at it")
        sitting.wait_for(lambda: "Import" in sitting.targets)
        sitting.touch(answer)
        assert len(sitting.sharing.waiting) == left
    assert book.get(cells[0]).text == "3"


def test_played_rounds_and_a_backup_wait_until_they_have_taken_effect(tmp_path):
    folder = tmp_path / "data"
    Clubhouse(folder).close()
    holes = ",".join(map(str, range(1, 19)))
    card = f"date,game,course,player,{holes}\n2026-03-01,challenge-golf,Home,Zed{',4' * 18}\n"
    inbox = Inbox(folder)
    inbox.add(Upload("backup", "all.zip", make_backup(folder)))
    inbox.add(Upload("rounds", "cards.csv", card.encode()))
    with closing(Driver()) as app, closing(Launcher(app.stage, folder, demo=False, camera="none")):
        app.settle()
        app.touch("Skip", "Phones", "Accept all")
        app.wait_for(lambda: app.shows("Imported 1 file"))
        app.touch("Look at it")
        app.wait_for(lambda: "Restore it" in app.targets)
        assert len(inbox.items()) == 1
        app.touch("Restore it")
        assert app.shows("Restored") and inbox.items() == []
