"""Spreads the cells under a range of rolls, such as "10-12", to one cell for each roll."""

import re
from collections.abc import Sequence

from companion.files.photographs.blocks import Axis, Grid
from companion.files.photographs.values import as_digits
from hardware.vision.print.page import PrintedText

_ROLLS = re.compile(r"(\d+)(?: ?(?:-|t0) ?(\d+))?")
"""Matched once look-alikes are digits, which turns "to" into "t0"."""
_FEWEST_PLACES = 3


def spread(grid: Grid, axis: Axis) -> Grid:
    """The grid as if each roll had been printed by itself."""
    for rolls in grid:
        if ranges := _ranges_in(rolls, axis):
            return [
                [
                    PrintedText(cell.quad, roll, True) if roll and row is rolls else cell
                    for place, cell in enumerate(row)
                    for roll in ranges.get(place, ("",))
                ]
                for row in grid
            ]
    return grid


def _ranges_in(row: Sequence[PrintedText], axis: Axis) -> dict[int, Axis]:
    """By place. A range counts only among neighbours that it joins with no gap or overlap."""
    chains: list[dict[int, range]] = [{}]
    for place, cell in enumerate(row):
        if span := _span(cell, axis):
            last = chains[-1].get(place - 1)
            if last is None or last.stop != span.start:
                chains.append({})
            chains[-1][place] = span
    return {
        place: axis[span.start : span.stop]
        for chain in chains
        for place, span in chain.items()
        if len(chain) >= _FEWEST_PLACES and len(span) > 1
    }


def _span(cell: PrintedText, axis: Axis) -> range | None:
    def read(text: str) -> str | None:
        match = _ROLLS.fullmatch(as_digits(text.strip()))
        ends = match.groups(match[1]) if match else ()
        return " ".join(ends) if ends and set(ends) <= set(axis) else None

    value, sure = cell.held_to(read)
    if value is None:
        return None
    first, last = map(axis.index, value.split())
    return range(first, last + 1) if sure or first == last else None
