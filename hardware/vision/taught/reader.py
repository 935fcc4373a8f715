"""Reads a throw that may hold taught dice, with or without pip dice beside them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import cv2
import numpy as np

from hardware.vision import backdrop
from hardware.vision.doubts import COCKED, HAND, STACKED, doubt_about_lie
from hardware.vision.finder import find as find_cubes
from hardware.vision.matching import miscount
from hardware.vision.perspective import place_of
from hardware.vision.pose import Array, Pose
from hardware.vision.profile import Profile
from hardware.vision.reader import MOVED, read_dice
from hardware.vision.reading import ExpectedDie, Frame, Reading, Reason, SeenDie
from hardware.vision.sighting import Sighting, sight
from hardware.vision.taught.assignment import AssignedDie, Assignment, assign
from hardware.vision.taught.finds import Find, find_dice
from hardware.vision.taught.recogniser import UNKNOWN, Recogniser
from hardware.vision.taught.spots import Patch
from hardware.vision.taught.storage import ShelfError
from hardware.vision.taught.tuning import TOP_FACE

Source = Callable[[ExpectedDie], Recogniser | None]
"""Gives the recogniser of a die, if it has been taught."""

_ALIKE = Reason("colour", "These dice look too alike to tell which is which.")
_MOST_INTRUSION = 0.02
_MOST_HAND = 0.04
_MOST_TILT = 0.3
_PICTURE_PIXELS = 96


def read_taught(
    source: Source,
    frame: Frame,
    expected: Sequence[ExpectedDie] | None,
    profile: Profile | None = None,
) -> Reading:
    """As `read_dice`, to which it leaves any throw of plain pip dice."""
    recognisers, notice = {}, None
    for die in expected or ():
        try:
            if die.name and (recogniser := source(die)):
                recognisers[die.name] = recogniser
        except ShelfError as error:
            notice = Reason("damaged", str(error))
    if not recognisers and all(die.pips for die in expected or ()):
        reading = read_dice(frame, expected, profile)
        teachable = any(die.name for die in expected or ())
        if not (teachable and any(die.face == UNKNOWN for die in reading.dice)):
            return replace(reading, notice=reading.notice or notice)
    reading = _read(frame, expected or (), recognisers, profile)
    return replace(reading, notice=reading.notice or notice)


def _read(
    frame: Frame,
    expected: Sequence[ExpectedDie],
    recognisers: Mapping[str, Recogniser],
    profile: Profile | None,
) -> Reading:
    comparison = backdrop.compare(frame, profile) if profile else None
    moved = bool(comparison and comparison.moved)
    profile = None if moved else profile
    size = _cube_size(frame, recognisers, profile)
    cubes = find_cubes(frame, size)

    def sight_cubes(taken: Sequence[Patch]) -> list[Sighting]:
        new = [
            candidate
            for candidate in cubes.candidates
            if not any(spot.overlaps(Patch(candidate.pose.centre, spot.width, 0)) for spot in taken)
            and not (profile and backdrop.is_scenery(frame, candidate.pose, profile))
        ]
        return sight(frame, new, size)

    finds = find_dice(frame, expected, recognisers, sight_cubes, profile.empty if profile else None)
    parts = assign(finds, expected, recognisers)
    chosen = {part.find: part for part in parts.parts if part.find}
    dice = [find for find in finds if find in chosen or _is_surely_a_die(find, profile)]

    doubts = [part.doubt for part in parts.parts if not part.wanted.optional]
    poses = [find.pose for find in dice]
    if profile and comparison:
        scale = max(profile.floor.shape) / max(frame.shape)
        hand = backdrop.intrusion(comparison, profile, cubes.hand, poses, scale) > _MOST_INTRUSION
    else:
        # Without the empty tray to go by, a wooden wall can pass for a hand.
        is_whole = len(dice) == len(expected) and not any(doubts)
        hand = not is_whole and _shows_hand(frame, cubes.hand, poses)
    spoilt = (
        (HAND if hand else None)
        or _doubt_about_lie(frame, parts, recognisers, profile)
        or miscount(len(dice), expected)
    )
    reason = spoilt or next(filter(None, doubts), _ALIKE if parts.ambiguous else None)
    teaches = not (spoilt or parts.ambiguous)
    seen = {find: _describe(frame, find, chosen.get(find), teaches) for find in dice}
    return Reading(
        dice=tuple(sorted(seen.values(), key=lambda die: die.centre)),
        reason=reason,
        matched=tuple(seen[part.find] if part.find else None for part in parts.parts),
        notice=MOVED if moved and not hand else None,
    )


def _cube_size(
    frame: Frame, recognisers: Mapping[str, Recogniser], profile: Profile | None
) -> float | None:
    sizes = [recogniser.size * TOP_FACE for recogniser in recognisers.values()]
    if profile and profile.die_size:
        sizes.append(profile.die_size)
    return float(np.median(sizes)) * max(frame.shape) if sizes else None


def _is_surely_a_die(find: Find, profile: Profile | None) -> bool:
    """Without the empty tray to go by, a patch with marks on may be part of the scenery."""
    is_cube = find.sighting is not None and find.sighting.is_certainly_a_die
    return find.is_known or is_cube or (profile is not None and find.is_plain)


def _shows_hand(frame: Frame, hand: Array, dice: Sequence[Pose]) -> bool:
    skin = (hand > 0.8).astype(np.uint8)
    for die in dice:
        outline = die.outline(1.7) * hand.shape[1] / frame.shape[1]
        cv2.fillConvexPoly(skin, outline.astype(np.int32), (0,))
    return bool(skin.mean() > _MOST_HAND)


def _doubt_about_lie(
    frame: Frame, parts: Assignment, recognisers: Mapping[str, Recogniser], profile: Profile | None
) -> Reason | None:
    """Only a cube's lie is judged. A cocked polyhedron's marks are out of place, and do not fit."""
    perspective = profile.perspective if profile else None
    pip_dice = []
    for part in parts.parts:
        if part.find is None or (cube := part.find.sighting) is None:
            continue
        recogniser = recognisers.get(part.wanted.name or "")
        if recogniser and recogniser.tuning.flat:
            if cube.inspection.raised > 0.5 and len(parts.parts) > 1:
                return STACKED
            place = place_of(cube.pose.centre, frame)
            flat = perspective or recogniser.tuning.flat
            # Marks that fit well are level, whatever a marbled side may suggest.
            most = _MOST_TILT if perspective or part.find.misfit > 0.4 else 1.7 * _MOST_TILT
            if flat.tilt(place, cube.inspection.lean) > most:
                return COCKED
        elif part.wanted.pips and not part.find.is_known:
            pip_dice.append(cube)
    return doubt_about_lie(frame, pip_dice, perspective)


def _describe(frame: Frame, find: Find, part: AssignedDie | None, teaches: bool) -> SeenDie:
    colour = min(find.colours, key=find.colours.__getitem__)
    cutout = None
    if part is None:
        verdicts = sorted(find.verdicts.values(), key=lambda verdict: verdict.misfit)
        face = verdicts[0].face if verdicts and not find.pips else find.pips or UNKNOWN
    else:
        face = part.face
        if part.wanted.colour and part.doubt is None:
            colour = part.wanted.colour
        if teaches and part.wanted.name and part.looks_right and not part.has_pips:
            cutout = find.cutouts.get(part.wanted.name, find.cutout)
    x, y = find.spot.centre.tolist()
    picture = find.pose.cut(frame, _PICTURE_PIXELS, 1.5)
    return SeenDie(face, colour, (x, y), find.pose.size, picture, cutout, bool(part and part.doubt))
