"""Shows the recogniser one piece of print in several crops. Each fails in its own way."""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np

from hardware.vision.print.ink import Ink
from hardware.vision.print.networks import read_line
from hardware.vision.print.page import EMPTY, Guesses
from hardware.vision.print.shapes import Box, Pixels
from hardware.vision.print.spelling import summed

Looks = tuple[Guesses, ...]

_CLEAR = 0.92
"""Two looks that agree this strongly need no others."""
_WHITE, _TRACE = 245, 205


def look_at_cell(printed: Box, cell: Box, ink: Ink, light: bool) -> Looks:
    """A close crop, and a wide one of the ink alone, which shows a sign that the first lost."""
    tall = max(printed.height, 0.8 * ink.text_height)
    line = printed.grown(0, (tall - printed.height) / 2)
    room = Box.around([cell.grown(-0.12 * tall, 0.05 * tall), line.grown(1, 1)])
    close = _levelled(line.grown(0.3 * tall, 0.2 * tall).within(room).crop(ink.grey), light)
    wide = _levelled(ink.depth(line.grown(0.8 * tall, 0.15 * tall).within(room), light), True)
    looks = (_read(close, 0.05, 0.12), _read(_trimmed(wide), 0.15, 0.25))
    if agreement(looks) >= _CLEAR:
        return looks
    plain = line.grown(0.6 * tall, 0.3 * tall).within(room).crop(ink.grey)
    stretched = cv2.resize(close, None, fx=1.3, fy=1)
    return (*looks, read_line(plain), _read(stretched, 0.3, 0.25))


def look_in_ring(ring: Box, ink: Ink, light: bool) -> Looks:
    """The print inside a ring, with the ring rubbed out."""
    depth = ink.depth(ring, light)
    y, x = np.meshgrid(*(np.linspace(-1, 1, side) for side in depth.shape), indexing="ij")
    crop = _levelled(depth * np.clip((0.84 - np.hypot(x, y)) / 0.1, 0, 1), True)
    return _read(crop, 0.1, 0), _read(crop, 0.3, 0.12)


def look_at_lines(lines: Sequence[Box], ink: Ink) -> Looks:
    """Lines of words, as one text. Titles and headings get one look."""
    guesses: Guesses = ((EMPTY, 1.0),)
    for line in lines:
        margin = (0.25 if len(lines) == 1 else 0.1) * line.height
        crop = line.grown(0.3 * line.height, margin).crop(ink.grey)
        look = _read(_levelled(crop, ink.is_light(line)), 0.15, 0.1)
        guesses = summed((f"{a} {b}".strip(), p * q) for a, p in guesses for b, q in look)
    return (guesses,)


def agreement(looks: Looks) -> float:
    """The mean chance of the first look's best spelling."""
    return sum(dict(look).get(looks[0][0][0], 0) for look in looks) / len(looks)


def _levelled(crop: Pixels, light: bool) -> Pixels:
    """Dark print on white, at full contrast."""
    grey = 255 - crop if light else crop
    darkest, paper = np.percentile(grey, (1, 80))
    return np.asarray(np.interp(grey, (darkest, max(paper, darkest + 8)), (20, _WHITE)), np.uint8)


def _trimmed(crop: Pixels) -> Pixels:
    """Without the bare paper at its ends, for the recogniser's time goes by width."""
    inked = np.flatnonzero(crop.min(axis=0) < _TRACE)
    return crop[:, max(inked[0] - 2, 0) : inked[-1] + 3] if len(inked) else crop


def _read(crop: Pixels, beside: float, above: float) -> Guesses:
    """With white margins of these shares of the crop's height."""
    x, y = int(beside * len(crop)), int(above * len(crop))
    return read_line(np.pad(crop, ((y, y), (x, x)), constant_values=_WHITE))
