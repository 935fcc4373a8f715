"""The display, its touch panel and its backlight, as the kernel lists them."""

from __future__ import annotations

import errno
import fcntl
import logging
import re
from pathlib import Path
from typing import NamedTuple

log = logging.getLogger(__name__)

TAKEN = "another program, such as a desktop, has the display"
_MULTITOUCH_X = 1 << 0x35
_DRM_IOCTL_AUTH_MAGIC = 0x40046411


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
    connected = _connected(drm, "*")
    if not connected:
        return None
    chosen = min(connected, key=lambda connector: "DSI" not in connector.name)
    card, _, connector = chosen.name.removeprefix("card").partition("-")
    width, _, height = _read(chosen / "modes").partition("\n")[0].partition("x")
    known = width.isdecimal() and height.isdecimal()
    return Display(card, connector, (int(width), int(height)) if known else None)


def place_on_card(display: Display, drm: Path = Path("/sys/class/drm")) -> int:
    """How many connected displays its card lists before it. That is SDL's number for it."""

    def order(connector: Path) -> tuple[int, bool]:
        # Older kernels give no id. A Pi 4 makes its DSI connector after the others.
        return int(_read(connector / "connector_id") or 0), "DSI" in connector.name

    usable = [each for each in _connected(drm, display.card) if _read(each / "modes")]
    names = [connector.name.partition("-")[2] for connector in sorted(usable, key=order)]
    return names.index(display.connector) if display.connector in names else 0


def card_trouble(card: str, devices: Path = Path("/dev/dri")) -> str:
    """Why a program that does not have this card yet could not draw on it, if it could not."""
    path = devices / f"card{card}"
    try:
        device = path.open("r+b", buffering=0)
    except OSError as error:
        return f"{path}: {error.strerror}"
    with device:
        try:
            # As libdrm's drmIsMaster asks: only the card's master gets as far as "invalid".
            fcntl.ioctl(device, _DRM_IOCTL_AUTH_MAGIC, bytes(4))
        except OSError as answer:
            if answer.errno == errno.EACCES:
                return TAKEN
    return ""


def boot_rotation(display: Display, cmdline: Path = Path("/proc/cmdline")) -> str:
    """The option in cmdline.txt that turns or mirrors this display, if there is one."""
    for argument in _read(cmdline).split():
        video = re.fullmatch(r"video=(?:([\w-]+):)?(.*)", argument)
        if video and video[1] in (None, display.connector):
            for option in video[2].split(","):
                if re.fullmatch(r"rotate=[1-9]\d*|reflect_[xy]|panel_orientation=\w+_\w+", option):
                    return option
    return ""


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


def _connected(drm: Path, card: str) -> list[Path]:
    return [
        status.parent
        for status in sorted(drm.glob(f"card{card}-*/status"))
        if _read(status) == "connected" and "Writeback" not in status.parent.name
    ]


def _read(path: Path) -> str:
    try:
        return path.read_text().strip()
    except OSError:
        return ""  # unplugged as we looked
