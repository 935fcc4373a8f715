"""Reads one cell: by shape if it is empty, a dot or a dash, and otherwise from two crops."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import numpy as np

from hardware.vision.print.grid import Slot
from hardware.vision.print.ink import Blot, Ink
from hardware.vision.print.looks import Looks, agreement, look_at_cell, look_at_lines, look_in_ring
from hardware.vision.print.marks import is_dash, is_dot, ring_around
from hardware.vision.print.page import DASH, DOT, EMPTY
from hardware.vision.print.shapes import Box, Pixels
from hardware.vision.print.words import lines_of

_DOUBTED = 0.5
_PLAIN_IN_RING = 0.9
"""Below this the ring may be a pair of brackets, so the whole is read too."""
_INKED, _SMUDGED = 0.45, 0.22
"""Shares of the print's contrast: ink, and a trace that forbids a sure empty cell."""


class CellReading(NamedTuple):
    looks: Looks
    ringed: bool = False

    def doubted(self) -> CellReading:
        halved = (tuple((text, p * _DOUBTED) for text, p in look) for look in self.looks)
        return self._replace(looks=tuple(halved))


def read_cell(slot: Slot, neighbours: Sequence[Box], ink: Ink) -> CellReading:
    """`neighbours` are words near by in its row, which show how its print would look."""
    reading = _read(slot, neighbours, ink)
    return reading if slot.placed else reading.doubted()


def _read(slot: Slot, neighbours: Sequence[Box], ink: Ink) -> CellReading:
    height = ink.text_height
    if neighbours:
        height = float(np.clip(median(w.height for w in neighbours), 0.7 * height, 1.1 * height))
    middle = slot.box.grown(-0.15 * slot.box.width, -0.2 * slot.box.height)
    if slot.words:
        light = ink.is_light(max(slot.words, key=lambda word: word.width))
        contrast = max(ink.contrast(word, light) for word in slot.words)
    else:
        light = ink.is_lightly_marked(middle)
        contrasts = [ink.contrast(word, ink.is_light(word)) for word in neighbours]
        contrast = median(contrasts) if contrasts else 60
    blots = _blots(slot, ink, light, _INKED * contrast, height)
    if blots or slot.words:
        level = median(word.y for word in neighbours) if neighbours else slot.box.y
        line = slot.box._replace(top=level - height / 2, bottom=level + height / 2)
        return _read_ink(slot, blots, ink, light, line)
    traces = _blots(slot, ink, light, _SMUDGED * contrast, height)
    if len(traces) == 1 and is_dash(traces[0], height):
        return _plainly(DASH)
    return _plainly(EMPTY).doubted() if traces or _glares(slot, ink) else _plainly(EMPTY)


def _read_ink(slot: Slot, blots: list[Blot], ink: Ink, light: bool, line: Box) -> CellReading:
    """`line` is the band in which this row's print stands."""
    printed = Box.around([*slot.words, *(blot.box for blot in blots)]).within(slot.box)
    ring = ring_around(printed, ink, light)
    if ring and _rings_a_dot(ring, ink, light):
        return _plainly(DOT)._replace(ringed=True)
    ringed = CellReading(look_in_ring(ring, ink, light), ringed=True) if ring else None
    if ringed and agreement(ringed.looks) > _PLAIN_IN_RING:
        return ringed
    if len(blots) == 1 and is_dot(blots[0], ink, light):
        return _plainly(DOT)
    if len(blots) == 1 and is_dash(blots[0], line.height):
        return _plainly(DASH)
    reading = _read_letters(slot, printed, ink, light, line)
    return ringed if ringed and agreement(ringed.looks) > agreement(reading.looks) else reading


def _read_letters(slot: Slot, printed: Box, ink: Ink, light: bool, line: Box) -> CellReading:
    lines = [Box.around(each) for each in lines_of(slot.words, line.height)]
    if any(a.shared_height(b) > 0.4 * line.height for a, b in pairwise(lines)):
        lines = [printed]
    elif len(lines) == 1 and printed.height > 1.6 * line.height:
        lines = _two_lines(printed, ink, light)
    if len(lines) > 1:
        return CellReading(look_at_lines(lines, ink))
    if printed.height > 1.45 * line.height and printed.top < line.y < printed.bottom:
        # The rest is a scrap of a rule, or of the next row.
        printed = printed.within(line.grown(0, 0.2 * line.height))
    reading = CellReading(look_at_cell(printed, slot.box, ink, light))
    # Ink that the recogniser makes nothing of is not an empty cell.
    blank = reading.looks[0][0][0] == EMPTY
    return reading.doubted() if blank or printed.height < 0.5 * line.height else reading


def _plainly(text: str) -> CellReading:
    return CellReading((((text, 1.0),),))


def _blots(slot: Slot, ink: Ink, light: bool, depth: float, height: float) -> list[Blot]:
    """The cell's own ink, without specks, scraps of rules or the next row's print."""
    cell = slot.box.snapped(ink.grey)
    level = Box.around(slot.words).y if slot.words else cell.y

    def is_own(box: Box, mask: Pixels) -> bool:
        at_side = min(box.right - cell.left, cell.right - box.left) < 0.3 * height
        at_end = box.top <= cell.top or box.bottom >= cell.bottom
        thin = box.width < 0.4 * height or mask.mean() < 0.3
        return (
            abs(box.y - level) < 0.45 * height
            and max(box.width, box.height) > 0.22 * height
            and not at_side
            and not (at_end and thin and box.height > 1.4 * height)
        )

    return [blot for blot in ink.blots(cell, light, depth) if is_own(*blot)]


def _glares(slot: Slot, ink: Ink) -> bool:
    """Whether a reflection has burnt the cell white, when the paper elsewhere is not."""
    return bool(np.median(slot.box.crop(ink.grey)) > 250 > np.percentile(ink.grey[::9, ::9], 70))


def _two_lines(printed: Box, ink: Ink, light: bool) -> list[Box]:
    """Tall print, parted where a gap runs through its middle."""
    profile = ink.depth(printed, light).mean(axis=1)
    third = len(profile) // 3
    gap = third + int(profile[third : len(profile) - third].argmin())
    if profile[gap] > 0.6 * min(profile[: gap + 1].max(), profile[gap:].max()):
        return [printed]
    level = printed.top + gap
    parts = [printed._replace(bottom=level - 1), printed._replace(top=level + 1)]
    return parts if min(part.height for part in parts) > 0.65 * ink.text_height else [printed]


def _rings_a_dot(ring: Box, ink: Ink, light: bool) -> bool:
    middle = ring.grown(-0.3 * ring.width, -0.3 * ring.height)
    blots = [
        blot
        for blot in ink.blots(ring, light, 0.5 * float(ink.depth(middle, light).max()))
        if middle.holds(blot.box.x, blot.box.y) and blot.box.width < 0.7 * ring.width
    ]
    return len(blots) == 1 and is_dot(blots[0], ink, light)
