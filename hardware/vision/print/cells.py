"""Reads one cell: by shape if it is empty, a dot or a dash, and otherwise from two crops."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

import cv2
import numpy as np

from hardware.vision.print.grid import Slot
from hardware.vision.print.ink import Blot, Ink
from hardware.vision.print.marks import is_dash, is_dot, ring_around
from hardware.vision.print.networks import read_line
from hardware.vision.print.page import DASH, DOT, EMPTY, Guesses
from hardware.vision.print.shapes import Box, Pixels
from hardware.vision.print.spelling import summed
from hardware.vision.print.words import lines_of

_DOUBTED = 0.5
_INKED, _SMUDGED = 0.45, 0.22
"""Shares of the print's contrast: ink, and a trace that forbids a sure empty cell."""


class CellReading(NamedTuple):
    looks: tuple[Guesses, ...]
    ringed: bool = False

    def doubted(self) -> CellReading:
        halved = (tuple((text, p * _DOUBTED) for text, p in look) for look in self.looks)
        return self._replace(looks=tuple(halved))


def read_cell(slot: Slot, neighbours: Sequence[Box], ink: Ink) -> CellReading:
    """`neighbours` are words near by in its row, which show how its print would look."""
    reading = _read(slot, neighbours, ink)
    return reading if slot.placed else reading.doubted()


def read_words(box: Box, ink: Ink) -> CellReading:
    """Words outside a table get one look."""
    crop = box.grown(0.4 * box.height, 0.25 * box.height).crop(ink.grey)
    return CellReading((read_line(_levelled(crop, ink.is_light(box))),))


def _read(slot: Slot, neighbours: Sequence[Box], ink: Ink) -> CellReading:
    if slot.box.height <= 0:
        return _plainly(EMPTY)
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
        return _read_ink(slot, blots, ink, light, height)
    traces = _blots(slot, ink, light, _SMUDGED * contrast, height)
    if len(traces) == 1 and is_dash(traces[0], height):
        return _plainly(DASH)
    return _plainly(EMPTY).doubted() if traces or _glares(slot, ink) else _plainly(EMPTY)


def _read_ink(slot: Slot, blots: list[Blot], ink: Ink, light: bool, height: float) -> CellReading:
    printed = Box.around([*slot.words, *(blot.box for blot in blots)])
    if ring := ring_around(printed, ink, light):
        return _ringed(ring, ink, light)
    if len(blots) == 1 and is_dot(blots[0], ink, light):
        return _plainly(DOT)
    if len(blots) == 1 and is_dash(blots[0], height):
        return _plainly(DASH)
    lines = [Box.around(line) for line in lines_of(slot.words, height)]
    if len(lines) == 1 and printed.height > 1.8 * height:
        lines = _two_lines(printed, ink, light)
    if len(lines) > 1:
        return CellReading((_stacked(lines, ink),))
    reading = CellReading(_looks(printed, slot.box, ink, light, height))
    # Ink that the recogniser makes nothing of is not an empty cell.
    blank = any(look[0][0] == EMPTY for look in reading.looks)
    return reading.doubted() if blank or printed.height < 0.5 * height else reading


def _plainly(text: str) -> CellReading:
    return CellReading((((text, 1.0),),))


def _blots(slot: Slot, ink: Ink, light: bool, depth: float, height: float) -> list[Blot]:
    """The cell's own ink, without specks, scraps of rules or the next row's print."""
    cell = slot.box.snapped(ink.grey)
    level = Box.around(slot.words).y if slot.words else cell.y

    def is_own(box: Box) -> bool:
        at_side = min(box.right - cell.left, cell.right - box.left) < 0.3 * height
        at_end = box.top <= cell.top or box.bottom >= cell.bottom
        return (
            abs(box.y - level) < 0.45 * height
            and max(box.width, box.height) > 0.22 * height
            and not at_side
            and not (at_end and box.width < 0.25 * height and box.height > 1.3 * height)
        )

    return [blot for blot in ink.blots(cell, light, depth) if is_own(blot.box)]


def _glares(slot: Slot, ink: Ink) -> bool:
    """Whether a reflection has burnt the cell white, when the paper elsewhere is not."""
    return bool(np.median(slot.box.crop(ink.grey)) > 250 > np.percentile(ink.grey[::9, ::9], 70))


def _looks(printed: Box, cell: Box, ink: Ink, light: bool, height: float) -> tuple[Guesses, ...]:
    """A close crop, and a wide one of the ink alone, which shows a sign that the first lost."""
    tall = max(printed.height, 0.8 * height)
    line = printed.grown(0, (tall - printed.height) / 2)
    room = Box.around([cell.grown(-0.1 * tall, tall), printed])
    close = _levelled(line.grown(0.3 * tall, 0.2 * tall).within(room).crop(ink.grey), light)
    wide = ink.depth(line.grown(0.8 * tall, 0.2 * tall).within(room), light)
    return (
        read_line(_padded(close, 0.15 * tall, 0.05 * tall)),
        read_line(_padded(_levelled(wide, True), 0.1 * tall, 0.2 * tall)),
    )


def _ringed(ring: Box, ink: Ink, light: bool) -> CellReading:
    """The print inside a ring, with the ring rubbed out."""
    ring = ring.snapped(ink.grey)
    depth = ink.depth(ring, light)
    y, x = np.meshgrid(*(np.linspace(-1, 1, side) for side in depth.shape), indexing="ij")
    inside = (depth * np.clip((0.84 - np.hypot(x, y)) / 0.1, 0, 1)).astype(np.uint8)
    middle = ring.grown(-0.3 * ring.width, -0.3 * ring.height)
    blots = ink.blots(ring, light, 0.5 * float(inside.max()))
    blots = [b for b in blots if middle.holds(b.box.x, b.box.y) and b.box.width < 0.7 * ring.width]
    if len(blots) == 1 and is_dot(blots[0], ink, light):
        return _plainly(DOT)._replace(ringed=True)
    crop = _levelled(inside, True)
    looks = (
        read_line(_padded(crop, x * len(crop), y * len(crop))) for x, y in ((0.1, 0), (0.3, 0.12))
    )
    return CellReading(tuple(looks), ringed=True)


def _two_lines(printed: Box, ink: Ink, light: bool) -> list[Box]:
    """Tall print, parted where a clear gap runs through its middle."""
    profile = ink.depth(printed, light).mean(axis=1)
    third = len(profile) // 3
    gap = third + int(profile[third : len(profile) - third].argmin())
    if profile[gap] > 0.3 * min(profile[: gap + 1].max(), profile[gap:].max()):
        return [printed]
    return [
        printed._replace(bottom=printed.top + gap - 1),
        printed._replace(top=printed.top + gap + 1),
    ]


def _stacked(lines: list[Box], ink: Ink) -> Guesses:
    guesses: Guesses = ((EMPTY, 1.0),)
    for line in lines:
        [look] = read_words(line, ink).looks
        guesses = summed((f"{a} {b}".strip(), p * q) for a, p in guesses for b, q in look)
    return guesses


def _levelled(crop: Pixels, light: bool) -> Pixels:
    """Dark print on white, at full contrast."""
    grey = 255 - crop if light else crop
    darkest, paper = np.percentile(grey, (1, 80))
    return np.asarray(np.interp(grey, (darkest, max(paper, darkest + 8)), (20, 245)), np.uint8)


def _padded(crop: Pixels, x: float, y: float) -> Pixels:
    return cv2.copyMakeBorder(
        crop, int(y), int(y), int(x), int(x), cv2.BORDER_CONSTANT, value=[245]
    )
