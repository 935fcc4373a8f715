"""Finds the places in a picture that look like the top of a die."""

from __future__ import annotations

from dataclasses import dataclass, field

import cv2
import numpy as np

from hardware.vision import networks
from hardware.vision.networks import FINDER_SIZE, STRIDE
from hardware.vision.pose import Array, Pose

MOST_CANDIDATES = 40
_LEAST_SCORE = 0.2
_FEWEST_PIXELS = 10
_SEARCH_WIDTHS = (640, 360, 200, 112)
"""The longer side at each look, which finds faces from 1/45 to 1/3 of the picture."""
_KNOWN_SIZE = 0.72 * FINDER_SIZE
"""A die of known size is shrunk to this: as small as is safe, since small is quick."""


@dataclass(frozen=True)
class Candidate:
    pose: Pose
    score: float
    is_new: bool = False
    """Whether a calibration shows a separate thing here that the empty tray lacked."""


@dataclass(frozen=True)
class Body:
    """A whole die of any kind: a cube or a polyhedron, with pips, numerals or icons."""

    centre: Array
    width: float
    """Of the smallest circle round its outline, in pixels: about 1.4 times a cube's face."""
    score: float


@dataclass(frozen=True)
class Findings:
    candidates: list[Candidate]
    """The likeliest first."""
    hand: Array
    """A coarse map of how much each part of the picture looks like a hand."""
    bodies: list[Body] = field(default_factory=list)
    """The likeliest first."""


def find(frame: Array, die_size: float | None = None) -> Findings:
    """Looks at one scale if the dice's size in pixels is known, and at several if not."""
    longer = max(frame.shape[:2])
    scales = [_KNOWN_SIZE / die_size] if die_size else [side / longer for side in _SEARCH_WIDTHS]
    candidates: list[Candidate] = []
    hands = []
    picture = frame
    for scale in scales:
        cells = [max(2, round(extent * scale / STRIDE)) for extent in frame.shape[1::-1]]
        picture = shrink(picture, cells[0] * STRIDE, cells[1] * STRIDE)
        answer = networks.run_finder(picture)
        stretch = np.array(frame.shape[1::-1]) / picture.shape[1::-1]
        candidates += _peaks(answer, stretch)
        hands.append(networks.chance(answer[networks.HAND]))
    return Findings(_distinct(candidates), hands[len(hands) // 2])


def shrink(picture: Array, width: int, height: int) -> Array:
    """Like an area resize, but by halves, which is several times quicker."""
    while picture.shape[1] >= 2 * width and picture.shape[0] >= 2 * height:
        picture = cv2.resize(picture, (picture.shape[1] // 2, picture.shape[0] // 2))
    return cv2.resize(picture, (width, height))


def _peaks(answer: Array, stretch: Array) -> list[Candidate]:
    scores = networks.chance(answer[networks.SCORE])
    rows, columns = np.nonzero(scores > _LEAST_SCORE)
    cells, scores = answer[:, rows, columns], scores[rows, columns]
    places = cells[networks.FOUND_OFFSET].T + np.column_stack([columns, rows]) + 0.5
    centres = places * STRIDE * stretch - 0.5
    sizes = FINDER_SIZE * np.exp(cells[networks.FOUND_SIZE]) * stretch.mean()
    unclaimed = sizes >= _FEWEST_PIXELS
    found: list[Candidate] = []
    for index in np.argsort(-scores)[: 8 * MOST_CANDIDATES]:
        if unclaimed[index]:
            shape = np.array([*cells[networks.FOUND_TURN, index], 0, 0])
            pose = Pose.decode(centres[index], float(sizes[index]), shape)
            found.append(Candidate(pose, float(scores[index])))
            # Several cells fire for each face, and the best speaks for them all.
            unclaimed &= np.hypot(*(centres - pose.centre).T) > 0.2 * sizes
    return found


def _distinct(candidates: list[Candidate]) -> list[Candidate]:
    kept: list[Candidate] = []
    for candidate in sorted(candidates, key=lambda candidate: -candidate.score):
        if not any(candidate.pose.is_same_place(other.pose) for other in kept):
            kept.append(candidate)
            if len(kept) == MOST_CANDIDATES:
                break
    return kept
