"""A leaf and a sparkle, with smooth edges at any size and angle."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import cache
from typing import Any

from kivy.graphics import Color, Quad
from kivy.graphics.texture import Texture

from .painter import Painter
from .theme import Colour

Point = tuple[float, float]
_Depth = Callable[[float, float], float]
"""How far a point lies within a shape that fills the square from -1 to 1."""
_PIXELS = 32
_LEAF_WIDTH = 0.42


def paint_leaf(painter: Painter, stalk: Point, length: float, angle: float, colour: Colour) -> None:
    """The angle is in degrees, clockwise from pointing right."""
    along = (length / 2 * math.cos(math.radians(angle)), length / 2 * math.sin(math.radians(angle)))
    across = (-along[1] * _LEAF_WIDTH, along[0] * _LEAF_WIDTH)
    _stamp(painter, _leaf, (stalk[0] + along[0], stalk[1] + along[1]), along, across, colour)


def paint_sparkle(painter: Painter, centre: Point, radius: float, colour: Colour) -> None:
    _stamp(painter, _sparkle, centre, (radius, 0), (0, radius), colour)


def _leaf(x: float, y: float) -> float:
    return (0.85 * (1 - x * x) * (1 - 0.25 * x) - abs(y)) / 3


def _sparkle(x: float, y: float) -> float:
    return (1 - math.pow(abs(x), 0.55) - math.pow(abs(y), 0.55)) / 2


def _stamp(
    painter: Painter, shape: _Depth, centre: Point, along: Point, across: Point, colour: Colour
) -> None:
    points = []
    for forward, aside in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
        x, y = (centre[axis] + forward * along[axis] + aside * across[axis] for axis in (0, 1))
        points += [x * painter.scale, painter.top - y * painter.scale]
    Color(*colour)
    Quad(texture=_texture(shape), points=points)


@cache
def _texture(shape: _Depth) -> Any:
    places = [(2 * pixel + 1) / _PIXELS - 1 for pixel in range(_PIXELS)]
    cover = (min(1.0, max(0.0, shape(x, y) * _PIXELS / 3 + 0.5)) for y in places for x in places)
    texture = Texture.create(size=(_PIXELS, _PIXELS), colorfmt="rgba")
    pixels = b"".join(bytes((255, 255, 255, round(255 * share))) for share in cover)
    texture.blit_buffer(pixels, colorfmt="rgba")
    return texture
