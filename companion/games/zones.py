"""Greens that are drawn in numbered zones, each with its row of a putting chart."""

import re

from companion.golf.script import Script, names

GREEN = "green"
"""A lie on the green is followed by a colon and its zone."""


def zone_of(row: str) -> str:
    """The zone as chart cells name it: an owner may call its row “4” or “Zone 4”."""
    numbered = re.fullmatch(r"zone ?([0-9]+)", row, re.IGNORECASE)
    return numbered[1] if numbered else row


def zone_label(row: str) -> str:
    zone = zone_of(row)
    return f"Zone {zone}" if zone.isdecimal() else zone


def green_lie(row: str) -> str:
    return f"{GREEN}:{zone_of(row)}"


def row_for(table: str, zone: str) -> Script[str]:
    """A zone that has no row yet gets one under its own number."""
    rows = yield from names(table)
    return next((row for row in rows if zone_of(row) == zone), zone)
