"""The display, its touch panel and its backlight, as the kernel lists them."""

from __future__ import annotations

import logging
from pathlib import Path
from typing import NamedTuple

log = logging.getLogger(__name__)

_MULTITOUCH_X = 1 << 0x35


class Display(NamedTuple):
    card: str
    """Its number, which can change from one boot to the next."""
    connector: str
    size: tuple[int, int] | None

    @property
    def is_portrait(self) -> bool:
        return self.size is not None and self.size[0] < self.size[1]


def find_display(drm: Path = Path("/sys/class/drm")) -> Display | None:
    """The connected display, a DSI panel before any other."""
    connected = [
        status.parent
        for status in sorted(drm.glob("card*-*/status"))
        if _read(status) == "connected"
    ]
    if not connected:
        return None
    chosen = min(connected, key=lambda connector: "DSI" not in connector.name)
    card, _, connector = chosen.name.removeprefix("card").partition("-")
    width, _, height = _read(chosen / "modes").partition("\n")[0].partition("x")
    known = width.isdecimal() and height.isdecimal()
    return Display(card, connector, (int(width), int(height)) if known else None)


def has_touch_panel(inputs: Path = Path("/sys/class/input")) -> bool:
    listings = (_read(axes).split() for axes in inputs.glob("event*/device/capabilities/abs"))
    return any(words and int(words[-1], 16) & _MULTITOUCH_X for words in listings)


def set_backlight(share: float, backlights: Path = Path("/sys/class/backlight")) -> None:
    """Never quite off, since a dark panel looks dead. HDMI screens have no backlight to set."""
    for light in backlights.glob("*"):
        try:
            most = int(_read(light / "max_brightness"))
            (light / "brightness").write_text(str(max(1, round(share * most))))
        except (OSError, ValueError) as error:
            log.info("The backlight %s cannot be set: %s", light.name, error)


def _read(path: Path) -> str:
    try:
        return path.read_text().strip()
    except OSError:
        return ""  # unplugged as we looked
