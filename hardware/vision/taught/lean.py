"""Where a die's top face lies within its outline, which depends on where the camera stands."""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from hardware.vision.pose import Array
from hardware.vision.taught.example import MIDDLE, WIDTH, Example
from hardware.vision.taught.ink import correlate, ring_spectra

_HEIGHT = 0.4
"""From a die's middle up to its top face, in widths."""
_SPREADS = (0.0, 0.45, 0.9, 1.35)
_USUAL_SPREAD = 0.9
_STEP = 0.05
_FARTHEST = 0.31
_REACH = 0.26
_MOST_PAIRS = 20


def scatter(radius: float, step: float) -> Array:
    """Points that cover a disc evenly, in die widths."""
    count = math.ceil(radius / step) * 2
    rows, columns = np.mgrid[-count : count + 1, -count : count + 1].reshape(2, -1)
    points = np.transpose([columns + rows / 2, rows * math.sqrt(3) / 2]) * step
    return np.asarray(points[np.hypot(*points.T) <= radius])


@dataclass(frozen=True)
class Lean:
    spread: float = _USUAL_SPREAD
    """The picture's longer side over the lens's focal length."""
    tilt: tuple[float, float] = (0.0, 0.0)
    """The top face's offset in the middle of the picture, in die widths."""

    def offset(self, place: tuple[float, float]) -> Array:
        return np.asarray(np.multiply(place, self.spread * _HEIGHT) + self.tilt)

    def top(self, place: tuple[float, float]) -> Array:
        """The middle of the top face in a cutout's picture."""
        return np.asarray(MIDDLE + self.offset(place) * WIDTH)

    def view(self, place: tuple[float, float]) -> Array:
        """How a tilted camera foreshortens a level face, and enlarges a near one."""
        sine = np.array(self.tilt) / _HEIGHT
        out = np.multiply(place, self.spread)
        squash = np.eye(2) - np.outer(sine, sine) / 2 - np.outer(out, sine)
        return np.asarray(squash * (1 - out @ sine))

    @classmethod
    def learn(cls, examples: Sequence[Example], inks: Sequence[Array]) -> Lean:
        """The top face is the part that two pictures of one face share, however the die turned."""
        pairs = [
            (first, second)
            for first, second in itertools.combinations(range(len(examples)), 2)
            if examples[first].face == examples[second].face
        ]
        if len(pairs) < 3:
            return cls()
        pairs = pairs[:: math.ceil(len(pairs) / _MOST_PAIRS)]
        points = scatter(_FARTHEST, _STEP)
        tilts = scatter(0.26, _STEP / 2)
        guesses = [(spread, tilt) for spread in _SPREADS for tilt in tilts]
        spreads, tilts = (np.array(column) for column in zip(*guesses, strict=True))
        agreement = -0.02 * (spreads - _USUAL_SPREAD) ** 2 - 0.5 * (tilts**2).sum(axis=1)
        for pair in pairs:
            spectra, nearness = [], []
            for at in pair:
                spectra.append(ring_spectra(inks[at], MIDDLE + points * WIDTH, _REACH, np.eye(2)))
                tops = np.outer(spreads * _HEIGHT, examples[at].cutout.place) + tilts
                nearness.append(_nearness(tops, points))
            likeness = np.maximum(correlate(*spectra).max(axis=0), 0) ** 8
            shared = ((nearness[0] @ likeness) * nearness[1]).sum(axis=1)
            agreement += shared / (shared.max() + 1e-9) / (len(pairs) + 2) * 0.5
        best = agreement.argmax()
        return cls(float(spreads[best]), (float(tilts[best, 0]), float(tilts[best, 1])))


def _nearness(tops: Array, points: Array) -> Array:
    squares = (tops**2).sum(axis=1)[:, None] + (points**2).sum(axis=1) - 2 * tops @ points.T
    weights = np.exp(-squares / (2 * _STEP**2)).astype(np.float32)
    return np.asarray(weights / (weights.sum(axis=1, keepdims=True) + 0.5))
