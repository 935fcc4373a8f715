"""Keeps the camera calibrated from the throws of play, without ever holding play up."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from hardware.camera_worker import CameraWorker
from hardware.events import Thrown

if TYPE_CHECKING:
    from calibration.from_play import SelfCalibration
    from hardware.vision.profile import Profile

log = logging.getLogger(__name__)


class CalibrationKeeper:
    """`on_learnt` is called from a thread of its own, with each calibration that has passed."""

    def __init__(self, tray: CameraWorker, on_learnt: Callable[[Profile], object]) -> None:
        self._tray = tray
        self._on_learnt = on_learnt
        self._throws: SelfCalibration | None = None
        self._learning: threading.Thread | None = None

    @property
    def busy(self) -> bool:
        return self._learning is not None and self._learning.is_alive()

    def start_afresh(self) -> None:
        """The owner has calibrated, and that outranks whatever was being learnt."""
        self._throws = None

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
        if throws.due:
            # A thread keeps its own copy of the networks, so this one ends with its job.
            self._learning = threading.Thread(
                target=self._learn, args=(throws, profile), name="calibration", daemon=True
            )
            self._learning.start()

    def wait(self) -> None:
        if self._learning:
            self._learning.join()

    def _learn(self, throws: SelfCalibration, old: Profile | None) -> None:
        try:
            learnt = throws.learn(self._tray.read_frame, old)
        except Exception:
            log.exception("The tray could not be learnt")
            self.start_afresh()
            return
        if learnt and throws is self._throws:
            self._on_learnt(learnt)


def store(profile: Profile, folder: Path) -> None:
    """Never over a file that cannot be read, which may be a newer release's."""
    from hardware.vision.profile import Profile, ProfileError

    try:
        Profile.load(folder)
        profile.save(folder)
    except (ProfileError, OSError) as error:
        log.warning("The calibration learnt in play was not saved: %s", error)
