"""Says which of a taught die's faces a picture shows, or that it cannot tell."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np

from hardware.vision.pose import Array
from hardware.vision.taught.example import WIDTH, Cutout, Example
from hardware.vision.taught.gallery import Gallery, Likeness
from hardware.vision.taught.ink import faintest_mark, ink_direction, ink_of, strength_of
from hardware.vision.taught.outskirts import Outskirts
from hardware.vision.taught.palette import Palette
from hardware.vision.taught.tuning import FACETS, WIDEST, Tuning, gallery_of

UNKNOWN = "?"
_NO_GUESS = 0.4
_LEAST_RATIO = 1.25
_LEAST_GAP = 0.008
"""The nearest other face must fit this many times worse, and this much more."""
_LEAST_RATIO_ALONE = 1.7
"""The same, for a face with one picture, which shows nothing of how that face varies."""
_SIDE_GAP = 0.05
"""Marks on two faces of a polyhedron may both fit, and its middle is only roughly known."""
_NEIGHBOURS_GAP = 0.1
"""Where a die lies changes its sides too, and that alone can make half of this gap."""
_WITNESSES = 2
"""The weight of examples behind a sure reading: one label given in passing is not enough."""
_USUAL_SIDES = (4, 6, 8, 10, 12, 20)
_UPSIDE_DOWN = {"6": "9", "9": "6"}


@dataclass(frozen=True)
class FaceVerdict:
    face: str
    sure: bool
    misfit: float
    """As a share of the most that a known face may have."""
    top: Array
    """The middle of the top face, in the cutout's picture."""
    blank: bool = False
    other_shape: bool = False
    """Its top face fits, but what lies round that does not."""


class Recogniser:
    def __init__(self, examples: Sequence[Example], tuning: Tuning) -> None:
        self.tuning = tuning
        self.size = examples[-1].cutout.size
        self._examples = [example for example in examples if example.id not in tuning.disputed]
        self._examples = self._examples or list(examples)
        cutouts = [example.cutout for example in self._examples]
        self.palette = Palette.of(cutouts)
        self._direction = direction = ink_direction(cutouts)
        self._faces = Counter(example.face for example in self._examples)
        inks = [ink_of(cutout.picture, self._direction) for cutout in cutouts]
        self._gallery = gallery_of(self._examples, inks, direction, tuning.lean, tuning.reach)
        sees_top_alone = tuning.reach not in (FACETS, WIDEST)
        self._outskirts = Outskirts(cutouts, inks, tuning.lean) if sees_top_alone else None
        strengths = list(map(self._strength, cutouts, inks))
        self._faintest = faintest_mark(strengths)
        self._blanks = list(compress(self._examples, np.less(strengths, self._faintest)))

    def judge(self, cutout: Cutout, faces: Collection[str] = ()) -> FaceVerdict | None:
        """None for something of another colour. `faces` are all that the die has, if known."""
        if not self.palette.suits(cutout):
            return None
        if self.tuning.flaw:
            return self._no_guess(cutout)
        ink = ink_of(cutout.picture, self._direction)
        if self._strength(cutout, ink) < self._faintest:
            return self._judge_blank(cutout)
        likenesses = self._gallery.compare(cutout, ink)
        if not likenesses:
            return self._no_guess(cutout)
        best, *others = likenesses
        face, limit = best.example.face, self.tuning.limit
        rivals = [other for other in others if other.example.face != face]
        witnesses = best.example.weight + sum(
            other.example.weight
            for other in others
            if other.example.face == face and other.misfit < 1.5 * limit
        )
        ratio = _LEAST_RATIO if self._faces[face] > 1 else _LEAST_RATIO_ALONE
        close = {rival.example.face for rival in rivals if not _beats(best, rival, ratio)}
        fits = best.misfit <= self._most_misfit(face, faces) and witnesses >= _WITNESSES
        if fits and self._outskirts and self._outskirts.strangeness(cutout, ink) > 1:
            return FaceVerdict(face, False, best.misfit / limit, best.centre, other_shape=True)
        sure = fits and not close
        if fits and close and self._knows_all(faces):
            sure = self._neighbours_agree(cutout, ink, face, close)
        guess = face if best.misfit < _NO_GUESS else UNKNOWN
        return FaceVerdict(guess, sure, best.misfit / limit, best.centre)

    def _neighbours_agree(self, cutout: Cutout, ink: Array, face: str, rivals: set[str]) -> bool:
        """An 18 is much like a 16, and a 6 like a 9, but the faces round them differ."""
        # A face with one picture may show its neighbours from another side.
        if self._outskirts is None or any(self._faces[one] < 2 for one in (face, *rivals)):
            return False
        examples = [one for one in self._examples if one.face == face or one.face in rivals]
        inks = [ink_of(example.cutout.picture, self._direction) for example in examples]
        best, *others = Gallery(examples, inks, self.tuning.lean, WIDEST).compare(cutout, ink)
        least = max(best.misfit * _LEAST_RATIO, best.misfit + _NEIGHBOURS_GAP)
        beaten = (other.misfit > least for other in others if other.example.face != face)
        return best.example.face == face and best.misfit < _NO_GUESS and all(beaten)

    def _knows_all(self, faces: Collection[str]) -> bool:
        known = len(self._faces)
        return known >= len(faces) if faces else known in _USUAL_SIDES

    def _most_misfit(self, face: str, faces: Collection[str]) -> float:
        """While a face is untaught, the nearest known one may well be the wrong one."""
        if self._knows_all(faces):
            return self.tuning.limit
        twin = _UPSIDE_DOWN.get(face)
        twin_is_untaught = twin and twin not in self._faces and (twin in faces or not faces)
        return self.tuning.strict_limit * (0.6 if twin_is_untaught else 1)

    def _judge_blank(self, cutout: Cutout) -> FaceVerdict:
        if len({example.face for example in self._blanks}) != 1:
            return self._no_guess(cutout)
        top = self.tuning.lean.top(cutout.place)
        sure = sum(example.weight for example in self._blanks) >= _WITNESSES
        return FaceVerdict(self._blanks[0].face, sure, 1.0, top, blank=True)

    def _no_guess(self, cutout: Cutout) -> FaceVerdict:
        return FaceVerdict(
            UNKNOWN, False, 1 / self.tuning.limit, self.tuning.lean.top(cutout.place)
        )

    def _strength(self, cutout: Cutout, ink: Array) -> float:
        return strength_of(ink, self.tuning.lean.top(cutout.place))


def _beats(best: Likeness, rival: Likeness, ratio: float) -> bool:
    is_elsewhere = math.dist(best.centre, rival.centre) > 0.17 * WIDTH
    return rival.misfit > best.misfit * ratio + (_SIDE_GAP if is_elsewhere else _LEAST_GAP)
