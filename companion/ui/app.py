"""Starts the touchscreen app."""

from __future__ import annotations

import os

from companion.golf.errors import CompanionError
from companion.table.clubhouse import Clubhouse
from companion.ui.startup import display_card, on_console, prepare_kivy


def run(demo: bool = False, camera: str | None = None) -> None:
    """Show the window until it is closed. `camera` overrides the one in the settings."""
    if on_console(os.environ) and display_card() is None:
        raise CompanionError(
            "There is no screen. `golf-companion play GAME` needs only a terminal."
        )
    with Clubhouse() as club:
        rotation = int(club.settings["rotation"] or 0)
        prepare_kivy(rotation=rotation, fullscreen=bool(club.settings["fullscreen"]))

        from companion.ui.kit import Stage
        from companion.ui.window import CompanionApp
        from companion.ui.wiring import Wiring

        stage = Stage()
        wiring = Wiring(stage, club, demo=demo, camera=camera)
        try:
            CompanionApp(stage, on_shown=wiring.connect_pins).run()
        finally:
            wiring.close()
