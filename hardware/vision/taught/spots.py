"""Finds dice of any shape, as round patches with marks on that stand out from the tray."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from hardware.vision.finder import shrink
from hardware.vision.pose import Array
from hardware.vision.taught.example import Cutout, light_of
from hardware.vision.tones import gains, logarithm, unlikeness

_ACROSS = 14
"""The picture is shrunk until a die is this many pixels across."""
_DEEPEST_SHADOW = 0.55
_NO_CHANGE = 0.1
_PLAIN_CHANGE = 0.3
_PLAIN_MARKS = 0.04
_BLANK_DIE = 0.36
_OTHER_COLOUR = 0.25
_LEAST_COVER = 0.12
_SIZES = np.geomspace(1 / 28, 1 / 1.8, 20)
"""The widths of die that are tried, as shares of the longer side."""


@dataclass(frozen=True)
class Patch:
    centre: Array
    width: float
    strength: float
    solidity: float = 0
    """How well it stands out, marks or no marks."""

    def is_a_die(self, least_strength: float) -> bool:
        return self.strength > least_strength or self.solidity > _BLANK_DIE

    def overlaps(self, other: Patch) -> bool:
        return math.dist(self.centre, other.centre) < 0.29 * (self.width + other.width)


@dataclass(frozen=True)
class Palette:
    """The few colours that a die is made of."""

    colours: Array
    bodies: Array
    """Each example's main colour: some dice have two."""
    light: Array

    @classmethod
    def of(cls, cutouts: Sequence[Cutout]) -> Palette:
        light = np.median([cutout.light for cutout in cutouts], axis=0)
        seen = [cutout.within(0.33)[::5] * gains(cutout.light, light) for cutout in cutouts]
        groups = [logarithm(np.concatenate(seen))]
        for _ in range(3):
            groups.sort(key=lambda group: float(group.var(axis=0).sum() * len(group)))
            groups += _halves(groups.pop())
        bodies = logarithm(np.array([one.body * gains(one.light, light) for one in cutouts]))
        return cls(np.array([np.median(group, axis=0) for group in groups]), bodies, light)

    def suits(self, cutout: Cutout) -> bool:
        body = logarithm(cutout.body * gains(cutout.light, self.light))
        # Either the examples or this die may have lain in a wall's shadow.
        ratios = np.array([body - self.bodies, self.bodies - body])
        return bool(unlikeness(ratios, _DEEPEST_SHADOW, 0.1).min() < _OTHER_COLOUR)

    def likeness(self, levels: Array, light: Array) -> Array:
        colours = self.colours + np.log(gains(self.light, light)).astype(np.float32)
        unlike = [unlikeness(levels - colour, 0.3, 0.1) for colour in colours]
        return np.asarray(np.clip(1.6 - np.min(unlike, axis=0) / 0.25, 0, 1))


