"""The wizard and a Pi camera that is slow, fails to focus, or stalls; and the focus of play."""

from contextlib import closing

import pytest

from hardware.cameras import open_camera
from scripts.harness.sitting import Sitting, random_throws, render_throws
from tests.pi_camera import MANUAL, attach_module, lens_of


@pytest.fixture
def scene(monkeypatch, tmp_path):
    return attach_module(monkeypatch, tmp_path)


@pytest.fixture
def aiming(sit, scene):
    sitting = sit(camera="pi")
    sitting.touch("Settings", "Calibrate the camera")
    sitting.wait_for(lambda: "Calibrate now" in sitting.targets)
    return sitting


def test_the_die_stays_until_the_camera_has_focused_and_a_failure_can_be_retried(aiming, scene):
    scene(focus="endless")
    aiming.touch("Calibrate now")
    assert aiming.shows("Leave the die there") and not aiming.shows("Take out")
    scene(focus="fails")
    aiming.wait_for(lambda: "Try again" in aiming.targets)
    assert aiming.shows("could not focus") and not aiming.shows("cable")
    scene()
    aiming.touch("Try again")
    aiming.wait_for(lambda: "It is empty" in aiming.targets)
    aiming.wait_for(lambda: lens_of(aiming.camera.tray.latest_frame()) == (5, MANUAL))


def test_a_camera_that_stops_while_focusing_leaves_the_wizard_alive(aiming, scene):
    scene(focus="endless")
    aiming.touch("Calibrate now")
    scene(loose_cable=True)
    aiming.wait_for(lambda: not aiming.camera.watching and aiming.shows("ribbon cable"))
    scene()
    aiming.wait_for(lambda: "Try again" in aiming.targets)
    aiming.touch("Try again")
    aiming.wait_for(lambda: "It is empty" in aiming.targets)


def test_the_screen_answers_while_libcamera_is_stalled(aiming, scene):
    scene(stalls_in="frame")
    aiming.wait_for(lambda: aiming.shows("has stopped"))
    aiming.touch("Back", "Back")
    assert "Settings" in aiming.targets


def test_the_next_evening_starts_from_the_focus_of_play(sit, scene, monkeypatch, tmp_path):
    pictures = open_camera(str(render_throws(tmp_path / "throws", random_throws(7))))
    pictures.has_autofocus, pictures.hold_focus = True, lambda: 6.5
    with monkeypatch.context() as patch:
        patch.setattr("companion.ui.wiring.open_camera", lambda *_, **__: pictures)
        with closing(Sitting(tmp_path / "data", camera="pi")) as first:
            first.start()
            for _ in range(7):
                first.throw()
                first.camera.keeper.wait()
    second = sit(camera="pi")
    second.start()
    second.wait_for(lambda: second.camera.tray.latest_frame() is not None)
    assert lens_of(second.camera.tray.latest_frame()) == (6.5, MANUAL)
