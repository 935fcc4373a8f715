"""Everything in a picture that may be a die, with what each taught die makes of it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from hardware.vision import colours
from hardware.vision.pose import Array, Pose
from hardware.vision.sighting import Sighting
from hardware.vision.taught.example import MIDDLE, WIDTH, Cutout
from hardware.vision.taught.recogniser import Recogniser, Verdict
from hardware.vision.taught.spots import Spot, Survey, spots_of_any_size
from hardware.vision.taught.tuning import TOP_FACE

_FAINT = 0.12
_PLAIN = 0.5
"""The strengths of a spot that is worth a look, and of one that is a die whatever it shows."""


@dataclass(eq=False)
class Find:
    spot: Spot
    cutout: Cutout
    verdicts: dict[str, Verdict] = field(default_factory=dict)
    cutouts: dict[str, Cutout] = field(default_factory=dict)
    """As each taught die would have it cut."""
    sighting: Sighting | None = None
    """What the pip reader makes of it, if that takes it for a cube."""

    @property
    def misfit(self) -> float:
        return min((verdict.misfit for verdict in self.verdicts.values()), default=np.inf)

    def is_surely(self, name: str | None) -> bool:
        verdict = self.verdicts.get(name or "")
        # Bare floor is blank too.
        return bool(verdict and verdict.sure and (self.sighting or not verdict.blank))

    @property
    def is_known(self) -> bool:
        return any(map(self.is_surely, self.verdicts))

    @property
    def pips(self) -> str | None:
        """Its face, if it is plainly a pip die."""
        seen = self.sighting
        return seen.face if seen and seen.is_clear and seen.is_certainly_a_die else None

    @property
    def is_plain(self) -> bool:
        return self.spot.strength > _PLAIN

    @property
    def pose(self) -> Pose:
        return Pose(self.spot.centre, np.eye(2) * self.spot.width * TOP_FACE)

    @cached_property
    def colours(self) -> dict[str, float]:
        """Its distance from each colour's name. Its palest part, body or ink, stands for white."""
        seen = self.cutout.within(0.33)
        palest = seen[np.argsort(seen.min(axis=1))[-len(seen) // 20 :]].mean(axis=0)
        is_white = palest.min() > max(0.65 * palest.max(), 70)
        white = palest if is_white else np.full(3, max(palest.max(), 150))
        return colours.distances(self.cutout.body / white)


def find_dice(
    frame: Array,
    recognisers: Mapping[str, Recogniser],
    sightings: Sequence[Sighting],
    empty: Array | None,
    wanted: int,
) -> list[Find]:
    """`wanted` is how many dice are expected. `empty` is the calibrated tray."""
    looks: list[Find] = []
    strangers: list[Spot] = []
    for name, recogniser in recognisers.items():
        survey = Survey(frame, recogniser.size * max(frame.shape), empty)
        looks += _looks(frame, name, recogniser, survey, sightings, wanted + 1)
        if empty is not None and not strangers:
            strangers = survey.spots(wanted + 1)
    finds: list[Find] = []
    for look in sorted(looks, key=lambda look: look.misfit):
        _merge(look, finds)
    for sighting in sightings:
        spot = Spot(sighting.pose.centre, sighting.pose.size / TOP_FACE, 0)
        find = _merge(Find(spot, Cutout.of(frame, spot.centre, spot.width)), finds)
        find.sighting = find.sighting or sighting
    finds = [find for find in finds if find.misfit < 2 or find.sighting or find.is_plain]
    if sum(bool(find.is_known or find.pips) for find in finds) < wanted:
        _add_strangers(frame, spots_of_any_size(frame, empty, wanted + 1), finds)
    else:
        _add_strangers(frame, strangers, finds)
    return finds


def _looks(
    frame: Array,
    name: str,
    recogniser: Recogniser,
    survey: Survey,
    sightings: Sequence[Sighting],
    most: int,
) -> list[Find]:
    def look_at(spot: Spot) -> list[Find]:
        cutout = Cutout.of(frame, spot.centre, spot.width)
        verdict = recogniser.judge(cutout)
        return [Find(spot, cutout, {name: verdict}, {name: cutout})] if verdict else []

    spots = survey.spots(most, recogniser.palette)
    least = max(_FAINT, 0.3 * spots[0].strength) if spots else 0
    looks = [look for spot in spots if spot.strength > least for look in look_at(spot)]
    # Cubes of one colour that touch make one patch, but the pip reader finds each top face.
    for sighting in sightings:
        top = Spot(sighting.pose.centre, survey.width, 0)
        if not any(look.is_known and look.spot.overlaps(top) for look in looks):
            place = Cutout.of(frame, top.centre, top.width).place
            offset = (recogniser.tuning.lean.top(place) - MIDDLE) / WIDTH * top.width
            looks += look_at(Spot(top.centre - offset, top.width, 0))
    return looks


def _merge(new: Find, finds: list[Find]) -> Find:
    for find in finds:
        if find.spot.overlaps(new.spot):
            find.verdicts = new.verdicts | find.verdicts
            find.cutouts = new.cutouts | find.cutouts
            return find
    finds.append(new)
    return new


def _add_strangers(frame: Array, spots: Sequence[Spot], finds: list[Find]) -> None:
    for spot in spots:
        stranger = Find(spot, Cutout.of(frame, spot.centre, spot.width))
        if stranger.is_plain:
            find = _merge(stranger, finds)
            # The pip reader may have taken one facet for a whole cube.
            if not (find.verdicts or find.pips) and spot.width < 2 * find.spot.width:
                find.spot, find.cutout = spot, stranger.cutout
