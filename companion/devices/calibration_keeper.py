"""Keeps the camera calibrated from the throws of play, without ever holding play up.

The learning is done by another process, since a second reader would cost the app 40 MB.
"""

from __future__ import annotations

import logging
import pickle
import subprocess
import threading
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from companion.devices.child import start_child
from hardware.camera_worker import CameraWorker
from hardware.events import Thrown

if TYPE_CHECKING:
    from calibration.from_play import SelfCalibration
    from hardware.vision.profile import Profile

log = logging.getLogger(__name__)

_MOST_THROWS_BETWEEN = 12
"""Each attempt that fails puts off the next by one more throw, up to this many."""


class CalibrationKeeper:
    """`on_learnt` is called from a thread of its own, with each calibration that has passed."""

    def __init__(self, tray: CameraWorker, on_learnt: Callable[[Profile], object]) -> None:
        self._tray = tray
        self._on_learnt = on_learnt
        self._throws: SelfCalibration | None = None
        self._learning: threading.Thread | None = None
        self._child: subprocess.Popen[bytes] | None = None
        self._failures = self._throws_since = 0

    @property
    def busy(self) -> bool:
        return self._learning is not None and self._learning.is_alive()

    def start_afresh(self) -> None:
        """Drop whatever was being learnt, as when the owner has calibrated."""
        self._throws, self._failures = None, 0
        if child := self._child:
            child.kill()

    def saw(self, thrown: Thrown) -> None:
        """Call it on the camera's thread."""
        from calibration.drift import follow_light
        from calibration.from_play import SelfCalibration

        profile = self._tray.profile
        if profile and thrown.reading.sure:
            followed = follow_light(profile, thrown.frame, thrown.reading)
            if self._tray.profile is profile:
                self._tray.profile = followed
        if self.busy:
            return
        self._throws = throws = self._throws or SelfCalibration()
        throws.keep(thrown, profile)
        self._throws_since += 1
        if throws.due and self._throws_since > min(self._failures, _MOST_THROWS_BETWEEN):
            self._throws_since = 0
            self._learning = threading.Thread(
                target=self._learn, args=(throws, profile), name="calibration", daemon=True
            )
            self._learning.start()

    def wait(self) -> None:
        if self._learning:
            self._learning.join()

    def _learn(self, throws: SelfCalibration, old: Profile | None) -> None:
        from hardware.vision.reader import read_dice

        try:
            with start_child("companion.devices.calibration_worker") as child:
                self._child = child
                assert child.stdin and child.stdout
                pickle.dump((throws, self._tray.read or read_dice, old), child.stdin)
                child.stdin.flush()
                still_kept, learnt = pickle.load(child.stdout)
        except (OSError, EOFError, pickle.PickleError) as error:
            still_kept = learnt = None
            if throws is self._throws:
                log.warning("The tray could not be learnt: %r", error)
        self._child = None
        if throws is self._throws:
            self._throws, self._failures = still_kept, self._failures + 1
            if learnt:
                self._on_learnt(learnt)


def store(profile: Profile, folder: Path) -> None:
    """Never over a file that cannot be read, which may be a newer release's."""
    from hardware.vision.profile import Profile, ProfileError

    try:
        Profile.load(folder)
        profile.save(folder)
    except (ProfileError, OSError) as error:
        log.warning("The calibration learnt in play was not saved: %s", error)
