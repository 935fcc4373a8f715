"""The reasons, short of a wrong set of dice, for not trusting a picture."""

from __future__ import annotations

import itertools
from collections.abc import Sequence

from hardware.vision.finder import Candidate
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

_MOST_TILT = 0.3
_MOST_TILT_UNCALIBRATED = 0.45
_MOST_TILT_ALONE = 0.58
"""With no calibration and no other die, a lean of up to 30 degrees may be the camera's."""
_SLANTING_CAMERA = Perspective(down=0.35)
"""It may be 45 degrees the way that an upright camera slants, with the sides below the top."""
_CLOSEST = 0.75
"""Two dice on the floor cannot have their middles nearer than this many widths."""


def doubt_about_lie(
    frame: Array, sightings: Sequence[Sighting], perspective: Perspective | None
) -> Reason | None:
    for first, second in itertools.combinations((sighting.pose for sighting in sightings), 2):
        if first.distance(second) < _CLOSEST * min(first.size, second.size):
            return STACKED
    if any(sighting.inspection.raised > (0.3 if perspective else 0.5) for sighting in sightings):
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
