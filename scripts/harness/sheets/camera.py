"""Photographs a flat page: bent, folded, tilted, shaded and a little out of focus."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np


@dataclass(frozen=True)
class Camera:
    longest_side: int = 2000
    turn: float = 0
    """In degrees clockwise, besides a few at random."""
    tilt: float = 0.04
    """How far perspective may move each corner, as a share of the page."""
    bend: float = 0.006
    shadow: float = 0.3
    blur: float = 0.8
    """In pixels."""
    noise: float = 3
    glare: float = 0
    """The share of the print's contrast that a lamp's reflection takes, at its middle."""


def photograph(
    page: np.ndarray, camera: Camera, random: np.random.Generator
) -> tuple[np.ndarray, Callable[[np.ndarray], np.ndarray]]:
    """The picture, and a function that finds the page's points in it."""
    size = np.array(page.shape[1::-1], float)
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * size
    angle = np.radians(camera.turn + random.uniform(-4, 4))
    turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    seen = (corners + random.uniform(-1, 1, (4, 2)) * camera.tilt * size) @ turn
    seen -= seen.min(axis=0) - 0.06 * size.max()
    extent = seen.max(axis=0) + 0.06 * size.max()
    scale = camera.longest_side / extent.max()
    width, height = (int(side) for side in extent * scale)
    view = cv2.getPerspectiveTransform(np.float32(corners), np.float32(seen * scale))
    phases, fold = random.uniform(0, 2 * np.pi, 2), random.uniform(0.35, 0.65)

    def bent(points):
        x, y = np.moveaxis(points / size, -1, 0)
        sideways = np.sin(4 * y + phases[0]) + 4 * np.abs(y - fold)
        return camera.bend * size[0] * np.stack([sideways, np.sin(6 * x + y + phases[1])], -1)

    def locate(points):
        flat = points
        for _ in range(8):
            flat = points - bent(flat)
        return cv2.perspectiveTransform(flat.reshape(1, -1, 2), view).reshape(points.shape)

    x, y = ((np.arange(100) + 0.5) * side / 100 for side in (width, height))
    mesh = cv2.perspectiveTransform(np.dstack(np.meshgrid(x, y)), np.linalg.inv(view))
    places = cv2.resize(np.float32(mesh + bent(mesh)), (width, height))
    page = cv2.GaussianBlur(page, (0, 0), 0.4 / scale)
    page[int(fold * size[1]) :][:2] //= 8
    page[int(fold * size[1]) :][:2] *= 7
    picture = cv2.remap(page, places, None, cv2.INTER_LINEAR, borderValue=(45, 75, 115))
    shade = np.float32(1 - camera.shadow * random.random((4, 4)))
    light = cv2.resize(shade, (width, height), interpolation=cv2.INTER_CUBIC)[..., None]
    picture = cv2.GaussianBlur(picture, (0, 0), camera.blur) * light
    if camera.glare:
        middle = random.uniform(0.3, 0.7, 2) * (width, height)
        spot = np.exp(
            -((np.hypot(*np.meshgrid(x - middle[0], y - middle[1])) / (0.1 * height)) ** 2)
        )
        veil = cv2.resize(np.float32(camera.glare * spot), (width, height))[..., None]
        picture += (240 - picture) * veil
    picture += camera.noise * random.standard_normal((height, width, 1), np.float32)
    return picture.clip(0, 255).astype(np.uint8), locate
