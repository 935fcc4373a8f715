"""The worker thread, through its events."""

import queue
from contextlib import closing
from unittest.mock import Mock

import numpy as np

from hardware.camera_worker import CameraWorker
from hardware.cameras import Camera, CameraError, Capture
from hardware.cameras.simulated import SimulatedTray
from hardware.events import ControlsLocked, LockFailed, StateChanged, Thrown, TrayState
from hardware.vision.reading import ExpectedDie

READY, RESTING = StateChanged(TrayState.READY), StateChanged(TrayState.RESTING)
PATIENCE = 30


class Flaky(Camera):
    shows_stills = True

    def __init__(self):
        self.plugged_in = True
        self.closed = False
        self.locked = None

    def capture(self):
        if not self.plugged_in:
            raise CameraError("Unplugged")
        return Capture(np.zeros((48, 64, 3), np.uint8), 0)

    def lock_controls(self, saved=None):
        self.locked = saved or {"exposure": 5}
        return self.locked

    def close(self):
        self.closed = True


def test_the_simulated_tray_throws_the_awaited_dice():
    events = queue.SimpleQueue()
    dice = (ExpectedDie(("2",), "black"), ExpectedDie(("5",), "white"))
    with closing(
        CameraWorker(lambda: SimulatedTray(seed=0, paced=False), None, events.put)
    ) as tray:
        tray.expect(dice, 7)
        tray.throw()
        tray.wake()
        while not isinstance(event := events.get(timeout=PATIENCE), Thrown):
            pass
        assert [die.face for die in event.reading.matched] == ["2", "5"]
        assert (event.token, event.expected) == (7, dice)
        assert tray.can_throw and tray.latest_frame() is not None


def test_saved_controls_outlive_a_camera_that_fails_while_taking_them():
    events, first, second = queue.SimpleQueue(), Flaky(), Flaky()
    first.lock_controls = Mock(side_effect=CameraError("Unplugged"))
    opener = Mock(side_effect=[first, second])
    with closing(CameraWorker(opener, None, events.put, retry_seconds=0.01)) as tray:
        tray.lock_controls({"exposure": 9})
        tray.wake()
        failed, _no_camera, back = (events.get(timeout=PATIENCE) for _ in range(3))
        assert (failed, back) == (LockFailed("Unplugged", is_focus=False), READY)
        assert second.locked == {"exposure": 9}


def test_a_failed_camera_is_reported_once_and_comes_back_with_its_controls():
    events, first, second = queue.SimpleQueue(), Flaky(), Flaky()
    outcomes = iter([CameraError("Busy"), CameraError("Busy"), first, OSError("odd"), second])

    def open_camera():
        if isinstance(outcome := next(outcomes), Exception):
            raise outcome
        return outcome

    def following(count):
        return [events.get(timeout=PATIENCE) for _ in range(count)]

    with closing(CameraWorker(open_camera, None, events.put, retry_seconds=0.01)) as tray:
        tray.wake()
        assert following(2) == [StateChanged(TrayState.NO_CAMERA, "Busy"), READY]
        tray.lock_controls()
        assert following(1) == [ControlsLocked({"exposure": 5})]
        first.plugged_in = False
        reasons = [event.reason for event in following(3)]
        assert reasons == ["Unplugged", "The camera failed: odd", ""]
        assert first.closed and second.locked == {"exposure": 5}
        tray.rest()
        assert following(1) == [RESTING]
        assert second.closed and tray.latest_frame() is None
        tray.close()
