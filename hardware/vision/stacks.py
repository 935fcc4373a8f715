"""Tells a die that lies on a like one from a die on the floor."""

from __future__ import annotations

import math

import cv2
import numpy as np

from hardware.vision.perspective import Perspective, place_of
from hardware.vision.pose import Array
from hardware.vision.sighting import Sighting

_PIXELS = 64
_SPAN = 4.0
"""The neighbourhood is looked at in this many face widths."""
_SWOLLEN = 1.05
_PLAIN_OVERHANG = 0.1
_SLIGHT_OVERHANG, _SLIGHTLY_RAISED, _DEEP_SIDE = 0.02, 0.15, 0.18
"""Each is too slight to go by, unless the die is swollen too."""


def hides_a_die(frame: Array, sighting: Sighting, perspective: Perspective | None) -> bool:
    """It looks larger than calibrated, and shows some sign of a second die.

    Neither is enough alone: another game's die may be larger, and a wall may have its colour.
    """
    place, seen = place_of(sighting.pose.centre, frame), sighting.inspection
    swell = (sighting.swell or 0) / (perspective.nearness(place) if perspective else 1)
    if swell < 1:
        return False
    # The inspector takes the lower die for a deep side, so the calibration's lean is truer.
    lean = perspective.lean(place) if perspective else seen.lean
    overhang = _overhang(frame, sighting, lean)
    if swell < _SWOLLEN:
        return overhang > _PLAIN_OVERHANG
    is_deep = math.hypot(*seen.lean) - math.hypot(*lean) > _DEEP_SIDE
    return overhang > _SLIGHT_OVERHANG or seen.raised > _SLIGHTLY_RAISED or is_deep


def _overhang(frame: Array, sighting: Sighting, lean: Array) -> float:
    """How much of the die's colour lies just outside its own outline, in faces."""
    pose, body = sighting.pose.upright(), sighting.count.body
    patch = pose.cut(frame, _PIXELS, _SPAN).astype(np.float32)
    top = sighting.pose.outline() - pose.centre
    corners = np.vstack([top, top + lean * pose.size])
    seen = corners @ np.linalg.inv(pose.axes).T * _PIXELS / _SPAN + (_PIXELS - 1) / 2
    outside = np.ones((_PIXELS, _PIXELS), np.uint8)
    cv2.fillConvexPoly(outside, cv2.convexHull(np.rint(seen).astype(np.int32)), (0,))
    away = cv2.distanceTransform(outside, cv2.DIST_L2, 3) * _SPAN / _PIXELS
    floor = np.median(patch[away > 0.7], axis=0)
    is_plastic = _unlikeness(patch, body, 0.45) < 0.6 * _unlikeness(patch, floor, 0.3)
    # A wall runs on into the distance, and a die does not.
    parts = np.asarray(cv2.connectedComponents((is_plastic & (away > 0)).astype(np.uint8))[1])
    is_near = ~np.isin(parts, [0, *np.unique(parts[away > 1.1])])
    return float(np.count_nonzero(is_near & (away < 0.7)) * (_SPAN / _PIXELS) ** 2)


def _unlikeness(patch: Array, colour: Array, deepest_shade: float) -> Array:
    """Each pixel's distance from a colour, in whatever shade suits it best."""
    shade = np.clip(patch @ colour / (colour @ colour + 1), deepest_shade, 1.1)
    return np.asarray(np.linalg.norm(patch - shade[..., None] * colour, axis=2) + 3)
