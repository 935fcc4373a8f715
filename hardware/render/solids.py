"""The shapes of dice that are not cubes. Lengths are in widths of a cube from the same set."""

from __future__ import annotations

import itertools
import math
from dataclasses import dataclass
from functools import cache

import numpy as np

from hardware.render.view import Array

SIDES = (4, 8, 10, 12, 20)
_GOLDEN = (1 + math.sqrt(5)) / 2
_RADII = {4: 0.78, 8: 0.72, 10: 0.7, 12: 0.68, 20: 0.74}


@dataclass(frozen=True, eq=False)
class Facet:
    corners: tuple[int, ...]
    """In order round the facet, from the one that its marks point at."""
    middle: Array
    axes: Array
    """Rows: the right and the down of its marks, then straight out of the die."""


@dataclass(frozen=True, eq=False)
class Solid:
    corners: Array
    facets: tuple[Facet, ...]

    @property
    def reads_at_apex(self) -> bool:
        """A tetrahedron has no face on top: it counts by the one that it lies on."""
        return len(self.facets) == 4

    def resting(self, face: int) -> Array:
        """The rotation that makes a face the one thrown."""
        axes = self.facets[face].axes
        return axes * [[-1], [1], [-1]] if self.reads_at_apex else axes


@cache
def solid(sides: int) -> Solid:
    corners = _corners(sides)
    corners *= _RADII[sides] / np.linalg.norm(corners, axis=1).max()
    planes = set()
    for first, second, third in itertools.combinations(corners, 3):
        heights = (corners - first) @ np.cross(second - first, third - first)
        if heights.min() > -1e-6 or heights.max() < 1e-6:
            planes.add(tuple(np.flatnonzero(np.abs(heights) < 1e-6).tolist()))
    return Solid(corners, tuple(_facet(corners, plane) for plane in sorted(planes)))


def _corners(sides: int) -> Array:
    cube = np.array(list(itertools.product((-1.0, 1.0), repeat=3)))
    if sides == 4:
        return np.asarray(cube[cube.prod(axis=1) > 0])
    if sides == 8:
        return np.concatenate([np.eye(3), -np.eye(3)])
    if sides == 10:
        step = math.pi / 5
        zigzag = (1 - math.cos(step)) / (1 + math.cos(step))
        belt = [(math.cos(at * step), math.sin(at * step), zigzag * (-1) ** at) for at in range(10)]
        return np.array([(0, 0, 1), (0, 0, -1), *belt])
    short = 1 if sides == 20 else 1 / _GOLDEN
    rectangle = cube[:4] * (0, short, _GOLDEN)
    rectangles = [np.roll(rectangle, turn, axis=1) for turn in range(3)]
    return np.concatenate(rectangles if sides == 20 else [*rectangles, cube])


def _facet(corners: Array, members: tuple[int, ...]) -> Facet:
    points = corners[list(members)]
    middle = points.mean(axis=0)
    outward = np.cross(points[1] - points[0], points[2] - points[0])
    outward /= np.linalg.norm(outward) * np.sign(outward @ middle)
    tip = points[np.linalg.norm(points - middle, axis=1).round(6).argmax()]
    down = (middle - tip) / np.linalg.norm(middle - tip)
    right = np.cross(down, outward)
    bearings = np.arctan2((points - middle) @ right, (middle - points) @ down).round(6) % math.tau
    in_order = tuple(members[index] for index in np.argsort(bearings))
    return Facet(in_order, middle, np.array([right, down, outward]))
