"""Looks at part of a photograph with its print upright, however the sheet lay."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import median
from typing import Self

from hardware.vision.print.page import Point, Quad


@dataclass(frozen=True)
class Viewport:
    """Points are complex numbers here, so that one product both turns and zooms."""

    centre: complex
    """The point of the picture that is in the middle of the view."""
    turn: complex
    """Along a line of print, with a length of one."""
    zoom: float
    size: tuple[float, float]

    @classmethod
    def around(cls, quads: Sequence[Quad], size: tuple[float, float], margin: Point) -> Self:
        """All of these at once, with a margin that is measured in the picture's pixels."""
        along = sum(complex(*quad[1]) - complex(*quad[0]) for quad in quads) or 1 + 0j
        turn = along / abs(along)
        points = [complex(*corner) / turn for quad in quads for corner in quad]
        low = complex(min(p.real for p in points), min(p.imag for p in points))
        high = complex(max(p.real for p in points), max(p.imag for p in points))
        extent = high - low + 2 * complex(*margin)
        zoom = min(size[0] / max(extent.real, 1), size[1] / max(extent.imag, 1))
        return cls((low + high) / 2 * turn, turn, zoom, size)

    @classmethod
    def whole(cls, picture: tuple[int, int], size: tuple[float, float], turns: int = 0) -> Self:
        """The whole picture, turned clockwise by that many quarters."""
        width, height = picture
        corners = [(0, 0), (width, 0), (width, height), (0, height)]
        first, second, third, fourth = (corners[(at - turns) % 4] for at in range(4))
        return cls.around([(first, second, third, fourth)], size, (0, 0))

    @property
    def degrees(self) -> float:
        return math.degrees(cmath.phase(self.turn))

    def to_view(self, point: Point) -> Point:
        seen = (complex(*point) - self.centre) / self.turn * self.zoom + complex(*self.size) / 2
        return seen.real, seen.imag

    def to_picture(self, point: Point) -> Point:
        found = (complex(*point) - complex(*self.size) / 2) / self.zoom * self.turn + self.centre
        return found.real, found.imag

    def extent(self, quads: Sequence[Quad]) -> Point:
        """How wide and high these are together, in the picture's pixels."""
        across, down = zip(
            *(self.to_view(corner) for quad in quads for corner in quad), strict=True
        )
        return (max(across) - min(across)) / self.zoom, (max(down) - min(down)) / self.zoom

    def on(self, point: Point, zoom: float | None = None) -> Self:
        return replace(self, centre=complex(*point), zoom=zoom or self.zoom)

    def box_of(self, quad: Quad) -> tuple[float, float, float, float]:
        """The left, top, width and height of a cell in the view."""
        (x, y), (width, height) = self.to_view(middle_of(quad)), cell_size([quad])
        width, height = width * self.zoom, height * self.zoom
        return x - width / 2, y - height / 2, width, height


def middle_of(quad: Quad) -> Point:
    return sum(x for x, _ in quad) / 4, sum(y for _, y in quad) / 4


def cell_size(quads: Sequence[Quad]) -> Point:
    """The usual width and height of these cells, as the print reads."""
    width = median(math.dist(quad[0], quad[1]) for quad in quads)
    height = median(math.dist(quad[0], quad[3]) for quad in quads)
    return max(width, 1), max(height, 1)
