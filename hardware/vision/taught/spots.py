"""Finds dice of any shape, as round patches with marks on that stand out from the tray."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from hardware.vision.backdrop import thumbnail
from hardware.vision.finder import shrink
from hardware.vision.floor import Floor, visible_floor
from hardware.vision.pose import Array
from hardware.vision.taught.example import light_of
from hardware.vision.taught.palette import Palette
from hardware.vision.tones import DEEPEST_SHADOW, lift_for, logarithm, unlikeness

_ACROSS = 14
"""The picture is shrunk until a die is this many pixels across."""
_NO_CHANGE = 0.1
_PLAIN_MARKS = 0.035
_BLANK_DIE = 0.36
_BRIGHTNESS = np.log(np.arange(256, dtype=np.float32) + 40)
_EDGE = 0.35
_LEAST_COVER = 0.12
SIZES = np.geomspace(1 / 28, 1 / 1.8, 20)
"""The widths of die that are tried, as shares of the longer side."""


@dataclass(frozen=True)
class Patch:
    centre: Array
    width: float
    strength: float
    solidity: float = 0
    """How well it stands out, marks or no marks."""
    clearance: float = 1
    """The share of its surroundings that is bare floor."""

    def is_a_die(self, least_strength: float) -> bool:
        return self.strength > least_strength or self.solidity > _BLANK_DIE

    def overlaps(self, other: Patch) -> bool:
        return math.dist(self.centre, other.centre) < 0.29 * (self.width + other.width)


class Survey:
    """A frame, looked at for dice of one width. `empty` is the tray without them, if known."""

    def __init__(
        self, frame: Array, width: float, empty: Array | None = None, floor: Floor | None = None
    ) -> None:
        self.width = width
        extents = np.array(frame.shape[1::-1])
        columns, rows = np.maximum(np.rint(extents * _ACROSS / width), 4).astype(int).tolist()
        self._stretch = extents / (columns, rows)
        self._light = np.array(light_of(frame))
        fine = shrink(frame, columns * 2, rows * 2)
        small = cv2.resize(fine, (columns, rows), interpolation=cv2.INTER_AREA)
        self._levels = logarithm(small)
        if floor is None and empty is not None:
            floor = visible_floor(thumbnail(empty))
        self.floor = floor if floor and floor.has_room_for(width, frame) else None
        on_floor = cv2.resize(self.floor.mask, (columns, rows)) > 127 if self.floor else None
        self._within = 1.0 if on_floor is None else _within_rim(on_floor)
        tray = _guess_at_tray(small) if empty is None else _relit(empty, small, on_floor)
        floor_colour = _floor_colour(small, on_floor)
        lift = lift_for(floor_colour)
        levels, bare = (logarithm(picture + np.float32(lift)) for picture in (small, tray))
        # A knock to the table moves every edge of the empty tray a little.
        near = np.ones((1, 1) if empty is None else (3, 3), np.uint8)
        darkest, brightest = cv2.erode(bare, near), cv2.dilate(bare, near)
        is_edge = cv2.transform(brightest - darkest, np.full((1, 3), 1 / 3)) > _EDGE
        expected = np.where(is_edge[..., None], np.clip(levels, darkest, brightest), bare)
        change = unlikeness(levels - expected, DEEPEST_SHADOW, 0.05)
        if empty is None:
            # In a corner the usual colour is the wall's, but the floor is no die there either.
            off_floor = levels - logarithm(floor_colour + lift)
            change = np.minimum(change, unlikeness(off_floor, 2 * DEEPEST_SHADOW, 0.05))
        # Grain, dust and a camera's noise set how much it takes to stand out.
        no_change = max(_NO_CHANGE, 2.5 * _usual(change, on_floor))
        self._new = np.clip((change - no_change) / (no_change + _NO_CHANGE), 0, 1)
        shaded = np.clip((bare - levels).mean(axis=2) / 0.4 - 0.5, 0, 1)
        detail = cv2.resize(_detail(fine), (columns, rows), interpolation=cv2.INTER_AREA)
        grain = max(0, 2.5 * _usual(detail, on_floor) - _PLAIN_MARKS / 2)
        self._marks = np.clip(_mean_within(detail - grain / 2, 0.3) / _PLAIN_MARKS, 0, 3)
        # A dark die differs from a grey floor only as a shadow does, but a shadow has no marks.
        self._new = np.maximum(self._new, shaded * np.clip(self._marks * 1.5 - 0.5, 0, 1))
        self._inked = np.clip((detail - grain) / _PLAIN_MARKS / 2 - 0.5, 0, 1) * ~is_edge
        self._bare = (1 - np.maximum(self._new, self._inked)) * (
            1 if on_floor is None else on_floor
        )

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
        strengths = stands_out * (self._marks + 0.1) ** 0.7 * is_peak * self._within
        clearance = _mean_round(self._bare)
        rows, columns = np.nonzero(strengths)
        found: list[Patch] = []
        for at in np.argsort(-strengths[rows, columns])[: 4 * most]:
            centre = (_summit(cover, rows[at], columns[at]) + 0.5) * self._stretch - 0.5
            peak = rows[at], columns[at]
            spot = Patch(
                centre,
                self.width,
                float(strengths[peak]),
                float(stands_out[peak]),
                float(clearance[peak]),
            )
            if not any(spot.overlaps(other) for other in found):
                found.append(spot)
        return found[:most]

    def area_beside(self, spot: Patch) -> float:
        """How much else is new in the tray, in areas of the die."""
        new = cv2.morphologyEx(
            (self._new * self._within > 0.7).astype(np.uint8), cv2.MORPH_OPEN, _disc(0.16)
        )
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

    size = strongest_size(strength, SIZES.tolist())
    return size if strength(size) else None


def strongest_size(strength: Callable[[float], float], sizes: Sequence[float]) -> float:
    """The best of these sizes, and then the best of those close to it."""
    return float(max(max(sizes, key=strength) * np.geomspace(0.87, 1.15, 7).round(2), key=strength))


def spots_of_any_size(
    frame: Array, empty: Array | None, most: int, floor: Floor | None = None
) -> list[Patch]:
    """For dice of which nothing is known yet. The likeliest first."""
    surveys = (Survey(frame, size * max(frame.shape), empty, floor) for size in SIZES[1:-7])
    spots = [spot for survey in surveys for spot in survey.spots(most)]
    found: list[Patch] = []
    for spot in sorted(spots, key=lambda spot: -spot.strength):
        if not any(spot.overlaps(other) for other in found):
            found.append(spot)
    return found[:most]


def _floor_colour(small: Array, on_floor: Array | None) -> Array:
    rows, columns = small.shape[:2]
    if on_floor is not None and on_floor.any():
        return np.asarray(np.median(small[on_floor][::7], axis=0))
    return np.array(light_of(small[rows // 4 : -rows // 4, columns // 4 : -columns // 4]))


def _guess_at_tray(small: Array) -> Array:
    """The picture with everything as small as a die wiped out."""
    rows, columns = small.shape[:2]
    coarse = cv2.resize(small, (columns // 2, rows // 2), interpolation=cv2.INTER_AREA)
    return cv2.resize(cv2.medianBlur(coarse, _ACROSS + 5), (columns, rows))


def _relit(empty: Array, small: Array, on_floor: Array | None) -> Array:
    """The empty tray in today's light, whatever lies beside it."""
    tray = shrink(empty, small.shape[1], small.shape[0])
    gains = (_floor_colour(small, on_floor) + 4) / (_floor_colour(tray, on_floor) + 4)
    return cv2.transform(tray, np.diag(gains))


