"""The few colours that a taught die is made of.

A frame's usual colour changes with the light, but also with whatever else is in view. So each
colour is tried both as it was seen and as that change would have it.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from hardware.vision.pose import Array
from hardware.vision.taught.example import Cutout
from hardware.vision.tones import DEEPEST_SHADOW, gains, logarithm, unlikeness, veiled

_OTHER_COLOUR = 0.25
_SAME_LIGHT = 0.06


@dataclass(frozen=True)
class Palette:
    colours: Array
    bodies: Array
    """Each example's main colour: some dice have two."""
    light: Array

    @classmethod
    def of(cls, cutouts: Sequence[Cutout]) -> Palette:
        light = np.median([cutout.light for cutout in cutouts], axis=0)
        usual = logarithm(np.median([cutout.body for cutout in cutouts], axis=0))
        seen, bodies = [], []
        for cutout in cutouts:
            ways = np.array([np.ones(3), gains(cutout.light, light)])
            gain = ways[np.abs(logarithm(cutout.body * ways) - usual).sum(axis=1).argmin()]
            seen.append(cutout.within(0.33)[::5] * gain)
            bodies.append(cutout.body * gain)
        groups = [logarithm(np.concatenate(seen))]
        for _ in range(3):
            groups.sort(key=lambda group: float(group.var(axis=0).sum() * len(group)))
            groups += _halves(groups.pop())
        colours = np.array([np.median(group, axis=0) for group in groups])
        return cls(colours, logarithm(np.array(bodies)), light)

    def suits(self, cutout: Cutout) -> bool:
        body = logarithm(np.array([cutout.body, cutout.body * gains(cutout.light, self.light)]))
        ratios = veiled(body)[:, None] - veiled(self.bodies)
        # Either the examples or this die may have lain in a wall's shadow.
        unlike = unlikeness(np.vstack([ratios, -ratios]), DEEPEST_SHADOW, 0.1)
        return bool(unlike.min() < _OTHER_COLOUR)

    def likeness(self, levels: Array, light: Array) -> Array:
        change = np.log(gains(self.light, light)).astype(np.float32)
        colours = self.colours + change
        if np.abs(change).max() > _SAME_LIGHT:
            colours = np.vstack([colours, self.colours])
        unlike = [unlikeness(levels - colour, 0.3, 0.1) for colour in colours]
        return np.asarray(np.clip(1.6 - np.min(unlike, axis=0) / 0.25, 0, 1))


def _halves(colours: Array) -> list[Array]:
    channel = colours[:, colours.var(axis=0).argmax()]
    is_high = channel > channel.mean()
    return [colours[is_high], colours[~is_high]] if 0 < is_high.sum() < len(colours) else [colours]
