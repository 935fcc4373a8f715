"""Whether a die's examples can be trusted: pictures of one die, with faces that differ."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from hardware.vision.taught.example import MIDDLE, PIXELS, Cutout, Example
from hardware.vision.taught.gallery import Likeness
from hardware.vision.tones import DEEPEST_SHADOW, gains, lift_for, logarithm, unlikeness, veiled

NOT_A_DIE = "Its pictures show a piece of the tray or the table, and not a die."
NOT_ONE_DIE = "Its pictures do not all show the same die."
FACES_UNLIKE = "Its pictures of one face do not look like each other."

_SAME_MARKS = 0.06
"""No two faces of a real die fit each other as well as this."""
_LEAST_SHARED_COLOUR = 0.08
_LEAST_FLOOR = 0.5
"""A die has one surface round most of it, unless it lies in a corner."""
_FEWEST_TRIALS = 4


@dataclass(frozen=True)
class Trial:
    """One example, compared with all the others."""

    example: Example
    others: list[Likeness]

    def nearest(self, same_face: bool, without: Sequence[str] = ()) -> float | None:
        for other in self.others:
            is_wanted = (other.example.face == self.example.face) == same_face
            if is_wanted and other.example.id not in without:
                return other.misfit
        return None

    @property
    def taken_for(self) -> str | None:
        return self.others[0].example.face if self.others else None


def flaw_in(examples: Sequence[Example], trials: Sequence[Trial]) -> str | None:
    """Why the die must not be read, in the owner's words. Blank faces have no trials."""
    pictures = Counter(trial.example.face for trial in trials)
    repeated = [trial for trial in trials if pictures[trial.example.face] > 1]
    known = sum(trial.taken_for == trial.example.face for trial in repeated)
    is_tried = len(repeated) >= max(_FEWEST_TRIALS, 2 * len(trials) / 3)
    is_proven = is_tried and known > 0.6 * len(repeated)
    floors = [_share_of_floor(example.cutout) for example in examples]
    if not is_proven and np.median(floors) < _LEAST_FLOOR:
        return NOT_A_DIE
    if len(strays(examples)) > max(1, len(examples) / 5):
        return NOT_ONE_DIE
    # A slip in play is outvoted in time, so only what was shown counts against the die.
    twins = [trial for trial in trials if trial.example.shown and _has_twin(trial)]
    if twins and len(twins) >= len(trials) / 4:
        pair = twins[0].example.face, _rival_face(twins[0])
        return "Its faces {} and {} cannot be told apart.".format(*pair)
    return FACES_UNLIKE if is_tried and known < len(repeated) / 3 else None


def strays(examples: Sequence[Example]) -> tuple[str, ...]:
    """The examples with next to none of the colour that most of them share."""
    cutouts = [example.cutout for example in examples]
    bodies = veiled(logarithm(np.array([cutout.body for cutout in cutouts])))[:, None]
    lights = np.array([cutout.light for cutout in cutouts])
    shares = []
    for cutout in cutouts:
        seen = cutout.within(0.4)[::12]
        relit = seen * gains(cutout.light, lights)[:, None]
        unlike = (
            unlikeness(veiled(logarithm(one)) - bodies, DEEPEST_SHADOW, DEEPEST_SHADOW)
            for one in (seen, relit)
        )
        shares.append((np.minimum(*unlike) < 0.25).mean(axis=1))
    is_akin = np.array(shares) >= _LEAST_SHARED_COLOUR
    # Some dice have two colours, so kinship passes through the examples that show both.
    nearest = is_akin[:, is_akin.sum(axis=0).argmax()]
    family = np.asarray(is_akin[:, nearest].any(axis=1))
    return tuple(example.id for example, fits in zip(examples, family, strict=True) if not fits)


def _has_twin(trial: Trial) -> bool:
    kin, rival = trial.nearest(True), trial.nearest(False)
    return rival is not None and rival < _SAME_MARKS and (kin is None or rival < 1.5 * kin + 0.01)


def _rival_face(trial: Trial) -> str:
    faces = (other.example.face for other in trial.others)
    return next(face for face in faces if face != trial.example.face)


def _share_of_floor(cutout: Cutout) -> float:
    """How much of the way round the cutout's edge is of one colour."""
    smooth = cv2.medianBlur(cutout.picture, 5)
    unrolled = cv2.warpPolar(smooth, (26, 36), (MIDDLE, MIDDLE), PIXELS / 2, cv2.INTER_LINEAR)
    colours = unrolled[:, 22:25].mean(axis=1)
    edge = logarithm(colours + lift_for(np.median(colours, axis=0)))
    return float((unlikeness(edge[:, None] - edge, DEEPEST_SHADOW, 0.1) < 0.2).mean(axis=0).max())
