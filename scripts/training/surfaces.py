"""Everything that dice might lie on or beside, much of it made to look like pips or dice."""

from __future__ import annotations

import string

import cv2
import numpy as np
from numpy.random import Generator

from hardware.render import textures
from hardware.render.textures import clouds
from hardware.render.view import Array, Paint
from hardware.vision.pose import Pose, rotation

SIDE = 256
SHAPE = (SIDE, SIDE)


def any_paint(rng: Generator) -> Paint:
    level = rng.uniform(15, 250)
    if rng.random() < 0.12:
        level = rng.uniform(170, 255)
        return level * rng.uniform(0.9, 1), level, level
    blue, green, red = level * (1 - rng.random() * rng.random(3))
    return blue, green, red


def surface(rng: Generator) -> Array:
    picture = _material(rng)
    for _ in range(rng.choice([0, 0, 1, 1, 2])):
        cv2.copyTo(_material(rng), _region(rng), picture)
    if rng.random() < 0.5:
        _draw_walls(rng, picture)
    if rng.random() < 0.5:
        for _ in range(rng.integers(1, 9)):
            _draw_clutter(rng, picture)
    if rng.random() < 0.2:
        glare = np.maximum(clouds(rng, SHAPE, 90, 90) - 0.4, 0)
        glare *= 1 + 0.5 * clouds(rng, SHAPE, rng.uniform(1, 12), 1.5)
        picture = cv2.add(picture, textures.painted(glare, (140, 140, 140)))
    return picture


def _material(rng: Generator) -> Array:
    makers = (textures.felt, textures.wood, _carpet, _weave, _spots, _ruled, _ornament)
    maker = makers[rng.choice(7, p=(0.27, 0.17, 0.2, 0.1, 0.08, 0.08, 0.1))]
    picture = maker(rng, SHAPE, any_paint(rng))
    turn = cv2.getRotationMatrix2D((SIDE / 2, SIDE / 2), rng.uniform(0, 360), rng.uniform(1, 1.5))
    return cv2.warpAffine(picture, turn, SHAPE, borderMode=cv2.BORDER_REFLECT)


def _carpet(rng: Generator, shape: tuple[int, int], paint: Paint) -> Array:
    grain = rng.uniform(1, 6)
    pile = clouds(rng, shape, grain, grain * rng.uniform(1, 2)) * rng.uniform(0.03, 0.4)
    return textures.painted(1 + pile + clouds(rng, shape, 20, 30) * rng.uniform(0, 0.15), paint)


def _weave(rng: Generator, shape: tuple[int, int], paint: Paint) -> Array:
    line = np.arange(SIDE, dtype=np.float32) / rng.uniform(0.5, 3)
    wobble = clouds(rng, shape, 12, 12) * rng.uniform(0, 1.5)
    threads = np.sin(line + wobble) * np.sin(line[:, None] * rng.uniform(0.5, 1.5) - wobble)
    if rng.random() < 0.5:
        threads = np.clip((threads + 0.4 * clouds(rng, shape, 4, 4)) * 4 - 1.5, -0.8, 1.5)
    return textures.painted(0.8 + threads * rng.uniform(0.1, 0.8), paint)


def _spots(rng: Generator, shape: tuple[int, int], paint: Paint) -> Array:
    picture = textures.felt(rng, shape, paint)
    pitch = int(rng.integers(10, 40))
    radius, ink = int(pitch * rng.uniform(0.12, 0.4)), any_paint(rng)
    jitter, kept = rng.choice([0, pitch / 3]), rng.choice([0.4, 1])
    for x in range(0, SIDE, pitch):
        for y in range(0, SIDE, pitch):
            if rng.random() < kept:
                centre = (int(x + jitter * rng.normal()), int(y + jitter * rng.normal()))
                cv2.circle(picture, centre, radius, ink, -1, cv2.LINE_AA)
    return picture


