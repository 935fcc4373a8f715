"""Numerals and icons for the faces of special dice."""

from __future__ import annotations

import math
import zlib
from dataclasses import dataclass

import cv2
import numpy as np

from hardware.render.artwork import TILE
from hardware.render.view import Array

_FINE = 4 * TILE
_CROSS = [(1, 1), (1, 4), (-1, 4), (-1, 1), (-4, 1), (-4, -1)]
_ARROW = [(0, -4), (3, 0), (1, 0), (1, 4), (-1, 4), (-1, 0), (-3, 0)]
_FLAG = [(-2.4, 4), (-2.4, -4), (3.6, -1.8), (-1.2, 0.4), (-1.2, 4)]


@dataclass(frozen=True)
class Marks:
    """A short name is engraved as it is, a 6 or 9 with a dot. A word stands for an icon."""

    font: int = cv2.FONT_HERSHEY_DUPLEX
    height: float = 0.52
    """As a share of the face."""

    def ink(self, face: str) -> Array:
        tile = np.zeros((_FINE, _FINE), np.uint8)
        if face.isalpha() and len(face) > 2:
            _draw_icon(tile, face)
        else:
            self._write(tile, face)
        return cv2.resize(tile, (TILE, TILE), interpolation=cv2.INTER_AREA).astype(np.float32) / 255

    def hollow(self, face: str) -> Array:
        return np.asarray(cv2.GaussianBlur(self.ink(face), (0, 0), 1) * 0.03)

    def _write(self, tile: Array, text: str) -> None:
        # Fonts and their measures differ between versions of OpenCV, so the ink itself is fitted.
        page = np.zeros((_FINE, _FINE * (len(text) + 1)), np.uint8)
        cv2.putText(page, text, (20, 190), self.font, 4, (255,), 10, cv2.LINE_AA)
        left, top, width, height = cv2.boundingRect(page)
        if not width:
            return
        tall = round(self.height * _FINE)
        wide = round(min(width * tall / height, 0.72 * _FINE))
        written = cv2.resize(page[top : top + height, left : left + width], (wide, tall))
        row, column = (_FINE - tall) // 2, (_FINE - wide) // 2
        tile[row : row + tall, column : column + wide] = written
        if text in ("6", "9"):
            cv2.circle(tile, (column + wide + 20, row + tall - 12), 15, (255,), cv2.FILLED)


def _draw_icon(tile: Array, name: str) -> None:
    middle, unit = _FINE // 2, _FINE // 13

    def polygon(points: Array) -> None:
        cv2.fillPoly(tile, [(np.asarray(points) * unit + middle).astype(np.int32)], (255,))

    def star(radii: list[float]) -> None:
        bearings = np.arange(len(radii)) * math.tau / len(radii)
        polygon(np.transpose([np.sin(bearings) * radii, -np.cos(bearings) * radii]))

    if name == "star":
        star([4.4, 1.8] * 5)
    elif name == "ring":
        cv2.circle(tile, (middle, middle), 3 * unit, (255,), unit * 3 // 2)
    elif name == "square":
        cv2.rectangle(tile, (middle - 3 * unit,) * 2, (middle + 3 * unit,) * 2, (255,), unit)
    elif name == "moon":
        cv2.circle(tile, (middle, middle), 4 * unit, (255,), cv2.FILLED)
        cv2.circle(tile, (middle + 2 * unit, middle), 3 * unit, (0,), cv2.FILLED)
    elif name == "cross":
        polygon(np.concatenate([_CROSS, np.negative(_CROSS)]))
    elif name == "arrow":
        polygon(np.array(_ARROW))
    elif name in ("flag", "logo"):
        polygon(np.array(_FLAG))
    else:
        star(np.random.default_rng(zlib.crc32(name.encode())).choice([1.0, 4.4], 12).tolist())
