"""Reads the dice in one picture, and says why when it is unsure.

It finds the floor, finds dice of any kind on it, counts their pips or compares them with their
examples, and then matches them to what is expected.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from hardware.vision import colours
from hardware.vision.backdrop import Backdrop
from hardware.vision.doubts import (
    HAND,
    doubt_about_blanks,
    doubt_about_bodies,
    doubt_about_emptiness,
    doubt_about_faces,
    doubt_about_size,
)
from hardware.vision.finder import Findings, find
from hardware.vision.finds import Find
from hardware.vision.lie import doubt_about_lying
from hardware.vision.matching import Assignment, assign, miscount
from hardware.vision.pairing import AssignedDie
from hardware.vision.pose import Pose
from hardware.vision.profile import Profile
from hardware.vision.reading import ExpectedDie, Frame, Reading, Reason, SeenDie
from hardware.vision.sighting import Sighting, sight
from hardware.vision.taught.finds import find_dice
from hardware.vision.taught.recogniser import UNKNOWN, Recogniser
from hardware.vision.taught.spots import Patch
from hardware.vision.taught.tuning import TOP_FACE

MOVED = Reason("moved", "The camera or the tray has moved. Calibrate again.")
_BEYOND_RIM = Reason("extra", "A die seems to lie outside the tray. Take it away, or calibrate.")
_LEAST_SOLIDITY = 0.32
"""A scratch, or a strip of rim that a knock has uncovered, fills less of a die's outline."""
_PICTURE_PIXELS = 96
_PICTURE_SPAN = 1.5


def read_dice(
    frame: Frame,
    expected: Sequence[ExpectedDie] | None = None,
    profile: Profile | None = None,
    recognisers: Mapping[str, Recogniser] | None = None,
) -> Reading:
    """With nothing expected, any number of pip dice is read. A profile makes it quick and strict.

    `recognisers` holds those of the expected dice that have been taught, by name.
    """
    recognisers = recognisers or {}
    backdrop = Backdrop(frame, profile)
    findings, finds = _find(backdrop, expected or (), recognisers)
    assignment = assign(finds, expected or (), recognisers)
    chosen = {part.find for part in assignment.parts}
    dice = [find for find in finds if find in chosen or _is_surely_a_die(find, backdrop)]
    cubes = [die.sighting for die in dice if die.sighting]
    doubt = doubt_about_size(frame, cubes) or doubt_about_lying(
        frame, dice, assignment, recognisers, backdrop.perspective
    )
    if expected is None and backdrop.profile is None:
        doubt = doubt or _doubt_about_open_count(backdrop, findings, dice)
    reading = _conclude(frame, dice, None if expected is None else assignment, doubt)

    # Without the empty tray to go by, wood and shadows pass for skin: a hand only explains a loss.
    is_loss = reading.reason is not None and (
        reading.reason.code in ("missing", "hidden")
        or any(part.doubt and not part.has_pips for part in assignment.parts)
    )
    if (backdrop.profile or is_loss) and backdrop.shows_hand(
        findings.hand, [die.pose for die in dice]
    ):
        # A hand close to the lens hides the whole tray too, so no move is reported.
        return _conclude(frame, dice, None if expected is None else assignment, HAND)
    if flaw := _flaw(expected or (), recognisers):
        reading = replace(reading, notice=flaw, reason=reading.reason and flaw)
    return replace(reading, notice=MOVED) if backdrop.moved else reading


def conclude(
    frame: Frame,
    sightings: list[Sighting],
    distances: list[dict[str, float]],
    expected: Sequence[ExpectedDie] | None,
    doubt: Reason | None,
) -> Reading:
    """The reader's last step alone, for pip dice that were found some other way."""
    pairs = zip(sightings, distances, strict=True)
    dice = [replace(Find.of_cube(sighting), balanced=balanced) for sighting, balanced in pairs]
    return _conclude(frame, dice, None if expected is None else assign(dice, expected, ()), doubt)


