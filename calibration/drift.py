"""Keeps a profile true as the evening goes on."""

from __future__ import annotations

from dataclasses import replace

import cv2
import numpy as np

from hardware.vision import backdrop
from hardware.vision.profile import Profile
from hardware.vision.reading import Frame, Reading

_STEP = 0.25
"""How far the profile moves towards each new picture."""
_MOST_RECOLOURED = 0.005
_DIE_AND_SHADOW = 2.0
"""Nothing is learnt within this many widths of a die."""


def follow_light(profile: Profile, frame: Frame, reading: Reading | None = None) -> Profile:
    """The profile, a step nearer to how the tray looks now, apart from the reading's dice.

    The reader allows for the overall light by itself; this follows shadows as they creep.
    A picture from a moved camera, or with something else in the tray, changes nothing.
    """
    comparison = backdrop.compare(frame, profile)
    bare = np.ones(profile.floor.shape, np.uint8)
    scale = max(bare.shape) / max(frame.shape)
    for die in reading.dice if reading else ():
        centre = (round(die.centre[0] * scale), round(die.centre[1] * scale))
        cv2.circle(bare, centre, round(die.size * scale * _DIE_AND_SHADOW), (0,), -1)
    strange = (comparison.recoloured & (bare > 0))[profile.floor > 0]
    if comparison.moved or strange.mean() > _MOST_RECOLOURED:
        return profile
    relit = cv2.transform(profile.empty, np.diag(comparison.gains))
    now = cv2.copyTo(backdrop.thumbnail(frame), bare, relit)
    blended = cv2.addWeighted(profile.empty, 1 - _STEP, now, _STEP, 0)
    profile = replace(profile, empty=np.asarray(blended, np.uint8))
    if profile.white is None:
        return profile
    blue, green, red = ((1 - _STEP + _STEP * comparison.gains) * profile.white).tolist()
    return replace(profile, white=(blue, green, red))
