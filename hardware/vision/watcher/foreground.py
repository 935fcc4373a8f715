"""Tells hands from rolling dice: a hand reaches in from the edge, and a rolling die is loose."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from hardware.vision.reading import SeenDie
from hardware.vision.watcher.motion import NEIGHBOURS, Glance, Image

_LOG = np.log(np.maximum(np.arange(256), 1)).astype(np.float32)
_TINT = 0.25
"""Light and shade scale all three colours alike, to within this (a natural logarithm)."""
_BRIGHTER, _DARKER = 0.35, -0.9

# Shares of the picture's area.
_SMALLEST_DIE = 0.001
_LARGEST_DIE = 0.08
_SMALLEST_HAND = 0.02

_DICE_TO_A_HAND = 7
"""A die at the picture's edge, with its shadow, covers less than this many top faces."""
_MOVING_SHARE = 0.15
_WHOLE_VIEW = 0.75

_ROLL_GAP = 0.25
"""Seconds without a rolling die that end one roll."""
_ROLL_EVIDENCE = 4
"""Frames of rolling that make a roll. One with no hand in view, to push the die, counts twice."""


@dataclass
class Stir:
    """What has happened since the tray was last judged."""

    token: int
    rolled: bool = False
    clear_frames: int = 0
    """Frames of rolling with no hand in view."""
    _evidence: int = 0
    _rolling_at: float = float("-inf")

    def saw_rolling(self, seconds: float, token: int, hand_in_view: bool) -> None:
        earlier = self._evidence if seconds - self._rolling_at <= _ROLL_GAP else 0
        self._evidence = earlier + (1 if hand_in_view else 2)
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
        rows, columns = self._labels.shape
        row = min(max(round(die.centre[1] * self._scale), 0), rows - 1)
        column = min(max(round(die.centre[0] * self._scale), 0), columns - 1)
        part = self._labels[row, column]
        dice_worth = self._area[part] / (die.size * self._scale) ** 2
        return bool(self._hands[part] and dice_worth >= _DICE_TO_A_HAND)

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
