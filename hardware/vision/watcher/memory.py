"""Which of the dice in the tray are newly thrown, and which have had their turn."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import cv2

from hardware.vision.reading import Frame, Reading, SeenDie
from hardware.vision.watcher.foreground import Stir
from hardware.vision.watcher.motion import Image

# Lengths are in die widths.
_PATCH = 0.6
_WANDER = 0.2
_SAME_SPOT = 0.5
_JOLTED = 1.0
_PUSHED = 3.0
"""A die that shows the same face this near, and never rolled clear of a hand, was pushed."""

_PATCH_PIXELS = 24
_NOISE = 12
_SAME_LOOK = 0.85
"""The least correlation between two pictures of a die that has not moved."""


def lies_still(die: SeenDie, seen_in: Frame, other: Frame) -> bool:
    """Whether another frame shows this die in the same place and pose, in whatever light.

    It compares pixels, not readings, so that a misread die does not seem to have moved.
    """
    step = 2 * _PATCH * die.size / _PATCH_PIXELS
    slack = 2 * round(_WANDER / (2 * _PATCH) * _PATCH_PIXELS)
    patch = _cut(seen_in, die.centre, step, _PATCH_PIXELS)
    surroundings = _cut(other, die.centre, step, _PATCH_PIXELS + slack)
    middle = surroundings[slack // 2 : -slack // 2, slack // 2 : -slack // 2]
    # Bare felt that the reader took for a blank die has no pattern to correlate.
    if cv2.norm(patch, middle, cv2.NORM_INF) <= _NOISE:
        return True
    match = cv2.matchTemplate(surroundings, patch, cv2.TM_CCOEFF_NORMED)
    return bool(match.max() >= _SAME_LOOK)


def _cut(frame: Frame, centre: tuple[float, float], step: float, pixels: int) -> Image:
    side = max(2, round(step * pixels))
    square = cv2.getRectSubPix(frame, (side, side), (float(centre[0]), float(centre[1])))
    small = cv2.resize(square, (pixels, pixels), interpolation=cv2.INTER_AREA)
    return cv2.GaussianBlur(small, (3, 3), 0)


@dataclass(frozen=True, eq=False)
class RestingTray:
    """The tray at rest."""

    frame: Frame
    reading: Reading
    fresh: tuple[SeenDie, ...] = ()
    """The dice that were thrown and have not been reported. The others are spent."""

    @property
    def spent(self) -> list[SeenDie]:
        return [die for die in self.reading.dice if die not in self.fresh]


class Memory:
    """The last scene at rest, and the last throw that was reported."""

    def __init__(self, first_frame: Frame) -> None:
        self.last = RestingTray(first_frame, Reading(()))
        self._reported = self.last

    def judge(self, frame: Frame, reading: Reading, stir: Stir) -> RestingTray:
        """Find the fresh dice in a new scene."""
        fresh, moved = [], []
        for die in reading.dice:
            if lies_still(die, frame, self.last.frame):
                if any(_distance(die, old) < _SAME_SPOT for old in self.last.fresh):
                    fresh.append(die)
            # The dice may have been out of sight meanwhile, under a lid or in the dark.
            elif not lies_still(die, frame, self._reported.frame):
                moved.append(die)
        gone = [old for old in self.last.spent if not lies_still(old, self.last.frame, frame)]
        if _were_thrown(moved, gone, stir, reading.sure and self.last.reading.sure):
            fresh += moved
        return RestingTray(frame, reading, tuple(fresh))

    def remember(self, scene: RestingTray) -> None:
        self.last = scene

    def spend(self, frame: Frame, reading: Reading) -> None:
        """None of these dice can answer again until it is thrown again."""
        self.last = self._reported = RestingTray(frame, reading)


def _were_thrown(
    moved: Sequence[SeenDie], gone: Sequence[SeenDie], stir: Stir, trust_faces: bool
) -> bool:
    """Whether dice in new places were thrown there, or are spent dice that were pushed."""
    if len(moved) > len(gone):
        return True
    reach = _JOLTED if stir.clear_frames > 1 else _PUSHED
    if stir.rolled and not all(_has_twin(die, gone, reach) for die in moved):
        return True
    new_faces = Counter(die.face for die in moved) - Counter(die.face for die in gone)
    return trust_faces and bool(new_faces)


def _has_twin(die: SeenDie, others: Sequence[SeenDie], reach: float) -> bool:
    return any(old.face == die.face and _distance(die, old) < reach for old in others)


def _distance(die: SeenDie, other: SeenDie) -> float:
    return math.dist(die.centre, other.centre) / die.size
