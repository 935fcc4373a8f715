import pytest

from calibration.showing import Hint, Showing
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

    def capture(self):
        self._pacer.wait()
        return Capture(self.frame, 0)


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
    sitting.touch("Teach it")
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
