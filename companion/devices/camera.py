"""The dice camera: what it looks for, its calibration, and its throws. There may be none."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from companion.devices.dice_tray import DiceTray, OnThrow
from companion.golf.dice import Scheme
from companion.store.settings import Settings
from companion.table.table import Table
from hardware.camera_worker import CameraWorker
from hardware.cameras import Camera
from hardware.events import StateChanged, Thrown, TrayEvent, TrayState

if TYPE_CHECKING:
    from hardware.vision.profile import Profile

MOST_WAITING = 3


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
        self._post = post
        self._dice_tray: DiceTray | None = None
        self._waiting: deque[Thrown] = deque(maxlen=MOST_WAITING)
        self._notices_given: set[str] = set()
        self._profile: Profile | None = None
        self._listener: Callable[[TrayEvent], object] | None = None
        self._uncalibrated = False
        if open_camera is not None:
            self.tray = CameraWorker(open_camera, None, self._from_worker)
            self.status = self.tray.status
            self._dice_tray = DiceTray(self.tray, settings)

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

    def calibrate(self, profile: Profile | None) -> None:
        self._profile = profile
        self._notices_given.clear()
        self._apply_calibration()

    def _apply_calibration(self) -> None:
        if self.tray:
            self.tray.profile = profile = None if self._uncalibrated else self._profile
            if profile and profile.controls:
                self.tray.lock_controls(profile.controls)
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
        if self._uncalibrated:
            self._uncalibrated = False
            self._apply_calibration()
        if self._dice_tray:
            self._dice_tray.rest()

    def close(self) -> None:
        if self.tray:
            self.tray.close()

    def _from_worker(self, event: TrayEvent) -> None:
        self._post(lambda: self._receive(event))
        if isinstance(event, Thrown) and event.reading.sure and self.tray and self.tray.profile:
            from calibration.drift import follow_light

            self.tray.profile = follow_light(self.tray.profile, event.frame, event.reading)

    def _receive(self, event: TrayEvent) -> None:
        if self._listener:
            self._listener(event)
        if isinstance(event, Thrown) and not self._listener:
            self._waiting.append(event)
            notice = event.reading.notice
            is_new = notice is not None and notice.code not in self._notices_given
            self._throw_waits(notice.text if notice and is_new else "")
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
