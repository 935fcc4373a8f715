"""The lens in uncalibrated play: a drawn tray behind a lens that blurs it."""

import queue
from contextlib import closing
from functools import partial
from operator import eq

import cv2
import pytest

from hardware.camera_worker import CameraWorker
from hardware.cameras import Capture
from hardware.cameras.simulated import SimulatedTray
from hardware.events import StateChanged, Thrown, TrayState
from hardware.focus import FocusKeeper
from hardware.vision.reader import read_dice
from hardware.vision.reading import ExpectedDie, Reading, Reason

PATIENCE = 60
READY, RESTING = StateChanged(TrayState.READY), StateChanged(TrayState.RESTING)
DICE = (ExpectedDie(("2",), "white"), ExpectedDie(("5",), "white"))


class Lens(SimulatedTray):
    has_autofocus = True

    def __init__(self, sharp_at):
        super().__init__(seed=0, paced=False)
        self.sharp_at, self.position, self.searches = sharp_at, None, 0

    def capture(self):
        capture = super().capture()
        if self.position in (None, self.sharp_at):
            return capture
        return Capture(cv2.blur(capture.frame, (17, 17)), capture.seconds)

    def unlock_controls(self):
        self.position = None

    def preset_focus(self, position):
        self.position = position or 3.6

    def hold_focus(self):
        self.position = self.position or self.sharp_at
        return self.position

    def find_focus(self):
        self.position, self.searches = self.sharp_at, self.searches + 1


@pytest.fixture
def events():
    return queue.SimpleQueue()


def until(events, condition):
    seen = [events.get(timeout=PATIENCE)]
    while not condition(seen[-1]):
        seen.append(events.get(timeout=PATIENCE))
    return seen


def throw(tray, events):
    tray.throw()
    return until(events, lambda event: isinstance(event, Thrown))[-1]


@pytest.mark.parametrize(("sharp_at", "searches"), [(3.6, 0), (6.0, 1)])
def test_the_lens_moves_only_if_the_dice_are_blurred(events, sharp_at, searches):
    camera = Lens(sharp_at)
    with closing(CameraWorker(lambda: camera, None, events.put)) as tray:
        tray.expect(DICE, 1)
        tray.wake()
        assert throw(tray, events).reading.sure == (not searches)
        until(events, partial(eq, READY))
        # The player has typed those dice, so they must not come again once they are sharp.
        tray.expect((ExpectedDie(("1",), "white"), ExpectedDie(("6",), "white")), 2)
        second = throw(tray, events)
        assert (second.token, [die.face for die in second.reading.matched]) == (2, ["1", "6"])
        tray.rest()
        until(events, partial(eq, RESTING))
    assert (camera.searches, tray.focus.position) == (searches, sharp_at)


def test_play_starts_from_the_focus_that_aiming_found(events):
    camera = Lens(6.0)
    with closing(CameraWorker(lambda: camera, None, events.put)) as tray:
        tray.is_aiming = True
        tray.wake()
        until(events, partial(eq, READY))
        assert camera.position is None
        tray.is_aiming = False
        tray.unlock_controls()
        tray.expect(DICE, 1)
        assert throw(tray, events).reading.sure
    assert (camera.position, camera.searches) == (6.0, 0)


def test_sharp_dice_that_are_unsure_start_no_search():
    camera = Lens(6.0)
    camera.throw_faces("2")
    while camera.busy:
        frame = camera.capture().frame
    one_of_two = read_dice(frame, DICE, None)
    assert not one_of_two.sure
    assert not FocusKeeper().needs_search(camera, Thrown(one_of_two, frame, DICE, 0))


def test_searches_that_do_not_help_grow_rare():
    keeper, camera, searched = FocusKeeper(), Lens(6.0), []
    nothing_found = Thrown(Reading((), Reason("missing", "")), camera.capture().frame, None, 0)
    for number in range(1, 21):
        if keeper.needs_search(camera, nothing_found):
            keeper.search(camera)
            searched.append(number)
    assert searched == [1, 3, 7, 15]
