"""Says which of a taught die's faces a picture shows, or that it cannot tell."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from hardware.vision.pose import Array
from hardware.vision.taught.example import Cutout, Example
from hardware.vision.taught.gallery import Gallery
from hardware.vision.taught.ink import ink_direction, ink_of, strength_of
from hardware.vision.taught.spots import Palette
from hardware.vision.taught.tuning import Tuning

UNKNOWN = "?"
_NO_GUESS = 0.35
_LEAST_RATIO = 1.25
_LEAST_GAP = 0.008
"""The nearest other face must fit this many times worse, and this much more."""
_WITNESSES = 2
"""The weight of examples behind a sure reading: one label given in passing is not enough."""
_BLANK = 0.12
"""Marks fainter than this share of the die's usual ones are none."""


@dataclass(frozen=True)
class Verdict:
    face: str
    sure: bool
    misfit: float
    """As a share of the most that a known face may have."""
    top: Array
    """The middle of the top face, in the cutout's picture."""
    blank: bool = False


class Recogniser:
    def __init__(self, examples: Sequence[Example], tuning: Tuning) -> None:
        self.tuning = tuning
        self.size = examples[-1].cutout.size
        self._examples = [example for example in examples if example.id not in tuning.disputed]
        self._examples = self._examples or list(examples)
        cutouts = [example.cutout for example in self._examples]
        self.palette = Palette.of(cutouts)
        self._direction = ink_direction(cutouts)
        inks = [ink_of(cutout.picture, self._direction) for cutout in cutouts]
        self._gallery = Gallery(self._examples, inks, tuning.lean, tuning.reach)
        strengths = np.array(list(map(self._strength, cutouts, inks)))
        self._faintest = _BLANK * float(np.percentile(strengths, 75))
        self._blanks = [self._examples[at] for at in np.flatnonzero(strengths < self._faintest)]

    def judge(self, cutout: Cutout) -> Verdict | None:
        """None for something of another colour."""
        if not self.palette.suits(cutout):
            return None
        ink = ink_of(cutout.picture, self._direction)
        if self._strength(cutout, ink) < self._faintest:
            return self._judge_blank(cutout)
        best, *others = self._gallery.compare(cutout, ink)
        face, limit = best.example.face, self.tuning.limit
        rival = min((other.misfit for other in others if other.example.face != face), default=1)
        witnesses = best.example.weight + sum(
            other.example.weight
            for other in others
            if other.example.face == face and other.misfit < 1.5 * limit
        )
        stands_out = rival > best.misfit * _LEAST_RATIO + _LEAST_GAP
        sure = best.misfit <= limit and stands_out and witnesses >= _WITNESSES
        guess = face if best.misfit < _NO_GUESS else UNKNOWN
        return Verdict(guess, sure, best.misfit / limit, best.centre)

    def _judge_blank(self, cutout: Cutout) -> Verdict:
        top = self.tuning.lean.top(cutout.place)
        if len({example.face for example in self._blanks}) != 1:
            return Verdict(UNKNOWN, False, 1 / self.tuning.limit, top, blank=True)
        sure = sum(example.weight for example in self._blanks) >= _WITNESSES
        return Verdict(self._blanks[0].face, sure, 1.0, top, blank=True)

    def _strength(self, cutout: Cutout, ink: Array) -> float:
        return strength_of(ink, self.tuning.lean.top(cutout.place))
