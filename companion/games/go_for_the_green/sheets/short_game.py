"""The approach and putting charts."""

from collections.abc import Sequence

from companion.charts.sheet_guide import (
    Block,
    Choice,
    Destination,
    Layout,
    Strip,
    counted_through,
    only,
)
from companion.charts.vocabulary import Heading, joined
from companion.games.go_for_the_green import charts
from companion.games.go_for_the_green.cells import VERY_SHORT
from companion.golf.prompts import Option

_LAST_ZONE = 9


def _approach_lie(words: Heading) -> str | None:
    trap = words.has("trap", "sand")
    lies = {
        "fairway": words.has("light") or (words.has("fairway") and not trap),
        "rough": words.has("deep") or (words.has("rough") and not words.has("light", "fairway")),
        "trap": trap,
    }
    return only(lie for lie, said in lies.items() if said)


def lay_out_approach(block: Block, chart: str, strips: Sequence[Strip]) -> Layout:
    """Bands of yards, from the nearest up."""
    words = joined(part for strip in strips for part in (strip.heading, strip.over))
    named = (block.named or "").partition("-approach-")[2]
    whole = block.alone and len(strips) == len(block.strips)
    lie = (whole and named) or _approach_lie(words) or block.from_titles(_approach_lie)
    options = tuple(Option(lie, label.capitalize()) for lie, label in charts.APPROACH_LIES.items())
    key = f"approach {block.number} {block.strips.index(strips[0]) + 1}"
    destinations: list[Destination | None] = []
    reached = None
    for strip in strips:
        own = _approach_lie(strip.heading) if not lie else None
        own = own or lie or block.ask(Choice(key, "From what lie are these approaches?", options))
        table, band = f"{chart}-approach-{own}", strip.heading.band
        # A misread figure would leave a gap between bands, or an overlap.
        follows = band and band[0] < band[1] and (reached is None or 0 <= band[0] - reached <= 5)
        row = f"{band[0]}-{band[1]}" if band and follows else None
        destinations.append(Destination((table,), row) if own else None)
        reached = band[1] if band and follows else None
    return Layout("", destinations)


def lay_out_putting(block: Block, chart: str, strips: Sequence[Strip]) -> Layout:
    table = f"{chart}-putting"

    def zone(heading: Heading) -> int | None:
        zones = [number for number in heading.numbers if number <= _LAST_ZONE]
        return zones[0] if len(zones) == 1 and not heading.has("vsp") else None

    zones = counted_through(strips, [zone(strip.heading) for strip in strips])
    rows = [
        VERY_SHORT if strip.heading.has("vsp") else None if number is None else str(number)
        for strip, number in zip(strips, zones, strict=True)
    ]
    return Layout("", [Destination((table,), row) for row in rows])
