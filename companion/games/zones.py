"""Greens that are drawn in numbered zones, each with its row of a putting chart."""

from companion.charts.headings import words_in
from companion.charts.tables import RowNaming
from companion.golf.script import Script, names

GREEN = "green"
"""A lie on the green is followed by a colon and its zone."""
_ZONE_NAMES = {"touching hole": "0", "touching the hole": "0", "⊙": "0", "very short putt": "vsp"}


def zone_of(row: str) -> str:
    """The zone as chart cells name it: an owner may call its row “4” or “From Zone 4”."""
    words = " ".join(words_in(row, without=("putt", "putts", "putting", "from", "zone", "no")))
    return words if words.isdecimal() else row


def _zone_meant(row: str) -> str:
    """Any name will do, since every row is offered as a place for the ball."""
    name = " ".join(words_in(zone_of(row), without=("from",))) or row
    return _ZONE_NAMES.get(name, name)


ZONE_ROWS = RowNaming(_zone_meant)


def zone_label(row: str) -> str:
    zone = zone_of(row)
    return f"Zone {zone}" if zone.isdecimal() else zone


def green_lie(row: str) -> str:
    return f"{GREEN}:{zone_of(row)}"


def row_for(table: str, zone: str) -> Script[str]:
    """A zone that has no row yet gets one under its own number."""
    rows = yield from names(table)
    return next((row for row in rows if zone_of(row) == zone), zone)
