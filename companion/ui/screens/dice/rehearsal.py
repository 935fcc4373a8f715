"""In the demo and on the simulated tray, calibrating and teaching leave the owner's data alone."""

from __future__ import annotations

from companion.ui.context import Context
from companion.ui.kit import Button, theme
from hardware.cameras import SIMULATED


def is_rehearsal(context: Context) -> bool:
    return context.demo or context.camera_spec == SIMULATED


def throw_button(context: Context) -> Button | None:
    """Where a touch stands in for the player's hand."""
    camera = context.camera
    return Button("Throw", camera.throw, theme.CHOSEN) if camera.can_throw else None
