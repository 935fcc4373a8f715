"""The putting, putt-length, shorter-wedge and aiming charts."""

import re

from companion.charts.sheet_guide import Block, Destination, Figure, Layout, Strip, only
from companion.charts.vocabulary import Heading, joined
from companion.games.asg_golf.cells import LONGEST_PUTT
from companion.games.asg_golf.charts import PUTT_BANDS
from companion.games.asg_golf.clubs import CLUBS
from companion.games.asg_golf.grid import SQUARE, gap_name
from companion.games.asg_golf.sheets.club_charts import club_named, ground_named
from companion.golf.prompts import Cell


def lay_out_putting(block: Block, table: str) -> Layout:
    """Rows are named as the rules ask for them: each begins a foot beyond the one before."""
    rows: list[str | None] = []
    figures: list[Figure] = []
    shortest, longest, in_step = 0, 0, True
    for strip in block.strips:
        pace = only(term for term in ("go", "lag") if strip.heading.has(term))
        feet = _feet(strip.heading) or (strip.over.band if pace else None)
        if feet and feet[1] > longest and len(figures) < len(PUTT_BANDS):
            in_step = in_step and (not longest or feet[0] in (longest, longest + 1))
            shortest, longest = (longest + 1 if longest else max(feet[0], 1)), feet[1]
            if in_step:
                cell = Cell("putt-bands", "longest", PUTT_BANDS[len(figures)])
                figures.append(Figure(cell, str(longest), strip.heading))
        known = in_step and longest and (feet[1] == longest if feet else pace == "lag")
        rows.append(f"{_length(shortest, longest)} {pace or ''}".strip() if known else None)
    from_the_shortest = re.match(r"1\b", rows[0] or "")
    destinations = [Destination((table,), row) for row in rows]
    return Layout("putting", destinations, figures if from_the_shortest else ())


def _feet(words: Heading) -> tuple[int, int] | None:
    if words.band or len(words.numbers) != 1:
        return words.band
    [feet] = words.numbers
    return (feet, LONGEST_PUTT) if "+" in words.text or words.has("over") else (feet, feet)


def _length(shortest: int, longest: int) -> str:
    return f"{shortest}-{longest} ft" if shortest < longest else f"{longest} ft"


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
