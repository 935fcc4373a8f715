"""Looks for every die on the floor: cubes, the taught dice, and dice that are new to the camera."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from hardware.vision.finder import Body
from hardware.vision.finds import Find
from hardware.vision.floor import Floor
from hardware.vision.perspective import place_of
from hardware.vision.pose import Array
from hardware.vision.reading import ExpectedDie
from hardware.vision.sighting import Sighting
from hardware.vision.taught.example import WIDTH, Cutout
from hardware.vision.taught.recogniser import UNKNOWN, Recogniser
from hardware.vision.taught.spots import Patch, Survey, spots_of_any_size

_FAINT = 0.12
"""The strength of a spot that is worth a look."""
_SPARE_LOOKS = 4
_SURE_BODY = 0.95
_PATCH_IN_BODY = 0.85
_LEAST_BODY = 0.4
_CLEAR_OF_THE_RIM = 0.5


def find_dice(
    frame: Array,
    expected: Sequence[ExpectedDie],
    recognisers: Mapping[str, Recogniser],
    sight_cubes: Callable[[Sequence[Patch]], list[Sighting]],
    empty: Array | None,
    floor: Floor | None = None,
    bodies: Sequence[Body] = (),
) -> list[Find]:
    """`sight_cubes` counts the pips at all but some places. `empty` is the bare tray."""
    searches = [
        _Search(frame, name, recogniser, expected, empty, floor)
        for name, recogniser in recognisers.items()
        if not recogniser.tuning.flaw
    ]
    looks = [look for search in searches for look in search.own_spots(bodies)]
    sightings = sight_cubes([look.spot for look in looks if look.is_known and not look.is_cube])
    cubes = list(map(Find.of_cube, sightings))
    has_marks = any(sighting.face == UNKNOWN for sighting in sightings)
    if not searches and not any(not die.pips or (die.name and has_marks) for die in expected):
        return cubes

    whole = sure_bodies(frame, bodies, floor)
    cubes = [cube for cube in cubes if not _is_the_tray(cube.spot, whole, frame)]
    # Cubes of one colour that touch make one patch, but each has a top face of its own.
    for cube in cubes:
        if not any(look.is_known and look.spot.overlaps(cube.spot) for look in looks):
            looks += filter(None, (search.under(cube.spot.centre) for search in searches))
    finds: list[Find] = []
    for look in sorted(looks, key=lambda look: look.misfit):
        _merge(look, finds)
    for cube in cubes:
        cube.cutout = Cutout.of(frame, cube.spot.centre, cube.spot.width)
        _merge(cube, finds).add_sighting(cube.sighting)
    finds = [find for find in finds if find.misfit < 2 or find.sighting or find.is_plain]
    if len(searches) < len({die.name for die in expected if not die.pips}) or (
        sum(bool(find.misfit < 2 or find.sighting) for find in finds) < len(expected)
    ):
        spots = _spots_of_new_dice(frame, len(expected), whole, empty, floor)
        _add_strangers(frame, spots, searches, finds)
    elif searches and empty is not None:
        _add_strangers(frame, searches[0].survey.spots(len(expected) + 1), searches, finds)
    return finds


class _Search:
    """For one taught die in one frame."""

    def __init__(
        self,
        frame: Array,
        name: str,
        recogniser: Recogniser,
        expected: Sequence[ExpectedDie],
        empty: Array | None,
        floor: Floor | None,
    ) -> None:
        self.survey = Survey(frame, recogniser.size * max(frame.shape), empty, floor)
        self._frame, self._name, self._recogniser = frame, name, recogniser
        self._faces = {face for die in expected if die.name == name for face in die.faces}
        self._thrown = sum(die.name == name for die in expected)
        self._most = len(expected) + 1
        self._first_looks: list[Find] = []

    def own_spots(self, bodies: Sequence[Body]) -> list[Find]:
        """The likeliest patches of its colours, and then others for as long as it is missing."""
        spots = self.survey.spots(self._most + _SPARE_LOOKS, self._recogniser.palette)
        least = max(_FAINT, 0.3 * spots[0].strength) if spots else 0
        likely = [spot for spot in spots[: self._most] if spot.strength > least]
        looks = list(filter(None, map(self.look, likely)))
        self._first_looks = list(looks)
        for spot in (*self._of_its_size(bodies), *spots[len(likely) :]):
            known = [look for look in looks if look.is_known]
            if len(known) >= self._thrown:
                break
            is_free = not any(spot.overlaps(look.spot) for look in known)
            # A second try at the same spot would only give a near miss another chance to pass.
            is_new = all(math.dist(spot.centre, one.spot.centre) > spot.width / 12 for one in looks)
            if is_free and is_new and (look := self.look(spot)) and look.misfit < 1:
                looks.append(look)
        return looks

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
        if tuning.flat is None and self._is_a_side_face(spot, verdict.face):
            return None
        if verdict.sure:
            astray = (verdict.top - tuning.lean.top(cutout.place)) / WIDTH
            spot = replace(spot, centre=spot.centre + astray * spot.width)
        is_cube = tuning.flat is not None or verdict.blank
        return Find(spot, cutout, {self._name: verdict}, {self._name: cutout}, is_cube)

    def _is_a_side_face(self, spot: Patch, face: str) -> bool:
        """Looked at off its middle, a polyhedron shows a neighbouring face as if it were on top."""
        return any(
            first.verdicts[self._name].face not in (face, UNKNOWN)
            and first.spot.overlaps(spot)
            and math.dist(first.spot.centre, spot.centre) > spot.width / 4
            for first in self._first_looks
        )

    def _of_its_size(self, bodies: Sequence[Body]) -> list[Patch]:
        width, floor = self.survey.width, self.survey.floor
        return [
            Patch(body.centre, width, 0)
            for body in bodies[: self._most]
            if body.score > _LEAST_BODY and 0.7 < body.width / width < 1.7
            if floor is None or floor.holds(body.centre, width, self._frame)
        ]


def sure_bodies(frame: Array, bodies: Sequence[Body], floor: Floor | None) -> list[Patch]:
    return [
        Patch(body.centre, _PATCH_IN_BODY * body.width, 1, 1)
        for body in bodies
        if body.score > _SURE_BODY
        if floor is None or floor.holds(body.centre, body.width, frame)
    ]


def _spots_of_new_dice(
    frame: Array, count: int, whole: Sequence[Patch], empty: Array | None, floor: Floor | None
) -> Sequence[Patch]:
    """`whole` are the finder's. It and the survey each take other bits of a tray for dice."""
    if len(whole) == count:
        return whole
    spots = spots_of_any_size(frame, empty, count + 1, floor)
    clear = [spot for spot in spots if spot.clearance > _CLEAR_OF_THE_RIM]
    agreed = [spot for spot in clear if any(map(spot.overlaps, whole))]
    return agreed if len(agreed) == count else spots


def _is_the_tray(cube: Patch, dice: Sequence[Patch], frame: Array) -> bool:
    """With a round die near its middle, the whole tray passes for a cube that shows a one."""
    return cube.width > max(frame.shape) / 2 and any(
        die.width < cube.width / 3 and die.overlaps(cube) for die in dice
    )


def _merge(new: Find, finds: list[Find]) -> Find:
    """Adds a new find, unless it is one that is known already. Returns the one that stands."""
    for find in sorted(finds, key=lambda find: math.dist(find.spot.centre, new.spot.centre)):
        # Two pip dice so close together are stacked, which must not be lost sight of.
        if find.spot.overlaps(new.spot) and not (find.pips and new.pips):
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
