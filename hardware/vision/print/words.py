"""Boxes each run of print on a flattened sheet, and gathers the boxes into lines."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from statistics import median

import cv2
import numpy as np

from hardware.vision.print.ink import Ink
from hardware.vision.print.networks import find_print
from hardware.vision.print.shapes import Box, Pixels
from hardware.vision.print.survey import resized

Line = list[Box]
"""Words that stand level with each other, from left to right."""

_FINDING_HEIGHT = 14
_MOST_PIXELS = 1_600_000
_SPARSEST = 0.22
"""A wide blot that fills less of its box than this is what is left of some rules."""
_WIDEST_SPACE = 0.85
"""In text heights. Print further apart than this is in two cells."""


def find_cores(flat: Pixels, text_height: float) -> list[Box]:
    """The middle part of each word."""
    scale = min(_FINDING_HEIGHT / text_height, (_MOST_PIXELS / flat[..., 0].size) ** 0.5)
    chances = find_print(resized(flat, scale))
    stats = cv2.connectedComponentsWithStats((chances > 0.3).astype(np.uint8), connectivity=4)[2]
    return [
        Box(x / scale, y / scale, (x + width) / scale, (y + height) / scale)
        for x, y, width, height, area in stats[1:].tolist()
        if area >= 6
    ]


def find_words(ink: Ink, cores: list[Box]) -> list[Box]:
    """Each core grown to its ink, and parted at rules and wide gaps."""
    words: list[Box] = []
    found = (word for core in cores for word in _words_at(ink, core))
    for word in sorted(found, key=lambda word: -word.width):
        if not any(other.holds(word.x, word.y) for other in words):
            words.append(word)
    return words


def lines_of(words: Iterable[Box], text_height: float) -> list[Line]:
    """From the top down. A word joins the line whose nearest words stand level with it."""
    lines: list[Line] = []
    for word in sorted(words, key=lambda word: word.left):
        free = [line for line in lines if line[-1].shared_width(word) < 0.5 * text_height]
        misses = [abs(level_of(line[-3:]) - word.y) for line in free]
        if misses and min(misses) < 0.55 * text_height:
            free[misses.index(min(misses))].append(word)
        else:
            lines.append([word])
    return sorted(lines, key=level_of)


def phrases_of(line: Line) -> Line:
    """The words of a line, joined across ordinary spaces."""
    phrases = line[:1]
    for word in line[1:]:
        if -0.3 < (word.left - phrases[-1].right) / max(word.height, phrases[-1].height) < 1.5:
            phrases[-1] = Box.around([phrases[-1], word])
        else:
            phrases.append(word)
    return phrases


def level_of(line: Line) -> float:
    return median(word.y for word in line)


def _words_at(ink: Ink, core: Box) -> Iterator[Box]:
    height = max(ink.text_height, min(core.height * 1.2, core.width * 1.5))
    light = ink.is_light(core)
    contrast = ink.contrast(core, light)
    window = core.grown(0.6 * height, 0.45 * height)
    letters = [
        box
        for box, mask in ink.blots(window, light, 0.45 * contrast)
        if core.top - 0.1 * height < box.y < core.bottom + 0.1 * height
        and box.shared_width(core) > -0.25 * height
        and not (box.height > 0.95 * window.height and box.width < 0.3 * height)
        and not (
            mask.mean() < _SPARSEST and box.width > 2 * ink.text_height and box.height > height
        )
    ]
    lines = [sorted(letters)]
    if letters and core.height > 2 * max(ink.text_height, median(box.height for box in letters)):
        # The finder ran several rows together.
        height = ink.text_height
        lines = lines_of((box for box in letters if box.height < 1.6 * height), height)
    for line in filter(None, lines):
        reach = core if len(lines) == 1 else Box.around(line)
        rules = ink.upright_rules(reach.grown(0.6 * height, 0.6 * height), 0.9, 0.2 * contrast)
        yield from (word for word in _joined(line, rules, height) if word.shared_width(core) > 0)


def _joined(letters: Line, rules: list[float], height: float) -> Line:
    words: Line = []
    for letter in letters:
        if (
            words
            and letter.left - words[-1].right < _WIDEST_SPACE * height
            and not any(words[-1].right - 3 <= rule <= letter.left + 3 for rule in rules)
        ):
            words[-1] = Box.around([words[-1], letter])
        else:
            words.append(letter)
    return words
