"""What a die's own examples say about how to read it, found by leaving each out in turn."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np

from hardware.vision.inspector import inspect
from hardware.vision.perspective import Perspective
from hardware.vision.pose import Array, Pose
from hardware.vision.taught.example import WIDTH, Example
from hardware.vision.taught.facets import FacetGallery
from hardware.vision.taught.gallery import Gallery
from hardware.vision.taught.ink import faintest_mark, ink_direction, ink_of, strength_of
from hardware.vision.taught.lean import Lean
from hardware.vision.taught.trust import Trial, flaw_in, strays

METHOD = 2
"""Raise this when a change to the matching outdates the tunings that owners have saved."""
TOP_FACE = 0.8
"""A cube's top face, as a share of the width that is found for it."""

FACETS = 0.0
"""The reach that stands for a tetrahedron, whose facets are read in place of a top face."""
WIDEST = 0.45
REACHES = (0.25, 0.33, WIDEST, FACETS)
_MOST_TRIALS = 40
_LONG = 1.35
_WELL_SPREAD = 0.2
_NOISE = 0.02
_LIMITS = (0.07, 0.35)
_UNTRIED_LIMITS = (0.2, 0.07)
"""For a die with only one picture of each face."""
_WELL_APART = 1.3
"""Beyond this logarithm of the ratio of misfits, a wider view is worth more than a clearer one."""


@dataclass(frozen=True)
class Tuning:
    lean: Lean
    reach: float
    """How far from the middle of the top face the marks count, in die widths."""
    limit: float
    """The greatest misfit of a face that is taken for a known one."""
    strict_limit: float
    """The same, while some of the die's faces are untaught."""
    disputed: tuple[str, ...]
    """The examples that show something else, or are outvoted by others that look the same."""
    flat: Perspective | None
    """For a cube: how much of its sides it shows when it is not cocked."""
    method: int = METHOD
    flaw: str | None = None
    """Why these examples cannot be trusted, in the owner's words. Such a die is never sure."""


def tune(examples: Sequence[Example], sides: int = 0) -> Tuning:
    """`sides` is the number of the die's physical faces, if that is known."""
    direction = ink_direction([example.cutout for example in examples])
    inks = [ink_of(example.cutout.picture, direction) for example in examples]
    lean = Lean.learn(examples, inks)
    # Some four-sided dice are long, with a top face. They are neither tetrahedra nor cubes.
    is_long = np.median([example.cutout.elongation for example in examples]) > _LONG
    is_d4 = sides == 4 and not is_long
    sides = max(sides, len({example.face for example in examples}))
    usual = REACHES[(sides <= 12) + (sides <= 6)]

    def trials(reach: float, step: int) -> list[Trial]:
        gallery = gallery_of(examples, inks, direction, lean, reach)
        return [
            Trial(example, gallery.compare(example.cutout, ink, without=example))
            for example, ink in zip(examples[::step], inks[::step], strict=True)
        ]

    def merit(reach: float) -> float:
        sample = trials(reach, math.ceil(len(examples) / _MOST_TRIALS))
        return min(_separation(sample), _WELL_APART) + 0.15 * (reach == usual) + reach / 2

    reach = (
        FACETS if is_d4 else max(REACHES if sides <= 4 and not is_long else REACHES[:-1], key=merit)
    )
    tried = trials(reach, 1)
    disputed = tuple(dict.fromkeys((*_disputed(tried), *strays(examples))))
    tops = [lean.top(example.cutout.place) for example in examples]
    strengths = list(map(strength_of, inks, tops))
    marked = list(compress(tried, np.greater_equal(strengths, faintest_mark(strengths))))
    flat = _flat(examples, lean) if sides <= 6 and reach != FACETS and not is_long else None
    flaw = flaw_in(examples, marked)
    return Tuning(lean, reach, *_limits(tried, disputed), disputed, flat, flaw=flaw)


def flaw_of(examples: Sequence[Example], sides: int = 0) -> str | None:
    """Why a die with just these examples would be refused. It takes a second or so."""
    return tune(examples, sides).flaw if examples else None


def gallery_of(
    examples: Sequence[Example], inks: Sequence[Array], direction: Array, lean: Lean, reach: float
) -> Gallery | FacetGallery:
    if reach == FACETS:
        return FacetGallery(examples, direction)
    return Gallery(examples, inks, lean, reach)


def _misfits(trials: Sequence[Trial], same_face: bool, without: Sequence[str] = ()) -> Array:
    kept = (trial for trial in trials if trial.example.id not in without)
    nearest = (trial.nearest(same_face, without) for trial in kept)
    return np.array([misfit for misfit in nearest if misfit is not None])


def _separation(trials: Sequence[Trial]) -> float:
    kin, rivals = _misfits(trials, True), _misfits(trials, False)
    if min(len(kin), len(rivals)) < 4:
        return 0.0
    return math.log((np.percentile(rivals, 15) + _NOISE) / (np.percentile(kin, 70) + _NOISE))


def _limits(trials: Sequence[Trial], disputed: Sequence[str]) -> tuple[float, float]:
    """A face never taught fits about as well as an example fits the nearest other face."""
    kin, rivals = _misfits(trials, True, disputed), _misfits(trials, False, disputed)
    close_rival, usual_rival = np.percentile(rivals, (10, 40)) if len(rivals) >= 4 else (1, 1)
    if len(kin) < 4:
        limit, strict = min(_UNTRIED_LIMITS[0], usual_rival), min(_UNTRIED_LIMITS[1], close_rival)
    else:
        usual = np.median(kin)
        # Examples from one corner agree better than throws will, so distinct faces get some slack.
        spread = np.hypot(*np.std([trial.example.cutout.place for trial in trials], axis=0))
        untried = min(_UNTRIED_LIMITS[0], close_rival / 2) if spread < _WELL_SPREAD else 0
        limit = max(min(3.5 * usual + 0.06, usual_rival), 2 * usual, untried)
        strict = max(min(2 * usual + 0.02, 0.85 * close_rival), usual)
    limit = float(np.clip(limit, *_LIMITS))
    return limit, float(np.clip(strict, _NOISE, limit))


def _disputed(trials: Sequence[Trial]) -> tuple[str, ...]:
    kin = _misfits(trials, True)
    same = min(2 * np.median(kin) + _NOISE, _LIMITS[1]) if len(kin) >= 4 else _LIMITS[0]
    disputed = []
    for trial in trials:
        if not trial.others:
            continue
        bound = min(same, 1.5 * trial.others[0].misfit + _NOISE)
        twins = [other.example for other in trial.others if other.misfit < bound]
        agree = sum(twin.weight for twin in twins if twin.face == trial.example.face)
        differ = sum(twin.weight for twin in twins) - agree
        if differ > agree + trial.example.weight:
            disputed.append(trial.example.id)
    return tuple(disputed)


def _flat(examples: Sequence[Example], lean: Lean) -> Perspective | None:
    """None unless the pip reader takes the die for a cube, and sees how it leans."""
    places, leans = [], []
    for cutout in (example.cutout for example in examples):
        seen = inspect(cutout.picture, Pose(lean.top(cutout.place), np.eye(2) * WIDTH * TOP_FACE))
        if seen.is_die > 0.9:
            places.append(np.array(cutout.place))
            leans.append(seen.lean)
    if len(places) < 0.7 * len(examples):
        return None
    flat = Perspective.fit(places, leans)
    return flat if np.percentile(list(map(flat.tilt, places, leans)), 85) < 0.18 else None
