"""Tells hands from rolling dice: a hand reaches in from the edge, and a rolling die is loose."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from hardware.vision.reading import SeenDie
from hardware.vision.watcher.motion import NEIGHBOURS, Glance, Image

_LOG = np.log(np.maximum(np.arange(256), 1)).astype(np.float32)
_TINT = 0.25
"""Light and shade scale all three colours alike, to within this (a natural logarithm)."""
_BRIGHTER, _DARKER = 0.35, -0.9
_FLOOR_LEVELS = 12

# Shares of the picture's area.
_SMALLEST_DIE = 0.001
_LARGEST_DIE = 0.08
_SMALLEST_HAND = 0.02

_DICE_TO_A_HAND = 7
"""A die at the picture's edge, with its shadow, covers less than this many top faces."""
_DIE_AND_SHADOW = 1.2
"""A radius, in die widths."""
_HALO = 7
"""Whatever comes or goes changes the contrast for this many pixels around it."""
_MOVING_SHARE = 0.15
_WHOLE_VIEW = 0.75

_ROLL_GAP = 0.25
"""Seconds without a rolling die that end one roll."""
_ROLL_EVIDENCE = 4
"""Frames of rolling that make a roll. One with no hand in view, to push the die, counts twice."""
_MOST_FRAMES = 1.9
"""A slow camera's frame counts for more, but one alone never makes a roll."""


@dataclass
class Stir:
    """What has happened since the tray was last judged."""

    token: int
    rolled: bool = False
    clear_frames: int = 0
    """Frames of rolling with no hand in view."""
    _evidence: float = 0
    _rolling_at: float = float("-inf")

    def saw_rolling(
        self, seconds: float, token: int, hand_in_view: bool, frames: float = 1
    ) -> None:
        """`frames` is the time since the last frame, in thirtieths of a second."""
        earlier = self._evidence if seconds - self._rolling_at <= _ROLL_GAP else 0
        self._evidence = earlier + (1 if hand_in_view else 2) * min(max(frames, 1), _MOST_FRAMES)
        self._rolling_at = seconds
        self.clear_frames += not hand_in_view
        if earlier < _ROLL_EVIDENCE <= self._evidence:
            # A throw begins when the dice leave the hand, however long they were shaken.
            self.rolled, self.token = True, token

    def was_rolling_before(self, rest: float) -> bool:
        """Whether the last thing to move was a die, not a hand."""
        return self._evidence >= _ROLL_EVIDENCE and rest - self._rolling_at <= 2 * _ROLL_GAP


class Foreground:
    """What stands in the picture that was not in the tray when it last lay at rest."""

    def __init__(self, glance: Glance, background: Glance) -> None:
        self._scale = glance.scale
        self._now, self._before = glance.thumbnail, background.thumbnail
        mask = cv2.max(_recoloured(glance, background), glance.changes_since(background))
        mask = cv2.morphologyEx(mask, cv2.MORPH_CLOSE, NEIGHBOURS, iterations=2)
        _count, self._labels, stats, _centres = cv2.connectedComponentsWithStats(mask)
        left, top, width, height, self._area = stats.T
        rows, columns = mask.shape
        at_edge = (left == 0) | (top == 0) | (left + width == columns) | (top + height == rows)
        share = self._area / mask.size
        compact = np.maximum(width, height) <= 3 * np.minimum(width, height)
        self._hands = at_edge & (share >= _SMALLEST_HAND)
        self._loose = ~at_edge & compact & (share >= _SMALLEST_DIE) & (share <= _LARGEST_DIE)
        self._hands[0] = self._loose[0] = False
        self.has_loose_thing = bool(self._loose.any())
        self.is_reached_into = bool(share[1:][at_edge[1:]].sum() >= _SMALLEST_DIE)
        """Anything at the edge: on wood of its own colour, a hand shows only in scraps."""

    @property
    def has_hand(self) -> bool:
        return bool(self._hands.any())

    def holds(self, die: SeenDie) -> bool:
        """Whether the die lies in a hand or touches one."""
        part = self._part_under(die)
        dice_worth = self._area[part] / (die.size * self._scale) ** 2
        return bool(self._hands[part] and dice_worth >= _DICE_TO_A_HAND)

    def holds_any(self, dice: Sequence[SeenDie]) -> bool:
        """Whether a hand has one of these dice. Neither other dice nor a hand that left is one."""
        if not any(map(self.holds, dice)):
            return False
        explained = self._vacated()
        for die in dice:
            centre = (round(die.centre[0] * self._scale), round(die.centre[1] * self._scale))
            cv2.circle(explained, centre, round(die.size * self._scale * _DIE_AND_SHADOW), (1,), -1)
        explained = cv2.dilate(explained, NEIGHBOURS, iterations=_HALO)
        rest = np.bincount(self._labels[explained == 0], minlength=len(self._area))
        least = _SMALLEST_HAND / 2 * self._labels.size
        return any(self.holds(die) and rest[self._part_under(die)] >= least for die in dice)

    def _vacated(self) -> Image:
        """A mask of where the floor has come back into view."""
        floor = np.median(self._now[::4, ::4].reshape(-1, 3), axis=0)
        now, before = (np.abs(seen - floor).max(axis=2) for seen in (self._now, self._before))
        vacated = (before > 2 * now + _FLOOR_LEVELS).astype(np.uint8)
        return cv2.morphologyEx(vacated, cv2.MORPH_OPEN, NEIGHBOURS)

    def _part_under(self, die: SeenDie) -> int:
        rows, columns = self._labels.shape
        row = min(max(round(die.centre[1] * self._scale), 0), rows - 1)
        column = min(max(round(die.centre[0] * self._scale), 0), columns - 1)
        return int(self._labels[row, column])

    def has_rolling_die(self, moved: Image) -> bool:
        """Whether something of a die's size moves by itself, while the camera does not."""
        _left, _top, width, height = cv2.boundingRect(moved)
        if height > _WHOLE_VIEW * moved.shape[0] and width > _WHOLE_VIEW * moved.shape[1]:
            return False
        moving = np.bincount(self._labels[moved > 0], minlength=len(self._area))
        return bool((self._loose & (moving >= _MOVING_SHARE * self._area)).any())


def _recoloured(glance: Glance, background: Glance) -> Image:
    """A mask of the colours that neither a new light nor a shadow explains."""
    change: Image = cv2.LUT(glance.thumbnail, _LOG) - cv2.LUT(background.thumbnail, _LOG)
    lighting = np.median(change[::4, ::4].reshape(-1, 3), axis=0)
    blue, green, red = (change[..., colour] - lighting[colour] for colour in range(3))
    most = np.maximum(np.maximum(blue, green), red)
    least = np.minimum(np.minimum(blue, green), red)
    differs = (most - least > _TINT) | (most > _BRIGHTER) | (least < _DARKER)
    # Opening drops the thin lines that a trembling camera draws along every edge.
    return cv2.morphologyEx(differs.astype(np.uint8) * 255, cv2.MORPH_OPEN, NEIGHBOURS)
