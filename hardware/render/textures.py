"""Seeded surfaces for a tray or a table to be made of."""

from __future__ import annotations

import cv2
import numpy as np

from hardware.render.view import Array, Paint


def clouds(rng: np.random.Generator, shape: tuple[int, int], across: float, down: float) -> Array:
    """Smooth noise of about unit spread, with features of the given width and height."""
    coarse = (int(shape[0] / down) + 2, int(shape[1] / across) + 2)
    noise = rng.standard_normal(coarse, dtype=np.float32)
    return cv2.resize(noise, shape[::-1], interpolation=cv2.INTER_CUBIC)


def painted(brightness: Array, paint: Paint) -> Array:
    planes = [cv2.convertScaleAbs(np.maximum(brightness, 0), alpha=level) for level in paint]
    return cv2.merge(planes)


def felt(rng: np.random.Generator, shape: tuple[int, int], paint: Paint) -> Array:
    fibres = 0.035 * clouds(rng, shape, 1.5, 1.5) + 0.02 * clouds(rng, shape, 60, 60)
    return painted(1 + fibres, paint)


def wood(rng: np.random.Generator, shape: tuple[int, int], paint: Paint) -> Array:
    rows = np.arange(shape[0], dtype=np.float32)[:, None]
    rings = rows / rng.uniform(6, 22) + clouds(rng, shape, 260, 50) * rng.uniform(0.2, 1.2)
    grain = (rings % 1) ** 3 * rng.uniform(0.08, 0.35)
    return painted(1.05 - grain + 0.04 * clouds(rng, shape, 40, 1.5), paint)


def sprinkle(rng: np.random.Generator, picture: Array, specks: int) -> None:
    """Dust and lint."""
    for x, y, level in rng.uniform((0, 0, 50), (*picture.shape[1::-1], 240), (specks, 3)):
        end = np.array([x, y]) + rng.normal(0, rng.choice([0.5, 0.5, 3]), 2)
        start, width = (int(x), int(y)), int(rng.choice([1, 1, 1, 2]))
        cv2.line(picture, start, (int(end[0]), int(end[1])), (level,) * 3, width, cv2.LINE_AA)
