"""A dice tray under a camera."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import cv2
import numpy as np

from hardware.render import textures
from hardware.render.die import DieStyle, DrawnDie
from hardware.render.hand import Hand, draw_hand
from hardware.render.shading import draw_dice
from hardware.render.view import Array, Light, Paint, Viewpoint
from hardware.vision.reading import Frame

_WALL_HEIGHT = 1.6
_WALL_WIDTH = 0.6
_PLACING_TRIES = 500


@dataclass(frozen=True)
class DrawnTray:
    """Keep one and render from it again and again: the empty tray is drawn only once."""

    view: Viewpoint = field(default_factory=Viewpoint)
    light: Light = field(default_factory=Light)
    floor: Paint = (58, 112, 34)
    wooden_floor: bool = False
    walls: Paint = (62, 112, 164)
    half_width: float = 6.2
    half_height: float = 4.4
    """The floor reaches this many die widths either side of the middle."""
    noise: float = 2.0
    """The camera's noise, in grey levels."""
    seed: int = 0

    def render(
        self,
        dice: Sequence[DrawnDie] = (),
        hand: Hand | None = None,
        *,
        tint: tuple[float, float, float] | None = None,
        frame_number: int = 0,
    ) -> Frame:
        """The camera's picture. `tint` replaces the light's; `frame_number` varies the noise."""
        picture = self._empty.copy()
        draw_dice(picture, dice, self.view, self.light)
        if hand is not None:
            draw_hand(picture, hand, self.view, self.light)
        lit = cv2.transform(picture, np.diag(tint or self.light.tint))
        row, column = np.random.default_rng(frame_number).integers(64, size=2)
        grain = self._grain[row : row + self.view.height, column : column + self.view.width]
        return np.asarray(cv2.add(lit, grain, dtype=cv2.CV_8U), np.uint8)

    def scatter(
        self, rng: np.random.Generator, faces: Sequence[str], styles: Sequence[DieStyle]
    ) -> list[DrawnDie]:
        """Dice at rest in random places, some against a wall or each other."""
        dice: list[DrawnDie] = []
        for face, style in zip(faces, styles, strict=True):
            dice.append(self._place(rng, face, style, dice))
        return dice

    def _place(
        self, rng: np.random.Generator, face: str, style: DieStyle, lying: list[DrawnDie]
    ) -> DrawnDie:
        twin = int(rng.integers(style.labels.count(face))) if style.labels else 0
        for _ in range(_PLACING_TRIES):
            turn = rng.uniform(0, 360)
            reach = style.size * math.sin(math.radians(turn % 90 + 45)) / math.sqrt(2)
            if style.polyhedron:
                reach = float(
                    np.abs(DrawnDie(face, 0, 0, turn, style, twin=twin).corners[:, :2]).max()
                )
            limits = np.array([self.half_width, self.half_height]) - reach
            spot = rng.uniform(-1.1, 1.1, 2) * limits
            if lying and rng.random() < 0.3:
                spot = lying[-1].centre[:2] + rng.uniform(-1.3, 1.3, 2)
            x, y = np.clip(spot, -limits, limits)
            die = DrawnDie(face, float(x), float(y), turn, style, twin=twin)
            if not any(overlap(die, other) for other in lying):
                return die
        raise ValueError(f"The tray has no room for {len(lying) + 1} dice.")

    @cached_property
    def _grain(self) -> Array:
        shape = (self.view.height + 64, self.view.width + 64, 3)
        noise = np.random.default_rng(self.seed).standard_normal(shape, dtype=np.float32)
        return np.asarray(np.rint(noise * self.noise), np.int8)

    @cached_property
    def _empty(self) -> Array:
        rng = np.random.default_rng(self.seed)
        shape = (self.view.height, self.view.width)
        picture = textures.felt(rng, shape, (120, 134, 146))
        timber = textures.wood(rng, shape, self.walls)
        floor = (textures.wood if self.wooden_floor else textures.felt)(rng, shape, self.floor)
        foot, lip = self._outline(0, 0), self._outline(0, _WALL_HEIGHT)
        _paste(picture, timber, self._outline(_WALL_WIDTH, _WALL_HEIGHT))
        for side, inward in enumerate(((0, 1), (-1, 0), (0, -1), (1, 0))):
            wall = np.array([foot[side], foot[(side + 1) % 4], lip[(side + 1) % 4], lip[side]])
            brightness = 0.68 + 0.3 * float(self.light.unit[:2] @ inward)
            _paste(picture, cv2.convertScaleAbs(timber, alpha=brightness), wall)
        _paste(picture, cv2.multiply(floor, self._wall_shadow(), scale=1 / 255), foot)
        return picture

    def _wall_shadow(self) -> Array:
        shade = np.full((self.view.height, self.view.width, 3), 255 * self.light.ambient, np.uint8)
        slide = -self.light.unit[:2] / self.light.unit[2] * _WALL_HEIGHT * self.view.scale
        cv2.fillConvexPoly(shade, (self._outline(0, 0) + slide).astype(np.int32), (255, 255, 255))
        box = (int(self.light.softness * self.view.scale * 3) + 1,) * 2
        return cv2.blur(cv2.blur(shade, box), box)

    def _outline(self, outset: float, height: float) -> Array:
        x, y = self.half_width + outset, self.half_height + outset
        return self.view.project(
            [(-x, -y, height), (x, -y, height), (x, y, height), (-x, y, height)]
        )


def overlap(first: DrawnDie, second: DrawnDie) -> bool:
    """Whether two dice lying flat would have to share some floor."""
    if any(die.style.polyhedron or die.style.length != 1 for die in (first, second)):
        hulls = [cv2.convexHull(die.corners[:, :2].astype(np.float32)) for die in (first, second)]
        return bool(cv2.intersectConvexConvex(hulls[0], hulls[1])[0] > 0)
    one, other = [
        ((die.x * 100, die.y * 100), (die.style.size * 99,) * 2, die.turn)
        for die in (first, second)
    ]
    return bool(cv2.rotatedRectangleIntersection(one, other)[0] != cv2.INTERSECT_NONE)


def _paste(picture: Array, surface: Array, outline: Array) -> None:
    mask = np.zeros(picture.shape[:2], np.uint8)
    cv2.fillConvexPoly(mask, np.rint(outline).astype(np.int32), (255,))
    cv2.copyTo(surface, mask, picture)
