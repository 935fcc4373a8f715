"""A first, coarse look at a picture: where its print lies, how large it is and which way up."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from hardware.vision.print.networks import find_print, read_line
from hardware.vision.print.shapes import Floats, Pixels

_PIXELS = 700_000
_CORE_SHARE = 0.72
"""How much of a word's height the finder marks."""
_SAMPLES, _TITLES = 6, 3
_UPRIGHT_FAVOUR = 1.1


@dataclass(frozen=True)
class Survey:
    """All in the picture's pixels."""

    words: Floats
    """Each word's outline: four corners, of which the first two make a long side."""
    lines: Floats
    """The two ends of each straight edge near print: rules, and the edges of bands."""
    text_height: float

    def moved(self, x: float, y: float) -> Survey:
        shift = np.array([x, y])
        return Survey(self.words + shift, self.lines + shift, self.text_height)


def survey(picture: Pixels) -> Survey | None:
    """None if there is no print."""
    scale = min((_PIXELS / (picture.shape[0] * picture.shape[1])) ** 0.5, 1.5)
    small = resized(picture, scale)
    cores = (find_print(small) > 0.3).astype(np.uint8)
    outlines = cv2.findContours(cores, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    found = [_long_side_first(outline) for outline in outlines if cv2.contourArea(outline) >= 4]
    if len(found) < 2:
        return None
    words = np.array(found)
    height = (float(np.median(lengths(words[:, 1:3]))) + 1) / _CORE_SHARE
    distances = cv2.distanceTransform(1 - cores, cv2.DIST_L2, 3)
    lines = _lines(resized(picture, scale * 1.5), height * 1.5) / 1.5
    x, y = np.clip(lines.mean(axis=1).astype(int), 0, np.array(cores.shape[::-1]) - 1).T
    return Survey(
        (words + 0.5) / scale, lines[distances[y, x] < 2 * height] / scale, height / scale
    )


def reading_angle(picture: Pixels, seen: Survey) -> float:
    """The direction in which the print reads, in radians clockwise from rightwards."""
    slant = _slant(seen)
    stretch = lengths(seen.words[:, :2]) / (lengths(seen.words[:, 1:3]) + 1)
    # Short words are quick to read, but a table of single figures has only its titles to go by.
    short = np.argsort(np.abs(np.log(stretch / 3.5)))[: 2 * _SAMPLES : 2]
    chosen = seen.words[np.union1d(short, np.argsort(-stretch)[:_TITLES])]
    angles = [slant + turn * np.pi / 2 for turn in range(4)]
    scores = [sum(_legibility(picture, word, angle) for word in chosen) for angle in angles]
    scores[0] *= _UPRIGHT_FAVOUR
    return angles[int(np.argmax(scores))]


def resized(picture: Pixels, scale: float) -> Pixels:
    size = [max(round(side * scale), 1) for side in picture.shape[1::-1]]
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)


def lengths(lines: Floats) -> Floats:
    return np.asarray(np.linalg.norm(lines[:, 1] - lines[:, 0], axis=1))


def turning(angle: float) -> Floats:
    """`points @ turning(angle)` lays that direction rightwards."""
    return np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])


def _long_side_first(outline: Pixels) -> Floats:
    corners = cv2.boxPoints(cv2.minAreaRect(outline))
    first, second = lengths(np.array([corners[:2], corners[1:3]]))
    return corners if first >= second else np.roll(corners, 1, axis=0)


def _lines(picture: Pixels, text_height: float) -> Floats:
    """Straight edges too long to be part of a letter, cut into short lengths."""
    found = cv2.createLineSegmentDetector().detect(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY))[0]
    lines = np.zeros((0, 2, 2)) if found is None else found.reshape(-1, 2, 2)
    parts = [np.zeros((0, 2, 2))]
    for line, length in zip(lines, lengths(lines) / text_height, strict=True):
        if length > 1.4:
            points = np.linspace(line[0], line[1], round(length / 2) + 1)
            parts.append(np.stack([points[:-1], points[1:]], axis=1))
    return np.concatenate(parts)


def _slant(seen: Survey) -> float:
    """The commonest direction of edges, long words and neighbours, within an eighth of a turn."""
    centres = seen.words.mean(axis=1)
    nearest = [np.argsort(np.abs(centres - centre).sum(axis=1))[1] for centre in centres]
    sides = seen.words[:, :2]
    long = sides[lengths(sides) > 2 * seen.text_height]
    lines = np.concatenate([seen.lines, long, np.stack([centres, centres[nearest]], axis=1)])
    x, y = (lines[:, 1] - lines[:, 0]).T
    tried = np.radians(np.arange(-45, 45, 0.5))
    votes = np.exp(8 * np.cos(4 * (np.arctan2(y, x) - tried[:, None]))).sum(axis=1)
    return float(tried[votes.argmax()])


def _legibility(picture: Pixels, word: Floats, angle: float) -> float:
    turn = turning(angle)
    width, height = np.ptp(word @ turn, axis=0) + 1
    if height > 1.5 * width:
        return 0
    size = np.array([min(width + 1.4 * height, 6 * height), 2.2 * height])
    placing = np.column_stack([turn.T, size / 2 - word.mean(axis=0) @ turn])
    crop = cv2.warpAffine(
        picture, placing, [int(side) for side in size], borderMode=cv2.BORDER_REPLICATE
    )
    spelling, chance = read_line(cv2.cvtColor(crop, cv2.COLOR_BGR2GRAY))[0]
    # One sign alone says nothing: a figure on its side passes for a letter.
    return chance * min(max(sum(sign.isalnum() for sign in spelling) - 1, 0), 4)
