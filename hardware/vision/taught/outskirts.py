"""What lies round a die's top face, which tells a d10 from a d12 that shows the same numeral.

All faces of one die have their neighbours in the same places, whatever is written on them. So the
marks are blurred past reading, and every example speaks for every face.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

import cv2
import numpy as np

from hardware.vision.pose import Array
from hardware.vision.taught.example import MIDDLE, WIDTH, Cutout
from hardware.vision.taught.ink import TURNS, correlate
from hardware.vision.taught.lean import Lean, scatter

_RADII = np.linspace(0.2, 0.48, 5)[:, None, None]
_HEIGHTS = np.sqrt(1 - (_RADII / 0.6) ** 2)
"""Of each ring, as a share of the top face's, on a die that is taken for a ball."""
_BEARINGS = np.arange(TURNS) * math.tau / TURNS
_RINGS = _RADII * np.transpose([np.cos(_BEARINGS), np.sin(_BEARINGS)])
_SHIFTS = scatter(0.1, 0.045) * WIDTH
_BLUR = 2.5
_FEWEST_EXAMPLES = 5
_MOST_TRIALS = 24
_SLACK = 2.0
"""So many times farther from the examples than they are from each other, it is another die."""
_ALIKE = 0.06
"""A distance that is never too far, however well the examples agree."""
_ELSEWHERE = 0.1
"""More is allowed in proportion to the way to the nearest example, since other sides show there."""


class Outskirts:
    def __init__(self, cutouts: Sequence[Cutout], inks: Sequence[Array], lean: Lean) -> None:
        self._lean = lean
        self._places = np.array([cutout.place for cutout in cutouts])
        pairs = list(zip(cutouts, inks, strict=True))
        self._known = np.concatenate([self._spectra(*one, np.zeros((1, 2))) for one in pairs], 1)
        self._most = math.inf
        if len(pairs) >= _FEWEST_EXAMPLES:
            tried = range(0, len(pairs), math.ceil(len(pairs) / _MOST_TRIALS))
            nearest = [np.delete(self._distances(*pairs[at]), at).min() for at in tried]
            self._most = max(_SLACK * float(np.percentile(nearest, 75)), _ALIKE)

    def strangeness(self, cutout: Cutout, ink: Array) -> float:
        """Above 1 for a die of another shape. With too few examples to tell, it is 0."""
        way = np.hypot(*(self._places - cutout.place).T).min()
        return float(self._distances(cutout, ink).min() / (self._most + _ELSEWHERE * way))

    def _distances(self, cutout: Cutout, ink: Array) -> Array:
        """From each example, at the best turn and shift."""
        likeness = correlate(self._spectra(cutout, ink, _SHIFTS), self._known)
        return np.asarray(2 - 2 * likeness.max(axis=(0, 1)))

    def _spectra(self, cutout: Cutout, ink: Array, shifts: Array) -> Array:
        view, offset = self._lean.view(cutout.place), self._lean.offset(cutout.place)
        points = MIDDLE + WIDTH * (_RINGS @ view.T + _HEIGHTS * offset).reshape(-1, 2)
        busy = np.sqrt(cv2.GaussianBlur(np.abs(ink), (0, 0), _BLUR))
        across, down = np.moveaxis(points + shifts[:, None], -1, 0).astype(np.float32, order="C")
        seen = cv2.remap(busy, across, down, cv2.INTER_LINEAR)
        seen = seen / (np.linalg.norm(seen, axis=1, keepdims=True) + 1e-3)
        waves = np.fft.rfft(seen.reshape(len(shifts), -1, TURNS))
        return np.ascontiguousarray(waves.transpose(2, 0, 1), np.complex64)
