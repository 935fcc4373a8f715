"""Learns a profile from the empty tray and a few ordinary throws."""

from __future__ import annotations

import statistics
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any

import numpy as np

from calibration.advice import advice_on
from hardware.vision import backdrop, colours
from hardware.vision.finder import find
from hardware.vision.floor import Floor, floor_of_empty
from hardware.vision.perspective import Perspective, place_of
from hardware.vision.pose import Array, Pose
from hardware.vision.profile import Profile
from hardware.vision.reader import read_dice
from hardware.vision.reading import Frame, Reading, Reason
from hardware.vision.sighting import Sighting, sight

MOST_SAMPLES = 100
_FEWEST_FOR_PERSPECTIVE = 4


class CalibrationError(Exception):
    """Nothing can be learnt from these pictures. The message is fit to show."""


class CalibrationVerdict(Enum):
    GOOD = "Good: every throw was read."
    USABLE = "Usable: the reader will sometimes ask you to check."
    POOR = "Poor: most throws could not be read."
    TRAY_ONLY = "The tray is learnt. Add a few throws to learn the dice too."


@dataclass(frozen=True)
class Calibration:
    profile: Profile
    verdict: CalibrationVerdict
    readings: tuple[Reading, ...]
    """Each sample, read with the new profile."""
    advice: tuple[Reason, ...]


@dataclass(frozen=True)
class _Sample:
    frame: Frame
    dice: list[Sighting]
    beyond: list[Sighting]
    """The dice outside the rim."""
    gains: Array


def calibrate(
    empty: Frame, samples: Sequence[Frame] = (), controls: Mapping[str, Any] | None = None
) -> Calibration:
    """Nothing is saved: show the verdict, then call `profile.save`."""
    small = np.asarray(backdrop.thumbnail(empty), np.uint8)
    profile = Profile(small, floor_of_empty(small), controls=dict(controls or {}))
    if any(die.count.pips for die in _dice_in(empty, profile)[0]):
        raise CalibrationError("There are dice in the picture of the empty tray. Take them out.")
    if not samples:
        return Calibration(profile, CalibrationVerdict.TRAY_ONLY, (), advice_on(empty, []))

    throws = [_examine(frame, number, profile) for number, frame in enumerate(samples, 1)]
    if _floor_is_too_small(throws):
        profile = replace(profile, floor=np.full_like(profile.floor, 255))
        throws = [replace(throw, dice=throw.dice + throw.beyond) for throw in throws]
    throws = [throw for throw in throws if throw.dice]
    if not throws:
        raise CalibrationError("No dice were found in the throws. Check the focus and the light.")
    sizes = [die.pose.size / max(throw.frame.shape) for throw in throws for die in throw.dice]
    profile = replace(
        profile,
        die_size=statistics.median(sizes),
        perspective=_perspective(throws),
        white=_white(throws),
    )
    readings = tuple(read_dice(frame, None, profile) for frame in samples)
    seen = sorted({die.colour for reading in readings for die in reading.dice})
    advice = _usual_advice(throws)
    return Calibration(replace(profile, colours=tuple(seen)), _verdict(readings), readings, advice)


def _dice_in(frame: Frame, profile: Profile) -> tuple[list[Sighting], list[Sighting]]:
    """Those on the floor, and those beyond it."""
    floor = Floor(profile.floor)
    within: list[Sighting] = []
    beyond: list[Sighting] = []
    for die in sight(frame, find(frame).candidates, None):
        if die.is_certainly_a_die:
            (within if floor.holds(die.pose.centre, die.pose.size, frame) else beyond).append(die)
    return within, beyond


def _examine(frame: Frame, number: int, profile: Profile) -> _Sample:
    comparison = backdrop.compare(frame, profile)
    if comparison.moved:
        raise CalibrationError(
            f"Throw {number} does not show the same view as the empty tray. "
            "Keep the camera and the tray still."
        )
    return _Sample(frame, *_dice_in(frame, profile), comparison.gains)


def _floor_is_too_small(throws: list[_Sample]) -> bool:
    """Whether dice keep landing beyond it, as they do when an inlay was taken for the floor."""
    beyond: list[Pose] = []
    for throw in throws:
        for pose in (die.pose for die in throw.beyond):
            if not any(pose.is_same_place(other) for other in beyond):
                beyond.append(pose)
    return len(beyond) > max(1, sum(len(throw.dice) for throw in throws) / 2)


def _perspective(throws: list[_Sample]) -> Perspective | None:
    """Fitted again and again without the worst die, so that a cocked one teaches nothing."""
    places = [place_of(die.pose.centre, throw.frame) for throw in throws for die in throw.dice]
    leans = [die.inspection.lean for throw in throws for die in throw.dice]
    while len(places) >= _FEWEST_FOR_PERSPECTIVE:
        fitted = Perspective.fit(places, leans)
        tilts = list(map(fitted.tilt, places, leans))
        if max(tilts) < 0.2:
            return fitted
        worst = tilts.index(max(tilts))
        del places[worst], leans[worst]
    return None


def _white(throws: list[_Sample]) -> tuple[float, float, float] | None:
    whites = [
        white / throw.gains
        for throw in throws
        if (white := colours.whitest([die.count for die in throw.dice])) is not None
    ]
    if not whites:
        return None
    blue, green, red = np.median(whites, axis=0).tolist()
    return blue, green, red


def _usual_advice(throws: list[_Sample]) -> tuple[Reason, ...]:
    """What holds for at least half of the throws."""
    given = [advice for throw in throws for advice in advice_on(throw.frame, throw.dice)]
    return tuple(
        advice for advice in dict.fromkeys(given) if 2 * given.count(advice) >= len(throws)
    )


def _verdict(readings: Sequence[Reading]) -> CalibrationVerdict:
    read = sum(reading.sure and bool(reading.dice) for reading in readings)
    if read == len(readings):
        return CalibrationVerdict.GOOD
    return CalibrationVerdict.USABLE if 2 * read >= len(readings) else CalibrationVerdict.POOR
