"""The camera and the lamp. Lengths are in die widths: x right, y down the picture, z up."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array: TypeAlias = NDArray[Any]
Paint: TypeAlias = tuple[float, float, float]
"""Blue, green and red, from 0 to 255."""


@dataclass(frozen=True)
class Viewpoint:
    """A pinhole camera that keeps the middle of the floor in the middle of its picture."""

    width: int = 960
    height: int = 720
    scale: float = 60.0
    """Pixels to a die width, on the floor."""
    distance: float = 17.0
    tilt: float = 4.0
    """Degrees away from straight down."""
    shift: tuple[float, float] = (0.0, 0.0)
    """How far the camera stands to one side without turning, as at a wide picture's edge."""

    @cached_property
    def axes(self) -> Array:
        """Rows: the picture's right, the picture's down, and the line of sight."""
        sine, cosine = math.sin(math.radians(self.tilt)), math.cos(math.radians(self.tilt))
        return np.array([[1, 0, 0], [0, cosine, -sine], [0, -sine, -cosine]])

    @cached_property
    def position(self) -> Array:
        return np.asarray(np.array([*self.shift, 0.0]) @ self.axes - self.distance * self.axes[2])

    @cached_property
    def matrix(self) -> Array:
        """Takes a direction from the camera to homogeneous pixel coordinates."""
        focal = self.scale * self.distance
        across = self.width / 2 + self.shift[0] * self.scale
        down = self.height / 2 + self.shift[1] * self.scale
        return np.asarray(np.array([[focal, 0, across], [0, focal, down], [0, 0, 1]]) @ self.axes)

    def project(self, points: ArrayLike) -> Array:
        seen = (np.asarray(points, float) - self.position) @ self.matrix.T
        return np.asarray(seen[..., :2] / seen[..., 2:])

    def window(self, pixels: Array, margin: float) -> tuple[slice, slice] | None:
        """The rows and columns round some pixels, or None when they lie outside the picture."""
        left, top = np.maximum(np.floor(pixels.min(axis=0) - margin), 0).astype(int)
        right, bottom = np.ceil(pixels.max(axis=0) + margin).astype(int)
        right, bottom = min(right, self.width), min(bottom, self.height)
        if right - left < 2 or bottom - top < 2:
            return None
        return slice(top, bottom), slice(left, right)


@dataclass(frozen=True)
class Light:
    direction: tuple[float, float, float] = (-0.4, -0.5, 1.0)
    """From the floor towards the lamp."""
    ambient: float = 0.55
    """The share of the light that casts no shadow."""
    softness: float = 0.12
    """The width of a shadow's edge."""
    tint: tuple[float, float, float] = (1.0, 1.0, 1.0)
    """Gains on blue, green and red: all below 1 for a dim room."""

    @cached_property
    def unit(self) -> Array:
        return np.asarray(self.direction, np.float32) / np.float32(math.hypot(*self.direction))
