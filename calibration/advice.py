"""What to change about the camera and the light, judged from one live picture."""

from __future__ import annotations

import statistics
from collections.abc import Sequence

import cv2
import numpy as np

from hardware.sharpness import FACE_PIXELS, FACE_SHARE, MOST_BLUR, blur_of
from hardware.vision.backdrop import thumbnail
from hardware.vision.finder import find
from hardware.vision.reading import Frame, Reason
from hardware.vision.sighting import Sighting, sight

NO_DICE = Reason("no-dice", "Put a die in the tray to check the focus.")
DARK = Reason("dark", "The tray is dark. Add some light.")
GLARE = Reason("glare", "There is glare. Move the lamp to one side, or shade it.")
SMALL = Reason("small", "The dice look small. Bring the camera closer.")
LARGE = Reason("large", "The dice fill the picture. Move the camera up.")
BLURRED = Reason("focus", "The dice are blurred. Adjust the focus.")

_FEWEST_PIXELS = 32
_LARGEST_SHARE = 0.2


def advise(frame: Frame) -> tuple[Reason, ...]:
    """The most pressing first; empty when all is well. It costs one uncalibrated read."""
    dice = sight(frame, find(frame).candidates, None)
    return advice_on(frame, dice) + (() if dice else (NO_DICE,))


def advice_on(frame: Frame, dice: Sequence[Sighting]) -> tuple[Reason, ...]:
    small = thumbnail(frame)
    brightest = max([np.percentile(small, 99), *(die.count.body.max() for die in dice)])
    advice = [DARK] if brightest < 60 else []
    burnt_out = (small.min(axis=2) > 248).astype(np.uint8)
    for die in dice:
        outline = die.pose.outline(1.5) * len(small) / len(frame)
        cv2.fillConvexPoly(burnt_out, outline.astype(np.int32), (0,))
    if burnt_out.mean() > 0.02:
        advice.append(GLARE)
    if dice:
        size = statistics.median(die.pose.size for die in dice)
        if size < max(_FEWEST_PIXELS, max(frame.shape) / 40):
            advice.append(SMALL)
        elif size > _LARGEST_SHARE * max(frame.shape):
            advice.append(LARGE)
    blurs = [
        blur_of(die.pose.cut(frame, FACE_PIXELS, FACE_SHARE)) for die in dice if die.face != "0"
    ]
    if blurs and min(blurs) > MOST_BLUR:
        advice.append(BLURRED)
    return tuple(advice)
