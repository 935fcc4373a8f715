"""The putting, putt-length, shorter-wedge and aiming charts."""

import re

from companion.charts.sheet_guide import Block, Destination, Layout, Strip, only
from companion.charts.vocabulary import Heading, joined
from companion.games.asg_golf.cells import LONGEST_PUTT
from companion.games.asg_golf.clubs import CLUBS
from companion.games.asg_golf.grid import SQUARE, gap_name
from companion.games.asg_golf.rows import band_name
from companion.games.asg_golf.sheets.club_charts import club_named, ground_named


def lay_out_putting(block: Block, table: str) -> Layout:
    """Rows are named as the rules ask for them: each begins a foot beyond the one before."""
    rows: list[str | None] = []
    feet = None
    for strip in block.strips:
        pace = only(term for term in ("go", "lag") if strip.heading.has(term))
        said = _feet(strip.heading) or (strip.over.band if pace else None)
        if said and not feet:
            feet = said
        elif said and feet and said[1] != feet[1]:
            # A misread figure would leave a gap between lengths, or an overlap.
            feet = (feet[1] + 1, said[1]) if said[0] - feet[1] in (0, 1) else None
        known = feet and (said or pace == "lag")
        rows.append(f"{band_name(*feet)} {pace or ''}".strip() if feet and known else None)
    return Layout("putting", [Destination((table,), row) for row in rows])


def _feet(words: Heading) -> tuple[int, int] | None:
    if words.band or len(words.numbers) != 1:
        return words.band
    [feet] = words.numbers
    return (feet, LONGEST_PUTT) if "+" in words.text or words.has("over") else (feet, feet)


def lay_out_wedges(block: Block, table: str) -> Layout:
    def row(strip: Strip) -> str | None:
        words = joined((strip.over, strip.heading))
        ground = ground_named(words) or block.from_titles(ground_named)
        ratings = strip.heading.numbers
        return f"iron {ratings[0]} {ground}" if ground and len(ratings) == 1 else None

    return Layout("wedge", [Destination((table,), row(strip)) for strip in block.strips])


def gap(strip: Strip) -> str | None:
    """The row for a heading such as “5 x 10”."""
    yards = strip.heading.numbers
    on_the_grid = len(yards) == 2 and not any(each % SQUARE for each in yards)
    return gap_name(*yards) if on_the_grid and re.search("[xX×]|by", strip.heading.text) else None


def lay_out_lengths(block: Block) -> Layout:
    return Layout("length", [Destination(("putt-length",), gap(strip)) for strip in block.strips])


def lay_out_aiming(block: Block) -> Layout:
    clubs = [club_named(strip.heading) for strip in block.strips]
    rows = [club if club in CLUBS else None for club in clubs]
    return Layout("aiming", [Destination(("aiming",), row) for row in rows])
