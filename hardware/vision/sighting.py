"""Every die in a picture, each with two opinions of its face."""

from __future__ import annotations

import math
import statistics
from dataclasses import dataclass
from functools import cached_property

from hardware.vision.finder import Candidate
from hardware.vision.inspector import Inspection, inspect
from hardware.vision.networks import OTHER_MARKS
from hardware.vision.pips import PipCount, count_pips
from hardware.vision.pose import Array, Pose

_BEYOND_DOUBT = 0.9
"""A score from the finder that the inspector alone may not overrule."""
_LEAST_LIKENESS_IF_NEW = 0.02
"""A sharp blank face looks just like a tile, but tiles are not thrown into a calibrated tray."""
_WORTH_A_SECOND_LOOK, _INNER = 0.5, 0.7
_SPECK = 0.25
"""No die is so small a share of the others' size, but two motes of dust can make a pattern."""
_FARTHEST_SIDE = 0.95
_LEAST_SLANT = 0.3
"""With less lean than this, a side is too narrow to pass for a die."""


@dataclass(frozen=True)
class Sighting:
    score: float
    """The finder's faith that a die is here."""
    inspection: Inspection
    count: PipCount
    is_new: bool = False
    swell: float | None = None
    """Its size as a share of the calibrated size: a die on top of another looks larger."""

    @property
    def pose(self) -> Pose:
        return self.inspection.pose

    @property
    def likeness(self) -> float:
        """How like a die's top the two networks find it, between them."""
        return self.score * self.inspection.is_die

    @property
    def face(self) -> str:
        """The best guess, or "?" for a face with something other than pips on it."""
        return "?" if self.inspection.kind == OTHER_MARKS else str(self.inspection.kind)

    @cached_property
    def is_clear(self) -> bool:
        """Whether the pip count and the network agree, with evidence to spare between them."""
        if self.count.pips != self.inspection.kind:
            return False
        chance = float(self.inspection.kinds[self.count.pips]) / max(self.inspection.is_die, 1e-6)
        return chance > (0.7 if self.count.is_plain else 0.95)

    @cached_property
    def is_certainly_a_die(self) -> bool:
        has_pips = self.count.pips > 0 and self.is_clear
        if self.is_new and self.is_clear and self.count.is_plain:
            return self.inspection.is_die > _LEAST_LIKENESS_IF_NEW
        if self.is_clear and self.count.is_plain and self.score > _BEYOND_DOUBT:
            return self.inspection.is_die > 0.5
        if has_pips and self.count.pips > 2 and self.count.fit > 0.8:
            return min(self.inspection.is_die, self.score) > 0.5
        has_known_size = self.swell is not None and abs(self.swell - 1) < 0.12
        likeness = 0.9 if has_known_size else 0.98
        if self.is_clear and self.inspection.is_die > likeness and self.count.pips == 0:
            return True  # The finder is shy of blank faces, which look like tiles from afar.
        return self.inspection.is_die > 0.95 and self.score > (0.5 if has_pips else 0.8)


def sight(frame: Array, candidates: list[Candidate], die_size: float | None) -> list[Sighting]:
    """The candidates that may be dice, from left to right."""
    sightings: list[Sighting] = []
    for candidate in sorted(candidates, key=lambda found: -found.score * found.pose.size**0.1):
        # A whole tray can pass for a die, with the dice for its pips, so sure finds are all seen.
        if candidate.score < 0.99 and any(
            _is_plain_pip_die(die) and _lies_on(candidate.pose, die.pose) for die in sightings
        ):
            continue
        inspection = inspect(frame, candidate.pose) if die_size else _at_any_size(frame, candidate)
        least_likeness = _LEAST_LIKENESS_IF_NEW if candidate.is_new else 0.5
        is_suspect = _is_suspect(candidate.score, inspection)
        if inspection.is_die > least_likeness or candidate.score > _BEYOND_DOUBT or is_suspect:
            count = count_pips(frame, inspection.pose)
            swell = inspection.pose.size / die_size if die_size else None
            sightings.append(Sighting(candidate.score, inspection, count, candidate.is_new, swell))
    tops = [side for side in sightings if not any(_is_side_of(side, top) for top in sightings)]
    kept: list[Sighting] = []
    for sighting in sorted(tops, key=_standing, reverse=True):
        if not any(_is_part_of(sighting, other) for other in kept):
            kept.append(sighting)
    sizes = [sighting.pose.size for sighting in kept if _is_plain_pip_die(sighting)]
    usual = die_size or (statistics.median(sizes) if sizes else None)
    dice = [die for die in kept if not _is_clutter(die, usual) and not _straddles(die, kept)]
    return sorted(dice, key=lambda sighting: float(sighting.pose.centre[0]))


