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
_FAINTEST = 0.17
"""Of the contrast of a sheet's clear print. Print in glare or in shade has more."""
_LEAST_CONTRAST = 15
"""In grey levels. A sheet with less is blurred away, and its grain would pass for words."""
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
    # The finder also marks bare paper, as between well-spaced figures. Its grain is not print.
    contrasts = [ink.contrast(core, ink.is_light(core)) for core in cores]
    clear = float(np.percentile(contrasts or [0], 75))
    if clear < _LEAST_CONTRAST:
        return []
    found = [word for core in cores for word in _words_at(ink, core, _FAINTEST * clear)]
    return _distinct([*found, *_overlooked(ink, found, clear)])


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


def _distinct(found: list[Box]) -> list[Box]:
    words: list[Box] = []
    for word in sorted(found, key=lambda word: -word.width):
        if not any(other.holds(word.x, word.y) for other in words):
            words.append(word)
    return words


def _overlooked(ink: Ink, words: list[Box], contrast: float) -> Iterator[Box]:
    """Lone letters and rings, which the finder misses, where they carry on a column of words."""
    height = ink.text_height
    left, top, right, bottom = np.array(words).reshape(-1, 4).T
    across, down = (left + right) / 2, (top + bottom) / 2
    for box, _ in ink.blots(Box(0, 0, *ink.grey.shape[::-1]), False, 0.35 * contrast):
        if not (0.7 < box.height / height < 2.4 and box.width < 1.6 * box.height):
            continue
        near = box.grown(0.3 * height, 0)
        taken = (left < near.right) & (near.left < right) & (top < box.bottom) & (box.top < bottom)
        in_column = (np.abs(across - box.x) < 0.4 * height) & (np.abs(down - box.y) < 7 * height)
        if taken.any() or in_column.sum() < 2:
            continue
        # The dark paper between two light figures is a blot too.
        beside = [words[at] for at in np.flatnonzero(in_column & (abs(down - box.y) < 2 * height))]
        if not any(map(ink.is_light, [box, *beside])) and not _is_part_of_a_rule(box, ink):
            yield box


def _words_at(ink: Ink, core: Box, faintest: float) -> Iterator[Box]:
    height = max(ink.text_height, min(core.height * 1.2, core.width * 1.5))
    light = ink.is_light(core)
    window = core.grown(0.6 * height, 0.45 * height)
    contrast = ink.contrast(core, light)
    if contrast < faintest:
        return
    letters = [
        box
        for box, mask in ink.blots(window, light, max(0.45 * contrast, faintest))
        if core.top - 0.1 * height < box.y < core.bottom + 0.1 * height
        and box.shared_width(core) > -0.25 * height
        and not (box.height > 0.95 * window.height and box.width < 0.3 * height)
        and not _is_part_of_a_rule(box, ink)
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


def _is_part_of_a_rule(blot: Box, ink: Ink) -> bool:
    height = ink.text_height
    around = blot.grown(0.1 * height, 1.5 * height)
    return blot.width < 0.2 * height and bool(ink.upright_rules(around, 0.7))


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
