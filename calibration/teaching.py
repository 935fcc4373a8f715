"""Turns pictures of one die, alone in the tray, into examples of its faces."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import cv2
import numpy as np

from hardware.vision import backdrop
from hardware.vision.finder import find, shrink
from hardware.vision.floor import visible_floor
from hardware.vision.pose import Array, Pose
from hardware.vision.profile import Profile
from hardware.vision.reading import Frame
from hardware.vision.taught.example import Cutout, Example
from hardware.vision.taught.finds import sure_bodies
from hardware.vision.taught.palette import Palette
from hardware.vision.taught.recogniser import Recogniser
from hardware.vision.taught.spots import SIZES, Patch, Survey, strongest_size

_SIZED_FROM = 5
_MEDIAN_OF = 15
_LEAST_STRENGTH = 0.05
_SAME_SIZE = 1.25
_SIZES = SIZES[1::2].tolist()
_TINY = 0.7
"""Small sizes are slow to try, so dice this much below the least are a last resort."""
_PLAIN = 0.4
_ENOUGH_TO_AGREE = 3
"""With fewer pictures, a die together with its shadow and the rim can pass for a larger one."""
_FAR_OFF = 1.5
_SPOTS = 4
_SAME_MARKS = 0.85
_SCENERY = 0.15
"""What is left of the strength of a patch that the other pictures have in the same place."""


def cut_out(
    frames: Sequence[Frame], empty: Array | None = None, known: Recogniser | None = None
) -> list[Cutout | None]:
    """The die in each frame, or None where there is none. `known` is the same die, as taught."""
    search = _Search(frames, empty)
    size, strength = search.likeliest_size(_SIZES)
    if size < _SIZES[0] or strength < _PLAIN:
        size, strength = search.likeliest_size([_TINY * _SIZES[0], size])
    if empty is None and (usual := _usual_picture(frames)) is not None:
        # A die that always comes to rest in one place is part of the usual picture.
        other = _Search(frames, usual)
        other_size, other_strength = other.likeliest_size(
            [size, *_SIZES] if size < _SIZES[0] else _SIZES
        )
        if other_strength > 0.95 * strength:
            search, size = other, other_size
    if len(frames) < _ENOUGH_TO_AGREE and (found := _size_found_in(frames[0])):
        size = size if 1 / _FAR_OFF < size / found < _FAR_OFF else found
    rough = list(filter(None, search.cutouts(size)))
    if not rough:
        return [None] * len(frames)
    palette = Palette.of(rough)
    size, _ = search.likeliest_size([0.8 * size, size, 1.3 * size], palette)
    if known and not known.tuning.flaw and 1 / _SAME_SIZE < size / known.size < _SAME_SIZE:
        size = known.size
    return search.cutouts(size, palette)


def _size_found_in(frame: Frame) -> float | None:
    """By the finder, if it is sure of just one die."""
    spots = sure_bodies(frame, find(frame).bodies, None)
    return spots[0].width / max(frame.shape) if len(spots) == 1 else None


class _Search:
    """For the one die that some frames share. Sizes are shares of their longer sides."""

    def __init__(self, frames: Sequence[Frame], empty: Array | None) -> None:
        self._frames, self._empty = frames, empty
        self._few = _spread(frames, _SIZED_FROM)
        self._floors = [visible_floor(backdrop.thumbnail(frame)) for frame in frames]

    def likeliest_size(
        self, sizes: Sequence[float], palette: Palette | None = None
    ) -> tuple[float, float]:
        """And the strength of the patches of that size."""

        @cache
        def strength(size: float) -> float:
            spots = (self._spot(at, size, palette) for at in self._few)
            return sum(spot.strength for spot in spots if spot) / len(self._few)

        size = strongest_size(strength, sizes)
        return size, strength(size)

    def cutouts(self, size: float, palette: Palette | None = None) -> list[Cutout | None]:
        spots = [self._spot(at, size, palette) for at in range(len(self._frames))]
        least = 0.2 * float(np.median([spot.strength if spot else 0 for spot in spots]))
        return [
            Cutout.of(frame, spot.centre, spot.width) if spot and spot.is_a_die(least) else None
            for frame, spot in zip(self._frames, spots, strict=True)
        ]

    def _spot(self, at: int, size: float, palette: Palette | None) -> Patch | None:
        frame, floor = self._frames[at], self._floors[at]
        width = size * max(frame.shape)
        others = [self._frames[other] for other in self._few if other != at]
        others = [other for other in others if other.shape == frame.shape]
        spots = [
            replace(spot, strength=spot.strength * _credit(spot, frame, others))
            for spot in Survey(frame, width, self._empty, floor).spots(_SPOTS, palette)
            if spot.strength > _LEAST_STRENGTH
        ]
        return max(spots, key=lambda spot: spot.strength, default=None)


def _credit(spot: Patch, frame: Frame, others: Sequence[Frame]) -> float:
    """A piece of the rim has marks too, but it runs on, and it is there in every picture."""
    return (0.4 + 0.6 * spot.clearance) * (_SCENERY if _is_scenery(spot, frame, others) else 1)


def _is_scenery(spot: Patch, frame: Frame, others: Sequence[Frame]) -> bool:
    """Whether nearly all the other frames have these marks here. The camera may have trembled."""
    pose = Pose(spot.centre, np.eye(2) * spot.width)

    def marks(picture: Frame, pixels: int) -> Array:
        return cv2.cvtColor(pose.cut(picture, pixels, pixels / 32), cv2.COLOR_BGR2GRAY)

    own = marks(frame, 18)
    fits = [
        cv2.matchTemplate(marks(other, 34), own, cv2.TM_CCOEFF_NORMED).max() for other in others
    ]
    return bool(fits) and bool(np.mean(np.greater(fits, _SAME_MARKS)) > 0.7)


def calibrated_tray(frames: Sequence[Frame], profile: Profile | None) -> Array | None:
    """The calibration's empty tray, if these frames show the same view."""
    if profile is None or any(backdrop.compare(frame, profile).moved for frame in frames[:3]):
        return None
    return profile.empty


def at_most(frame: Frame, longer_side: int) -> Frame:
    scale = min(1, longer_side / max(frame.shape))
    width, height = (round(extent * scale) for extent in frame.shape[1::-1])
    return shrink(frame, width, height)


def shown(face: str, cutout: Cutout) -> Example:
    """Named after its picture, so that teaching the same picture again only relabels it."""
    return Example(hashlib.sha256(cutout.picture.tobytes()).hexdigest()[:16], face, cutout, True)


def _spread(frames: Sequence[Frame], count: int) -> list[int]:
    return sorted(set(np.linspace(0, len(frames) - 1, count, dtype=int).tolist()))


def _usual_picture(frames: Sequence[Frame]) -> Array | None:
    """The die moves from frame to frame, so their median is the empty tray."""
    if len(frames) < 4 or len({frame.shape for frame in frames}) > 1:
        return None
    height, width = frames[0].shape[:2]
    small = [shrink(frames[at], 240, 240 * height // width) for at in _spread(frames, _MEDIAN_OF)]
    return np.asarray(np.median(np.array(small), axis=0), np.uint8)
