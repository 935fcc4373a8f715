"""The dice camera: what it looks for, its calibration, and its throws. There may be none."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from companion.devices.calibration_keeper import CalibrationKeeper, store
from companion.devices.dice_tray import DiceTray, OnThrow
from companion.devices.readers import OwnersDice
from companion.golf.dice import Scheme
from companion.store.settings import Settings
from companion.table.table import Table
from hardware.camera_worker import CameraWorker
from hardware.cameras import Camera, Controls
from hardware.events import StateChanged, Thrown, TrayEvent, TrayState
from hardware.vision.reading import ExpectedDie

if TYPE_CHECKING:
    from hardware.vision.profile import Profile
    from hardware.vision.watcher.throws import Reader

MOST_WAITING = 3
_MOVED = "The camera or the tray has moved. Play on: the app will learn the new view."
_FOCUS_IN_PLAY = "FocusInPlay"
"""Stored among a calibration's controls. It is where the lens starts, and locks nothing."""


class DiceCamera:
    """Use it on one thread. `post` runs a function there, and is called from the worker's."""

    def __init__(
        self,
        settings: Settings,
        open_camera: Callable[[], Camera] | None,
        post: Callable[[Callable[[], None]], object],
    ) -> None:
        self.status = StateChanged(TrayState.NO_CAMERA)
        self.on_state: Callable[[TrayState], object] | None = None
        self.tray: CameraWorker | None = None
        self.keeper: CalibrationKeeper | None = None
        self.folder: Path | None = None
        """Where a calibration learnt in play is stored. Without one it lasts until `close`."""
        self._post = post
        self._dice_tray: DiceTray | None = None
        self._waiting: deque[Thrown] = deque(maxlen=MOST_WAITING)
        self._notices_given: set[str] = set()
        self._profile: Profile | None = None
        self._listener: Callable[[TrayEvent], object] | None = None
        self._uncalibrated = False
        self._usual_reader: Reader | None = None
        self._rehearsal: TemporaryDirectory[str] | None = None
        if open_camera is not None:
            self.tray = CameraWorker(open_camera, None, self._from_worker)
            self.status = self.tray.status
            self._dice_tray = DiceTray(self.tray, settings)
            self.keeper = CalibrationKeeper(self.tray, self._learnt)

    @property
    def watching(self) -> bool:
        return self.status.state is not TrayState.NO_CAMERA

    @property
    def can_throw(self) -> bool:
        """Whether a touch throws: the simulated tray's dice, or a folder's next picture."""
        return self.tray is not None and self.tray.can_throw

    def expect(self, scheme: Scheme, token: int, on_throw: OnThrow) -> None:
        if self._dice_tray:
            self._dice_tray.watch(scheme, token, on_throw)

    def aim_at(self, table: Table) -> None:
        """Look for the dice that a round awaits, or rest while nobody in it throws any."""
        if table.prompt is not None and "guided" in table.play.state.uses:
            self.expect(table.dice, table.throw_token, table.see)
        else:
            self.rest()

    def watch_any(self, listener: Callable[[TrayEvent], object], calibrated: bool = True) -> None:
        """Hand every event to a screen that awaits no particular dice, until `rest`."""
        self._listener, self._uncalibrated = listener, not calibrated
        if self.tray:
            self._apply_calibration()
            self.tray.expect_any(0)
            self.tray.wake()

    def watch_for(
        self, die: ExpectedDie, listener: Callable[[TrayEvent], object], read: Reader
    ) -> None:
        """As `watch_any`, for a screen that awaits one die and reads it in a way of its own."""
        self._listener = listener
        if self.tray:
            self._usual_reader = self._usual_reader or self.tray.read
            self.tray.read = read
            self.tray.expect((die,), 0)
            self.tray.wake()

    def taught_dice(self, folder: Path | None) -> OwnersDice:
        """Those in a data folder, or else those of a rehearsal, which last until `close`."""
        if folder is None:
            self._rehearsal = self._rehearsal or TemporaryDirectory(prefix="golf-companion-")
            return OwnersDice(Path(self._rehearsal.name))
        in_use = self.tray.read if self.tray else None
        return in_use if isinstance(in_use, OwnersDice) else OwnersDice(folder)

    def calibrate(self, profile: Profile | None) -> None:
        old, self._profile = self._profile, profile
        self._notices_given.clear()
        if self.keeper:
            self.keeper.start_afresh()
        if self.tray and profile and self.tray.focus.position is None:
            position = profile.controls.get(_FOCUS_IN_PLAY)
            self.tray.focus.position = position if isinstance(position, float) else None
        if self.tray and profile and _locked(profile) == _locked(old):
            # Locking the controls again would blind the camera for a moment.
            self.tray.profile = None if self._uncalibrated else profile
        else:
            self._apply_calibration()

    def _learnt(self, profile: Profile) -> None:
        if self.tray and (position := self.tray.focus.position) and not _locked(profile):
            profile = replace(profile, controls={_FOCUS_IN_PLAY: position})
        if self.folder:
            store(profile, self.folder)
        self._post(lambda: self.calibrate(profile))

    def _apply_calibration(self) -> None:
        if self.tray:
            self.tray.profile = profile = None if self._uncalibrated else self._profile
            self.tray.is_aiming = self._uncalibrated
            if controls := _locked(profile):
                self.tray.lock_controls(controls)
            else:
                self.tray.unlock_controls()

    def throw(self) -> None:
        if self.tray:
            self.tray.throw()

    @property
    def has_throws(self) -> bool:
        return bool(self._waiting)

    def deliver_throws(self) -> None:
        """The screen that expects dice calls this while it is on top.

        Until then throws wait, so that what a sheet asks about cannot change under it.
        """
        while self._waiting and self._dice_tray:
            self._dice_tray.receive(self._waiting.popleft())

    def rest(self) -> None:
        self._waiting.clear()
        self._listener = None
        if self.tray and self._usual_reader:
            self.tray.read, self._usual_reader = self._usual_reader, None
        if self._uncalibrated:
            self._uncalibrated = False
            self._apply_calibration()
        if self._dice_tray:
            self._dice_tray.rest()

    def close(self) -> None:
        if self.tray:
            self.tray.close()
        if self.keeper:
            self.keeper.start_afresh()
            self.keeper.wait()
        if self._rehearsal:
            self._rehearsal.cleanup()

    def _from_worker(self, event: TrayEvent) -> None:
        self._post(lambda: self._receive(event))
        if isinstance(event, Thrown) and self.keeper and not self._uncalibrated:
            self.keeper.saw(event)

    def _receive(self, event: TrayEvent) -> None:
        if self._listener:
            self._listener(event)
        if isinstance(event, Thrown) and not self._listener:
            self._waiting.append(event)
            notice = event.reading.notice
            is_new = notice is not None and notice.code not in self._notices_given
            advice = "" if notice is None else _MOVED if notice.code == "moved" else notice.text
            self._throw_waits(advice if is_new else "")
            if notice:
                self._notices_given.add(notice.code)
        elif isinstance(event, StateChanged):
            self.status = event
            self._state_changed()

    def _throw_waits(self, advice: str) -> None:
        """A front end may deliver it at once. Each piece of advice is given only once."""

    def _state_changed(self) -> None:
        if self.on_state:
            self.on_state(self.status.state)


def _locked(profile: Profile | None) -> Controls:
    controls = profile.controls if profile else {}
    return {name: value for name, value in controls.items() if name != _FOCUS_IN_PLAY}
