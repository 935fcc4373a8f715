"""Where a die's top face lies in a picture, in the terms that the networks learn."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]


@dataclass(frozen=True)
class Pose:
    centre: Array
    axes: Array
    """Columns: the face's two edges, in pixels."""

    @classmethod
    def decode(cls, centre: Array, size: float, shape: Array) -> Pose:
        """The inverse of `shape`."""
        angle = math.atan2(shape[1], shape[0]) / 4
        wide, skew = float(shape[2]), float(shape[3])
        stretch = np.array([[1 + wide, skew], [skew, 1 - wide]])
        area = max(1 - wide**2 - skew**2, 0.1)
        return cls(centre, size / math.sqrt(area) * stretch @ rotation(angle))

    @cached_property
    def size(self) -> float:
        (a, b), (c, d) = self.axes.tolist()
        return math.sqrt(abs(a * d - b * c))

    @property
    def shape(self) -> tuple[float, float, float, float]:
        """Turn and foreshortening, the same whichever of the four edges is taken as the first."""
        (a, b), (c, d) = self.axes.tolist()
        if a * d - b * c < 0:
            b, d = -b, -d
        angle = math.atan2(c - b, a + d)
        stretch = np.array([[a, b], [c, d]]) @ rotation(-angle)
        trace = stretch[0, 0] + stretch[1, 1]
        wide, skew = (stretch[0, 0] - stretch[1, 1]) / trace, 2 * stretch[0, 1] / trace
        return math.cos(4 * angle), math.sin(4 * angle), wide, skew

    def distance(self, other: Pose) -> float:
        return math.dist(self.centre, other.centre)

    def is_same_place(self, other: Pose) -> bool:
        smaller, larger = sorted((self.size, other.size))
        return larger < 1.7 * smaller and self.distance(other) < 0.45 * smaller

    def upright(self) -> Pose:
        """The same face as a true square: turned and scaled, but not foreshortened."""
        cosine, sine, _, _ = self.shape
        return Pose(self.centre, self.size * rotation(math.atan2(sine, cosine) / 4))

    def outline(self, span: float = 1.0) -> Array:
        corners = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * span / 2
        return np.asarray(self.centre + corners @ self.axes.T)

    def cut(self, picture: Array, pixels: int, span: float) -> Array:
        """A square picture of `span` face widths round the face, with its edges made level."""
        finer = max(1, min(4, round(self.size * span / pixels)))
        side = pixels * finer
        step = self.axes * span / side
        origin = self.centre - step.sum(axis=1) * (side - 1) / 2
        cut = cv2.warpAffine(
            picture,
            np.column_stack([step, origin]),
            (side, side),
            flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
            borderMode=cv2.BORDER_REPLICATE,
        )
        return cv2.resize(cut, (pixels, pixels), interpolation=cv2.INTER_AREA) if finer > 1 else cut


def rotation(angle: float) -> Array:
    cosine, sine = math.cos(angle), math.sin(angle)
    return np.array([[cosine, -sine], [sine, cosine]])
