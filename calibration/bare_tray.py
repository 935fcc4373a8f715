"""Pieces the empty tray together from throws, since in play it may never be seen empty."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from hardware.vision.finder import shrink
from hardware.vision.pose import Array
from hardware.vision.reading import Frame, Reading

_LONGER_SIDE = 320
_DIE_AND_SHADOW = 1.7
"""Nothing is taken from within this many widths of a die."""
_COVERED = 256
"""Sorts after every level of a pixel."""


@dataclass(frozen=True, eq=False)
class Glimpse:
    """A small picture of one throw, and a mask of where no die lay."""

    picture: Array
    bare: Array

    @classmethod
    def of(cls, frame: Frame, reading: Reading) -> Glimpse:
        scale = _LONGER_SIDE / max(frame.shape)
        width, height = (round(extent * scale) for extent in frame.shape[1::-1])
        bare = np.ones((height, width), np.uint8)
        for die in reading.dice:
            centre = (round(die.centre[0] * scale), round(die.centre[1] * scale))
            cv2.circle(bare, centre, round(die.size * scale * _DIE_AND_SHADOW), (0,), -1)
        return cls(shrink(frame, width, height), bare > 0)


def share_unseen(glimpses: Sequence[Glimpse]) -> float:
    return float(np.mean(~np.any([glimpse.bare for glimpse in glimpses], axis=0)))


def bare_tray(glimpses: Sequence[Glimpse]) -> Frame:
    """Each spot as it usually looked, in the last throw's light. A passing hand is outvoted."""
    stack = np.array([_relit(glimpse, glimpses[-1]) for glimpse in glimpses], np.uint16)
    bare = np.array([glimpse.bare for glimpse in glimpses])
    stack[~bare] = _COVERED
    stack.sort(axis=0)
    seen = bare.sum(axis=0)
    middle = (np.maximum(seen - 1, 0) // 2)[None, ..., None]
    median = np.take_along_axis(stack, middle, axis=0)[0].astype(np.uint8)
    unseen = (seen == 0).astype(np.uint8)
    return np.asarray(cv2.inpaint(median, unseen, 3, cv2.INPAINT_TELEA), np.uint8)


def _relit(glimpse: Glimpse, like: Glimpse) -> Array:
    both = glimpse.bare & like.bare
    if not both.any():
        return glimpse.picture
    ratios = (like.picture[both][::7] + 0.5) / (glimpse.picture[both][::7] + 0.5)
    return cv2.transform(glimpse.picture, np.diag(np.median(ratios, axis=0)))
