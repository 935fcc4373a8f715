"""How much of its sides a die lying flat shows at each place. A cocked die shows more, or less."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from hardware.vision.pose import Array

_USUAL_SPREAD = 0.9
_FAITH_IN_USUAL = (0.25, 0.3, 0.3)
"""How many dice's worth of evidence an ordinary lens pointing straight down starts with."""


@dataclass(frozen=True)
class Perspective:
    spread: float = _USUAL_SPREAD
    """The picture's longer side over the lens's focal length."""
    across: float = 0.0
    down: float = 0.0
    """The lean of a die in the middle of the picture, which comes from the camera's tilt."""

    @classmethod
    def fit(cls, places: Sequence[Array], leans: Sequence[Array]) -> Perspective:
        """From flat dice. A place is measured from the middle, in shares of the longer side."""
        rows = np.diag(_FAITH_IN_USUAL).tolist()
        values = [_FAITH_IN_USUAL[0] * _USUAL_SPREAD, 0.0, 0.0]
        for (x, y), lean in zip(places, leans, strict=True):
            rows += [[-x, 1, 0], [-y, 0, 1]]
            values += lean.tolist()
        return cls(*np.linalg.lstsq(np.array(rows), np.array(values), rcond=None)[0].tolist())

    def lean(self, place: Array) -> Array:
        """That of a die lying flat here."""
        return np.asarray((self.across, self.down) - self.spread * place)

    def nearness(self, place: Array) -> float:
        """How much larger a face looks here than in the middle, under a slanting camera."""
        closeness = 1 + self.spread * float(place @ (self.across, self.down))
        return math.pow(max(closeness, 0.1), 1.5)

    def tilt(self, place: Array, lean: Array) -> float:
        """Roughly the tangent of the angle by which a die is off the flat."""
        return float(np.linalg.norm(lean - self.lean(place)))


def place_of(centre: Array, frame: Array) -> Array:
    size = np.array(frame.shape[1::-1])
    return np.asarray((centre - size / 2) / size.max())
