"""Switching off, and starting afresh. Anywhere but on the appliance, the app only quits."""

from __future__ import annotations

import logging

from kivy.app import App

from companion.golf.errors import CompanionError
from companion.ui.context import Context
from companion.ui.kit import Dialogue, Item, Stage
from companion.ui.parts.waiting import in_background
from hardware import service

log = logging.getLogger(__name__)


class PowerMenu(Dialogue):
    def __init__(self, context: Context) -> None:
        words = "Switch off" if service.is_appliance() else "Quit"
        answers = [
            Item(f"{words} now", lambda: switch_off(self.stage)),
            Item("Restart", lambda: restart(self.stage, context), "Takes up new settings"),
        ]
        super().__init__(f"{words}?", "Everything is saved. Any round can be resumed.", answers)


def restart(stage: Stage, context: Context) -> None:
    """Open the data, the camera and the pins afresh."""
    if context.reopen:
        context.reopen(lambda: None)
        stage.toast("Restarted.")


def switch_off(stage: Stage) -> None:
    if service.is_appliance():
        advice = "Unplug it once the screen is dark and the Pi's green light is out."
        in_background(
            stage,
            "Switching off",
            _power_off,
            lambda _: stage.open(Dialogue("Switching off", advice)),
        )
    elif app := App.get_running_app():
        app.stop()


def _power_off() -> None:
    log.info("Switching off")
    try:
        service.power_off()
    except service.PowerError as error:
        log.error("Could not switch off: %s", error)
        raise CompanionError(
            f"Could not switch off: {str(error).rstrip('.')}. Run the installer again."
        ) from error
