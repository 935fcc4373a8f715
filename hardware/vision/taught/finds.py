"""Everything in a picture that may be a die, with what each taught die makes of it."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from hardware.vision import colours
from hardware.vision.perspective import place_of
from hardware.vision.pose import Array, Pose
from hardware.vision.reading import ExpectedDie
from hardware.vision.sighting import Sighting
from hardware.vision.taught.example import WIDTH, Cutout
from hardware.vision.taught.recogniser import FaceVerdict, Recogniser
from hardware.vision.taught.spots import Patch, Survey, spots_of_any_size
from hardware.vision.taught.tuning import TOP_FACE

_FAINT = 0.12
_PLAIN = 0.5
"""The strengths of a spot that is worth a look, and of one that is a die whatever it shows."""


@dataclass(eq=False)
class Find:
    spot: Patch
    cutout: Cutout
    verdicts: dict[str, FaceVerdict] = field(default_factory=dict)
    cutouts: dict[str, Cutout] = field(default_factory=dict)
    """As each taught die would have it cut."""
    is_cube: bool = False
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
    expected: Sequence[ExpectedDie],
    recognisers: Mapping[str, Recogniser],
    sight_cubes: Callable[[Sequence[Patch]], list[Sighting]],
    empty: Array | None,
) -> list[Find]:
    """`sight_cubes` asks the pip reader about all but some places. `empty` is the bare tray."""
    most = len(expected) + 1
    searches = [
        _Search(frame, name, recogniser, _faces_of(name, expected), empty)
        for name, recogniser in recognisers.items()
    ]
    looks = [look for search in searches for look in search.own_spots(most)]
    sightings = sight_cubes([look.spot for look in looks if look.is_known and not look.is_cube])
    # Cubes of one colour that touch make one patch, but the pip reader finds each top face.
    for sighting in sightings:
        if not any(look.is_known and look.spot.overlaps(_spot_of(sighting)) for look in looks):
            looks += filter(None, (search.under(sighting.pose.centre) for search in searches))

    finds: list[Find] = []
    for look in sorted(looks, key=lambda look: look.misfit):
        _merge(look, finds)
    for sighting in sightings:
        spot = _spot_of(sighting)
        find = _merge(Find(spot, Cutout.of(frame, spot.centre, spot.width)), finds)
        find.sighting = find.sighting or sighting
    finds = [find for find in finds if find.misfit < 2 or find.sighting or find.is_plain]
    if len(searches) < len({die.name for die in expected if not die.pips}) or (
        sum(bool(find.misfit < 2 or find.sighting) for find in finds) < len(expected)
    ):
        _add_strangers(frame, spots_of_any_size(frame, empty, most), searches, finds)
    elif searches and empty is not None:
        _add_strangers(frame, searches[0].survey.spots(most), searches, finds)
    return finds


class _Search:
    """For one taught die in one frame."""

    def __init__(
        self, frame: Array, name: str, recogniser: Recogniser, faces: set[str], empty: Array | None
    ) -> None:
        self.survey = Survey(frame, recogniser.size * max(frame.shape), empty)
        self._frame, self._name, self._recogniser = frame, name, recogniser
        self._faces = faces

    def own_spots(self, most: int) -> list[Find]:
        spots = self.survey.spots(most, self._recogniser.palette)
        least = max(_FAINT, 0.3 * spots[0].strength) if spots else 0
        return [look for spot in spots if spot.strength > least and (look := self.look(spot))]

    def under(self, top: Array) -> Find | None:
        across, down = place_of(top, self._frame).tolist()
        offset = self._recogniser.tuning.lean.offset((across, down)) * self.survey.width
        return self.look(Patch(top - offset, self.survey.width, 0))

    def look(self, spot: Patch) -> Find | None:
        spot = replace(spot, width=self.survey.width)
        cutout, tuning = Cutout.of(self._frame, spot.centre, spot.width), self._recogniser.tuning
        verdict = self._recogniser.judge(cutout, self._faces)
        if verdict is None:
            return None
        if verdict.sure:
            astray = (verdict.top - tuning.lean.top(cutout.place)) / WIDTH
            spot = replace(spot, centre=spot.centre + astray * spot.width)
        is_cube = tuning.flat is not None or verdict.blank
        return Find(spot, cutout, {self._name: verdict}, {self._name: cutout}, is_cube)


def _faces_of(name: str, expected: Sequence[ExpectedDie]) -> set[str]:
    return {face for die in expected if die.name == name for face in die.faces}


def _spot_of(sighting: Sighting) -> Patch:
    return Patch(sighting.pose.centre, sighting.pose.size / TOP_FACE, 0)


def _merge(new: Find, finds: list[Find]) -> Find:
    """Adds a new find, unless it is one that is known already. Returns the one that stands."""
    for find in sorted(finds, key=lambda find: math.dist(find.spot.centre, new.spot.centre)):
        if find.spot.overlaps(new.spot):
            if (
                not find.is_known
                or math.dist(find.spot.centre, new.spot.centre) < new.spot.width / 4
            ):
                find.verdicts = new.verdicts | find.verdicts
                find.cutouts = new.cutouts | find.cutouts
            return find
    finds.append(new)
    return new


def _add_strangers(
    frame: Array, spots: Sequence[Patch], searches: Sequence[_Search], finds: list[Find]
) -> None:
    for spot in spots:
        stranger = Find(spot, Cutout.of(frame, spot.centre, spot.width))
        if stranger.is_plain:
            find = _merge(stranger, finds)
            # The pip reader may have taken one facet for a whole cube.
            if not (find.verdicts or find.pips) and spot.width < 2 * find.spot.width:
                find.spot, find.cutout = spot, stranger.cutout
                # A die taught in a shadow is found only now, when it lies in the light.
                for look in filter(None, (search.look(spot) for search in searches)):
                    _merge(look, finds)
