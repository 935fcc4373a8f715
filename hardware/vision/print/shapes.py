"""Arrays and boxes, as the print reader passes them about."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple

from numpy.typing import NDArray

Pixels = NDArray[Any]
"""Levels from 0 to 255, grey or in colour."""
Floats = NDArray[Any]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def around(boxes: Iterable[Box]) -> Box:
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return Box(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def grown(self, x: float, y: float) -> Box:
        return Box(self.left - x, self.top - y, self.right + x, self.bottom + y)

    def within(self, other: Box) -> Box:
        left, top = max(self.left, other.left), max(self.top, other.top)
        return Box(left, top, min(self.right, other.right), min(self.bottom, other.bottom))

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom

    def shared_width(self, other: Box) -> float:
        """Negative where there is a gap between them."""
        return min(self.right, other.right) - max(self.left, other.left)

    def shared_height(self, other: Box) -> float:
        return min(self.bottom, other.bottom) - max(self.top, other.top)

    def snapped(self, picture: Pixels) -> Box:
        """In whole pixels, at least one of them, and inside the picture."""
        height, width = picture.shape[:2]
        left = min(max(round(self.left), 0), width - 1)
        top = min(max(round(self.top), 0), height - 1)
        right = min(max(round(self.right), left + 1), width)
        return Box(left, top, right, min(max(round(self.bottom), top + 1), height))

    def crop(self, picture: Pixels) -> Pixels:
        left, top, right, bottom = map(int, self.snapped(picture))
        return picture[top:bottom, left:right]
