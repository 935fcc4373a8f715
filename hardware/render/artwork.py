"""What is painted on a die's faces. Any hashable object with `ink` and `hollow` will do."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

import cv2
import numpy as np

from hardware.render.textures import clouds
from hardware.render.view import Array

TILE = 64
"""Artwork is a square of this many pixels, covering the whole face."""

_CORNERS = ((-1, -1), (1, 1), (-1, 1), (1, -1))
_LEVEL_TWO = ((-0.9, 0), (0.9, 0))
_PIP_SITES = {
    "0": (),
    "1": ((0, 0),),
    "2": _CORNERS[:2],
    "3": (*_CORNERS[:2], (0, 0)),
    "4": _CORNERS,
    "5": (*_CORNERS, (0, 0)),
    "6": (*_CORNERS, (-1, 0), (1, 0)),
}


class Artwork(Protocol):
    def ink(self, face: str) -> Array:
        """How much paint covers each pixel of the face, from 0 to 1."""

    def hollow(self, face: str) -> Array:
        """How deep each pixel is cut, in half die widths."""

    def __hash__(self) -> int: ...


@dataclass(frozen=True)
class Pips:
    """Round pips for faces "0" to "6". Lengths are in half die widths."""

    radius: float = 0.18
    spacing: float = 0.5
    one_scale: float = 1.0
    """How much larger the single pip is."""
    six_squeeze: float = 1.0
    """Below 1, the six's two rows stand closer together than the four's."""
    depth: float = 0.4
    """A pip's depth as a share of its radius."""
    wear: float = 0.0
    """How much of the paint has gone from each pip's middle, which leaves a ring."""
    level_two: bool = False
    """Whether the two's pips stand side by side, as on many Asian dice."""
    chipping: float = 0.0
    """How much of the paint has gone in patches."""
    serial: str = ""
    """A casino's number, stamped between the rows of the six."""
    grime: int = 0
    """How many specks of dirt each face has."""

    def ink(self, face: str) -> Array:
        reach = self._reach(face)
        disc = np.clip((1 - reach) * self.radius * TILE / 2 + 0.5, 0, 1)
        paint = disc * (1 - self.wear * np.clip((0.65 - reach) * 6, 0, 1))
        if self.chipping:
            rng = np.random.default_rng([int(face), int(self.chipping * 1e6)])
            paint *= 1 - self.chipping * np.clip(clouds(rng, (TILE, TILE), 7, 7) * 2, 0, 1)
        if self.serial and face == "6":
            stamp = Lettering(cv2.FONT_HERSHEY_SIMPLEX, 0.2, 1).ink(self.serial)
            paint = np.maximum(paint, 0.8 * np.rot90(stamp))
        if self.grime:
            paint = np.maximum(paint, self._specks(face))
        return np.asarray(paint)

    def hollow(self, face: str) -> Array:
        return np.asarray(np.maximum(1 - self._reach(face) ** 2, 0) * self.depth * self.radius)

    def _specks(self, face: str) -> Array:
        rng = np.random.default_rng([int(face), int(self.radius * 1e6)])
        specks = np.zeros((TILE, TILE), np.float32)
        for x, y, *axes in rng.integers((0, 0, 1, 0), (TILE, TILE, 4, 3), (self.grime, 4)).tolist():
            cv2.ellipse(specks, (x, y), axes, rng.uniform(0, 180), 0, 360, (rng.random(),), -1)
        return specks

    def _reach(self, face: str) -> Array:
        """Each pixel's distance from the nearest pip's centre, in pip radii."""
        line = (np.arange(TILE, dtype=np.float32) + 0.5) * 2 / TILE - 1
        radius = self.radius * (self.one_scale if face == "1" else 1)
        across = self.spacing * (self.six_squeeze if face == "6" else 1)
        nearest = np.full((TILE, TILE), 9, np.float32)
        for column, row in _LEVEL_TWO if self.level_two and face == "2" else _PIP_SITES[face]:
            squared = (line - column * across) ** 2 + (line[:, None] - row * self.spacing) ** 2
            nearest = np.minimum(nearest, squared)
        return np.asarray(np.sqrt(nearest) / radius)


@dataclass(frozen=True)
class Lettering:
    """Each face's name, engraved."""

    font: int = cv2.FONT_HERSHEY_DUPLEX
    height: float = 0.55
    """As a share of the face."""
    weight: int = 4

    def ink(self, face: str) -> Array:
        (width, height), _ = cv2.getTextSize(face, self.font, 1, self.weight)
        size = min(self.height * TILE / height, 0.75 * TILE / width)
        (width, height), _ = cv2.getTextSize(face, self.font, size, self.weight)
        tile = np.zeros((TILE, TILE), np.uint8)
        origin = ((TILE - width) // 2, (TILE + height) // 2)
        cv2.putText(tile, face, origin, self.font, size, (255,), self.weight, cv2.LINE_AA)
        return tile.astype(np.float32) / 255

    def hollow(self, face: str) -> Array:
        return np.asarray(cv2.GaussianBlur(self.ink(face), (0, 0), 1) * 0.03)


@lru_cache(maxsize=512)
def face_tile(artwork: Artwork, face: str) -> Array:
    """A face's paint, and its slope across and down, as three channels."""
    hollow = artwork.hollow(face).astype(np.float32)
    slopes = [
        cv2.Sobel(hollow, cv2.CV_32F, across, 1 - across, scale=TILE / 16) for across in (1, 0)
    ]
    return cv2.merge([artwork.ink(face).astype(np.float32), *slopes])
