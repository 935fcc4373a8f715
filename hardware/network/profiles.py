"""What NetworkManager is told to keep for a network that is joined, and for the hotspot."""

from __future__ import annotations

import secrets
from typing import Any

from hardware.network.networks import Hotspot, Network, Security

Profile = dict[str, dict[str, tuple[str, Any]]]
"""Sections of settings, each value with its D-Bus signature."""

WIRELESS, SECURITY = "802-11-wireless", "802-11-wireless-security"
HOTSPOT_UUID = "6f1c5a0e-7b0d-4c57-9a53-3c1d8e2f4b18"
"""The uninstaller knows it too."""
_UNMISTAKABLE = "abcdefghjkmnpqrstuvwxyz23456789"
_PMF_OFF = 1


def client_profile(uuid: str, network: Network, password: str, *, automatic: bool) -> Profile:
    """NetworkManager logs a profile's title and names its file by it, so it is not the name."""
    profile: Profile = {
        "connection": _connection(f"Wi-Fi {uuid[:8]}", uuid, automatic),
        WIRELESS: {
            "ssid": ("ay", network.ssid),
            "mode": ("s", "infrastructure"),
            "hidden": ("b", network.is_hidden),
        },
    }
    if network.security is not Security.OPEN:
        profile[SECURITY] = {"key-mgmt": ("s", network.security.value)}
    if network.security.needs_password:
        profile[SECURITY]["psk"] = ("s", password)
    return profile


def new_hotspot_profile() -> Profile:
    """WPA2 alone, on the band that every phone has. It never starts by itself."""
    hotspot = Hotspot(
        f"Golf Companion {secrets.randbelow(9000) + 1000}",
        "".join(secrets.choice(_UNMISTAKABLE) for _ in range(12)),
    )
    return {
        "connection": _connection("Golf Companion hotspot", HOTSPOT_UUID, automatic=False),
        WIRELESS: {"ssid": ("ay", hotspot.name.encode()), "mode": ("s", "ap"), "band": ("s", "bg")},
        SECURITY: {
            "key-mgmt": ("s", Security.WPA2.value),
            "psk": ("s", hotspot.password),
            "proto": ("as", ["rsn"]),
            "pairwise": ("as", ["ccmp"]),
            "group": ("as", ["ccmp"]),
            "pmf": ("i", _PMF_OFF),  # Not every radio has protected frames as an access point.
        },
        # Allowed to fail, it would come up without dnsmasq, and give no phone an address.
        "ipv4": {"method": ("s", "shared"), "may-fail": ("b", False)},
        "ipv6": {"method": ("s", "ignore")},
    }


def _connection(title: str, uuid: str, automatic: bool) -> dict[str, tuple[str, Any]]:
    return {
        "id": ("s", title),
        "uuid": ("s", uuid),
        "type": ("s", WIRELESS),
        "autoconnect": ("b", automatic),
    }
