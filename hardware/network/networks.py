"""Networks as plain values. No name or password is in a `repr`, so none can slip into a log."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from enum import Enum

from segno.helpers import make_wifi_data

from hardware.system_bus import SystemTrouble

LONGEST_NAME = 32
LONGEST_PASSWORD = 64


class Security(Enum):
    """The values of those that can be joined are NetworkManager's `key-mgmt`."""

    OPEN = ""
    ENHANCED_OPEN = "owe"
    WPA2 = "wpa-psk"
    WPA3 = "sae"
    WEP = "wep"
    ENTERPRISE = "enterprise"

    @property
    def needs_password(self) -> bool:
        return self in (Security.WPA2, Security.WPA3)


@dataclass(frozen=True)
class Network:
    ssid: bytes = field(repr=False)
    security: Security = Security.WPA2
    strength: int | None = None
    """Out of 100, or None if it was not heard."""
    is_saved: bool = False
    is_joined: bool = False
    is_hidden: bool = False

    @property
    def name(self) -> str:
        return shown_name(self.ssid)


@dataclass(frozen=True)
class Hotspot:
    name: str = field(repr=False)
    password: str = field(repr=False)

    @property
    def code(self) -> str:
        """What a phone's camera reads to join."""
        return make_wifi_data(self.name, self.password, "WPA")


def shown_name(ssid: bytes) -> str:
    """A name is any bytes. Those that are not UTF-8 are most often from an old Western router."""
    try:
        name = ssid.decode()
    except UnicodeDecodeError:
        name = ssid.decode("cp1252", "replace")
    return "".join(letter if letter.isprintable() else "\ufffd" for letter in name)


def ssid_of(name: str) -> bytes:
    if not 0 < len(name.encode()) <= LONGEST_NAME:
        raise SystemTrouble(f"A name has 1 to {LONGEST_NAME} characters.")
    return name.encode()


def check_can_join(network: Network) -> None:
    if network.security is Security.WEP:
        raise SystemTrouble("This network uses WEP, which is unsafe. Use the hotspot instead.")
    if network.security is Security.ENTERPRISE:
        raise SystemTrouble("This network asks for a user name. Use the hotspot instead.")


def check_password(security: Security, password: str) -> None:
    if security is Security.WPA3 and not password:
        raise SystemTrouble("Type the password.")
    is_raw_key = re.fullmatch("[0-9A-Fa-f]{64}", password)
    if security is Security.WPA2 and not (8 <= len(password.encode()) <= 63 or is_raw_key):
        raise SystemTrouble("A password has 8 to 63 characters.")