def _find(
    backdrop: Backdrop, expected: Sequence[ExpectedDie], recognisers: Mapping[str, Recogniser]
) -> tuple[Findings, list[Find]]:
    frame, profile = backdrop.frame, backdrop.profile
    sizes = [one.size * TOP_FACE for one in recognisers.values() if not one.tuning.flaw]
    sizes += [profile.die_size] if profile and profile.die_size else []
    size = float(np.median(sizes)) * max(frame.shape) if sizes else None
    findings = find(frame, size)

    def sight_cubes(taken: Sequence[Patch]) -> list[Sighting]:
        free = [
            candidate
            for candidate in findings.candidates
            if not any(spot.overlaps(replace(spot, centre=candidate.pose.centre)) for spot in taken)
        ]
        # A closer look can move a find, or shrink it to a size that the floor has room for.
        sightings = sight(frame, backdrop.thrown(free), size)
        return [sighting for sighting in sightings if backdrop.holds(sighting.pose)]

    empty = profile.empty if profile else None
    finds = find_dice(
        frame, expected, recognisers, sight_cubes, empty, backdrop.floor, findings.bodies
    )
    cubes = [(one, one.sighting.count) for one in finds if one.sighting]
    balanced = colours.balance([count for _, count in cubes], backdrop.white)
    for (cube, _), colour in zip(cubes, balanced, strict=True):
        cube.balanced = colours.distances(colour)
    return findings, sorted(finds, key=lambda one: float(one.spot.centre[0]))


def _is_surely_a_die(find: Find, backdrop: Backdrop) -> bool:
    """Without the empty tray to go by, a patch with marks on may be part of the scenery."""
    if find.sighting and (find.cutout is None or find.sighting.is_certainly_a_die):
        return True
    is_solid = find.is_plain and find.spot.solidity > _LEAST_SOLIDITY
    return find.is_known or (backdrop.profile is not None and is_solid)


def _doubt_about_open_count(
    backdrop: Backdrop, findings: Findings, dice: Sequence[Find]
) -> Reason | None:
    # Nothing says how many dice there are, and the rim may be only a shadow's edge or a mat's.
    beyond = [one for one in findings.candidates if not backdrop.holds(one.pose)]
    if any(seen.is_certainly_a_die for seen in sight(backdrop.frame, beyond, None)):
        return _BEYOND_RIM
    bodies = [body for body in findings.bodies if backdrop.holds(body.pose)]
    cubes = [die.sighting for die in dice if die.sighting]
    if unread := doubt_about_bodies(bodies, cubes):
        return unread
    if not dice:
        return doubt_about_emptiness(backdrop.frame, backdrop.thrown(findings.candidates))
    return doubt_about_blanks(cubes)


def _flaw(expected: Sequence[ExpectedDie], recognisers: Mapping[str, Recogniser]) -> Reason | None:
    for name in (die.name for die in expected if die.name in recognisers):
        if name and (flaw := recognisers[name].tuning.flaw):
            return Reason("untaught", f"Forget the die '{name}', and teach it again. {flaw}")
    return None


def _conclude(
    frame: Frame, dice: Sequence[Find], assignment: Assignment | None, spoilt: Reason | None
) -> Reading:
    """`spoilt` is a doubt about the whole picture."""
    parts = assignment.parts if assignment else ()
    if assignment:
        spoilt = spoilt or miscount(len(dice), [part.wanted for part in parts])
    teaches = not (spoilt or (assignment and assignment.ambiguous))
    chosen = {part.find: part for part in parts}
    seen = {die: _describe(frame, die, chosen.get(die), teaches) for die in dice}
    counted = [part.find for part in parts if part.is_counted] if assignment else dice
    cubes = [(die.sighting, seen[die]) for die in counted if die and die.sighting]
    unclear = doubt_about_faces([cube for cube, _ in cubes], [die for _, die in cubes])
    mismatch = assignment.doubt if assignment else None
    if mismatch and mismatch.code != "face":
        unclear = None
    matched = tuple(seen[part.find] if part.find else None for part in parts)
    return Reading(tuple(seen.values()), spoilt or unclear or mismatch, matched)


def _describe(frame: Frame, find: Find, part: AssignedDie | None, teaches: bool) -> SeenDie:
    face, colour, cutout, doubted = find.likely_pips or UNKNOWN, find.colour, None, False
    if part is None and find.verdicts and not find.pips:
        face = min(find.verdicts.values(), key=lambda verdict: verdict.misfit).face
    elif part is not None and not part.is_counted:
        face, doubted = part.face, part.doubt is not None
        colour = (not doubted and part.wanted.colour) or colour
        if teaches and part.wanted.name and part.looks_right and not part.has_pips:
            cutout = find.cutouts.get(part.wanted.name, find.cutout)
    pose = find.pose
    x, y = pose.centre.tolist()
    picture = Pose(pose.centre, np.eye(2) * pose.size).cut(frame, _PICTURE_PIXELS, _PICTURE_SPAN)
    return SeenDie(face, colour, (x, y), pose.size, picture, cutout, doubted)
