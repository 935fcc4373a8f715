"""Lays a grid of cells over a block of lines."""

from __future__ import annotations

from itertools import pairwise
from statistics import median
from typing import NamedTuple

from hardware.vision.print.blocks import pitch_of
from hardware.vision.print.columns import columns_of, cut, cut_at_rules, edges_of, with_headings
from hardware.vision.print.ink import Ink
from hardware.vision.print.shapes import Box
from hardware.vision.print.words import Line, level_of, phrases_of

_SAME_ROW = 0.74
"""Lines closer than this share of the rows' pitch are the lines of one row."""
_MISSED_ROW = 1.75


class Slot(NamedTuple):
    """A cell before it is read."""

    box: Box
    words: tuple[Box, ...]
    placed: bool = True
    """False where it may lie in another row or column than it seems to."""


class Row(NamedTuple):
    level: float
    words: Line


def grid_of(block: list[Line], ink: Ink) -> list[list[Slot]]:
    rows = rows_of(block, ink)
    pitch = pitch_of([row.words for row in rows])
    rows = _with_empty_rows(rows, pitch)
    edges = column_edges(rows, ink)
    slots = slots_of(rows, edges, ink)
    for at in range(min(2, len(rows) - 2)):
        spanned = spanning_headings(rows[at].words, slots[at], slots[at + 1 :], ink)
        if not spanned:
            break
        slots[at] = spanned
    return slots


def rows_of(lines: list[Line], ink: Ink) -> list[Row]:
    """The lines, with those that share a row of cells joined."""
    pitch = pitch_of(lines)
    extent = Box.around(word for line in lines for word in line)
    rules = ink.level_rules(extent)
    gaps = list(pairwise(map(level_of, lines)))
    ruled = [any(above < rule < below for rule in rules) for above, below in gaps]
    # Only among the headings is a missing rule trusted to mean that two lines share a row.
    heading_reach = 0.94 if sum(ruled) > 0.6 * len(gaps) else _SAME_ROW
    groups = [[lines[0]]]
    for line, (above, below), parted in zip(lines[1:], gaps, ruled, strict=True):
        full = max(groups[-1], key=len)
        stray = min(len(line), len(full)) < 0.4 * max(len(line), len(full))
        if len(groups) == 1:
            near = below - above < heading_reach * pitch
        else:
            near = below - level_of(full) < _SAME_ROW * pitch
        if near and (not parted or (stray and below - above < 0.5 * pitch)):
            groups[-1].append(line)
        else:
            groups.append([line])
    joined = (sorted(word for line in group for word in line) for group in groups)
    return [Row(level_of(words), words) for words in joined]


def column_edges(rows: list[Row], ink: Ink) -> list[float]:
    height = ink.text_height
    lines = [row.words for row in rows if row.words]
    spanning = len(lines) > 4 and len(lines[0]) < 0.6 * len(lines[1])
    body = lines[2:] if spanning else lines[len(lines) > 2 :]
    headings = lines[: len(lines) - len(body)]
    columns = columns_of(cut_at_rules(body, ink), height, headings)
    for line in reversed(headings):
        if len(line) >= 0.6 * len(columns):
            columns = with_headings(columns, line)
    extent = Box.around(word for line in body for word in line)
    reach = extent._replace(left=columns[0][0], right=columns[-1][1]).grown(5 * height, 0)
    return edges_of(columns, ink.upright_rules(reach, 0.45), ink)


def slots_of(rows: list[Row], edges: list[float], ink: Ink) -> list[list[Slot]]:
    levels = [row.level for row in rows]
    steps = [b - a for a, b in pairwise(levels)] or [2 * ink.text_height]
    pitch = median(steps)
    slots = []
    for row, above, below in zip(rows, [pitch, *steps], [*steps, pitch], strict=False):
        words = [part for word in row.words for part in cut(word, edges, ink)]
        half = min(above, below, 1.3 * pitch) / 2
        cells = []
        for left, right in pairwise(edges):
            own = tuple(word for word in words if left <= word.x < right)
            nearest = sorted(words, key=lambda word: abs(word.x - (left + right) / 2))[:3]
            level = level_of(nearest) if nearest else row.level
            box = Box(left, level - half, right, level + half)
            extent = Box.around([box, *own])
            cells.append(Slot(box._replace(top=extent.top, bottom=extent.bottom), own))
        slots.append(cells)
    return slots


def _with_empty_rows(rows: list[Row], pitch: float) -> list[Row]:
    """A gap as tall as a row is kept as one, so that the rows below it keep their places."""
    filled = rows[:1]
    for at, (above, below) in enumerate(pairwise(rows)):
        nearby = [b.level - a.level for a, b in pairwise(rows[max(at - 3, 0) : at + 5])]
        step = median([*nearby, pitch])
        gap = below.level - above.level
        count = round(gap / step) if gap > _MISSED_ROW * step else 1
        filled += [Row(above.level + gap * n / count, []) for n in range(1, count)] + [below]
    return filled


def spanning_headings(
    line: Line, slots: list[Slot], body: list[list[Slot]], ink: Ink
) -> list[Slot] | None:
    """A row of headings that span columns, with each standing in all of its own."""
    height = ink.text_height
    row = Box.around(slot.box for slot in slots)
    line = [word for word in line if row.left < word.x < row.right and word.height > height / 2]
    words = phrases_of(line)
    fullest = max(sum(bool(slot.words) for slot in cells) for cells in body)
    if not words or len(words) > 0.6 * len(slots) or len(line) > 0.8 * fullest:
        return None
    inner = Box.around(words)._replace(left=row.left + height, right=row.right - height)
    rules = ink.upright_rules(inner)
    below = ink.upright_rules(inner._replace(top=body[0][0].box.y, bottom=body[-1][0].box.y))
    crosses = any(
        w.left + height / 4 < s.box.left < w.right - height / 4 for w in words for s in slots
    )
    few = not below and 2 <= len(words) <= len(slots) / 3
    merged = len(below) > (1 if len(words) <= len(slots) / 3 else 2) * len(rules) + 1
    if not (crosses or few or merged):
        return None
    spanned = list(slots)
    for word in words:
        left = max([row.left, *(rule for rule in rules if rule < word.left)])
        right = min([row.right, *(rule for rule in rules if rule > word.right)])
        others = [abs(w.x - word.x) / 2 for w in words if w != word and left < w.x < right]
        if others or not rules:
            # With no rule to end it, a heading reaches equally far each way.
            reach = min(word.x - left, right - word.x, *others) - height / 2
            left, right = word.x - reach, word.x + reach
        for at, slot in enumerate(slots):
            if left < slot.box.x < right or slot.box.shared_width(word) > height / 4:
                spanned[at] = Slot(word.grown(height / 2, height / 3), (word,))
    return spanned
