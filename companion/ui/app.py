"""Starts the touchscreen app."""

from __future__ import annotations

import os
from contextlib import closing
from pathlib import Path

from companion.golf.errors import CompanionError
from companion.store.folder import data_folder
from companion.store.settings import Settings
from companion.ui.startup import display_card, on_console, prepare_kivy


def run(demo: bool = False, camera: str | None = None) -> None:
    """Show the window until it is closed. `camera` overrides the one in the settings."""
    if on_console(os.environ) and display_card() is None:
        raise CompanionError(
            "There is no screen. `golf-companion play GAME` needs only a terminal."
        )
    folder = data_folder()
    rotation, fullscreen = _display_settings(folder)
    prepare_kivy(rotation=rotation, fullscreen=fullscreen)

    from companion.ui.kit import Stage
    from companion.ui.launcher import Launcher
    from companion.ui.window import CompanionApp

    stage = Stage()
    with closing(Launcher(stage, folder, demo=demo, camera=camera)) as launcher:
        CompanionApp(stage, on_shown=launcher.shown).run()


def _display_settings(folder: Path) -> tuple[int, bool]:
    try:
        settings = Settings(folder)
    except CompanionError:
        return 0, False  # The launcher meets the same trouble, and has a screen to tell it on.
    return int(settings["rotation"] or 0), bool(settings["fullscreen"])
