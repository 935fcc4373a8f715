"""The two small networks: what they take, what they give, and how they are run."""

from __future__ import annotations

import threading
from pathlib import Path

import cv2
import numpy as np

from hardware.vision.pose import Array

MODELS = Path(__file__).with_name("models")

STRIDE = 8
"""The finder answers once for each square of this many pixels."""
FINDER_SIZE = 24.0
"""The width of face that the finder knows best. It copes with 0.6 to 1.8 times this."""
SCORE, HAND, FOUND_OFFSET, FOUND_SIZE, FOUND_TURN = 0, 1, slice(2, 4), 4, slice(5, 7)
BODY, BODY_OFFSET, BODY_WIDTH = 7, slice(8, 10), 10
"""The outputs before these are for the top of a cube, and these for the whole of any die."""
FINDER_OUTPUTS = 11
FINDER_BODY = 1.4 * FINDER_SIZE
_FINDER_REACH = 7
"""Each answer depends on pixels up to this many squares away."""
_MOST_PIXELS_AT_ONCE = 200_000
_SMALL_TO_SHRINK = 8
"""More than the small looks that an uncalibrated picture gets between two large ones."""

CROP_PIXELS = 48
CROP_SPAN = 1.8
"""The inspector sees this many face widths."""
OTHER_MARKS, NO_DIE = 7, 8
"""The kinds of crop that follow the seven counts of pips."""
KINDS, COVERED, RAISED = slice(0, 9), 9, 10
OFFSET, SIZE, SHAPE, LEAN = slice(11, 13), 13, slice(14, 18), slice(18, 20)
INSPECTOR_OUTPUTS = 20

_loaded = threading.local()


def standardise(picture: Array, rows: slice = slice(None)) -> Array:
    """Takes the whole picture's exposure and most of its tint out of some rows. Channels first."""
    mean, spread = cv2.meanStdDev(picture)
    gain = 1 / (float(spread.mean()) + 6)
    planes = picture[rows].transpose(2, 0, 1).astype(np.float32, order="C")
    planes -= mean.astype(np.float32).reshape(3, 1, 1)
    planes *= gain
    return planes


def chance(logits: Array) -> Array:
    return np.asarray(1 / (1 + np.exp(-np.clip(logits, -30, 30))))


def run_inspector(crop: Array) -> Array:
    return _forward("inspector", standardise(crop))


def run_finder(picture: Array) -> Array:
    """A large picture is taken in overlapping halves: the same answer in 10 MB less memory."""
    rows = picture.shape[0] // STRIDE
    upper, lower = rows // 2, rows - rows // 2
    if picture.shape[0] * picture.shape[1] <= _MOST_PIXELS_AT_ONCE or upper <= _FINDER_REACH:
        return _forward("finder", standardise(picture))
    height = (lower + _FINDER_REACH) * STRIDE
    halves = slice(height), slice(-height, None)
    top, bottom = (_forward("finder", standardise(picture, half)) for half in halves)
    return np.concatenate([top[:, :upper], bottom[:, -lower:]], axis=1)


def _forward(name: str, planes: Array) -> Array:
    networks: dict[str, _Network] = _loaded.__dict__
    if name not in networks or networks[name].is_oversized:
        networks[name] = _Network(name)
    return networks[name].forward(planes)


class _Network:
    """One thread's copy. Inputs of every size share its buffers, which grow and never shrink."""

    def __init__(self, name: str) -> None:
        self._net = cv2.dnn.readNetFromONNX(str(MODELS / f"{name}.onnx"))
        self._largest = self._small_in_a_row = 0

    @property
    def is_oversized(self) -> bool:
        """As when the tray has been calibrated, and the finest look is not taken any more."""
        return self._small_in_a_row >= _SMALL_TO_SHRINK

    def forward(self, planes: Array) -> Array:
        self._largest = max(self._largest, planes.size)
        is_small = 2 * planes.size < self._largest
        self._small_in_a_row = self._small_in_a_row + 1 if is_small else 0
        self._net.setInput(planes[None])
        return np.array(self._net.forward()[0])
