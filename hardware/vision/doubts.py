"""The reasons, short of a wrong set of dice, for not trusting a picture."""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence

from hardware.vision.finder import Body, Candidate
from hardware.vision.perspective import Perspective, place_of
from hardware.vision.pips import count_pips
from hardware.vision.pose import Array
from hardware.vision.reading import Reason, SeenDie
from hardware.vision.sighting import Sighting

HAND = Reason("hand", "A hand or something else is in the tray. Take it away.")
STACKED = Reason("stacked", "One die is lying on another. Throw again.")
COCKED = Reason("cocked", "A die is not lying flat. Throw again.")
HIDDEN = Reason("hidden", "Part of a die is out of sight. Move it into view.")
PERHAPS_A_DIE = Reason("unclear", "Something in the tray may or may not be a die.")
_PERHAPS_THE_TRAY = Reason("unclear", "The dice cannot be made out. Check the focus.")

_MOST_TILT = 0.3
_MOST_TILT_UNCALIBRATED = 0.45
_MOST_TILT_ALONE = 0.58
"""With no calibration and no other die, a lean of up to 30 degrees may be the camera's."""
_SLANTING_CAMERA = Perspective(down=0.35)
"""It may be 45 degrees the way that an upright camera slants, with the sides below the top."""
_SURE_BODY = 0.99
_CLOSEST = 0.75
"""Two dice on the floor cannot have their middles nearer than this many widths."""


def doubt_about_lie(
    frame: Array,
    sightings: Sequence[Sighting],
    perspective: Perspective | None,
    all_in_view: bool = False,
) -> Reason | None:
    """`all_in_view` says that every die of a set is seen, which leaves none to lie beneath."""
    for first, second in itertools.combinations((sighting.pose for sighting in sightings), 2):
        if first.distance(second) < _CLOSEST * min(first.size, second.size):
            return STACKED
    # With nothing to compare it with, a die in a cup looks much like one on another.
    is_alone = perspective is None and len(sightings) == 1
    most_raised = 0.8 if all_in_view or is_alone else 0.3 if perspective else 0.5
    if any(sighting.inspection.raised > most_raised for sighting in sightings):
        return STACKED
    uncalibrated_limit = _MOST_TILT_UNCALIBRATED if len(sightings) > 1 else _MOST_TILT_ALONE
    limit = _MOST_TILT if perspective else uncalibrated_limit
    if any(tilt > limit for tilt in tilts(frame, sightings, perspective)):
        return COCKED
    if any(sighting.inspection.covered > 0.7 for sighting in sightings):
        return HIDDEN
    return None


def tilts(
    frame: Array, sightings: Sequence[Sighting], perspective: Perspective | None
) -> list[float]:
    """How far each die is off the flat. With no calibration, the other dice show what flat is."""
    places = [place_of(sighting.pose.centre, frame) for sighting in sightings]
    leans = [sighting.inspection.lean for sighting in sightings]
    found = []
    for index, (place, lean) in enumerate(zip(places, leans, strict=True)):
        flat = perspective or Perspective.fit(
            places[:index] + places[index + 1 :], leans[:index] + leans[index + 1 :]
        )
        is_alone = perspective is None and len(sightings) == 1
        cameras = [flat, _SLANTING_CAMERA] if is_alone else [flat]
        found.append(min(camera.tilt(place, lean) for camera in cameras))
    return found


def doubt_about_emptiness(frame: Array, candidates: Sequence[Candidate]) -> Reason | None:
    """An unknown tray is not surely empty while something in it was nearly taken for a die."""
    for candidate in candidates:
        count = count_pips(frame, candidate.pose)
        if candidate.score > 0.6 or (
            count.pips > 0 and (candidate.score > 0.45 or count.fit > 0.8)
        ):
            return PERHAPS_A_DIE
    return None


def doubt_about_bodies(bodies: Sequence[Body], sightings: Sequence[Sighting]) -> Reason | None:
    """A die whose face cannot be made out must not be left out of an open count."""
    sizes = [die.pose.size for die in sightings]
    for body in bodies:
        is_like_them = not sizes or 0.5 * min(sizes) < body.pose.size < 1.25 * max(sizes)
        is_read = any(_belongs_to(body, die) for die in sightings)
        if body.score > _SURE_BODY and is_like_them and not is_read:
            return PERHAPS_A_DIE
    return None


def _belongs_to(body: Body, die: Sighting) -> bool:
    """The finder can take one pip, or one side, for a whole die."""
    top = die.pose
    foot = top.centre + die.inspection.lean * top.size
    apart = min(math.dist(body.centre, top.centre), math.dist(body.centre, foot))
    return apart < 0.7 * max(body.width, top.size)


def doubt_about_size(frame: Array, sightings: Sequence[Sighting]) -> Reason | None:
    """Out of focus, a whole tray passes for a die, with the dice in it for its pips."""
    for die in sightings:
        largest = 0.6 if die.count.pips > 1 and die.count.fit > 0.9 else 0.5
        if die.pose.size > largest * max(frame.shape) and die.likeness < 0.99:
            return _PERHAPS_THE_TRAY
    return None


def doubt_about_blanks(sightings: Sequence[Sighting]) -> Reason | None:
    """With no empty tray and no expected dice to go by, any plain square might be a blank face."""
    for sighting in sightings:
        if sighting.face == "0" and sighting.score * sighting.inspection.kinds[0] < 0.95:
            return PERHAPS_A_DIE
    return None


def doubt_about_faces(sightings: Sequence[Sighting], dice: Sequence[SeenDie]) -> Reason | None:
    for sighting, die in zip(sightings, dice, strict=True):
        if die.face == "?":
            return Reason("unclear", f"The {die.colour} die shows something other than pips.")
        if not sighting.is_clear:
            return Reason("unclear", f"The {die.colour} die is hard to see. Is it a {die.face}?")
        if not sighting.is_certainly_a_die:
            return PERHAPS_A_DIE
    return None
