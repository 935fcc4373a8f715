"""A hand reaching over the tray."""

from __future__ import annotations

import math
from dataclasses import dataclass

import cv2
import numpy as np

from hardware.render.view import Array, Light, Paint, Viewpoint

_COARSENESS = 4
"""A hand has no fine detail, so it is drawn this many times smaller and enlarged."""


@dataclass(frozen=True)
class Hand:
    x: float = 0.0
    y: float = 0.0
    """The middle of the palm."""
    pointing: float = -90.0
    """Degrees: 0 points the fingers to the right, -90 up the picture."""
    skin: Paint = (128, 156, 208)
    spread: float = 0.5
    curl: float = 0.0
    """From 0, an open hand, to 1, a fist."""
    size: float = 1.0


def draw_hand(picture: Array, hand: Hand, view: Viewpoint, light: Light) -> Array:
    """Paints the hand and its shadow, and returns how much of each pixel it covers."""
    small = (view.height // _COARSENESS, view.width // _COARSENESS)
    unit = view.scale * hand.size / _COARSENESS
    palm = view.project((hand.x, hand.y, 0)) / _COARSENESS
    cosine, sine = math.cos(math.radians(hand.pointing)), math.sin(math.radians(hand.pointing))
    mask = np.zeros(small, np.uint8)
    for start, end, width in _bones(hand):
        ends = palm + np.array([start, end]) @ np.array([[cosine, sine], [-sine, cosine]]) * unit
        first, last = ((int(x), int(y)) for x, y in ends)
        cv2.line(mask, first, last, (255,), max(1, int(width * unit)), cv2.LINE_AA)

    inside = cv2.distanceTransform(mask, cv2.DIST_L2, 3)
    relief = cv2.GaussianBlur(np.sqrt(np.minimum(inside / unit, 1.5)), (0, 0), 0.8)
    down, across = np.gradient(relief * unit)
    lit = 0.62 + 0.3 * relief - 0.25 * (across * light.unit[0] + down * light.unit[1])
    skin = np.clip(lit[..., None] * np.array(hand.skin, np.float32), 0, 255).astype(np.uint8)
    offset = -light.unit[:2] * unit * 1.5
    shadow = cv2.warpAffine(mask, np.array([[1, 0, offset[0]], [0, 1, offset[1]]]), small[::-1])
    shade = 1 - cv2.GaussianBlur(shadow, (0, 0), unit * 0.3) / 255 * (1 - light.ambient)

    full = (view.width, view.height)
    cover = cv2.resize(mask, full).astype(np.float32) / 255
    levels = cv2.resize((shade * 255).astype(np.uint8), full)
    shaded = cv2.multiply(picture, cv2.cvtColor(levels, cv2.COLOR_GRAY2BGR), scale=1 / 255)
    picture[:] = cv2.blendLinear(cv2.resize(skin, full), shaded, cover, 1 - cover)
    return cover


def _bones(hand: Hand) -> list[tuple[tuple[float, float], tuple[float, float], float]]:
    """Each part as a thick line from the middle of the palm, with the fingers along x."""
    bones = [((-30.0, 0.0), (-2.0, 0.0), 3.4), ((-1.5, -1.4), (0.9, -3 - hand.spread), 1.3)]
    for side, length in ((-1.65, 4.3), (-0.55, 4.8), (0.55, 4.4), (1.65, 3.5)):
        reach = length * (1 - 0.8 * hand.curl)
        tip = (2 + reach, side * (1 + hand.spread * reach * 0.16))
        bones += [((-1.6, side * 0.8), (1.6, side * 0.92), 1.6), ((1.6, side), tip, 1.0)]
    return bones
