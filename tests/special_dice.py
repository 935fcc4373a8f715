"""Pictures of special dice on the simulated tray, for the tests of teaching."""

from functools import cache

import numpy as np

from calibration.teaching import cut_out, shown
from hardware.cameras.simulated import demo_tray
from hardware.render.box import style_of
from hardware.vision.reading import ExpectedDie

TRAY = demo_tray()


def special(name, sides, colour=None):
    sides = tuple(sides.split())
    return ExpectedDie(tuple(dict.fromkeys(sides)), colour, name, pips=False, sides=sides)


D6 = special("green-d6", "4 5 6 7 8 9", "green")


def picture(*thrown, seed=0):
    """Of (die, face) pairs, lying anywhere."""
    faces, styles = [face for _, face in thrown], [style_of(die) for die, _ in thrown]
    return TRAY.render(TRAY.scatter(np.random.default_rng(seed), faces, styles), frame_number=seed)


@cache
def examples(die, each=3):
    faces = die.faces * each
    frames = [picture((die, face), seed=1000 + at) for at, face in enumerate(faces)]
    return tuple(map(shown, faces, cut_out(frames)))