def _detail(picture: Array) -> Array:
    """How far each pixel is from its neighbours. White ink on a bright die hardly shows in grey."""
    blue, green, red = cv2.split(picture)
    views = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), cv2.min(cv2.min(blue, green), red)
    grey, paleness = (
        cv2.absdiff(cv2.LUT(view, _BRIGHTNESS), cv2.LUT(cv2.medianBlur(view, 7), _BRIGHTNESS))
        for view in views
    )
    return cv2.max(grey, paleness * 0.8)


def _usual(values: Array, on_floor: Array | None) -> float:
    chosen = values if on_floor is None or not on_floor.any() else values[on_floor]
    return float(np.median(chosen.ravel()[::3]))


def _within_rim(on_floor: Array) -> Array:
    """From 1 for a die on the floor to 0 for one that is mostly beyond it."""
    disc = _disc(0.5).astype(np.float32)
    share = cv2.filter2D(on_floor.astype(np.float32), -1, disc / disc.sum())
    return np.asarray(np.clip((share - 0.1) / 0.5, 0, 1))


@cache
def _disc(radius: float) -> Array:
    reach = math.ceil(radius * _ACROSS)
    out = np.hypot(*np.mgrid[-reach : reach + 1, -reach : reach + 1])
    return np.asarray(out <= radius * _ACROSS, np.uint8)


def _mean_within(values: Array, radius: float) -> Array:
    disc = _disc(radius).astype(np.float32)
    return cv2.filter2D(values, -1, disc / disc.sum(), borderType=cv2.BORDER_CONSTANT)


def _mean_round(values: Array) -> Array:
    """In a ring just beyond a die's outline."""
    ring = _disc(0.8).astype(np.float32)
    ring -= np.pad(_disc(0.6), (len(ring) - len(_disc(0.6))) // 2)
    return cv2.filter2D(values, -1, ring / ring.sum(), borderType=cv2.BORDER_CONSTANT)


def _summit(values: Array, row: int, column: int) -> Array:
    """The middle of the top of a hill, to a fraction of a pixel."""
    top, left = max(row - 3, 0), max(column - 3, 0)
    patch = values[top : row + 4, left : column + 4]
    moments = cv2.moments(np.maximum(patch - 0.85 * patch.max(), 0))
    return np.array([left + moments["m10"] / moments["m00"], top + moments["m01"] / moments["m00"]])
