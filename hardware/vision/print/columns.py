"""Finds the columns in which some lines of words stand."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from hardware.vision.print.ink import Ink, runs
from hardware.vision.print.shapes import Box, Floats
from hardware.vision.print.words import Line, phrases_of

Span = tuple[float, float]
_STRAY_SHARE = 0.45
"""Of a column's words, so many may cross into the next without joining the two."""


def columns_of(
    lines: Sequence[Line], text_height: float, headings: Sequence[Line] = ()
) -> list[Span]:
    """The left and right of each column's print."""
    cover = np.zeros(int(max(word.right for line in lines for word in line)) + 2)
    slack = 0.08 * text_height
    for line in lines:
        for word in line:
            cover[max(int(word.left - slack), 0) : int(word.right + slack)] += 1
    spans = [span for start, end in runs(cover > 0) for span in _parted(cover, start, end)]
    columns = spans[:1]
    for span in spans[1:]:
        if _are_one(columns[-1], span, [*lines, *headings]):
            columns[-1] = (columns[-1][0], span[1])
        else:
            columns.append(span)
    return columns


def with_headings(columns: Sequence[Span], line: Line) -> list[Span]:
    """Each column widened to its heading. A heading with nothing under it adds an empty one."""
    spans = list(columns)
    for word in [*phrases_of(line), *line]:
        under = [(left, right) for left, right in spans if word.left < right and left < word.right]
        if len(under) <= 1:
            ends = [word.left, word.right, *(end for span in under for end in span)]
            spans = [span for span in spans if span not in under] + [(min(ends), max(ends))]
    return sorted(spans)


def cut_at_rules(lines: Sequence[Line], ink: Ink) -> list[Line]:
    """The lines, with words that ran together parted at each rule that runs down the table."""
    rules = ink.upright_rules(Box.around(word for line in lines for word in line), 0.4)
    return [[part for word in line for part in cut(word, rules, ink)] for line in lines]


def cut(word: Box, places: Sequence[float], ink: Ink) -> list[Box]:
    """A run of print, cut at each place that it crosses by more than a letter."""
    spare, gap = 0.9 * ink.text_height, 0.15 * ink.text_height
    cuts = [place for place in places if word.left + spare < place < word.right - spare]
    ends = pairwise([word.left - gap, *cuts, word.right + gap])
    return [word._replace(left=a + gap, right=b - gap) for a, b in ends if b - a > 2 * gap]


def misfits(line: Line, columns: Sequence[Span]) -> int:
    """How many of a line's words lie across two columns."""
    return sum(len(columns_under(word, columns)) > 1 for word in line)


def columns_under(word: Box, columns: Sequence[Span]) -> list[int]:
    return [
        at
        for at, (left, right) in enumerate(columns)
        if min(right, word.right) - max(left, word.left) > 0.3 * min(right - left, word.width)
    ]


def edges_of(columns: Sequence[Span], rules: Sequence[float], ink: Ink) -> list[float]:
    """The columns' edges: on a rule where there is one. Two rules well apart hold an empty one."""
    height = ink.text_height
    edges: list[float] = []
    for (left, right), (next_left, next_right) in pairwise(columns):
        low = max(right - 0.6 * height, (left + right) / 2)
        high = min(next_left + 0.6 * height, (next_left + next_right) / 2)
        between = [rule for rule in rules if low < rule < high] or [(right + next_left) / 2]
        if between[-1] - between[0] < 1.5 * height:
            between = [between[len(between) // 2]]
        edges += [a for a, b in pairwise([*between, np.inf]) if b - a >= 1.5 * height]
    (left, _), (_, right) = columns[0], columns[-1]
    before = [rule for rule in rules if left - 5 * height < rule < left + 0.3 * height]
    after = [rule for rule in rules if right - 0.3 * height < rule < right + 5 * height]
    ruled = len(rules) > 2
    if edges:
        # A rule much further out than the column's other edge belongs to the next column.
        before = [
            rule for rule in before if left - rule < 1.5 * (edges[0] - columns[0][1]) + height
        ]
        after = [
            rule for rule in after if rule - right < 1.5 * (columns[-1][0] - edges[-1]) + height
        ]
    return [
        max(before) if before and ruled else left - 0.7 * height,
        *edges,
        min(after) if after and ruled else right + 0.7 * height,
    ]


def _are_one(first: Span, second: Span, lines: Sequence[Line]) -> bool:
    """Whether some words lie across both, and no line has a word in each."""
    if second[0] - first[1] > max(first[1] - first[0], second[1] - second[0]):
        return False
    kinds = [{tuple(columns_under(word, (first, second))) for word in line} for line in lines]
    return any((0, 1) in kind for kind in kinds) and not any({(0,), (1,)} <= kind for kind in kinds)


def _parted(cover: Floats, start: int, end: int) -> list[Span]:
    """A stretch of print, parted at each valley that few words cross."""
    part = cover[start:end]
    banks = np.minimum(np.maximum.accumulate(part), np.maximum.accumulate(part[::-1])[::-1])
    depth = part / banks
    if depth.min() > _STRAY_SHARE:
        return [(start, end)]
    low, high = max(runs(depth == depth.min()), key=lambda run: run[1] - run[0])
    return _parted(cover, start, start + low) + _parted(cover, start + high, end)
