"""Draws shapes, text and pictures on a Kivy canvas, and notes what can be read and touched."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal, TypeAlias

from kivy.graphics import BorderImage, Color, Rectangle, SmoothLine, Triangle
from kivy.graphics.texture import Texture

from . import lettering, theme
from .box import Box
from .theme import Colour

Action: TypeAlias = Callable[[], object]
Align: TypeAlias = Literal["left", "centre", "right"]


@dataclass(frozen=True)
class TargetGroup:
    """See `layout.Group`."""

    name: str
    box: Box
    start: str
    dial: bool
    outer: TargetGroup | None = None
    """The group that it is part of, which stays open while this one is."""


@dataclass(frozen=True)
class Target:
    """Something on the screen that can be touched, or reached with the buttons."""

    name: str
    box: Box
    action: Action
    likely: bool = False
    """The focus starts on the last likely target."""
    repeats: bool = False
    """Two quick presses are meant, as on a keyboard."""
    focusable: bool = True
    mark: bool = False
    """One of the values of a standing choice, which previous and next set without OK."""
    group: TargetGroup | None = None
    shortlisted: int = 0
    """Its place in a `layout.Shortlist`, counting from 1."""


@dataclass(frozen=True)
class Printed:
    text: str
    box: Box
    size: float
    clipped: bool


@dataclass
class Painter:
    """Use inside `with canvas:`."""

    scale: float
    """Pixels to a unit."""
    top: float
    """The height of the window in pixels, since Kivy measures from the bottom."""
    targets: list[Target] = field(default_factory=list)
    printed: list[Printed] = field(default_factory=list)
    inked: list[Box] = field(default_factory=list)
    """Where there are words, pictures and lines, which nothing may cover."""
    buttons: list[Box] = field(default_factory=list)
    filled: list[Box] = field(default_factory=list)
    """Every panel and button, in the order of painting."""

    def fill(self, box: Box, colour: Colour, radius: float = theme.RADIUS) -> None:
        self.filled.append(box)
        self._shape(box, colour, radius, thickness=None)

    def outline(
        self, box: Box, colour: Colour, thickness: float = 2, radius: float = theme.RADIUS
    ) -> None:
        self._shape(box, colour, max(radius, thickness + 2), round(thickness * self.scale))

    def disc(self, x: float, y: float, radius: float, colour: Colour) -> None:
        side = 2 * max(1, round(radius * self.scale))
        self.inked.append(Box(x, y, 0, 0).inset(-radius))
        Color(*colour)
        Rectangle(
            texture=_round_texture(side // 2, None),
            pos=(x * self.scale - side / 2, self.top - y * self.scale - side / 2),
            size=(side, side),
        )

    def line(self, points: list[tuple[float, float]], colour: Colour, thickness: float = 2) -> None:
        xs, ys = [x for x, _ in points] or [0], [y for _, y in points] or [0]
        self.inked.append(Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)))
        Color(*colour)
        SmoothLine(points=self._flat(points), width=thickness * self.scale / 2)

    def triangle(self, corners: list[tuple[float, float]], colour: Colour) -> None:
        self.line([*corners, corners[0]], colour)  # which smooths its edges
        Triangle(points=self._flat(corners))

    def picture(self, box: Box, texture: Any) -> Box:
        """Draw a texture as large as fits the box, and return where it went."""
        zoom = min(box.width / texture.width, box.height / texture.height)
        box = box.centred(texture.width * zoom, texture.height * zoom)
        self.inked.append(box)
        Color(*theme.WHITE)
        Rectangle(texture=texture, **self._place(box))
        return box

    def text(
        self,
        box: Box,
        text: str,
        size: float = theme.BODY,
        colour: Colour = theme.CREAM,
        *,
        font: str = theme.PLAIN,
        align: Align = "centre",
        smallest: float = theme.SMALL,
        may_cut: bool = False,
    ) -> None:
        """Wrap and shrink the text to fit. `may_cut` allows an ellipsis, as in a long name."""
        if not text.strip():
            return
        width, height = int(box.width * self.scale), int(box.height * self.scale)
        largest, least = math.ceil(size * self.scale), math.ceil(min(size, smallest) * self.scale)
        fitted = lettering.fit(text, font, largest, least, width, height)
        pitch = fitted.pixels * lettering.LINE_HEIGHT
        middle = self.top - box.centre[1] * self.scale + pitch * (len(fitted.lines) - 1) / 2
        share = {"left": 0.0, "centre": 0.5, "right": 1.0}[align]
        Color(*colour)
        for number, line in enumerate(fitted.lines):
            if not line.strip():
                continue
            texture = lettering.texture_of(line, font, fitted.pixels)
            x = box.x * self.scale + (width - texture.width) * share
            y = middle - number * pitch - texture.height / 2
            Rectangle(texture=texture, pos=(round(x), round(y)), size=texture.size)
            ink = (x, self.top - y - texture.height, *texture.size)
            self.inked.append(Box(*(pixels / self.scale for pixels in ink)))
        clipped = not fitted.whole and not may_cut
        self.printed.append(Printed(text, box, fitted.pixels / self.scale, clipped))

    def width_of(self, text: str, size: float, font: str = theme.PLAIN) -> float:
        return lettering.width_of(text, font, math.ceil(size * self.scale)) / self.scale + 1

    def _flat(self, points: list[tuple[float, float]]) -> list[float]:
        return [axis for x, y in points for axis in (x * self.scale, self.top - y * self.scale)]

    def _place(self, box: Box) -> dict[str, tuple[int, int]]:
        left, right = round(box.x * self.scale), round(box.right * self.scale)
        low, high = (round(self.top - y * self.scale) for y in (box.bottom, box.y))
        return {"pos": (left, low), "size": (right - left, high - low)}

    def _shape(self, box: Box, colour: Colour, radius: float, thickness: int | None) -> None:
        place = self._place(box)
        corner = min(round(radius * self.scale), min(place["size"]) // 2)
        Color(*colour)
        if corner < 1:
            Rectangle(**place)
        else:
            BorderImage(texture=_round_texture(corner, thickness), border=[corner] * 4, **place)


@lru_cache(maxsize=128)
def _round_texture(radius: int, thickness: int | None) -> Any:
    """A smooth white disc or ring. Stretched across its middle, it is any rounded rectangle."""
    upper: list[bytes] = []
    for row in range(radius):
        left = []
        for column in range(radius):
            depth = radius - math.hypot(row + 0.5 - radius, column + 0.5 - radius)
            cover = depth if thickness is None else min(depth, thickness - depth)
            left.append(bytes((255, 255, 255, round(255 * min(1.0, max(0.0, cover + 0.52))))))
        upper.append(b"".join(left + left[::-1]))
    texture = Texture.create(size=(2 * radius, 2 * radius), colorfmt="rgba")
    texture.blit_buffer(b"".join(upper + upper[::-1]), colorfmt="rgba")
    return texture
