"""The dice camera on the stage: a live view, and a redraw whenever it has news."""

from __future__ import annotations

import time
from collections.abc import Callable

from companion.clubhouse.folder import Settings
from companion.devices.camera import DiceCamera
from companion.ui.kit import Stage, VideoTexture
from hardware.cameras import Camera
from hardware.events import TrayState

STILL_VIEW_SECONDS = 0.5
"""Each new frame redraws the window, so a quiet tray is shown less often."""


class ScreenCamera(DiceCamera):
    def __init__(
        self, stage: Stage, settings: Settings, open_camera: Callable[[], Camera] | None
    ) -> None:
        self.video = VideoTexture(widest=480)
        self._stage = stage
        self._shown_at = 0.0
        super().__init__(settings, open_camera, stage.post)

    def deliver_throws(self) -> None:
        if self.has_throws:
            self._stage.presses.before_throw()
            self._stage.refresh()
        super().deliver_throws()

    def update_live_view(self) -> None:
        frame = self.tray.latest_frame() if self.tray else None
        pause = 0 if self.status.state is TrayState.ROLLING else STILL_VIEW_SECONDS
        if frame is None or time.monotonic() - self._shown_at < pause:
            return
        self._shown_at = time.monotonic()
        if self.video.show(frame):
            self._stage.refresh()
        self._stage.canvas.ask_update()

    def _throw_waits(self, advice: str) -> None:
        self._shown_at = 0.0
        self._stage.tick()
        if advice:
            self._stage.toast(advice)

    def _state_changed(self) -> None:
        self._shown_at = 0.0
        self._stage.refresh()
        super()._state_changed()