def _at_any_size(frame: Array, candidate: Candidate) -> Inspection:
    """The finder can take a cup's ring, or a neighbour of the same colour, for part of a face."""
    whole = inspect(frame, candidate.pose)
    if whole.is_die > 0.5 or candidate.score < _WORTH_A_SECOND_LOOK:
        return whole
    inner = inspect(frame, Pose(whole.pose.centre, candidate.pose.axes * _INNER))
    return inner if inner.kinds[1:OTHER_MARKS].max() > 0.8 else whole


def _is_suspect(score: float, inspection: Inspection) -> bool:
    """Too like a die to ignore: a doubt costs a tap, and a missed die a wrong reading."""
    return score > 0.75 and inspection.is_die > 0.1


def _is_plain_pip_die(sighting: Sighting) -> bool:
    return sighting.is_certainly_a_die and sighting.is_clear and sighting.count.pips > 0


def _standing(sighting: Sighting) -> float:
    has_pattern = _is_plain_pip_die(sighting) and sighting.count.pips > 1
    return _is_plain_pip_die(sighting) + has_pattern + sighting.likeness


def _lies_on(part: Pose, die: Pose) -> bool:
    return part.size < 1.3 * die.size and part.distance(die) < 0.5 * die.size


def _is_part_of(sighting: Sighting, other: Sighting) -> bool:
    larger = max(sighting.pose.size, other.pose.size)
    return sighting.pose.distance(other.pose) < 0.5 * larger


def _straddles(sighting: Sighting, others: list[Sighting]) -> bool:
    """Half of one die and half of its neighbour can make a pattern too."""
    beneath = [
        other
        for other in others
        if _standing(other) > _standing(sighting)
        and sighting.pose.distance(other.pose) < 0.68 * other.pose.size
    ]
    return len(beneath) > 1 and all(map(_is_plain_pip_die, beneath))


def _is_side_of(side: Sighting, top: Sighting) -> bool:
    """Two faces of one die lean towards each other, where two dice would lean the same way."""
    offset = (side.pose.centre - top.pose.centre) / top.pose.size
    lean, other_lean = top.inspection.lean, side.inspection.lean
    return bool(
        math.hypot(*offset) < _FARTHEST_SIDE
        and offset @ lean > _LEAST_SLANT * math.hypot(*offset)
        and offset @ other_lean < 0
        and _uppermost(top) > _uppermost(side)
        # A side that is much plainer than the top belongs to a cocked die.
        and side.likeness < top.likeness + 0.1
    )


def _uppermost(sighting: Sighting) -> float:
    """A top is the fuller face, and a slanting camera is held with the sides below it."""
    lean = sighting.inspection.lean
    return float(sighting.likeness + 0.3 * (lean[1] - math.hypot(*lean)))


def _is_clutter(sighting: Sighting, usual_size: float | None) -> bool:
    """Pips make a die. Without them, it takes a strong likeness and the other dice's size."""
    if usual_size and sighting.pose.size < _SPECK * usual_size:
        return True
    is_vouched_for = sighting.count.is_plain and sighting.score > _BEYOND_DOUBT
    is_likely = sighting.is_clear and (sighting.count.is_plain or sighting.inspection.is_die > 0.8)
    if sighting.count.pips > 1 and (is_likely or is_vouched_for):
        return False
    if usual_size and not 0.65 < sighting.pose.size / usual_size < 1.6:
        return not _is_plain_pip_die(sighting)
    if sighting.is_certainly_a_die:
        return False
    if usual_size and sighting.count.pips and _is_suspect(sighting.score, sighting.inspection):
        return False
    return sighting.likeness < (0.4 if sighting.count.pips else 0.55)
