"""The countries and their time zones, from the system's own tables."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import NamedTuple

from babel import Locale

_ZONES = Path("/usr/share/zoneinfo/zone.tab")


class Zone(NamedTuple):
    name: str
    country: str
    region: str
    """Where it holds, in a country that has several."""


@cache
def zones() -> tuple[Zone, ...]:
    lines = _ZONES.read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return tuple(Zone(name, country, "".join(region)) for country, _, name, *region in rows)


def countries() -> dict[str, str]:
    """Each two-letter code with its name in English."""
    names = Locale("en").territories
    return {zone.country: names.get(zone.country, zone.country) for zone in zones()}


def country_of(zone_name: str) -> str | None:
    return next((zone.country for zone in zones() if zone.name == zone_name), None)


def city_of(zone_name: str) -> str:
    return zone_name.rpartition("/")[2].replace("_", " ")
