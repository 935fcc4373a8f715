"""The camera as screens meet it: throws, the tray's state and a live view. It may have none."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from companion.golf.dice import Scheme
from companion.store.settings import Settings
from companion.table.dice_tray import DiceTray, OnThrow
from companion.ui.kit import Film, Stage
from hardware.cameras import Camera
from hardware.events import StateChanged, Thrown, TrayEvent, TrayState
from hardware.tray import Tray

if TYPE_CHECKING:
    from hardware.vision.profile import Profile

STILL_VIEW_SECONDS = 0.5
"""Each new frame redraws the window, so a quiet tray is shown less often."""
MOST_WAITING = 3


class Eye:
    def __init__(
        self, stage: Stage, settings: Settings, open_camera: Callable[[], Camera] | None
    ) -> None:
        self.film = Film(widest=480)
        self.status = StateChanged(TrayState.NO_CAMERA)
        self.on_state: Callable[[TrayState], object] | None = None
        self.tray: Tray | None = None
        self._stage = stage
        self._dice_tray: DiceTray | None = None
        self._waiting: deque[Thrown] = deque(maxlen=MOST_WAITING)
        self._shown_at = 0.0
        self._notices_given: set[str] = set()
        self._profile: Profile | None = None
        self._listener: Callable[[TrayEvent], object] | None = None
        self._uncalibrated = False
        if open_camera is not None:
            self.tray = Tray(open_camera, None, self._from_worker)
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

    def deliver_throws(self) -> None:
        """The screen that expects dice calls this while it is on top.

        Until then throws wait, so that what a sheet asks about cannot change under it.
        """
        while self._waiting and self._dice_tray:
            self._stage.refresh()
            self._dice_tray.receive(self._waiting.popleft())

    def update_live_view(self) -> None:
        frame = self.tray.latest_frame() if self.tray else None
        pause = 0 if self.status.state is TrayState.ROLLING else STILL_VIEW_SECONDS
        if frame is None or time.monotonic() - self._shown_at < pause:
            return
        self._shown_at = time.monotonic()
        if self.film.show(frame):
            self._stage.refresh()
        self._stage.canvas.ask_update()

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
        self._stage.post(lambda: self._receive(event))
        if isinstance(event, Thrown) and event.reading.sure and self.tray and self.tray.profile:
            from calibration.drift import follow_light

            self.tray.profile = follow_light(self.tray.profile, event.frame, event.reading)

    def _receive(self, event: TrayEvent) -> None:
        self._shown_at = 0.0
        if self._listener:
            self._listener(event)
        if isinstance(event, Thrown) and not self._listener:
            self._waiting.append(event)
            self._stage.tick()
            if (notice := event.reading.notice) and notice.code not in self._notices_given:
                self._notices_given.add(notice.code)
                self._stage.toast(notice.text)
        elif isinstance(event, StateChanged):
            self.status = event
            self._stage.refresh()
            if self.on_state:
                self.on_state(event.state)
