"""A picture of one die, cut out so that it can be compared with others."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from hardware.vision.perspective import place_of
from hardware.vision.pose import Array, Pose

WIDTH = 64
"""Every die is scaled to this many pixels across."""
PIXELS = 104
MIDDLE = (PIXELS - 1) / 2
_OUT_FROM_MIDDLE = np.hypot(*(np.mgrid[:PIXELS, :PIXELS] - MIDDLE)) / WIDTH


@dataclass(frozen=True, eq=False)
class Cutout:
    picture: Array
    size: float
    """The die's width, as a share of the frame's longer side."""
    place: tuple[float, float]
    """Where it lay, from the middle of the frame, in the same measure."""
    light: tuple[float, float, float]
    """The frame's usual colour, which tells how the light has changed since."""

    @classmethod
    def of(cls, frame: Array, centre: Array, width: float) -> Cutout:
        picture = Pose(centre, np.eye(2) * width).cut(frame, PIXELS, PIXELS / WIDTH)
        across, down = place_of(centre, frame).tolist()
        return cls(picture, float(width) / max(frame.shape[:2]), (across, down), light_of(frame))

    def within(self, radius: float) -> Array:
        """The colours within so many die widths of the middle."""
        return np.asarray(self.picture[radius > _OUT_FROM_MIDDLE][::3], np.float32)

    @cached_property
    def body(self) -> Array:
        return np.asarray(np.median(self.within(0.36), axis=0))

    @property
    def elongation(self) -> float:
        """The length over the breadth of the part that has the body's colour, not the floor's."""
        floor = np.median(self.picture[_OUT_FROM_MIDDLE > 0.75], axis=0)
        off_body, off_floor = (np.abs(self.picture - one).sum(axis=2) for one in (self.body, floor))
        inside = np.argwhere((off_body < off_floor) & (_OUT_FROM_MIDDLE < 0.6))
        least, most = np.linalg.eigvalsh(np.cov(inside.T)) if len(inside) > WIDTH else (1, 1)
        return float(np.sqrt(most / max(least, 1)))


@dataclass(frozen=True, eq=False)
class Example:
    id: str
    face: str
    cutout: Cutout
    shown: bool
    """Set down to be taught, rather than labelled in passing during a round."""

    @property
    def weight(self) -> int:
        return 2 if self.shown else 1


def light_of(frame: Array) -> tuple[float, float, float]:
    step = max(1, max(frame.shape) // 24)
    blue, green, red = np.median(frame[::step, ::step].reshape(-1, 3), axis=0).tolist()
    return blue, green, red
