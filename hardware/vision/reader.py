"""Reads the dice in one picture, and says why when it is unsure."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from hardware.vision import backdrop, colours
from hardware.vision.doubts import (
    HAND,
    doubt_about_blanks,
    doubt_about_emptiness,
    doubt_about_faces,
    doubt_about_lie,
)
from hardware.vision.finder import Findings, find
from hardware.vision.matching import match
from hardware.vision.pose import Pose
from hardware.vision.profile import Profile
from hardware.vision.reading import ExpectedDie, Frame, Reading, Reason, SeenDie
from hardware.vision.sighting import Sighting, sight

MOVED = Reason("moved", "The camera or the tray has moved. Calibrate again.")
_NO_SCENERY = 0.99
_PICTURE_PIXELS = 96
_PICTURE_SPAN = 1.5
_MOST_INTRUSION = 0.02
_MOST_HAND = 0.04
"""Shares of the calibrated floor, and of an uncalibrated picture."""


def read_dice(
    frame: Frame, expected: Sequence[ExpectedDie] | None = None, profile: Profile | None = None
) -> Reading:
    """With nothing expected, any number of dice is read. A profile makes it quick and strict."""
    if profile is None:
        return _read_uncalibrated(frame, expected)
    comparison = backdrop.compare(frame, profile)
    if comparison.moved:
        reading = _read_uncalibrated(frame, expected)
        # A hand close to the lens hides the whole tray too.
        return reading if reading.reason is HAND else replace(reading, notice=MOVED)

    longer = max(frame.shape[:2])
    die_size = profile.die_size * longer if profile.die_size else None
    findings = find(frame, die_size)
    new = [
        replace(candidate, is_new=backdrop.stands_alone(frame, candidate.pose, profile, comparison))
        for candidate in findings.candidates
        if candidate.score > _NO_SCENERY or not backdrop.is_scenery(frame, candidate.pose, profile)
    ]
    sightings = sight(frame, new, die_size)
    poses = [sighting.pose for sighting in sightings]
    scale = max(profile.floor.shape) / longer
    if backdrop.intrusion(comparison, profile, findings.hand, poses, scale) > _MOST_INTRUSION:
        doubt: Reason | None = HAND
    else:
        doubt = doubt_about_lie(frame, sightings, profile.perspective)
    white = None if profile.white is None else comparison.gains * profile.white
    balanced = colours.balance([sighting.count for sighting in sightings], white)
    return conclude(frame, sightings, [colours.distances(c) for c in balanced], expected, doubt)


def _read_uncalibrated(frame: Frame, expected: Sequence[ExpectedDie] | None) -> Reading:
    findings = find(frame)
    sightings = sight(frame, findings.candidates, None)
    balanced = colours.balance([sighting.count for sighting in sightings])
    doubt = doubt_about_lie(frame, sightings, None)
    if expected is None and not sightings:
        doubt = doubt_about_emptiness(frame, findings.candidates)
    elif expected is None:
        doubt = doubt or doubt_about_blanks(sightings)
    reading = conclude(frame, sightings, [colours.distances(c) for c in balanced], expected, doubt)
    # Without the empty tray to go by, wood and shadows pass for skin: a hand only explains a loss.
    if reading.reason and reading.reason.code in ("missing", "hidden") and _shows_hand(findings):
        return replace(reading, reason=HAND)
    return reading


def _shows_hand(findings: Findings) -> bool:
    return bool(np.mean(findings.hand > 0.8) > _MOST_HAND)


def conclude(
    frame: Frame,
    sightings: list[Sighting],
    distances: list[dict[str, float]],
    expected: Sequence[ExpectedDie] | None,
    doubt: Reason | None,
) -> Reading:
    dice = tuple(_describe(frame, *pair) for pair in zip(sightings, distances, strict=True))
    unclear = doubt_about_faces(sightings, dice)
    if expected is None:
        return Reading(dice, doubt or unclear)
    matched = match(dice, distances, expected)
    if matched.reason is not None and matched.reason.code != "face":
        unclear = None
    return Reading(dice, doubt or unclear or matched.reason, matched.dice)


def _describe(frame: Frame, sighting: Sighting, distances: dict[str, float]) -> SeenDie:
    pose = sighting.pose
    as_seen = Pose(pose.centre, np.eye(2) * pose.size)
    return SeenDie(
        face=sighting.face,
        colour=min(distances, key=distances.__getitem__),
        centre=(float(pose.centre[0]), float(pose.centre[1])),
        size=pose.size,
        picture=as_seen.cut(frame, _PICTURE_PIXELS, _PICTURE_SPAN),
    )
