"""Joins the stage to the owner's data, the camera and the GPIO pins, and opens Home."""

from __future__ import annotations

import logging
from contextlib import ExitStack
from functools import partial
from typing import Any

from companion.table.clubhouse import Clubhouse
from companion.ui.context import Context
from companion.ui.eye import Eye
from companion.ui.kit import Dialogue, Stage
from companion.ui.screens.home import Home
from hardware.buttons import Button, Buttons, GpioError
from hardware.cameras import SIMULATED, Camera, open_camera
from hardware.feedback import Feedback

log = logging.getLogger(__name__)

BUTTONS = (Button.PREVIOUS, Button.NEXT, Button.OK, Button.UNDO)


class Wiring:
    def __init__(
        self, stage: Stage, club: Clubhouse, *, demo: bool = False, camera: str | None = None
    ) -> None:
        spec = camera or (SIMULATED if demo else str(club.settings["camera"]))
        self._calibrated = spec == SIMULATED  # the owner's calibration is of another tray
        eye = Eye(
            stage, club.settings, None if spec == "none" else partial(self._open_camera, spec)
        )
        self.context = Context(club, eye, demo)
        self._stage = stage
        self._apology: Dialogue | None = None
        self._devices = ExitStack()
        self._devices.callback(eye.close)
        stage.on_failure = self.recover
        self._home = Home(self.context)
        stage.open(self._home)

    def connect_pins(self, pin_factory: Any = None) -> None:
        """Without GPIO, say so once and carry on."""
        pins = {button: pin for button in BUTTONS if (pin := self._pin(button)) is not None}
        try:
            if pins:
                buttons = Buttons(pins, self._stage.press, pin_factory)
                self._devices.callback(buttons.close)
                self._stage.focus.visible = True
            feedback = Feedback(self._pin("led"), self._pin("buzzer"), pin_factory)
            self._devices.callback(feedback.close)
            self.context.eye.on_state = feedback.show
        except GpioError as error:
            log.info("No buttons: %s", error)
            self._home.notice = f"{str(error).rstrip('.')}. Touch and keys work as usual."
        self._stage.refresh()

    def close(self) -> None:
        self._stage.stop()
        self._devices.close()

    def _open_camera(self, spec: str) -> Camera:
        """Runs on the camera's thread, since the calibration brings OpenCV with it."""
        club, tray = self.context.club, self.context.eye.tray
        camera = open_camera(spec, mains_hertz=int(club.settings["mains_hertz"] or 50))
        if tray and not self._calibrated:
            from hardware.vision.profile import Profile, ProfileError

            self._calibrated = True
            try:
                tray.profile = Profile.load(club.folder)
            except ProfileError as error:
                self._stage.post(
                    partial(self._stage.toast, f"Reading without calibration. {error}")
                )
            if tray.profile and tray.profile.controls:
                tray.lock_controls(tray.profile.controls)
        return camera

    def _pin(self, part: str) -> int | None:
        pin = self.context.club.settings[f"pin_{part}"]
        return pin if isinstance(pin, int) else None

    def recover(self, failure: Exception) -> None:
        """Every stroke shown is already saved, so Home can resume the round."""
        if self._stage.screen is self._apology:
            raise failure  # Home itself cannot be shown
        log.error("A screen failed", exc_info=failure)
        self._stage.go_home()
        message = f"Nothing that was played is lost. The log has the details.\n{failure!r:.200}"
        self._apology = Dialogue("Something went wrong", message)
        self._stage.open(self._apology)
