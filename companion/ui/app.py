"""Starts the touchscreen app."""

from __future__ import annotations

import logging
import os
from contextlib import closing
from pathlib import Path

from companion.clubhouse.folder import Settings, data_folder, start_log
from companion.golf.errors import CompanionError
from companion.ui.changes import ChangeWatcher
from companion.ui.startup import NoWindow, on_console, open_window, prepare_kivy, rotation_for
from hardware import service
from hardware.display import find_display, has_touch_panel

log = logging.getLogger(__name__)


def run(demo: bool = False, camera: str | None = None) -> None:
    """Show the window until it is closed. `camera` overrides the one in the settings."""
    if on_console(os.environ) and find_display() is None:
        raise CompanionError(
            "There is no screen. `golf-companion play GAME` needs only a terminal."
        )
    folder = data_folder()
    start_log(folder)
    log.info("Starting")
    try:
        _show_window(folder, demo, camera)
    except NoWindow as trouble:
        log.info("%s", trouble)  # the command says it on standard error
        raise
    except Exception as failure:
        log.critical("The app has failed", exc_info=failure)
        raise CompanionError(f"The app has failed: {failure!r}.") from failure
    log.info("Stopped")


def _show_window(folder: Path, demo: bool, camera: str | None) -> None:
    rotation, fullscreen = _display_settings(folder)
    prepare_kivy(rotation=rotation, fullscreen=fullscreen)
    awaits_touch_panel = service.is_appliance() and not has_touch_panel()
    open_window()

    from companion.ui.kit import Stage
    from companion.ui.launcher import Launcher
    from companion.ui.window import CompanionApp

    stage = Stage()
    with closing(Launcher(stage, folder, demo=demo, camera=camera)) as launcher:
        app = CompanionApp(stage, on_shown=launcher.shown)
        if awaits_touch_panel:
            # Kivy looks for a panel only as it starts, and systemd starts the app again.
            changes = ChangeWatcher(stage.clock)
            changes.watch(has_touch_panel, app.stop)
            stage.chores.append(changes.update)
        app.run()


def _display_settings(folder: Path) -> tuple[int, bool]:
    try:
        settings = Settings(folder)
    except CompanionError:
        # The launcher meets the same trouble, and has a screen to tell it on.
        return rotation_for(None), False
    return rotation_for(settings["rotation"]), bool(settings["fullscreen"])
