"""The Wi-Fi country. Raspberry Pi OS keeps the radio blocked until it has one.

Only root can set it, so the app has systemd start a unit that runs raspi-config with the code.
"""

from __future__ import annotations

import re
import time
from pathlib import Path

from hardware.places import countries
from hardware.system_bus import Refused, SystemTrouble, connect

RASPI_CONFIG = Path("/usr/bin/raspi-config")
CMDLINE = Path("/boot/firmware/cmdline.txt")
_SYSTEMD, _PATH = "org.freedesktop.systemd1", "/org/freedesktop/systemd1"
_MANAGER = f"{_SYSTEMD}.Manager"
_SECONDS = 35
"""A little longer than the unit allows itself."""
_FAILED = "The country could not be set. Run the installer again."


def has_country_setting() -> bool:
    return RASPI_CONFIG.exists()


def wifi_country() -> str | None:
    """The two letters that raspi-config or the Imager left for the kernel."""
    try:
        found = re.search(rb"cfg80211\.ieee80211_regdom=([A-Z]{2})\b", CMDLINE.read_bytes())
    except OSError:
        return None
    return found[1].decode() if found else None


def set_wifi_country(code: str) -> None:
    """This switches the radio on too."""
    if code not in countries():
        raise SystemTrouble("That is not a country's code.")
    unit = f"golf-companion-country@{code}.service"
    with (
        connect(_SYSTEMD, _FAILED) as systemd,
        systemd.signals(_PATH, _MANAGER, "JobRemoved") as ended,
    ):
        systemd.call(_PATH, _MANAGER, "Subscribe")
        try:
            job = systemd.call(_PATH, _MANAGER, "StartUnit", "ss", unit, "replace")
        except Refused as refusal:
            raise SystemTrouble(_FAILED) from refusal
        results: dict[str, str] = {}
        deadline = time.monotonic() + _SECONDS
        while job not in results and time.monotonic() < deadline:
            systemd.pause()
            results = {signal.body[1]: signal.body[3] for signal in ended}
    if results.get(job) != "done":
        raise SystemTrouble(_FAILED)
