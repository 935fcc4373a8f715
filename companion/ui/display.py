"""Keeps the display as the settings want it: its rotation, its brightness and when it dims."""

from __future__ import annotations

from kivy.core.window import Window

from companion.clubhouse.folder import Settings
from companion.ui.kit import Stage
from companion.ui.startup import rotation_for
from hardware import service
from hardware.display import set_backlight

DIMMED_SHARE = 0.15


class DisplayKeeper:
    def __init__(self, stage: Stage, settings: Settings) -> None:
        self._idling = stage.idling
        self._settings = settings
        self._rotation = settings["rotation"]
        self._backlight: float | None = None
        _turn_window(rotation_for(self._rotation))  # a restore may have brought another

    def update(self) -> None:
        minutes = int(self._settings["dim_minutes"] or 0)
        self._idling.dim_after = 60 * minutes or None
        brightness = int(self._settings["brightness"] or 100) / 100
        self._light(brightness * (DIMMED_SHARE if self._idling.dimmed else 1))
        if self._settings["rotation"] != self._rotation:
            self._rotation = self._settings["rotation"]
            _turn_window(rotation_for(self._rotation))

    def close(self) -> None:
        self._idling.dim_after = None
        self._idling.stir()
        self._light(int(self._settings["brightness"] or 100) / 100)

    def _light(self, share: float) -> None:
        # A laptop's backlight is its owner's business.
        if share != self._backlight and service.is_appliance():
            self._backlight = share
            set_backlight(share)


def _turn_window(degrees: int) -> None:
    """Touches turn with the picture, so even a wrong rotation can be changed by touch."""
    if degrees != Window.rotation:
        if (degrees - Window.rotation) % 180 and not Window.fullscreen:
            Window.system_size = Window.system_size[::-1]
        Window.rotation = degrees
        Window.update_childsize()
