"""A die: what it is made of, and how it lies."""

from __future__ import annotations

import itertools
import math
from dataclasses import dataclass, field, replace
from functools import cached_property

import cv2
import numpy as np

from hardware.render.artwork import Artwork, Pips
from hardware.render.solids import SIDES, Solid, solid
from hardware.render.view import Array, Paint

PAINTS: dict[str, Paint] = {
    "white": (232, 236, 238),
    "black": (30, 28, 28),
    "grey": (128, 126, 124),
    "red": (38, 34, 200),
    "orange": (24, 124, 240),
    "yellow": (40, 208, 236),
    "green": (70, 150, 36),
    "blue": (190, 84, 32),
    "purple": (150, 48, 112),
    "pink": (186, 140, 244),
    "brown": (36, 66, 112),
}
_CUBE = np.array(list(itertools.product((-0.5, 0.5), repeat=3)))


@dataclass(frozen=True)
class DieStyle:
    body: Paint = PAINTS["white"]
    ink: Paint = (24, 22, 22)
    artwork: Artwork = field(default_factory=Pips)
    one_ink: Paint | None = None
    """The paint of the one, where it differs."""
    red_four: bool = False
    """Whether the four has the one's paint too."""
    panel: Paint | None = None
    """The paint of a round panel behind each face's marks, on two-tone dice."""
    size: float = 1.0
    length: float = 1.0
    """Above 1 it is drawn out along one axis, like a barrel."""
    bevel: float = 0.0
    """How much brighter a polyhedron's edges are than its facets."""
    edge: float = 0.16
    """The radius of the edges, in half widths."""
    corner: float = 1.56
    """The radius of the ball that trims the corners: 1.42 leaves round faces, 1.74 sharp ones."""
    gloss: float = 0.5
    pip_gloss: float = 0.0
    """How brightly the hollow of each pip mirrors a window."""
    shininess: float = 60.0
    sheen: float = 0.0
    """Glare on the flat of the top face, from 0 to 1; below 0 the flat is duller than the edges."""
    translucency: float = 0.0
    marbling: float = 0.0
    swirls: float = 1.0
    """How fine the marbling is."""
    labels: tuple[str, ...] = ()
    """Every face of a special die, repeats too. Their number decides its shape."""

    @property
    def polyhedron(self) -> Solid | None:
        """None for a cube."""
        return solid(len(self.labels)) if len(self.labels) in SIDES else None

    @property
    def extent(self) -> Array:
        """Its size along each of its own axes."""
        return np.array([self.length * self.size, self.size, self.size])

    @classmethod
    def coloured(cls, colour: str) -> DieStyle:
        """An ordinary die of a named colour, with the pips that such dice usually have."""
        style = cls(body=PAINTS[colour])
        if colour in ("white", "yellow", "pink", "orange"):
            return style
        return replace(style, ink=PAINTS["white"])


@dataclass(frozen=True)
class DrawnDie:
    face: str
    x: float = 0.0
    y: float = 0.0
    turn: float = 0.0
    """Degrees about the vertical."""
    style: DieStyle = field(default_factory=DieStyle)
    tilt: float = 0.0
    """Degrees by which it is cocked, or has tumbled."""
    tilt_towards: float = 0.0
    """The compass of the tilt in degrees: 0 tips the top face to the right, 90 down the picture."""
    lift: float = 0.0
    """The height of its lowest point: 1 on top of another die."""
    sides: tuple[str, str, str, str, str] | None = None
    """The right, left, near, far and bottom faces; by default an ordinary die's."""
    twin: int = 0
    """Picks among a special die's faces that bear the same label."""

    @cached_property
    def rotation(self) -> Array:
        """Columns: the die's own axes in the world."""
        compass = math.radians(self.tilt_towards)
        hinge = np.array([-math.sin(compass), math.cos(compass), 0]) * math.radians(self.tilt)
        spin = np.array([0, 0, math.radians(self.turn)])
        turned = np.asarray(cv2.Rodrigues(hinge)[0] @ cv2.Rodrigues(spin)[0])
        shape = self.style.polyhedron
        return turned @ shape.resting(self._thrown) if shape else turned

    @cached_property
    def centre(self) -> Array:
        half_height = -(self._own_corners * self.style.extent @ self.rotation[2]).min()
        return np.array([self.x, self.y, self.lift + half_height])

    @cached_property
    def corners(self) -> Array:
        return self.place(self._own_corners)

    def place(self, points: Array) -> Array:
        """Where points of a unit cube about the origin lie in the world."""
        return np.asarray(points * self.style.extent @ self.rotation.T + self.centre)

    @property
    def faces(self) -> tuple[str, ...]:
        """Right, left, near, far, top and bottom."""
        if labels := self.style.labels:
            return tuple(labels[(self._thrown + step) % 6] for step in (1, 4, 2, 5, 0, 3))
        sides = self.sides or _ordinary_sides(self.face)
        return (*sides[:4], self.face, sides[4])

    @property
    def _own_corners(self) -> Array:
        return self.style.polyhedron.corners if self.style.polyhedron else _CUBE

    @property
    def _thrown(self) -> int:
        alike = [at for at, label in enumerate(self.style.labels) if label == self.face]
        return alike[self.twin % len(alike)]


def _ordinary_sides(face: str) -> tuple[str, ...]:
    top = int(face) if face in ("1", "2", "3", "4", "5", "6") else 6
    first, second = (low for low in (1, 2, 3) if top not in (low, 7 - low))
    return tuple(str(pips) for pips in (first, 7 - first, second, 7 - second, 7 - top))
