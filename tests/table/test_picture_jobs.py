import time

from companion.clubhouse.inbox import Inbox
from companion.clubhouse.uploads import Upload
from companion.devices import picture_jobs, picture_worker
from companion.devices.child import start_child
from scripts.harness import box
from scripts.harness.sheets import as_jpeg, draw_sheet

GAME = "tee-to-green"


def test_a_process_that_dies_is_tried_again_and_then_reported(data_folder, monkeypatch):
    started, news = [], []

    def start_a_dying_child(_module, *arguments):
        started.append(arguments)
        return start_child("no_such_module")

    monkeypatch.setattr(picture_jobs, "start_child", start_a_dying_child)
    jobs = picture_jobs.PictureJobs(data_folder)
    jobs.on_news = news.append
    keys = [jobs.inbox.add(Upload("photograph", "a.jpg", each, GAME)).key for each in (b"1", b"2")]
    deadline = time.monotonic() + 60
    while len(news) < 2 and time.monotonic() < deadline:
        jobs.look()
        time.sleep(0.01)
    assert [arguments[-1] for arguments in started] == [keys[0], keys[0], keys[1], keys[1]]
    assert [(item.state, "could not finish" in item.trouble) for item in news] == [
        ("refused", True)
    ] * 2


def test_keeping_again_after_a_power_cut_adds_nothing(clubhouse, monkeypatch, capsys):
    inbox, picture = Inbox(clubhouse.folder), as_jpeg(draw_sheet([box.scorecard()]))
    key = inbox.add(Upload("photograph", "card.jpg", picture, GAME, "Home")).key
    picture_worker.read(clubhouse, key)
    with monkeypatch.context() as power_cut:
        power_cut.setattr(Inbox, "remove", lambda *_: None)
        picture_worker.keep(clubhouse, key)
    assert clubhouse.book(GAME).course_card("Home")[3].par == 5
    picture_worker.keep(clubhouse, key)
    assert ": 0 cells filled" in capsys.readouterr().out.splitlines()[1]
    assert clubhouse.book(GAME).names("course").count("Home") == 1
    assert len(list((clubhouse.folder / "photographs").iterdir())) == 1
    assert inbox.items() == []
