"""Teaches the simulated tray's special dice from its own pictures, in memory."""

from __future__ import annotations

from dataclasses import replace
from functools import cache, lru_cache

import numpy as np

from calibration.teaching import cut_out, shown
from hardware.cameras.simulated import demo_tray
from hardware.render.box import shows_pips, style_of
from hardware.render.die import DieStyle
from hardware.vision.reading import ExpectedDie
from hardware.vision.taught.recogniser import Recogniser
from hardware.vision.taught.tuning import tune

_FEWEST_PICTURES = 24
_tray = cache(demo_tray)


def recogniser_of(die: ExpectedDie) -> Recogniser | None:
    return None if shows_pips(die) else _taught(style_of(die))


@lru_cache(maxsize=20)
def _taught(style: DieStyle) -> Recogniser:
    tray, rng, labels = _tray(), np.random.default_rng(0), style.labels
    faces = labels * max(2, _FEWEST_PICTURES // len(labels))
    frames = [
        tray.render([replace(tray.scatter(rng, [face], [style])[0], twin=faces[:at].count(face))])
        for at, face in enumerate(faces)
    ]
    cutouts = zip(faces, cut_out(frames, tray.render()), strict=True)
    examples = [shown(face, cutout) for face, cutout in cutouts if cutout]
    return Recogniser(examples, tune(examples, len(labels)))
