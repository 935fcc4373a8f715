"""Whether anything moves, judged on a thumbnail so that an idle tray costs almost nothing."""

from __future__ import annotations

import math
from functools import cached_property
from typing import Any, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

from hardware.vision.reading import Frame

Image: TypeAlias = NDArray[Any]

_THUMBNAIL_PIXELS = 160 * 120
_SURROUND = (15, 15)
"""About a die's width. Light and soft shadows vary more slowly than this, and dice faster."""
_DARK_LEVEL = 24
"""Added before dividing, so that noise in the dark is not taken for contrast."""
_LEAST_CHANGE = 14
"""The least change of local contrast that counts, in hundredths."""
_NOISE_MULTIPLE = 5
_SHAKE = 0.6
"""How far an edge may wander and be still, in thumbnail pixels."""
_MOST_SHIFT = 3.0
"""How far the whole picture may slide and be still, in thumbnail pixels."""
_LEAST_PIXELS = 3
_MARGIN = 0.12
_SPOT = np.ones((9, 9), np.uint8)
"""Movement that strays no further than this, about a third of a die each way, is on the spot."""
_MOST_TREMBLING = 0.04
"""A share of the picture: a die or two, and less than a hand."""
NEIGHBOURS = np.ones((3, 3), np.uint8)


class Glance:
    """A frame, its thumbnail, and that thumbnail's contrast with the lighting divided out."""

    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        height, width = frame.shape[:2]
        self.scale = math.sqrt(_THUMBNAIL_PIXELS / (width * height))
        size = (max(1, round(width * self.scale)), max(1, round(height * self.scale)))
        # Sampling, then halving, averages 16 pixels for a fifth of the cost of averaging all.
        sampled = cv2.resize(frame, (2 * size[0], 2 * size[1]), interpolation=cv2.INTER_LINEAR)
        small = cv2.resize(sampled, size, interpolation=cv2.INTER_AREA)
        self.thumbnail: Image = cv2.convertScaleAbs(small, alpha=0.9, beta=_DARK_LEVEL)
        surround = cv2.blur(self.thumbnail, _SURROUND)
        self.contrast: Image = cv2.divide(self.thumbnail, surround, scale=100)

    @cached_property
    def _shaken(self) -> tuple[Image, Image]:
        """The least and most contrast that a trembling camera could show at each pixel."""
        least = cv2.erode(self.contrast, NEIGHBOURS)
        most = cv2.dilate(self.contrast, NEIGHBOURS)
        return (
            cv2.addWeighted(least, _SHAKE, self.contrast, 1 - _SHAKE, 0),
            cv2.addWeighted(most, _SHAKE, self.contrast, 1 - _SHAKE, 0),
        )

    def changes_since(self, earlier: Glance) -> Image:
        """A mask of what differs, beyond noise, a shaking camera and a change of light."""
        changes = self._compare(self.contrast, earlier)
        if cv2.countNonZero(changes) < _LEAST_PIXELS:
            return changes
        (across, down), _strength = cv2.phaseCorrelate(self._relief, earlier._relief)
        if not _SHAKE / 4 < math.hypot(across, down) <= _MOST_SHIFT:
            return changes
        shift = np.array([[1, 0, across], [0, 1, down]])
        steadied = cv2.warpAffine(
            self.contrast, shift, changes.shape[::-1], borderMode=cv2.BORDER_REPLICATE
        )
        return cv2.min(changes, self._compare(steadied, earlier))

    @cached_property
    def _relief(self) -> Image:
        return cv2.cvtColor(self.contrast, cv2.COLOR_BGR2GRAY).astype(np.float32) - 100

    @staticmethod
    def _compare(contrast: Image, earlier: Glance) -> Image:
        least, most = earlier._shaken
        beyond = cv2.max(cv2.subtract(least, contrast), cv2.subtract(contrast, most))
        blue, green, red = cv2.split(beyond)
        differences = cv2.absdiff(contrast[::6, ::6], earlier.contrast[::6, ::6]).ravel()
        noise = int(np.partition(differences, differences.size // 2)[differences.size // 2])
        limit = max(_LEAST_CHANGE, _NOISE_MULTIPLE * noise)
        return cv2.threshold(cv2.max(cv2.max(blue, green), red), limit, 255, cv2.THRESH_BINARY)[1]


class Stillness:
    """When the picture last moved: anywhere, away from its edges, and from place to place.

    Each frame is compared with the last one that moved, not with the one before, so that slow
    motion adds up.
    """

    def __init__(self, first: Glance, seconds: float) -> None:
        self._anchor = first
        self.moved_at = seconds
        self.middle_moved_at = seconds
        self.travelled_at = seconds
        """When the middle last did more than a die does that rocks or spins where it lies."""
        self._spot: Image | None = None

    def update(self, glance: Glance, seconds: float) -> Image | None:
        """The mask of what moved, or None if nothing did."""
        moved = glance.changes_since(self._anchor)
        if cv2.countNonZero(moved) < _LEAST_PIXELS:
            return None
        self._anchor = glance
        self.moved_at = seconds
        rows, columns = (round(length * _MARGIN) for length in moved.shape)
        middle = moved[rows:-rows, columns:-columns]
        if np.count_nonzero(middle) >= _LEAST_PIXELS:
            self.middle_moved_at = seconds
            if not self._is_on_the_spot(middle):
                self.travelled_at, self._spot = seconds, cv2.dilate(middle, _SPOT)
        return moved

    def _is_on_the_spot(self, middle: Image) -> bool:
        if self._spot is None or np.count_nonzero(middle) > _MOST_TREMBLING * middle.size:
            return False
        return int(np.count_nonzero(middle > self._spot)) < _LEAST_PIXELS
