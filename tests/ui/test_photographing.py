"""Drawn sheets through the real reader, from a phone, a stick or the dice camera to the book."""

from contextlib import closing

import pytest

from companion.clubhouse.inbox import Inbox
from companion.clubhouse.uploads import Upload
from companion.clubhouse.viewport import Viewport
from companion.devices.sharing import home_address
from companion.golf.prompts import Cell
from companion.ui.screens.charts.photographs.corners import CLOSER, VIEW_SIZE
from companion.ui.screens.charts.photographs.start import photograph_charts
from scripts.harness import box
from scripts.harness.phone import Phone
from scripts.harness.sheets import Camera, Style, as_jpeg, photograph_sheet
from scripts.harness.sitting import Sitting

ASG, GREEN = "asg-golf", "go-for-the-green"
PATIENCE = 300
BANDED = Style(level_rules=False, upright_rules=False, padding=0.8)
PUTTING = "MEN'S PUTTING CHART"


@pytest.fixture
def phone():
    with closing(Phone()) as phone:
        yield phone


def until_done(app, count):
    """Wait until that many things are in the inbox, and all have been read and placed."""
    jobs = app.wiring.context.pictures

    def done():
        states = [item.state for item in jobs.items]
        return len(states) == count and not {"unread", "accepted"} & set(states)

    app.wait_for(lambda: done() and not app.shows("Placing…"), PATIENCE)
    app.settle()


def leave(folder, game, picture, course=""):
    Inbox(folder).add(Upload("photograph", picture.name, picture.read_bytes(), game, course))


def row(app, game, table, row_id):
    book = app.club.book(game)
    return [value and value.text for value in map(book.get, book.table(table).cells_of(row_id))]


def assert_read(found, printed):
    """A cell may be left unsure, but none may be wrong."""
    pairs = list(zip(found, printed, strict=True))
    assert all(read in (None, true) for read, true in pairs)
    assert found.count(None) <= len(found) // 5


def w_column(card):
    return [line[1] for line in card[1:]] + [line[5] for line in card[1:]]


def test_pictures_go_from_a_browser_to_the_book_with_one_touch(sit, phone, tmp_path):
    card = box.golfer_card()
    golfer = box.save(tmp_path / "golfer.jpg", card, "Sam Long", style=BANDED)
    blurred = box.save(tmp_path / "blurred.jpg", card, camera=Camera(longest_side=900, blur=9))
    app = sit()
    app.touch("Chart book", "Game", "ASG Golf")
    app.touch("Photograph")
    app.wait_for(lambda: app.shows("Scan this"), PATIENCE)
    phone.scan(f"{app.wiring.context.sharing.url}photograph/{ASG}")
    phone.choose(golfer, blurred)
    phone.tap("scorecard?")
    phone.all("input[name=course]")[0].send_keys("<b>Home")
    phone.photograph(box.save(tmp_path / "home.jpg", box.scorecard()))
    phone.photograph(golfer)
    until_done(app, 3)

    app.wait_for(lambda: phone.shows("Course: <b>Home") and phone.shows("blurred.jpg was not used"))
    assert phone.shows("take it again") and app.shows("take it again") and phone.fits
    phone.tap("Golfer: Sam Long")
    app.wait_for(lambda: len(phone.all("svg text")) == 108)
    assert phone.fits
    assert not app.club.book(ASG).known_name("golfer", "Sam Long")

    app.touch("Accept all")
    until_done(app, 1)
    assert_read(row(app, ASG, "golfer:Sam Long", "W"), w_column(card))
    assert_read(row(app, ASG, "course:<b>Home", "par")[:9], box.scorecard()[2][1:])
    app.touch("Look at it", "Throw it away")
    assert list(Inbox(app.club.folder).folder.iterdir()) == []


def test_the_owner_places_a_heading_and_chooses_between_book_and_picture(sit, tmp_path):
    table = [[line[0], *line[-2:]] for line in box.mens_chart()[PUTTING]]
    table[0][2] = "Gimme"
    app = sit()
    book, kept, replaced = (
        app.club.book(GREEN),
        *(Cell("men-putting", "3", r) for r in ("12", "13")),
    )
    book.put_all({kept: "2", replaced: "2"})
    leave(app.club.folder, GREEN, box.save(tmp_path / "putting.jpg", table, PUTTING))
    app.touch("Phones")
    until_done(app, 1)
    assert app.shows("1 question") and "Accept all" not in app.targets
    app.touch("Look at it")
    assert app.shows("Gimme")
    app.touch("VSP")
    assert app.shows("≠ VSP") and app.shows("holed")
    app.touch("Down", "Right", "Whole sheet", "Picture", "Next ?")
    app.touch("Change something")
    assert app.shows("Gimme") and app.shows("VSP")
    app.touch("Close", "Differences", "Keep 2", "Use VSP")
    assert book.get(replaced).text == "2"
    app.touch("Accept")
    until_done(app, 0)
    assert (book.get(kept).text, book.get(replaced).text) == ("2", "VSP")
    printed = [line[2].replace("•", "holed") for line in table[1:]]
    assert_read(row(app, GREEN, "men-putting", "VSP"), printed)