class Survey:
    """A frame, looked at for dice of one width. `empty` is the tray without them, if known."""

    def __init__(self, frame: Array, width: float, empty: Array | None = None) -> None:
        self.width = width
        extents = np.array(frame.shape[1::-1])
        columns, rows = np.maximum(np.rint(extents * _ACROSS / width), 4).astype(int).tolist()
        self._stretch = extents / (columns, rows)
        self._light = np.array(light_of(frame))
        fine = shrink(frame, columns * 2, rows * 2)
        small = cv2.resize(fine, (columns, rows), interpolation=cv2.INTER_AREA)
        self._levels = logarithm(small)
        if empty is None:
            coarse = cv2.resize(small, (columns // 2, rows // 2), interpolation=cv2.INTER_AREA)
            tray = cv2.resize(cv2.medianBlur(coarse, _ACROSS + 5), (columns, rows))
        else:
            tray = shrink(empty, columns, rows)
            tray = cv2.transform(tray, np.diag(gains(light_of(empty), self._light)))
        change = unlikeness(self._levels - logarithm(tray), _DEEPEST_SHADOW, 0.05)
        if empty is None:
            # In a corner the usual colour is the wall's, but the floor is no die there either.
            floor = light_of(small[rows // 4 : -rows // 4, columns // 4 : -columns // 4])
            off_floor = self._levels - logarithm(np.array(floor))
            change = np.minimum(change, unlikeness(off_floor, 2 * _DEEPEST_SHADOW, 0.05))
        self._new = np.clip((change - _NO_CHANGE) / (_PLAIN_CHANGE - _NO_CHANGE), 0, 1)
        shaded = np.clip((logarithm(tray) - self._levels).mean(axis=2) / 0.4 - 0.5, 0, 1)
        grey = cv2.cvtColor(fine, cv2.COLOR_BGR2GRAY)
        detail = cv2.absdiff(logarithm(grey), logarithm(cv2.medianBlur(grey, 7)))
        detail = cv2.resize(detail, (columns, rows), interpolation=cv2.INTER_AREA)
        self._marks = np.clip(_mean_within(detail, 0.3) / _PLAIN_MARKS, 0, 3)
        # A dark die differs from a grey floor only as a shadow does, but a shadow has no marks.
        self._new = np.maximum(self._new, shaded * np.clip(self._marks * 1.5 - 0.5, 0, 1))
        self._inked = np.clip(detail / _PLAIN_MARKS / 2 - 0.5, 0, 1)

    def spots(self, most: int, palette: Palette | None = None) -> list[Patch]:
        """The likeliest first. With a palette, only patches of its colours."""
        solid: Array = self._new
        inked: Array = self._inked
        if palette is not None:
            likeness = palette.likeness(self._levels, self._light)
            solid, inked = solid * likeness, inked * likeness
        # On felt of its own colour, little but its marks tells where a die is.
        solid = cv2.morphologyEx(np.maximum(solid, inked), cv2.MORPH_CLOSE, _disc(0.16))
        cover = _mean_within(solid, 0.5)
        stands_out = cover - 0.4 * _mean_within(solid, 0.8)
        is_peak = (stands_out >= cv2.dilate(stands_out, _disc(0.35))) & (cover > _LEAST_COVER)
        stands_out = np.maximum(cover - _mean_within(solid, 0.72), 0.01)
        strengths = stands_out * (self._marks + 0.1) ** 0.7 * is_peak
        rows, columns = np.nonzero(strengths)
        found: list[Patch] = []
        for at in np.argsort(-strengths[rows, columns])[: 4 * most]:
            centre = (_summit(cover, rows[at], columns[at]) + 0.5) * self._stretch - 0.5
            peak = rows[at], columns[at]
            spot = Patch(centre, self.width, float(strengths[peak]), float(stands_out[peak]))
            if not any(spot.overlaps(other) for other in found):
                found.append(spot)
        return found[:most]

    def area_beside(self, spot: Patch) -> float:
        """How much else is new in the tray, in areas of the die."""
        new = cv2.morphologyEx((self._new > 0.7).astype(np.uint8), cv2.MORPH_OPEN, _disc(0.16))
        column, row = np.rint(spot.centre / self._stretch).astype(int).tolist()
        cv2.circle(new, (column, row), round(0.9 * _ACROSS), (0,), cv2.FILLED)
        return np.count_nonzero(new) / np.count_nonzero(_disc(0.5))


def likeliest_width(
    frames: Sequence[Array], empty: Array | None, palette: Palette | None = None
) -> float | None:
    """The width of the die that these frames share, as a share of their longer sides."""

    def strength(size: float) -> float:
        surveys = (Survey(frame, size * max(frame.shape), empty) for frame in frames)
        return sum(spot.strength for survey in surveys for spot in survey.spots(1, palette))

    rough = max(_SIZES, key=strength)
    if not strength(rough):
        return None
    return float(max(rough * np.geomspace(0.87, 1.15, 7), key=strength))


def spots_of_any_size(frame: Array, empty: Array | None, most: int) -> list[Patch]:
    """For dice of which nothing is known yet. The likeliest first."""
    surveys = (Survey(frame, size * max(frame.shape), empty) for size in _SIZES[1:-7])
    spots = [spot for survey in surveys for spot in survey.spots(most)]
    found: list[Patch] = []
    for spot in sorted(spots, key=lambda spot: -spot.strength):
        if not any(spot.overlaps(other) for other in found):
            found.append(spot)
    return found[:most]


def _halves(colours: Array) -> list[Array]:
    channel = colours[:, colours.var(axis=0).argmax()]
    is_high = channel > channel.mean()
    return [colours[is_high], colours[~is_high]] if 0 < is_high.sum() < len(colours) else [colours]


@cache
def _disc(radius: float) -> Array:
    reach = math.ceil(radius * _ACROSS)
    out = np.hypot(*np.mgrid[-reach : reach + 1, -reach : reach + 1])
    return np.asarray(out <= radius * _ACROSS, np.uint8)


def _mean_within(values: Array, radius: float) -> Array:
    disc = _disc(radius).astype(np.float32)
    return cv2.filter2D(values, -1, disc / disc.sum(), borderType=cv2.BORDER_CONSTANT)


def _summit(values: Array, row: int, column: int) -> Array:
    """The middle of the top of a hill, to a fraction of a pixel."""
    top, left = max(row - 3, 0), max(column - 3, 0)
    patch = values[top : row + 4, left : column + 4]
    moments = cv2.moments(np.maximum(patch - 0.85 * patch.max(), 0))
    return np.array([left + moments["m10"] / moments["m00"], top + moments["m01"] / moments["m00"]])
