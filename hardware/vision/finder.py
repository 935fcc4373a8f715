"""Finds the places in a picture that look like the top of a cube, and like a whole die."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeVar

import cv2
import numpy as np

from hardware.vision import networks
from hardware.vision.networks import FINDER_BODY, FINDER_SIZE, STRIDE
from hardware.vision.pose import Array, Pose

MOST_CANDIDATES = 40
_LEAST_SCORE = 0.2
_FEWEST_PIXELS = 10
_SEARCH_WIDTHS = (576, 320, 176, 96, 56)
"""The longer side at each look, which finds faces from 1/50 to 2/3 of the picture."""
_SURE = 0.9
_LARGE = 1 / 12
"""Beside dice that all fill this share of the picture, none is small enough for the finest look."""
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

    @property
    def pose(self) -> Pose:
        """Roughly that of its top face."""
        return Pose(self.centre, np.eye(2) * self.width * FINDER_SIZE / FINDER_BODY)


@dataclass(frozen=True)
class Findings:
    candidates: list[Candidate]
    """The likeliest first."""
    hand: Array
    """A coarse map of how much each part of the picture looks like a hand."""
    bodies: list[Body]
    """The likeliest first."""


_Find = TypeVar("_Find", Candidate, Body)


def find(frame: Array, die_size: float | None = None) -> Findings:
    """Looks at one scale if the dice's size in pixels is known, and at several if not."""
    longer = max(frame.shape[:2])
    if die_size:
        return _merged([_look(_scaled(frame, frame, _KNOWN_SIZE / die_size), frame)])
    pictures = [frame]
    for side in _SEARCH_WIDTHS:
        pictures.append(_scaled(pictures[-1], frame, side / longer))
    looks = [_look(picture, frame) for picture in pictures[2:]]
    if not _are_all_large([body for look in looks for body in look.bodies], longer):
        looks.append(_look(pictures[1], frame))
    return _merged(looks)


def shrink(picture: Array, width: int, height: int) -> Array:
    """Like an area resize, but by halves, which is several times quicker."""
    while picture.shape[1] >= 2 * width and picture.shape[0] >= 2 * height:
        picture = cv2.resize(picture, (picture.shape[1] // 2, picture.shape[0] // 2))
    return cv2.resize(picture, (width, height))


def _scaled(picture: Array, frame: Array, scale: float) -> Array:
    """The frame at a scale, in whole cells, made from a `picture` of it."""
    across, down = (max(2, round(extent * scale / STRIDE)) for extent in frame.shape[1::-1])
    return shrink(picture, across * STRIDE, down * STRIDE)


def _are_all_large(bodies: list[Body], longer: int) -> bool:
    least = _LARGE * longer * FINDER_BODY / FINDER_SIZE
    return any(body.score > _SURE for body in bodies) and all(body.width > least for body in bodies)


def _look(picture: Array, frame: Array) -> Findings:
    answer = networks.run_finder(picture)
    stretch = np.array(frame.shape[1::-1]) / picture.shape[1::-1]
    faces = _peaks(answer, stretch, networks.SCORE, networks.FOUND_OFFSET, networks.FOUND_SIZE)
    bodies = _peaks(answer, stretch, networks.BODY, networks.BODY_OFFSET, networks.BODY_WIDTH)
    return Findings(
        [
            Candidate(
                Pose.decode(centre, size, np.array([*cell[networks.FOUND_TURN], 0, 0])), score
            )
            for centre, size, score, cell in faces
        ],
        networks.chance(answer[networks.HAND]),
        [
            Body(centre, size * FINDER_BODY / FINDER_SIZE, score)
            for centre, size, score, _ in bodies
        ],
    )


def _peaks(
    answer: Array, stretch: Array, score: int, offset: slice, size: int
) -> Iterator[tuple[Array, float, float, Array]]:
    """The centre, size, score and whole answer of each find, given which outputs hold them."""
    scores = networks.chance(answer[score])
    rows, columns = np.nonzero(scores > _LEAST_SCORE)
    cells, scores = answer[:, rows, columns], scores[rows, columns]
    places = cells[offset].T + np.column_stack([columns, rows]) + 0.5
    centres = places * STRIDE * stretch - 0.5
    sizes = FINDER_SIZE * np.exp(cells[size]) * stretch.mean()
    unclaimed = sizes >= _FEWEST_PIXELS
    for index in np.argsort(-scores)[: 8 * MOST_CANDIDATES]:
        if unclaimed[index]:
            yield centres[index], float(sizes[index]), float(scores[index]), cells[:, index]
            # Several cells fire for each die, and the best speaks for them all.
            unclaimed &= np.hypot(*(centres - centres[index]).T) > 0.2 * sizes


def _merged(looks: list[Findings]) -> Findings:
    faces = _distinct([face for look in looks for face in look.candidates], _is_same_face)
    bodies = _distinct([body for look in looks for body in look.bodies], _is_same_body)
    return Findings(faces, looks[min(1, len(looks) - 1)].hand, bodies)


def _distinct(finds: list[_Find], is_same: Callable[[_Find, _Find], bool]) -> list[_Find]:
    kept: list[_Find] = []
    for found in sorted(finds, key=lambda found: -found.score):
        if not any(is_same(found, other) for other in kept):
            kept.append(found)
            if len(kept) == MOST_CANDIDATES:
                break
    return kept


def _is_same_face(face: Candidate, likelier: Candidate) -> bool:
    return face.pose.is_same_place(likelier.pose)


def _is_same_body(body: Body, likelier: Body) -> bool:
    """A whole tray can pass for a die, which must not hide the sure dice in it."""
    if body.score > _SURE and likelier.width > 3 * body.width:
        return False
    return math.dist(body.centre, likelier.centre) < 0.33 * max(body.width, likelier.width)
