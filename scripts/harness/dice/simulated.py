"""Varied throws in simulated trays, each read and judged."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from calibration.learning import calibrate
from companion.devices.expected_dice import colour_of, expected_dice, faces_read
from companion.golf.dice import ROLES, SCHEMES, Scheme
from hardware.render.artwork import Pips
from hardware.render.die import DieStyle, DrawnDie
from hardware.render.hand import Hand
from hardware.render.tray import DrawnTray
from hardware.render.view import Light, Viewpoint
from hardware.vision.reader import read_dice
from hardware.vision.reading import Frame, Reading
from scripts.harness.dice.labelled import outcome_of

FAULTS = ("hand", "cocked", "stacked", "missing", "extra")
_FLOORS = ((58, 112, 34), (56, 30, 116), (130, 70, 30), (52, 50, 50), (120, 165, 195))
_COLOURS = ("white", "black", "red", "yellow", "green", "blue")


@dataclass(frozen=True)
class Trial:
    name: str
    """The scheme, or the fault."""
    outcome: str
    frame: Frame
    reading: Reading


class Rig:
    def __init__(self, rng: Generator, scheme: Scheme) -> None:
        self.rng, self.scheme = rng, scheme
        floor = int(rng.integers(len(_FLOORS)))
        x, y = rng.uniform(-0.8, 0.8, 2)
        self.tray = DrawnTray(
            Viewpoint(
                scale=rng.uniform(48, 66), distance=rng.uniform(14, 20), tilt=rng.uniform(0, 12)
            ),
            Light((x, y, 1.0), rng.uniform(0.45, 0.8), rng.uniform(0.05, 0.2)),
            floor=_FLOORS[floor],
            wooden_floor=floor == len(_FLOORS) - 1,
            noise=rng.uniform(1, 4),
            seed=int(rng.integers(1000)),
        )
        self.roles = dict(zip(ROLES, map(str, rng.permutation(_COLOURS)), strict=False))
        pips = Pips(rng.uniform(0.14, 0.21), rng.uniform(0.46, 0.55), rng.choice([1, 1, 1.5]))
        edge, corner, gloss = rng.uniform((0.08, 1.42, 0.2), (0.26, 1.7, 0.9))
        self.styles = [
            replace(
                DieStyle.coloured(colour_of(die, self.roles) or "white"),
                artwork=pips,
                edge=edge,
                corner=corner,
                gloss=gloss,
            )
            for die in scheme.dice
        ]

    def throw(self) -> list[DrawnDie]:
        faces = [str(self.rng.choice(die.faces)) for die in self.scheme.dice]
        return self.tray.scatter(self.rng, faces, self.styles)

    def photograph(self, dice: list[DrawnDie], hand: Hand | None = None) -> Frame:
        level, warmth = self.rng.uniform(0.55, 1.15), self.rng.uniform(-0.15, 0.15)
        tint = (level * (1 - warmth), level, level * (1 + warmth))
        return self.tray.render(dice, hand, tint=tint, frame_number=int(self.rng.integers(9999)))

    def spoil(self, fault: str) -> Frame:
        rng = self.rng
        first, *others = self.throw()
        if fault == "hand":
            x, y = rng.uniform(-4, 4, 2)
            return self.photograph([first, *others], Hand(x, y, rng.uniform(0, 360)))
        if fault == "missing":
            return self.photograph(others)
        if fault == "cocked":
            first = replace(first, tilt=rng.uniform(25, 45), tilt_towards=rng.uniform(0, 360))
            return self.photograph([first, *others])
        if fault == "stacked":
            x, y = first.centre[:2] + rng.uniform(-0.35, 0.35, 2)
            upper = replace(others[0] if others else first, x=x, y=y, lift=1)
            return self.photograph([first, upper, *others[1:]])
        styles = [*self.styles, self.styles[0], self.styles[0]]
        return self.photograph(self.tray.scatter(rng, ["2"] * len(styles), styles))


def trials(
    throws: int, seed: int, throws_a_tray: int = 100, spoilt_share: float = 0.1
) -> Iterator[Trial]:
    rng = np.random.default_rng(seed)
    schemes = list(SCHEMES.values())
    for number in range(throws // throws_a_tray):
        scheme = schemes[number % len(schemes)]
        rig = Rig(rng, scheme)
        samples = [rig.photograph(rig.throw()) for _ in range(5)]
        profile = calibrate(rig.tray.render(), samples).profile
        expected = expected_dice(scheme, rig.roles)
        for _ in range(throws_a_tray):
            dice = rig.throw()
            frame, faces = rig.photograph(dice), tuple(die.face for die in dice)
            reading = read_dice(frame, expected, profile)
            outcome = outcome_of(reading, list(faces))
            if outcome == "right":
                roll = scheme.roll(faces_read(scheme, reading) or ())
                outcome = "right" if roll == scheme.roll(faces) else "wrong"
            yield Trial(scheme.name, outcome, frame, reading)
        for spoilt in range(round(throws_a_tray * spoilt_share)):
            fault = FAULTS[(number + spoilt) % len(FAULTS)]
            frame = rig.spoil(fault)
            reading = read_dice(frame, expected, profile)
            yield Trial(fault, outcome_of(reading, None), frame, reading)
