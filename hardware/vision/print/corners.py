"""Fits a grid of a known shape between four corner cells."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from hardware.vision.print.columns import Span, columns_of, cut_at_rules, edges_of
from hardware.vision.print.grid import Row, Slot, rows_of, slots_of
from hardware.vision.print.ink import Ink
from hardware.vision.print.shapes import Box, Floats
from hardware.vision.print.words import lines_of

_STRAY_SHARE = 0.4
"""A line with less than this share of the usual print may be left out of the grid."""
_UNEVENNESS = 0.3


class _Place(NamedTuple):
    """Where one row or column lies."""

    at: float
    found: int | None
    """Which line of print it is, if any."""
    certain: bool


def grid_between(
    corners: Floats, shape: tuple[int, int], words: list[Box], ink: Ink
) -> list[list[Slot]]:
    height = ink.text_height
    (left, right), (top, bottom) = (
        (corners[[0, 3], 0].mean(), corners[[1, 2], 0].mean()),
        (corners[:2, 1].mean(), corners[2:, 1].mean()),
    )
    tall = (bottom - top) / (shape[0] - 1) if shape[0] > 1 else 2 * height
    wide = (right - left) / (shape[1] - 1) if shape[1] > 1 else 4 * height
    area = Box(left, top, right, bottom).grown(0.6 * wide, 0.6 * tall)
    # The columns just outside the table show where its own end.
    reach = area.grown(1.2 * wide, 0)
    near = [w for w in words if area.top < w.y < area.bottom and w.shared_width(reach) > 0]
    lines = cut_at_rules(lines_of(near, height), ink) if near else []
    near = [word for line in lines for word in line]
    columns = columns_of(lines, height) if lines else []
    weighed = [((a + b) / 2, sum(a <= w.x <= b for w in near)) for a, b in columns]
    across = _places(weighed, left, right, shape[1], wide)
    edges = _edges(across, columns, wide, ink.upright_rules(reach, 0.45), ink)

    inside = [
        w for w in near if w.right > edges[0] + height / 3 and w.left < edges[-1] - height / 3
    ]
    found = rows_of(lines_of(inside, height), ink) if inside else []
    down = _places([(row.level, len(row.words)) for row in found], top, bottom, shape[0], tall)
    rows = [Row(at, [] if line is None else found[line].words) for at, line, _ in down]
    slots = slots_of(rows, edges, ink)
    return [
        [
            slot._replace(placed=row.certain and column.certain)
            for slot, column in zip(cells, across, strict=True)
        ]
        for cells, row in zip(slots, down, strict=True)
    ]


def _edges(
    across: list[_Place], columns: list[Span], wide: float, rules: list[float], ink: Ink
) -> list[float]:
    own = [(at - wide / 4, at + wide / 4) if n is None else columns[n] for at, n, _ in across]
    before = [span for span in columns if span[1] < own[0][0]][-1:]
    after = [span for span in columns if span[0] > own[-1][1]][:1]
    edges = edges_of([*before, *own, *after], rules, ink)
    first, last = across[0].at, across[-1].at
    inner = []
    for a, b in pairwise(across):
        between = [edge for edge in edges if a.at < edge < b.at]
        inner.append(between[len(between) // 2] if between else (a.at + b.at) / 2)
    return [
        max((edge for edge in edges if edge < first), default=first - wide / 2),
        *inner,
        min((edge for edge in edges if edge > last), default=last + wide / 2),
    ]


def _places(
    lines: list[tuple[float, int]], first: float, last: float, count: int, step: float
) -> list[_Place]:
    """Share out `count` places between two ends, given each line of print and its weight."""
    marks = [(at, n, weight) for n, (at, weight) in enumerate(lines)]
    ends = [_end(marks, first, step), _end(marks, last, step)]
    if count == 1:
        return ends[:1]
    if ends[0].at >= ends[1].at:
        return [_Place(at, None, False) for at in np.linspace(first, last, count)]
    between = [mark for mark in marks if ends[0].at < mark[0] < ends[1].at]
    between.sort(key=lambda mark: -mark[2])
    kept, dropped = between[: count - 2], between[count - 2 :]
    usual = np.median([weight for _, _, weight in kept or marks or [(0, 0, 0)]])
    certain = all(weight < _STRAY_SHARE * usual for _, _, weight in dropped)
    places = [ends[0], *(_Place(at, n, certain) for at, n, _ in sorted(kept)), ends[1]]
    gaps = np.diff([place.at for place in places])
    parts = np.ones(len(gaps), int)
    for _ in range(count - len(places)):
        parts[np.argmax(gaps / (parts + 0.5))] += 1
    # Lines that had to be guessed are trusted only if they leave the spacing even.
    steps = gaps / parts
    uneven = np.abs(steps / np.median(steps) - 1) > _UNEVENNESS
    certain &= not (parts > 1).any() or not uneven.any()
    # A line that was left out had no room to be a row or a column of its own.
    ats = np.array([place.at for place in places])
    certain &= all(np.abs(ats - at).min() < 0.7 * np.median(steps) for at, _, _ in dropped)
    certain &= steps.min() > 0.4 * np.median(steps)
    filled = []
    for place, part, gap in zip(places, parts, steps, strict=False):
        filled.append(place._replace(certain=certain))
        filled += [_Place(place.at + gap * n, None, certain) for n in range(1, part)]
    return [*filled, ends[1]._replace(certain=certain)]


def _end(marks: list[tuple[float, int, int]], touched: float, step: float) -> _Place:
    near = [mark for mark in marks if abs(mark[0] - touched) < 0.6 * step]
    if not near:
        return _Place(touched, None, True)
    at, found, _ = max(near, key=lambda mark: mark[2] * (0.7 * step - abs(mark[0] - touched)))
    return _Place(at, found, True)
