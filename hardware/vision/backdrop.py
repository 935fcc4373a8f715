"""The tray behind the dice: its floor, and against a calibration its light, aim and what is new."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from hardware.vision.finder import Candidate, shrink
from hardware.vision.floor import Floor, visible_floor
from hardware.vision.perspective import Perspective
from hardware.vision.pose import Array, Pose
from hardware.vision.profile import Profile
from hardware.vision.reading import Frame
from hardware.vision.tones import lift_for

_THUMBNAIL_SIDE = 120
_TILE = 12
_LONGEST_SLIDE = 20
_PATCH = 10
_SAME_PATCH = 0.045
_LEAST_EDGE = 0.02
"""A tile with less relief than this, in log brightness, cannot tell whether it has moved."""
_NEW_HUE = 0.3
"""A change of hue, in log ratios of the channels, that no shadow makes."""
_FAINT = 0.06
_LEAST_ARM = 40
"""In pixels of the thumbnail."""
_NO_SCENERY = 0.99
_MOST_INTRUSION, _MOST_HAND = 0.02, 0.04
"""Shares of the calibrated floor, and of an uncalibrated picture."""


@dataclass(frozen=True)
class Comparison:
    gains: Array
    """How much brighter blue, green and red are than at calibration."""
    moved: bool
    recoloured: Array
    """A mask of what has changed in a way that no shadow explains."""
    changed: Array
    """A mask of what has changed in a way that a shadow is unlikely to explain."""
    stirred: Array
    """A mask of what has changed at all."""


class Backdrop:
    """What is known of one picture apart from its dice: the floor, the light and the empty tray."""

    def __init__(self, frame: Frame, profile: Profile | None) -> None:
        self.frame = frame
        self._comparison = compare(frame, profile) if profile else None
        self.moved = bool(self._comparison and self._comparison.moved)
        self.profile = None if self.moved else profile
        """None unless the calibration still fits the view."""
        self.floor = Floor(self.profile.floor) if self.profile else visible_floor(thumbnail(frame))

    @property
    def perspective(self) -> Perspective | None:
        return self.profile.perspective if self.profile else None

    @property
    def white(self) -> Array | None:
        """How a white die looks in this light, if that is known."""
        if not (self.profile and self.profile.white and self._comparison):
            return None
        return np.asarray(self._comparison.gains * self.profile.white)

    def thrown(self, candidates: Sequence[Candidate]) -> list[Candidate]:
        """Those within the rim that the empty tray did not have."""
        frame, profile, comparison = self.frame, self.profile, self._comparison
        within = [candidate for candidate in candidates if self.holds(candidate.pose)]
        if not (profile and comparison):
            return within
        return [
            replace(candidate, is_new=stands_alone(frame, candidate.pose, profile, comparison))
            for candidate in within
            if candidate.score > _NO_SCENERY or not is_scenery(frame, candidate.pose, profile)
        ]

    def holds(self, die: Pose) -> bool:
        if self.floor is None or not (
            self.profile or self.floor.has_room_for(die.size, self.frame)
        ):
            return True
        return self.floor.holds(die.centre, die.size, self.frame)

    def shows_hand(self, hand: Array, dice: Sequence[Pose]) -> bool:
        """`hand` is the finder's map of what looks like one."""
        if self.profile and self._comparison:
            scale = max(self.profile.floor.shape) / max(self.frame.shape)
            return intrusion(self._comparison, self.profile, hand, dice, scale) > _MOST_INTRUSION
        skin = (hand > 0.8).astype(np.uint8)
        for die in dice:
            outline = die.outline(1.7) * hand.shape[1] / self.frame.shape[1]
            cv2.fillConvexPoly(skin, outline.astype(np.int32), (0,))
        if self.floor:
            skin &= cv2.resize(self.floor.mask, hand.shape[::-1]) > 127
        return bool(skin.mean() > _MOST_HAND)


def thumbnail(frame: Array) -> Array:
    scale = _THUMBNAIL_SIDE / max(frame.shape[:2])
    width, height = (max(_TILE, round(extent * scale)) for extent in frame.shape[1::-1])
    return cv2.resize(shrink(frame, width * 2, height * 2), (width, height))


def compare(frame: Array, profile: Profile) -> Comparison:
    small = thumbnail(frame)
    if small.shape != profile.empty.shape:
        nothing = np.zeros(profile.floor.shape, bool)
        return Comparison(np.ones(3), True, nothing, nothing, nothing)
    ratios = (small[::4, ::4] + 0.5) / (profile.empty[::4, ::4] + 0.5)
    gains = np.median(ratios.reshape(-1, 3), axis=0)
    lift = lift_for(np.array(cv2.mean(profile.empty, profile.floor)))
    relit = cv2.transform(profile.empty, np.diag(gains))
    now, before = _logarithm(small, lift), _logarithm(relit, lift)
    blue, green, red = cv2.split(now - before)
    brightness = (blue + green + red) / 3
    hue = cv2.max(cv2.max(blue, green), red) - cv2.min(cv2.min(blue, green), red)
    # A shadow greys a strong colour in proportion to its depth.
    recoloured = hue > _NEW_HUE + 0.5 * np.abs(brightness)
    stirred = np.maximum(np.abs(brightness), hue) > _FAINT
    changed = (brightness > 0.2) | (hue > _NEW_HUE / 2 + 0.4 * np.abs(brightness))
    return Comparison(gains, _has_moved(now, before), recoloured, changed, stirred)