def _ruled(rng: Generator, shape: tuple[int, int], paint: Paint) -> Array:
    pitch = int(rng.integers(8, 60))
    tiles = rng.normal(1, rng.choice([0, 0, 0.25]), (SIDE // pitch + 1,) * 2).astype(np.float32)
    brightness = tiles.repeat(pitch, 0).repeat(pitch, 1)[: shape[0], : shape[1]]
    ruled = np.arange(SIDE) % pitch < rng.integers(1, 4)
    brightness[ruled | ruled[:, None]] *= rng.uniform(0.3, 1.3)
    return textures.painted(brightness, paint)


def _ornament(rng: Generator, shape: tuple[int, int], paint: Paint) -> Array:
    picture = _carpet(rng, shape, paint)
    for _ in range(rng.integers(1, 4)):
        size = rng.uniform(5, 35)
        blots = clouds(rng, shape, size, size) + 0.3 * clouds(rng, shape, 3, 3)
        mask = (blots > rng.uniform(0.2, 1.2)).astype(np.uint8)
        cv2.copyTo(textures.felt(rng, shape, any_paint(rng)), mask, picture)
    return picture


def _region(rng: Generator) -> Array:
    mask = np.zeros(SHAPE, np.uint8)
    x, y = (int(value) for value in rng.integers(-60, SIDE + 60, 2))
    if rng.random() < 0.4:
        cv2.circle(mask, (x, y), int(rng.integers(70, 220)), (255,), -1)
    else:
        box = cv2.boxPoints(((x, y), (rng.uniform(90, 400), 400), rng.uniform(0, 180)))
        cv2.fillConvexPoly(mask, box.astype(np.int32), (255,))
    return 255 - mask if rng.random() < 0.3 else mask


def _draw_walls(rng: Generator, picture: Array) -> None:
    """The corner of a tray: nested bands, each side lit differently."""
    centre, turn = tuple(rng.uniform(-40, SIDE + 40, 2)), rng.uniform(0, 90)
    width, timber = rng.uniform(150, 420), _material(rng)
    if rng.random() < 0.6:
        timber = textures.wood(rng, SHAPE, any_paint(rng))
        turn *= rng.integers(2)
    for _ in range(2):
        inner = cv2.boxPoints((centre, (width, width), turn))
        width += rng.uniform(25, 120)
        outer = cv2.boxPoints((centre, (width, width), turn))
        for side in range(4):
            band = np.array([inner[side - 1], inner[side], outer[side], outer[side - 1]], np.int32)
            mask = cv2.fillConvexPoly(np.zeros(SHAPE, np.uint8), band, (255,))
            cv2.copyTo(cv2.convertScaleAbs(timber, alpha=rng.uniform(0.4, 1.2)), mask, picture)


def draw_decoy(rng: Generator, picture: Array) -> Pose:
    """A flat thing of a die's size: a tile, a label, a coin or a counter."""
    size, kind = rng.uniform(24, 60), rng.integers(4)
    tile = _material(rng)[:96, :96] if kind == 0 else textures.felt(rng, (96, 96), any_paint(rng))
    mask = np.full((96, 96), 255, np.uint8)
    if kind == 1 or rng.random() < 0.2:
        lines, ink = int(rng.integers(2, 5)), any_paint(rng)
        for line in range(1, lines + 1):
            origin = (int(rng.integers(4, 24)), line * 86 // lines)
            cv2.putText(tile, _any_text(rng), origin, 0, 2.8 / lines, ink, int(rng.integers(1, 4)))
    if kind == 2:
        mask = cv2.circle(mask * 0, (48, 48), 47, (255,), -1)
        cv2.circle(tile, (48, 48), int(rng.integers(34, 47)), any_paint(rng), int(rng.integers(5)))
    pose = Pose(rng.uniform(20, SIDE - 20, 2), rotation(rng.uniform(0, 7)) * size)
    placing = np.column_stack([pose.axes / 96, pose.outline()[0]])
    cover = cv2.warpAffine(mask, placing, SHAPE).astype(np.float32) / 255
    placed = cv2.warpAffine(tile, placing, SHAPE, borderMode=cv2.BORDER_REPLICATE)
    picture[:] = cv2.blendLinear(placed, picture, cover, 1 - cover)
    return pose


def _any_text(rng: Generator) -> str:
    return "".join(rng.choice(list(string.ascii_letters + string.digits), rng.integers(2, 9)))


def _draw_clutter(rng: Generator, picture: Array) -> None:
    x, y = (int(value) for value in rng.integers(0, SIDE, 2))
    paint, size = any_paint(rng), int(rng.integers(3, 34))
    kind = rng.integers(6)
    if kind == 0:
        text = _any_text(rng)
        cv2.putText(picture, text, (x, y), int(rng.integers(5)), size / 20, paint, size // 10 + 1)
    elif kind == 1:
        end = (int(rng.integers(SIDE)), int(rng.integers(SIDE)))
        cv2.line(picture, (x, y), end, paint, size // 2, cv2.LINE_AA)
    elif kind == 2:
        box = cv2.boxPoints(((x, y), (size * 2, size * rng.uniform(3.2, 7)), rng.uniform(0, 180)))
        cv2.fillConvexPoly(picture, box.astype(np.int32), paint, cv2.LINE_AA)
    elif kind == 3:
        corners = (np.array([x, y]) + rng.normal(0, size, (3, 2))).astype(np.int32)
        cv2.fillConvexPoly(picture, corners, paint, cv2.LINE_AA)
    elif kind == 4:
        step = rng.normal(0, 8, 2)
        for along in range(rng.integers(1, 12)):
            centre = (int(x + along * step[0]), int(y + along * step[1]))
            cv2.circle(picture, centre, size // 8 + 1, paint, -1, cv2.LINE_AA)
    else:
        axes = (size, int(size * rng.uniform(0.4, 1)))
        thickness = int(rng.choice([-1, -1, 2, 5]))
        cv2.ellipse(picture, (x, y), axes, rng.uniform(0, 180), 0, 360, paint, thickness)
