"""Knows dots, dashes and rings by their shape: the recogniser was not taught them."""

from __future__ import annotations

import cv2
import numpy as np

from hardware.vision.print.ink import Blot, Ink
from hardware.vision.print.shapes import Box

_BEARINGS = np.linspace(0, 2 * np.pi, 28, endpoint=False)
_RADII = np.arange(0.5, 1.5, 0.07)
"""In text heights."""
_FAINTEST_RING = 0.07
"""As a share of the contrast of the print inside it."""


def is_dot(blot: Blot, ink: Ink, light: bool) -> bool:
    """A disc that is solid to its middle. A blurred figure is tall, or paler in its loops."""
    box = blot.box
    if not (0.74 < box.width / box.height < 1.4 and 0.22 < box.height / ink.text_height < 1.4):
        return False
    depth = cv2.resize(ink.depth(box, light), (15, 15)).astype(float)
    reach = np.hypot(*(np.mgrid[:15, :15] - 7)) / 7.5
    return bool(
        blot.mask.mean() > 0.66
        and depth[reach < 0.25].min() > 0.88 * depth.max()
        and depth[reach < 0.55].min() > 0.68 * depth.max()
        and depth[reach > 1.2].mean() < 0.42 * depth.max()
    )


def is_dash(blot: Blot, text_height: float) -> bool:
    box = blot.box
    return bool(
        box.height < 0.36 * text_height
        and max(1.5 * box.height, 0.22 * text_height) < box.width < 2.2 * text_height
        and blot.mask.mean() > 0.55
    )


def ring_around(printed: Box, ink: Ink, light: bool) -> Box | None:
    """The ring about some print, which may be all or part of the ring itself."""
    height = ink.text_height
    if printed.width > 3 * height:
        return None
    window = Box(printed.x, printed.y, printed.x, printed.y).grown(2 * height, 2 * height)
    window = window.snapped(ink.grey)
    darkness = window.crop(ink.grey).astype(np.float32) * (1 if light else -1)
    shifts = np.linspace(-0.3, 0.3, 7) * height
    x, y, wide = (
        grid.reshape(-1, 1, 1)
        for grid in np.meshgrid(printed.x + shifts, printed.y + shifts, (0.82, 0.91, 1, 1.1, 1.22))
    )
    radii = _RADII[:, None] * height
    across = x - window.left - 0.5 + wide * radii * np.cos(_BEARINGS)
    down = y - window.top - 0.5 + radii * np.sin(_BEARINGS)
    places = (each.reshape(len(x), -1).astype(np.float32) for each in (across, down))
    rays = cv2.remap(darkness, next(places), next(places), cv2.INTER_LINEAR).reshape(across.shape)
    ridges = rays[:, 2:-2] - np.maximum(rays[:, :-4], rays[:, 4:])
    # Most of the way round will do, for a ring may touch a rule.
    scores = np.sort(ridges, axis=2)[..., len(_BEARINGS) // 5]
    best, radius = np.unravel_index(scores.argmax(), scores.shape)
    centre = Box(x[best, 0, 0], y[best, 0, 0], x[best, 0, 0], y[best, 0, 0])
    ring = centre.grown(wide[best, 0, 0] * radii[radius + 2, 0], radii[radius + 2, 0])
    inside = float(ink.depth(centre.grown(ring.width / 5, ring.height / 5), light).max())
    # Brackets between two rules come close to a ring, but are far from even.
    least = max(_FAINTEST_RING * inside, 0.2 * float(np.median(ridges[best, radius])), 3)
    holds_print = inside > 0.6 * ink.contrast(ring, light)
    return ring if holds_print and scores.max() > least else None
