"""Compares colours as ratios, so that a change of light or a shadow can be allowed for."""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np

from hardware.vision.pose import Array

DEEPEST_SHADOW = 0.55
_DARKEST_FLOOR = 45
_VEIL = 0.3
_DARK = 16
"""Added to every level before its logarithm, since the hue of something dark is noise."""


def logarithm(picture: Array) -> Array:
    return np.asarray(np.log(picture.astype(np.float32) + _DARK))


def veiled(levels: Array) -> Array:
    """Logarithms made paler: the weak channels of a vivid colour swing with the white balance."""
    return np.asarray(
        np.logaddexp(levels, levels.max(axis=-1, keepdims=True) + np.log(_VEIL)), np.float32
    )


def lift_for(floor_colour: Array) -> float:
    """What to add to every level over a floor so dark that its tints are the camera's noise."""
    return max(0.0, _DARKEST_FLOOR - float(floor_colour.max()))


def gains(before: Array | Sequence[float], now: Array) -> Array:
    return np.asarray(np.clip((now + _DARK) / np.add(before, _DARK), 0.4, 2.5))


def unlikeness(ratios: Array, darker: float, brighter: float) -> Array:
    """How far logarithms of colour ratios are from a mere change of light within these limits."""
    blue, green, red = cv2.split(ratios)
    brightness = (blue + green + red) / 3
    hue = cv2.max(cv2.max(blue, green), red) - cv2.min(cv2.min(blue, green), red)
    excess = np.abs(brightness - np.clip(brightness, -darker, brighter))
    # A shadow greys a strong colour in proportion to its depth.
    return np.asarray(excess + np.maximum(hue + 0.3 * np.clip(brightness, -darker, 0), 0))
