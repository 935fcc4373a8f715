"""Keeps a profile true as the evening goes on."""

from __future__ import annotations

from dataclasses import replace

import cv2
import numpy as np

from hardware.vision import backdrop
from hardware.vision.profile import Profile
from hardware.vision.reading import Frame

_STEP = 0.25
"""How far the profile moves towards each new picture."""
_MOST_RECOLOURED = 0.005


def camera_has_moved(frame: Frame, profile: Profile) -> bool:
    """Dice, a hand and a change of light do not count. A reading says the same in its `notice`."""
    return backdrop.compare(frame, profile).moved


def follow_light(profile: Profile, empty: Frame) -> Profile:
    """The profile, a step nearer to how the empty tray looks now.

    The reader allows for the overall light by itself; this follows shadows as they creep.
    A picture from a moved camera, or with something in the tray, changes nothing.
    """
    comparison = backdrop.compare(empty, profile)
    if comparison.moved or comparison.recoloured[profile.floor > 0].mean() > _MOST_RECOLOURED:
        return profile
    blended = cv2.addWeighted(profile.empty, 1 - _STEP, backdrop.thumbnail(empty), _STEP, 0)
    profile = replace(profile, empty=np.asarray(blended, np.uint8))
    if profile.white is None:
        return profile
    blue, green, red = ((1 - _STEP + _STEP * comparison.gains) * profile.white).tolist()
    return replace(profile, white=(blue, green, red))
