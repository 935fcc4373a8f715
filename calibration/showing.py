"""Teaching by showing: watches the tray, and takes a picture of each face that is set down."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum

import cv2

from calibration.teaching import cut_out, shown
from hardware.vision.finder import shrink
from hardware.vision.pose import Array
from hardware.vision.reading import Frame
from hardware.vision.taught.example import Cutout, Example
from hardware.vision.taught.gallery import Gallery
from hardware.vision.taught.ink import ink_direction, ink_of
from hardware.vision.taught.lean import Lean
from hardware.vision.taught.recogniser import Recogniser
from hardware.vision.taught.spots import Survey, spots_of_any_size

_STILL_SECONDS = 0.5
_GLANCE_WIDTH = 200
_MOVED_LEVELS = 24
_MOVED_PIXELS = 6
_LEAST_STRENGTH = 0.25
_MOST_BESIDE = 0.6
"""Anything else in the tray that covers this share of the die's area is a hand or a second die."""
_SAME_FACE = 0.03


class Hint(Enum):
    NO_DIE = "Set it down anywhere in the tray, then take your hand away."
    CROWDED = "Leave this die alone in the tray, with no hand in view."
    SAME_FACE = "That looks like the last face again. Turn the die."
    TAKEN = "Got it. Turn the die, and set it down in another place."


class Showing:
    """`faces` are asked for in turn. Give `see` the camera's frames, a few a second."""

    def __init__(self, faces: Sequence[str], empty: Frame) -> None:
        self.faces = tuple(faces)
        self.hint = Hint.NO_DIE
        self.taken: list[tuple[Frame, Cutout]] = []
        self._empty = shrink(empty, 320, 320 * empty.shape[0] // empty.shape[1])
        self._bare = self._last = self._judged = _glance(empty)
        self._still_since = 0.0

    @property
    def done(self) -> bool:
        return len(self.taken) == len(self.faces)

    def see(self, frame: Frame, seconds: float) -> None:
        glance = _glance(frame)
        if _differ(glance, self._last):
            self._last, self._still_since = glance, seconds
        elif seconds - self._still_since >= _STILL_SECONDS and _differ(glance, self._judged):
            self._judged = glance
            self.take(frame)

    def take(self, frame: Frame, insist: bool = False) -> None:
        """With `insist`, a face is taken even if it looks like the last."""
        if self.done:
            return
        found = self._die_in(frame)
        if isinstance(found, Hint):
            self.hint = found
        elif not insist and self._repeats_the_last(found):
            self.hint = Hint.SAME_FACE
        else:
            self.taken.append((frame, found))
            self.hint = Hint.TAKEN

    def take_back(self) -> None:
        del self.taken[-1:]
        self.hint = Hint.NO_DIE

    def examples(self, known: Recogniser | None) -> list[Example]:
        """Slow: the die is found again, now that all its pictures can be compared."""
        cutouts = cut_out([frame for frame, _ in self.taken], self._empty, known)
        return [shown(face, cut) for face, cut in zip(self.faces, cutouts, strict=False) if cut]

    def _die_in(self, frame: Frame) -> Cutout | Hint:
        if not _differ(_glance(frame), self._bare):
            return Hint.NO_DIE
        if self.taken:
            width = self.taken[0][1].size * max(frame.shape)
            spots = Survey(frame, width, self._empty).spots(1)
        else:
            spots = spots_of_any_size(frame, self._empty, 1)
        if not spots or not spots[0].is_a_die(_LEAST_STRENGTH):
            return Hint.NO_DIE
        if Survey(frame, spots[0].width, self._empty).area_beside(spots[0]) > _MOST_BESIDE:
            return Hint.CROWDED
        return Cutout.of(frame, spots[0].centre, spots[0].width)

    def _repeats_the_last(self, cutout: Cutout) -> bool:
        number = len(self.taken)
        if not number or self.faces[number - 1] == self.faces[number]:
            return False
        last = self.taken[-1][1]
        direction = ink_direction([last, cutout])
        gallery = Gallery([shown("", last)], [ink_of(last.picture, direction)], Lean(), 0.45)
        return gallery.compare(cutout, ink_of(cutout.picture, direction))[0].misfit < _SAME_FACE


def _glance(frame: Frame) -> Array:
    return cv2.blur(shrink(frame, _GLANCE_WIDTH, _GLANCE_WIDTH * 3 // 4), (2, 2))


def _differ(first: Array, second: Array) -> bool:
    moved = cv2.absdiff(first, second).max(axis=2) > _MOVED_LEVELS
    return int(moved.sum()) > _MOVED_PIXELS