def test_a_table_with_no_headings_is_read_between_four_touched_corners(sit, tmp_path):
    table = [line[2:4] for line in box.mens_chart()[PUTTING][1:]]
    sheet = photograph_sheet([table], camera=Camera(turn=-90))
    (tmp_path / "bare.jpg").write_bytes(as_jpeg(sheet.picture))
    app = sit()
    leave(app.club.folder, GREEN, tmp_path / "bare.jpg")
    app.touch("Phones")
    until_done(app, 1)
    app.touch("Look at it", "Mark the table's corners", "Men: putting", "Turn it")
    app.touch(*["Fewer columns"] * 3)
    whole, area = Viewport.whole(sheet.picture.shape[1::-1], VIEW_SIZE, 1), app.find("Picture").box
    for corner in sheet.corners():
        near = (corner[0] + 25, corner[1] - 25)
        for view, point in ((whole, near), (whole.on(near, whole.zoom * CLOSER), corner)):
            x, y = view.to_view(point)
            app.touch_at(area.x + x, area.y + y)
    app.touch("Read it")
    until_done(app, 1)
    app.touch("Look at it", "Zone 1", "Zone 2", "Accept")
    until_done(app, 0)
    printed = [line[1].replace("•", "holed") for line in table]
    assert_read(row(app, GREEN, "men-putting", "2"), printed)


def test_reading_can_be_cancelled_and_goes_on_after_a_restart_while_people_play(sit, tmp_path):
    folder = tmp_path / "data"
    for name in ("first", "second"):
        picture = box.save(tmp_path / f"{name}.jpg", box.scorecard(), seed=len(name))
        leave(folder, GREEN, picture, name)
    with closing(Sitting(folder)) as app:
        jobs = app.wiring.context.pictures
        app.touch("Phones", "Remove first.jpg", "Throw it away")
        assert [item.key for item in jobs.items] == list(jobs.percent)
    assert [item.state for item in Inbox(folder).items()] == ["unread"]

    app = sit()
    app.start()
    app.throw()
    playing = app.stage.screen
    app.wait_for(lambda: app.shows("“Course: second” is waiting under Phones."), PATIENCE)
    assert app.stage.screen is playing
    assert not app.club.book(GREEN).known_name("course", "second")


def test_several_pictures_come_from_a_stick_and_bad_ones_are_explained(sit, drives):
    drives.plugged_in, camera = True, drives.folder / "DCIM" / "100CANON"
    camera.mkdir(parents=True)
    box.save(camera / "IMG_1.JPG", box.mens_chart()[PUTTING], PUTTING)
    (camera / "IMG_2.JPG").write_text("no picture")
    (camera / "IMG_3.JPG").write_text("not chosen")
    app = sit()
    photograph_charts(app.stage, app.wiring.context, ASG)
    app.settle()
    app.touch("USB stick")
    app.wait_for(lambda: "Read all 3 pictures" in app.targets)
    app.touch("IMG_1.JPG", "IMG_2.JPG", "Read 2 pictures")
    app.wait_for(lambda: "USB stick" in app.targets)
    until_done(app, 2)
    assert app.shows("a sheet of Go For The Green") and app.shows("IMG_2.JPG is not a picture")
    assert "Accept all" not in app.targets and not drives.mounted


def test_a_card_under_the_dice_camera_is_taken_by_another_process(sit, tmp_path, drives):
    card = box.golfer_card(seed=1)
    app = sit(camera=box.save(tmp_path / "tray.jpg", card, "Tess Short", style=BANDED))
    app.touch("Chart book", "Game", "ASG Golf", "Golfer", "Photograph one", "Dice camera")
    app.wait_for(lambda: app.camera.video.texture)
    app.touch("Take it")
    app.wait_for(lambda: "Dice camera" in app.targets, PATIENCE)
    until_done(app, 1)
    app.touch("Accept all")
    until_done(app, 0)
    assert_read(row(app, ASG, "golfer:Tess Short", "W"), w_column(card))
    assert "Play" in app.targets
    drives.plugged_in = True
    (drives.folder / "IMG_1.JPG").write_text("no picture")
    app.touch("USB stick")
    app.wait_for(lambda: "IMG_1.JPG" in app.targets)
    app.touch("IMG_1.JPG")
    app.touch(next(name for name in app.targets if name.startswith("Read")))
    app.wait_for(lambda: "USB stick" in app.targets)
    until_done(app, 1)
    assert app.shows("Not used")
    app.touch("Play")
    assert app.shows("ASG Golf") and app.focused == "Start"


def test_with_no_network_the_other_ways_in_remain(sit, monkeypatch):
    monkeypatch.setattr("companion.devices.sharing.home_address", lambda: home_address([]))
    app = sit()
    app.touch("Chart book", "Photograph")
    assert app.shows("not on a home network") and {"Try again", "USB stick"} <= set(app.targets)
