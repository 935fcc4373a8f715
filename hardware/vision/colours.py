"""Names the dice's colours, whatever the colour of the light."""

from __future__ import annotations

import colorsys
import math
from collections.abc import Sequence

import numpy as np

from hardware.vision.pips import PipCount
from hardware.vision.pose import Array

_SWATCHES = (
    # Hue in degrees, saturation, and brightness beside a white die.
    ("white", 0, 0.0, 1.0), ("white", 45, 0.2, 0.9), ("white", 0, 0.0, 0.75),
    ("grey", 0, 0.0, 0.5),
    ("black", 0, 0.0, 0.12), ("black", 0, 0.0, 0.25),
    ("red", 0, 0.75, 0.85), ("red", 355, 0.7, 0.45), ("red", 0, 0.58, 0.8),
    ("orange", 26, 0.8, 1.0),
    ("yellow", 52, 0.75, 0.95), ("yellow", 56, 0.5, 0.9), ("yellow", 60, 0.37, 0.95),
    ("green", 135, 0.65, 0.6), ("green", 95, 0.6, 0.75), ("green", 160, 0.6, 0.4),
    ("blue", 220, 0.72, 0.8), ("blue", 228, 0.6, 0.4), ("blue", 200, 0.5, 0.9),
    ("purple", 275, 0.58, 0.6), ("purple", 295, 0.5, 0.45),
    ("pink", 335, 0.4, 1.0), ("pink", 325, 0.62, 0.95),
    ("brown", 24, 0.6, 0.45),
)  # fmt: skip
_MOST_TINT = 0.5
"""No household light makes white more saturated than this."""
_LEMON_HUES = (48, 75)
_MOST_LEMON_TINT = 0.27
"""Lamps make white orange or blue, but hardly lemon: that is a pale yellow die."""


def whitest(faces: Sequence[PipCount]) -> Array | None:
    """How white looks in this picture, judged from pale dice and pale pips."""
    pale = [pale for face in faces if (pale := _pale_part(face)) is not None]
    if not pale:
        return None
    brightest = max(float(colour.max()) for colour in pale)
    best = min(pale, key=lambda colour: _saturation(colour) + 0.5 * (1 - colour.max() / brightest))
    return np.asarray(best * brightest / best.max())


def balance(faces: Sequence[PipCount], known_white: Array | None = None) -> list[Array]:
    """Each die's colour as it would be if white were (1, 1, 1)."""
    white = whitest(faces) if known_white is None else known_white
    if white is None:
        white = np.full(3, max([150.0, *(float(face.body.max()) for face in faces)]))
    return [face.body / np.maximum(_white_near(face, white), 1) for face in faces]


def distances(colour: Array) -> dict[str, float]:
    """How far a balanced colour is from each name."""
    blue, green, red = colour.tolist()
    hue, _, brightness = colorsys.rgb_to_hsv(red, green, blue)
    # The hue of something very dark is mostly noise.
    saturation = (brightness - min(blue, green, red)) / (brightness + 0.1)
    nearest: dict[str, float] = {}
    for name, swatch_hue, swatch_saturation, swatch_brightness in _SWATCHES:
        turn = math.sin(math.pi * (hue - swatch_hue / 360))
        distance = math.hypot(
            3 * turn * math.sqrt(saturation * swatch_saturation),
            saturation - swatch_saturation,
            0.7 * (min(brightness, 1) - swatch_brightness),
        )
        nearest[name] = min(distance, nearest.get(name, math.inf))
    return nearest


def _saturation(colour: Array) -> float:
    return float(1 - colour.min() / max(colour.max(), 1))


def _may_be_white(colour: Array) -> bool:
    hue = 360 * colorsys.rgb_to_hsv(*colour[::-1].tolist())[0]
    is_lemon = _LEMON_HUES[0] < hue < _LEMON_HUES[1]
    return _saturation(colour) < (_MOST_LEMON_TINT if is_lemon else _MOST_TINT)


def _has_pale_pips(face: PipCount) -> bool:
    return face.ink is not None and bool(face.ink.sum() > face.body.sum())


def _pale_part(face: PipCount) -> Array | None:
    # A pip's rim is blurred into the body, so its paint lies a little beyond what is measured.
    if face.ink is not None and _has_pale_pips(face):
        colour = np.clip(face.ink + 0.3 * (face.ink - face.body), 1, 255)
    else:
        colour = np.maximum(face.body, 1)
    return np.asarray(colour) if _may_be_white(colour) else None


def _white_near(face: PipCount, white: Array) -> Array:
    """White at this die, which may lie in a shadow: its own palest part says how deep."""
    pale = _pale_part(face)
    if pale is None:
        return white
    return np.asarray(white * np.clip(pale.max() / white.max(), 0.6, 1.3))