def stands_alone(frame: Array, pose: Pose, profile: Profile, comparison: Comparison) -> bool:
    """Whether something new fills this outline, with the bare tray round most of it."""
    new = comparison.changed.astype(np.float32)
    patch = _in_thumbnail(pose, frame, profile).cut(new, 12, 2.0)
    face, sides = patch[4:8, 4:8], patch[1:11, 1:11]
    surroundings = (patch.sum() - sides.sum()) / (patch.size - sides.size)
    return bool(face.mean() > 0.9 and surroundings < 0.15)


def is_scenery(frame: Array, pose: Pose, profile: Profile) -> bool:
    """Whether the empty tray had the same pattern here: a knot, a logo, the top of a wall."""
    before = _in_thumbnail(pose, frame, profile).cut(profile.empty, _PATCH, 1.8)
    now = pose.cut(frame, _PATCH, 1.8)
    change = cv2.blur(_logarithm(now) - _logarithm(before), (2, 2))
    return bool(cv2.meanStdDev(change)[1].max() < _SAME_PATCH)


def intrusion(
    comparison: Comparison, profile: Profile, hand: Array, dice: Sequence[Pose], scale: float
) -> float:
    """The share of the floor under something that is no die. `scale` takes dice to thumbnail."""
    looks_like_hand = cv2.resize(hand, profile.floor.shape[::-1]) > 0.6
    new = (comparison.recoloured | (comparison.changed & looks_like_hand)).astype(np.uint8)
    for die in dice:
        cv2.fillConvexPoly(new, (die.outline(1.7) * scale).astype(np.int32), (0,))
    solid = cv2.morphologyEx(new, cv2.MORPH_OPEN, np.ones((4, 4), np.uint8))
    covered = _with_parts_joined(solid > 0, looks_like_hand & comparison.stirred)
    floor = profile.floor > 0
    return float(covered[floor].mean()) if floor.any() else 0.0


def _with_parts_joined(plain: Array, faint: Array) -> Array:
    """Skin barely shows against pale wood, but its arm does where it crosses the wall."""
    seeds = plain & faint
    if np.count_nonzero(seeds) < _LEAST_ARM:
        return plain
    parts = np.asarray(cv2.connectedComponents(faint.astype(np.uint8))[1], np.int32)
    return np.asarray(
        plain | (np.bincount(parts[seeds], minlength=faint.size) >= _LEAST_ARM)[parts]
    )


def _in_thumbnail(pose: Pose, frame: Array, profile: Profile) -> Pose:
    scale = max(profile.floor.shape) / max(frame.shape)
    return Pose((pose.centre + 0.5) * scale - 0.5, pose.axes * scale)


def _logarithm(picture: Array, lift: float = 0) -> Array:
    return cv2.log(picture.astype(np.float32) + (12 + lift))


def _has_moved(now: Array, before: Array) -> bool:
    """Whether the tray's edges have slid, or nearly all gone. A hand only hides some."""
    seen, known = _relief(now), _relief(before)
    strength, seen_strength = _tiles(known * known), _tiles(seen * seen)
    telling = strength > _LEAST_EDGE**2
    if np.count_nonzero(telling) < 6:
        return bool(np.mean(seen_strength > (2 * _LEAST_EDGE) ** 2) > 0.6)
    likeness = _tiles(seen * known) / np.sqrt(strength * seen_strength + 1e-9)
    in_place = float(np.average(likeness > 0.6, weights=np.sqrt(strength) * telling))
    return in_place < 0.25 or (in_place < 0.85 and _has_slid(seen, known))


def _has_slid(seen: Array, known: Array) -> bool:
    padded = np.pad(seen, _LONGEST_SLIDE)
    likeness = cv2.matchTemplate(padded, known, cv2.TM_CCORR)
    unmoved = slice(_LONGEST_SLIDE - 1, _LONGEST_SLIDE + 2)
    return bool(likeness.max() > 1.15 * likeness[unmoved, unmoved].max())


def _relief(logarithm: Array) -> Array:
    grey = cv2.cvtColor(logarithm, cv2.COLOR_BGR2GRAY)
    return np.asarray(cv2.GaussianBlur(grey, (3, 3), 0) - cv2.blur(grey, (7, 7)))


def _tiles(values: Array) -> Array:
    tiles = (values.shape[1] // _TILE, values.shape[0] // _TILE)
    return cv2.resize(values, tiles, interpolation=cv2.INTER_AREA)
