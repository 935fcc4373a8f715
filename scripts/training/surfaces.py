"""Everything that dice might lie on, much of it made to look like pips or dice."""

from __future__ import annotations

import cv2
import numpy as np
from numpy.random import Generator

from hardware.render import textures
from hardware.render.textures import clouds
from hardware.render.view import Array, Paint

SIDE = 256
SHAPE = (SIDE, SIDE)


def any_paint(rng: Generator) -> Paint:
    level = rng.uniform(15, 250)
    if rng.random() < 0.12:
        level = rng.uniform(170, 255)
        return level * rng.uniform(0.9, 1), level, level
    blue, green, red = level * (1 - rng.random() * rng.random(3))
    return blue, green, red


def surface(rng: Generator, like: Paint) -> Array:
    """Now and then it has the paint `like`, in which a die is hard to see."""
    picture, chance = material(rng), rng.random()
    if chance < 0.12:
        picture = cv2.convertScaleAbs(textures.felt(rng, SHAPE, like), alpha=rng.uniform(0.7, 1.05))
    elif chance < 0.22:
        picture = textures.felt(rng, SHAPE, tuple(rng.uniform(2, 30) * rng.uniform(0.6, 1, 3)))
    if rng.random() < (0.7 if 0.12 < chance < 0.22 else 0.1):
        textures.sprinkle(rng, picture, int(rng.integers(5, 150)))
    for _ in range(rng.choice([0, 0, 0, 1, 1, 2])):
        cv2.copyTo(material(rng), _region(rng), picture)
    if rng.random() < 0.5:
        _draw_walls(rng, picture)
    if rng.random() < 0.2:
        glare = np.maximum(clouds(rng, SHAPE, 90, 90) - 0.4, 0)
        glare *= 1 + 0.5 * clouds(rng, SHAPE, rng.uniform(1, 12), 1.5)
        picture = cv2.add(picture, textures.painted(glare, (140, 140, 140)))
    return picture


def material(rng: Generator) -> Array:
    shares = {textures.felt: 20, textures.wood: 11, _carpet: 14, _weave: 8, _spots: 6, _ruled: 9}
    shares |= {_ornament: 7, _planks: 7, _grille: 11, _mosaic: 7}
    maker = list(shares)[rng.choice(len(shares), p=np.array(list(shares.values())) / 100)]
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


def _grille(rng: Generator, shape: tuple[int, int], paint: Paint) -> Array:
    """Bars, stripes or checks, often with far more contrast than any die has."""
    other = any_paint(rng)
    if rng.random() < 0.6:
        extremes = [rng.uniform(0, 40, 3), rng.uniform(170, 300, 3)]
        paint, other = (tuple(extreme) for extreme in rng.permutation(extremes))
    pitch, weight = rng.uniform(5, 22), rng.uniform(0.15, 0.5)
    down, across = (np.arange(SIDE) / (pitch * rng.uniform(0.8, 1.25)) % 1 < weight for _ in "yx")
    bars = (across | down[:, None], across ^ down[:, None], np.tile(across, (SIDE, 1)))
    picture = textures.felt(rng, shape, paint)
    picture[bars[rng.choice(3, p=(0.6, 0.2, 0.2))]] = np.minimum(other, 255)
    return picture


def _mosaic(rng: Generator, shape: tuple[int, int], paint: Paint) -> Array:
    """Flat squares of a die's size, as on a game board or a printed mat."""
    count = int(rng.integers(5, 12))
    tiles = np.array(paint) * rng.normal(1, 0.2, (count, count, 1))
    for row, column in rng.integers(count, size=(rng.integers(2, 3 * count), 2)):
        tiles[row, column] = any_paint(rng)
    picture = cv2.resize(tiles.clip(0, 255).astype(np.uint8), shape, None, 0, 0, cv2.INTER_NEAREST)
    joints = np.arange(SIDE) * count % SIDE < count * rng.integers(4)
    picture[joints | joints[:, None]] //= 2
    return cv2.GaussianBlur(picture, (0, 0), rng.uniform(0.4, 2))


def _planks(rng: Generator, shape: tuple[int, int], paint: Paint) -> Array:
    """Loud wood, with knots and patches of other hues."""
    grain = 1 + clouds(rng, shape, 50, 2) * rng.uniform(0.05, 0.3)
    for _ in range(rng.integers(5)):
        x, y, length = (int(value) for value in rng.integers((0, 0, 4), (SIDE, SIDE, 22)))
        cv2.ellipse(grain, (x, y), (length, length // 2), 0, 0, 360, (rng.uniform(0.2, 0.7),), -1)
    grain += clouds(rng, shape, 3, 3) * rng.uniform(0, 0.15)
    planes = [grain * level * (1 + 0.12 * clouds(rng, shape, 60, 20)) for level in paint]
    return np.asarray(cv2.merge(planes).clip(0, 255), np.uint8)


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
    width, timber = rng.uniform(150, 420), material(rng)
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
