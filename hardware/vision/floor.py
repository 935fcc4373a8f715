"""Finds the tray's floor: the one surface round the middle of the picture, out to its rim."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from hardware.vision.pose import Array
from hardware.vision.reading import Frame
from hardware.vision.tones import logarithm, unlikeness

_GLOOM = 34
"""Added to every level: a camera that strains at a black floor tints it in patches."""
_SHADOW, _SHEEN = 0.7, 0.45
"""How much darker and brighter than usual a part of the floor may be, as logarithms."""
_SAME_SURFACE = 0.2
_GRADUAL = (0.02,) * 3
"""A change from one pixel to the next that is the light's doing."""
_SHARP = 0.13
_LEAST_RIM, _MOST_GAP = 0.45, 0.12
"""The shares of a floor's outline that must be a sharp edge, and that may be no edge at all."""
_SQUARE = 0.87
_LEAST_AREA = 0.1
_LEAST_BARE = 0.7
_MOST_OVERHANG = 0.8
_LEAST_DICE = 12


@dataclass(frozen=True, eq=False)
class Floor:
    mask: Array
    """At the size of a thumbnail."""
    overhang: float = 0.5
    """Against a wall, a die's top may seem to lie this many of its widths beyond the floor."""

    def holds(self, centre: Array, width: float, frame: Array) -> bool:
        """Whether a die of this width, at this place in the frame, is within the rim."""
        scale = max(self.mask.shape) / max(frame.shape)
        column, row = np.clip(centre * scale, 0, np.array(self.mask.shape[::-1]) - 1).astype(int)
        return bool(self._beyond[row, column] <= self.overhang * width * scale + 0.5)

    def has_room_for(self, width: float, frame: Array) -> bool:
        """In a close-up, the faces of the dice themselves can pass for a floor."""
        area = np.count_nonzero(self.mask) / self.mask.size * frame.shape[0] * frame.shape[1]
        return bool(area > _LEAST_DICE * width**2)

    @cached_property
    def _beyond(self) -> Array:
        outside = (self.mask == 0).astype(np.uint8)
        return np.asarray(cv2.distanceTransform(outside, cv2.DIST_L2, 3))


def floor_of_empty(small: Array) -> Frame:
    """The mask for a thumbnail of the empty tray. With no rim in view, all of it is floor."""
    mask = _enclosed(small, 0, 2 * _MOST_GAP)
    return np.full(small.shape[:2], 255, np.uint8) if mask is None else mask


def visible_floor(small: Array) -> Floor | None:
    """From a thumbnail with dice in it. None unless a rim plainly runs round most of a floor."""
    mask = _enclosed(small, _LEAST_RIM, _MOST_GAP)
    return None if mask is None else Floor(mask, _MOST_OVERHANG)


def _enclosed(small: Array, least_rim: float, most_gap: float) -> Array | None:
    levels = _levels(small)
    surface = _surface(levels)
    if surface.mean() < _LEAST_AREA:
        return None
    mask = _hull(_points_of(surface), surface.shape)
    rim, gap = _rim_and_gap(mask, levels)
    is_bare = np.count_nonzero(surface) > _LEAST_BARE * np.count_nonzero(mask)
    return _squared(mask) if is_bare and rim >= least_rim and gap < most_gap else None


def _levels(small: Array) -> Array:
    return logarithm(cv2.medianBlur(small, 3).astype(np.float32) + _GLOOM)


def _surface(levels: Array) -> Array:
    """The largest patch of the middle's commonest colour, in any light."""
    rows, columns = levels.shape[:2]
    middle = slice(rows // 4, rows * 3 // 4), slice(columns // 4, columns * 3 // 4)
    step = max(rows, columns) // 20
    samples = levels[middle][::step, ::step].reshape(-1, 3)
    colour = samples[(unlikeness(samples[:, None] - samples, 0.1, 0.1) < 0.1).sum(axis=0).argmax()]
    alike = _solid(unlikeness(levels - colour, _SHADOW, _SHEEN) < _SAME_SURFACE)
    patches = np.asarray(cv2.connectedComponents(alike, connectivity=4)[1], np.int32)
    patch = (patches == np.bincount(patches[middle].ravel(), alike[middle].ravel()).argmax()) & (
        alike > 0
    )
    # Two lamps can tint the two ends of one floor, but by degrees.
    nearness = np.where(patch, np.abs(levels - colour).sum(axis=2), np.inf)
    row, column = divmod(int(nearness.argmin()), columns)
    flooded = np.zeros((rows + 2, columns + 2), np.uint8)
    flags = 4 | cv2.FLOODFILL_MASK_ONLY | 1 << 8
    cv2.floodFill(levels, flooded, (column, row), (0,), _GRADUAL, _GRADUAL, flags)
    return _solid(patch | (flooded[1:-1, 1:-1] > 0))


def _solid(mask: Array) -> Array:
    return cv2.morphologyEx(mask.astype(np.uint8), cv2.MORPH_OPEN, np.ones((5, 5), np.uint8))


def _points_of(mask: Array) -> Array:
    outlines = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]
    return np.vstack([np.zeros((0, 1, 2), np.int32), *outlines]).reshape(-1, 2)


def _hull(points: Array, shape: tuple[int, ...]) -> Array:
    mask = np.zeros(shape, np.uint8)
    cv2.fillConvexPoly(mask, cv2.convexHull(np.rint(points).astype(np.int32)), (255,))
    return mask


def _squared(mask: Array) -> Array:
    """With the corners that a shadow or a die has cut from a square floor."""
    box = cv2.minAreaRect(_points_of(mask))
    square = _hull(cv2.boxPoints(box), mask.shape)
    return square if np.count_nonzero(mask) > _SQUARE * np.count_nonzero(square) else mask


def _rim_and_gap(mask: Array, levels: Array) -> tuple[float, float]:
    outline = _points_of(mask)
    is_in_view = ((outline > 0) & (outline < np.array(mask.shape[::-1]) - 1)).all(axis=1)
    steps = cv2.morphologyEx(levels, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    nearby = cv2.dilate(steps, np.ones((5, 5), np.uint8))[outline[:, 1], outline[:, 0]]
    is_sharp = nearby.max(axis=1) > _SHARP
    return float((is_in_view & is_sharp).mean()), float((is_in_view & ~is_sharp).mean())
