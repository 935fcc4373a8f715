"""Parts tables that stand side by side, at the gutter where their rules or bands break off."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from statistics import median

import numpy as np

from hardware.vision.print.columns import columns_of
from hardware.vision.print.ink import Ink
from hardware.vision.print.shapes import Box
from hardware.vision.print.words import lines_of

_FEWEST_EDGES = _FEWEST_COLUMNS = 3
"""On each side of a gutter."""
_WIDER = 1.3
"""Than the gaps between columns. Glare also breaks bands, but it moves no column."""
_REACH, _LONE, _HALF_ROW = 8, 5, 1.8
"""In text heights."""


def panels_of(words: list[Box], ink: Ink) -> list[list[Box]]:
    """The words in parts that no gutter runs through, in reading order."""
    for gutter in sorted(_clearings(words, ink), key=lambda box: -box.height):
        beside = [word for word in words if gutter.top < word.y < gutter.bottom]
        left = [word for word in beside if word.x < gutter.x]
        right = [word for word in beside if word.x >= gutter.x]
        if left and right and _stand_apart(left, right, ink.text_height):
            above = [word for word in words if word.y <= gutter.top]
            below = [word for word in words if word.y >= gutter.bottom]
            return [each for part in (above, left, right, below) for each in panels_of(part, ink)]
    return [words] if words else []


def _clearings(words: list[Box], ink: Ink) -> Iterator[Box]:
    """Upright lines that cross no print and no edge, while edges come up to both sides."""
    if not words:
        return
    height, extent = ink.text_height, Box.around(words)
    places = np.arange(extent.left, extent.right, height).tolist()
    edges = [ink.edges_across(x) for x in places]
    for at, x in enumerate(places):
        own = edges[at]
        # A lone edge is a fold.
        ruled = [y for y in own if sum(abs(y - other) < _LONE * height for other in own) > 1]
        stops = [(y - _HALF_ROW * height, y + _HALF_ROW * height) for y in ruled]
        stops += [(word.top, word.bottom) for word in words if word.left < x < word.right]
        top = extent.top
        for bottom, onwards in sorted([*stops, (extent.bottom, extent.bottom)]):
            sides = edges[max(at - _REACH, 0) : at], edges[at + 1 : at + _REACH]
            if top < bottom <= extent.bottom and all(
                any(sum(top < y < bottom for y in ys) >= _FEWEST_EDGES for ys in side)
                for side in sides
            ):
                yield Box(x, top, x, bottom)
            top = max(top, onwards)


def _stand_apart(left: list[Box], right: list[Box], height: float) -> bool:
    before, after = (_columns(side, height) for side in (left, right))
    if min(len(before), len(after)) < _FEWEST_COLUMNS:
        return False
    usual = max(median(b[0] - a[1] for a, b in pairwise(side)) for side in (before, after))
    return after[0][0] - before[-1][1] > _WIDER * usual


def _columns(words: list[Box], height: float) -> list[tuple[float, float]]:
    lines = lines_of(words, height)
    fullest = max(map(len, lines))
    rows = [line for line in lines if 2 * len(line) > fullest]
    return columns_of(rows, height) if len(rows) > 1 else []
