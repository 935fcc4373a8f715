from dataclasses import replace
from decimal import Decimal

import pytest

from calibration.showing import Hint, Showing
from companion.devices.readers import read_simulated
from companion.games.golfprofi.bag import dice_at
from companion.golf.prompts import Throw
from hardware.cameras.base import Camera, Capture, Pacer
from hardware.render.box import style_of
from hardware.render.die import DrawnDie
from hardware.render.hand import Hand
from hardware.vision.taught.shelf import Shelf
from tests.special_dice import D6, TRAY, examples, picture


class StillCamera(Camera):
    shows_stills = True

    def __init__(self):
        self.frame, self._pacer = TRAY.render(), Pacer(20)
        self.is_new = False

    def capture(self):
        self._pacer.wait()
        is_throw = self.is_new
        if is_throw:
            self.is_new = False
        return Capture(self.frame, 0, is_throw)


@pytest.fixture
def camera(monkeypatch):
    camera = StillCamera()
    monkeypatch.setattr("companion.ui.wiring.open_camera", lambda *_, **__: camera)
    return camera


def open_die(sitting, game, label):
    sitting.touch("Settings", "Dice", "Teach special dice", game)
    while label not in sitting.targets:
        sitting.touch("Next page")
    sitting.touch(label)


def test_a_die_is_taught_with_no_touch_between_faces(sit, camera, monkeypatch):
    monkeypatch.setattr("calibration.showing._STILL_SECONDS", 0.05)
    sitting = sit(camera="auto")
    open_die(sitting, "GolfProfi", "Green d6")
    sitting.touch("Show each face")
    sitting.wait_for(lambda: "It is empty" in sitting.targets)
    sitting.touch("It is empty")
    for number, face in enumerate(D6.faces, 1):
        sitting.wait_for(lambda number=number: sitting.shows(f"Face {number} of 6"))
        sitting.settle()
        camera.frame = picture((D6, face), seed=number)
    sitting.wait_for(lambda: sitting.shows("6 of 6 faces known"))
    assert Shelf(sitting.club.folder).get("green-d6").faces == dict.fromkeys(D6.faces, 1)


def test_the_owner_removes_a_picture_and_forgets_a_die(sit):
    sitting = sit()
    shelf = Shelf(sitting.club.folder)
    shelf.add("green-d6", examples(D6)[:6])
    open_die(sitting, "GolfProfi", "Green d6")
    sitting.touch("Picture of 9", "Remove it")
    sitting.wait_for(lambda: sitting.shows("5 of 6 faces known"))
    sitting.touch("Forget it", "Forget them")
    sitting.wait_for(lambda: sitting.shows("Not taught"))
    assert shelf.names() == []


def test_unknown_faces_are_asked_for_first(sit, camera):
    sitting = sit(camera="auto")
    open_die(sitting, "Tee to Green", "Accuracy")
    sitting.touch("Teach it")
    assert type(sitting.stage.screen).__name__ == "FillCells"


def test_a_hand_or_the_same_face_is_not_taken():
    showing, style = Showing(D6.faces, TRAY.render()), style_of(D6)
    hints = []
    for dice, hand in [
        ([], None),
        ([DrawnDie("4", -3, -2, style=style)], Hand(2, 3)),
        ([DrawnDie("4", style=style)], None),
        ([DrawnDie("4", 1, 1, 50, style)], None),
    ]:
        showing.take(TRAY.render(dice, hand))
        hints.append(showing.hint)
    assert hints == [Hint.NO_DIE, Hint.CROWDED, Hint.TAKEN, Hint.SAME_FACE]


def test_the_demo_reads_special_dice_and_leaves_the_owners_alone(sit):
    sitting = sit(camera="simulated", demo=True)
    sitting.start(["Ann"], "tee-to-green")
    assert isinstance(sitting.view.prompt, Throw)
    sitting.throw()
    assert sitting.view.offer is None
    assert sitting.view.results
    assert not (sitting.club.folder / "dice").exists()


def throw_for_teaching(sitting, camera, face, seed):
    camera.frame, camera.is_new = picture((D6, face), seed=seed), True
    asked = sitting.stage.screen.question()
    sitting.wait_for(lambda: sitting.stage.screen.question() != asked)
    sitting.settle()


def test_a_thrown_face_is_named_once_and_then_read(sit, camera):
    sitting = sit(camera="auto")
    open_die(sitting, "GolfProfi", "Green d6")
    sitting.touch("Teach it")
    for seed, face in enumerate(D6.faces):
        throw_for_teaching(sitting, camera, face, seed)
        sitting.touch(f"Face {face}")
        left = ", ".join(D6.faces[seed + 1 :])
        sitting.wait_for(lambda left=left: sitting.shows(f"yet: {left}" if left else "Every face"))
    throw_for_teaching(sitting, camera, "7", 20)
    assert sitting.shows("Read as 7")
    sitting.touch("Done")
    assert Shelf(sitting.club.folder).get("green-d6").faces == dict.fromkeys(D6.faces, 1)


def test_one_face_under_two_names_is_refused_with_the_reason(sit, camera):
    sitting = sit(camera="auto")
    open_die(sitting, "GolfProfi", "Green d6")
    sitting.touch("Teach it")
    throw_for_teaching(sitting, camera, "4", 1)
    sitting.touch("Face 4")
    sitting.wait_for(lambda: sitting.shows("yet: 5"))
    throw_for_teaching(sitting, camera, "4", 2)
    sitting.touch("Face 5")
    sitting.wait_for(lambda: sitting.shows("cannot be told apart"))
    sitting.settle()
    assert Shelf(sitting.club.folder).get("green-d6").faces == {"4": 1}


def test_a_die_that_cannot_be_trusted_says_why(sit):
    sitting = sit()
    fours = [example for example in examples(D6) if example.face == "4"]
    mislabelled = [replace(one, face=face) for one, face in zip(fours, "456", strict=True)]
    Shelf(sitting.club.folder).add("green-d6", mislabelled)
    open_die(sitting, "GolfProfi", "Green d6")
    assert sitting.shows("Cannot be trusted") and sitting.shows("cannot be told apart")


def test_a_bag_holds_only_the_dice_that_a_handicap_allows():
    whites = [f"white-d{sides}" for sides in (20, 12, 10, 8, 6, 4)]
    assert [die.name for die in dice_at(None)] == ["direction", "putter", *whites]
    assert {die.name for die in dice_at(Decimal(46))} - {die.name for die in dice_at(None)} == {
        "green-d8",
        "green-d4",
    }
    assert len(dice_at(Decimal(0))) == 15


def test_the_demo_rehearses_teaching_a_bag(sit):
    sitting = sit(camera="simulated", demo=True)
    sitting.touch("Settings", "Dice", "Teach special dice", "GolfProfi", "Teach my bag")
    assert sitting.shows("optional")
    sitting.touch("A beginner", "Next die", "Next die")
    assert sitting.shows("White d20") and sitting.shows("Die 3 of 8")
    sitting.wait_for(lambda: "Throw" in sitting.targets)
    sitting.touch("Throw")
    sitting.wait_for(lambda: "Face 6" in sitting.targets)
    sitting.touch("Face 6")
    sitting.wait_for(lambda: sitting.shows("yet: 7"))
    sitting.touch("Back")
    assert sitting.shows("1 of 10 faces known")
    assert sitting.camera.tray.read is read_simulated
    assert not (sitting.club.folder / "dice").exists()
