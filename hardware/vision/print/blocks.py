"""Sorts a sheet's words into blocks of lines that share their columns, and the rest."""

from __future__ import annotations

from itertools import pairwise
from statistics import median

from hardware.vision.print.columns import Span, columns_of, columns_under, misfits
from hardware.vision.print.ink import Ink
from hardware.vision.print.shapes import Box
from hardware.vision.print.words import Line, level_of, lines_of, phrases_of

_WIDEST_GAP = 2.4
"""In rows. Across more, only rules hold a table together."""
_NEXT_ROW = 1.35
_LONGEST_CELL = 9
"""In text heights. Lines of longer runs of print are prose."""


def find_blocks(words: list[Box], ink: Ink) -> list[list[Line]]:
    """In reading order. Each has at least two lines and two columns."""
    lines = lines_of(words, ink.text_height)
    seeds = [at for at, line in enumerate(lines) if _is_row(line, ink)]
    for seed in sorted(seeds, key=lambda at: -len(lines[at])):
        first, last = _grow(lines, seed, ink)
        block = lines[first : last + 1]
        if sum(_is_row(line, ink) for line in block) < 2:
            continue
        above, below = _words(lines[:first]), _words(lines[last + 1 :])
        if sides := _side_by_side(block, ink):
            found = [each for side in sides for each in find_blocks(side, ink)]
        else:
            found = [block] if len(_words(block)) >= 6 else []
        return find_blocks(above, ink) + found + find_blocks(below, ink)
    return []


def pitch_of(lines: list[Line]) -> float:
    """The usual distance from one row to the next, not heeding lines of a few stray words."""
    fullest = max(map(len, lines))
    levels = [level_of(line) for line in lines if len(line) >= 0.4 * fullest]
    if len(levels) < 2:
        levels = [level_of(line) for line in lines]
    steps = sorted(b - a for a, b in pairwise(levels))
    return steps[(len(steps) - 1) // 2] if steps else 2 * lines[0][0].height


def _words(lines: list[Line]) -> list[Box]:
    return [word for line in lines for word in line]


def _is_row(line: Line, ink: Ink) -> bool:
    return sum(word.width < _LONGEST_CELL * ink.text_height for word in line) >= 2


def _grow(lines: list[Line], seed: int, ink: Ink) -> tuple[int, int]:
    """The first and last lines of the block that holds this one."""
    first = last = seed
    pitch = pitch_of(lines[max(seed - 4, 0) : seed + 5])
    while True:
        block = lines[first : last + 1]
        if len(block) > 4:
            pitch = pitch_of(block)
        down = _joining(block, lines[last], lines[last + 1 : last + 4], pitch, ink)
        up = _joining(block, lines[first], lines[max(first - 3, 0) : first][::-1], pitch, ink)
        if not down and not up:
            break
        first, last = first - up, last + down
    while first and _heads(lines[first - 1], lines[first : last + 1], pitch):
        first -= 1
        if level_of(lines[first + 1]) - level_of(lines[first]) > 0.8 * pitch:
            break
    return first, last


def _joining(block: list[Line], end: Line, beyond: list[Line], pitch: float, ink: Ink) -> int:
    """How many of the lines beyond one end of a block belong to it."""
    columns = columns_of(block, ink.text_height)
    left, right = columns[0][0], columns[-1][1]
    level = level_of(end)
    for count, line in enumerate(beyond, 1):
        top, bottom = sorted((level_of(end), level_of(line)))
        inside = [word for word in line if left < word.right and word.left < right]
        if not inside:
            continue
        if len(ink.upright_rules(Box(left, top, right, bottom), 0.9)) >= max(len(columns) / 3, 2):
            return count
        step, level = abs(level_of(line) - level) / pitch, level_of(line)
        under = {at for word in inside for at in columns_under(word, columns)}
        fits = misfits(inside, columns) <= 0.25 * len(inside) and len(under) >= 0.6 * len(inside)
        is_title = len(phrases_of(inside)) == 1 and len(under) < 0.7 * len(columns)
        if fits and len(under) >= 2 and not is_title:
            reach = _WIDEST_GAP if len(under) >= 0.6 * len(columns) and count == 1 else _NEXT_ROW
            return count if step <= reach else 0
        if fits and under == {0} and 0.7 < step <= _NEXT_ROW and line[0].y > end[0].y:
            return count
        if step > _NEXT_ROW or (not fits and step > 0.7):
            return 0
    return 0


def _heads(line: Line, block: list[Line], pitch: float) -> bool:
    """Whether a line just above a block holds headings, which may span its columns."""
    extent = Box.around(_words(block))
    over = [word for word in line if word.shared_width(extent) > 0.5 * word.width]
    step = (level_of(block[0]) - level_of(line)) / pitch
    if step < 0.8:
        return bool(over)
    usual = median(word.height for word in _words(block))
    apart = len(phrases_of(over)) >= 2 or len(over) >= max(0.8 * len(block[0]), 4)
    return apart and step < 1.6 and median(word.height for word in over) < 1.35 * usual


def _side_by_side(block: list[Line], ink: Ink) -> tuple[list[Box], list[Box]] | None:
    """The words on each side of a gutter at which the rows do not carry on."""
    words = _words(block)
    columns = columns_of(block, ink.text_height)

    def lines_in(spans: list[Span]) -> set[int]:
        start, end = spans[0][0], spans[-1][1]
        return {at for at, line in enumerate(block) if sum(start < w.x < end for w in line) > 1}

    for at in range(2, len(columns) - 1):
        left, right = lines_in(columns[max(at - 3, 0) : at]), lines_in(columns[at : at + 3])
        if min(len(left), len(right)) < 3:
            continue
        beside = set(range(max(min(left), min(right)), min(max(left), max(right)) + 1))
        alone = min(len((left - right) & beside), len((right - left) & beside))
        if alone >= 2 and len(left & right) < 0.4 * len(beside):
            gaps = [(a[1], b[0]) for a, b in pairwise(columns[at - 1 : at + 3])]
            gutter = sum(max(gaps, key=lambda gap: gap[1] - gap[0])) / 2
            return [w for w in words if w.x < gutter], [w for w in words if w.x >= gutter]
    return None
