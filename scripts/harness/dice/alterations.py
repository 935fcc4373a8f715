"""What another camera, mount or lamp might have made of the same scene."""

from __future__ import annotations

from collections.abc import Callable

import cv2
import numpy as np

from hardware.vision.pose import Array

Alteration = Callable[[Array], Array]


def unaltered(picture: Array) -> Array:
    return picture


def _mirrored(picture: Array) -> Array:
    return cv2.flip(cv2.rotate(picture, cv2.ROTATE_90_CLOCKWISE), 0)


def _turned(picture: Array) -> Array:
    """By 20 degrees, and shrunk so that the corners stay in view."""
    height, width = picture.shape[:2]
    turn = cv2.getRotationMatrix2D((width / 2, height / 2), 20, 0.7)
    return cv2.warpAffine(picture, turn, (width, height), borderValue=cv2.mean(picture))


def _small(picture: Array) -> Array:
    scale = 480 / max(picture.shape)
    small = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    jpeg = cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, 40])[1]
    return np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR))


def _dim(picture: Array) -> Array:
    noise = np.random.default_rng(0).standard_normal(picture.shape, np.float32)
    return np.asarray(np.clip(picture * np.float32(0.35) + 3 * noise, 0, 255), np.uint8)


def _tinted(picture: Array) -> Array:
    return cv2.transform(picture, np.diag([0.7, 1.0, 1.25]))


def _blurred(picture: Array) -> Array:
    return cv2.GaussianBlur(picture, (0, 0), max(picture.shape) / 400)


ALTERATIONS: dict[str, Alteration] = {
    "mirrored": _mirrored,
    "turned": _turned,
    "small": _small,
    "dim": _dim,
    "tinted": _tinted,
    "blurred": _blurred,
}
