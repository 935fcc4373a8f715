"""Joins the stage to the owner's data, the camera and the GPIO pins, and opens Home."""

from __future__ import annotations

import logging
from contextlib import ExitStack
from functools import partial
from typing import TYPE_CHECKING, Any

from companion.golf.errors import CompanionError
from companion.store.errors import Damaged
from companion.table.caller import Caller
from companion.table.clubhouse import Clubhouse
from companion.table.sharing import Sharing
from companion.ui.context import Context, Reopen
from companion.ui.eye import Eye
from companion.ui.kit import Dialogue, Stage
from companion.ui.screens.home import Home
from hardware.buttons import Button, Buttons, GpioError
from hardware.cameras import SIMULATED, Camera, open_camera
from hardware.feedback import Feedback
from hardware.speech import Speaker

if TYPE_CHECKING:
    from companion.table.uploads import Upload

log = logging.getLogger(__name__)

BUTTONS = (Button.PREVIOUS, Button.NEXT, Button.OK, Button.UNDO)


class Wiring:
    def __init__(
        self,
        stage: Stage,
        club: Clubhouse,
        *,
        demo: bool = False,
        camera: str | None = None,
        reopen: Reopen | None = None,
    ) -> None:
        spec = camera or (SIMULATED if demo else str(club.settings["camera"]))
        self._calibrated = spec == SIMULATED  # the owner's calibration is of another tray
        eye = Eye(
            stage, club.settings, None if spec == "none" else partial(self._open_camera, spec)
        )
        speaker = Speaker()
        caller = Caller(speaker, lambda: bool(club.settings["caller"]))
        sharing = Sharing(club.folder, lambda upload: stage.post(partial(self._shared, upload)))
        self.context = Context(club, eye, caller, sharing, demo, reopen)
        self._stage = stage
        self._apology: Dialogue | None = None
        self._devices = ExitStack()
        self._devices.callback(eye.close)
        self._devices.callback(speaker.close)
        self._devices.callback(sharing.stop)
        stage.on_failure = self.recover
        self._home = Home(self.context)
        stage.open(self._home)

    def start(self) -> None:
        """Everything that can wait until the first screen is up."""
        from companion.table.safekeeping import BackupKeeper

        self.connect_pins()
        keeper = BackupKeeper(self.context.club.folder, self._report)
        self._devices.callback(keeper.close)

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
        self._stage.go_home()
        self._devices.close()

    def _open_camera(self, spec: str) -> Camera:
        """Runs on the camera's thread, since the calibration brings OpenCV with it."""
        club = self.context.club
        camera = open_camera(spec, mains_hertz=int(club.settings["mains_hertz"] or 50))
        if not self._calibrated:
            from hardware.vision.profile import FILE_NAME, Profile, ProfileError

            self._calibrated = True
            try:
                self.context.eye.calibrate(Profile.load(club.folder))
            except ProfileError as error:
                self._report(Damaged(str(error), club.folder / FILE_NAME))
        return camera

    def _shared(self, upload: Upload | None) -> None:
        """An upload never opens anything by itself, so a phone cannot interrupt play."""
        self._stage.refresh()
        if upload:
            self._stage.toast(f"“{upload.name}” is waiting under Phones.")

    def _report(self, trouble: CompanionError) -> None:
        """Any thread may call this."""
        log.error("%s", trouble)
        self._stage.post(partial(_raise, trouble))

    def _pin(self, part: str) -> int | None:
        pin = self.context.club.settings[f"pin_{part}"]
        return pin if isinstance(pin, int) else None

    def recover(self, failure: Exception) -> None:
        """Every stroke shown is already saved, so Home can resume the round."""
        if isinstance(failure, Damaged) and self.context.reopen:
            self.context.reopen(partial(_raise, failure))
            return
        if self._stage.screen is self._apology:
            raise failure  # Home itself cannot be shown
        log.error("A screen failed", exc_info=failure)
        self._stage.go_home()
        message = f"Nothing that was played is lost. The log has the details.\n{failure!r:.200}"
        self._apology = Dialogue("Something went wrong", message)
        self._stage.open(self._apology)


def _raise(trouble: Exception) -> None:
    raise trouble
