"""Dice of every make, lying in every way."""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from hardware.render.artwork import Lettering, Pips
from hardware.render.die import PAINTS, DieStyle, DrawnDie
from hardware.render.marks import Marks
from hardware.render.solids import SIDES
from hardware.render.tray import overlap
from hardware.render.view import Array
from scripts.training.surfaces import any_paint

_LABELS = (*map(str, range(21)), "L", "R", "X", "star", "ring", "moon", "cross", "arrow", "flag")
_GOLD = (70, 165, 205)


def any_dice(rng: Generator, reach: float) -> list[DrawnDie]:
    """Up to `reach` die widths from the middle. The first lies on the floor."""
    dice: list[DrawnDie] = []
    special = rng.choice([0, 0.25, 0.9], p=(0.58, 0.2, 0.22))
    style = _any_style(rng, special)
    variety, crowding = rng.choice([0.15, 0.7]), rng.choice([0.3, 0.7])
    for _ in range(rng.integers(3, 13)):
        if rng.random() < variety:
            style = _any_style(rng, special)
        die = _any_die(rng, style, reach)
        if dice and rng.random() < crowding:
            die = _beside(rng, die, dice[-1])
        if any(overlap(die, other) for other in dice):
            continue
        if rng.random() < 0.09:
            die = replace(die, tilt=rng.uniform(15, 45), tilt_towards=rng.uniform(0, 360))
        dice.append(die)
    for lower in dice[:2]:
        if not lower.tilt and not lower.style.labels and rng.random() < 0.25:
            style = lower.style if rng.random() < 0.65 else _any_style(rng, 0)
            size = lower.style.size
            upper = _any_die(rng, replace(style, size=size), rng.uniform(0.2, 0.42) * size)
            dice.append(replace(upper, x=upper.x + lower.x, y=upper.y + lower.y, lift=size))
    return dice


def _any_pips(rng: Generator) -> Pips:
    spacing = rng.uniform(0.33, 0.63)
    fat = rng.random() < 0.18
    radius = spacing * rng.uniform(0.42, 0.56) if fat else rng.uniform(0.09, 0.26)
    radius = min(radius, spacing * 0.56, 0.9 - spacing)
    is_asian = rng.random() < 0.25
    return Pips(
        radius,
        spacing,
        one_scale=min(rng.uniform(1.1, 2.4), 0.52 / radius) if is_asian else 1.0,
        six_squeeze=rng.uniform(0.68, 1) if rng.random() < 0.4 else 1.0,
        depth=rng.uniform(0, 0.9),
        wear=rng.uniform(0.3, 1) if rng.random() < 0.07 else 0.0,
        level_two=rng.random() < (0.7 if is_asian else 0.1),
        chipping=rng.uniform(0.3, 0.85) if rng.random() < 0.12 else 0.0,
        serial=str(rng.integers(100, 999)) if spacing > 0.52 and rng.random() < 0.12 else "",
        grime=int(rng.integers(1, 7)) if rng.random() < 0.15 else 0,
    )


def _any_paints(rng: Generator, names: list[str]) -> tuple[Array, Array]:
    """A body and an ink that stand out from each other."""
    while True:
        body = np.array(any_paint(rng) if rng.random() < 0.18 else PAINTS[rng.choice(names)])
        body = body * rng.uniform(0.7, 1.08) * rng.uniform(0.88, 1.05, 3)
        dark, pale = np.full(3, rng.uniform(5, 55)), np.full(3, rng.uniform(170, 255))
        ink = (dark, pale, np.array(any_paint(rng)))[rng.choice(3, p=(0.43, 0.39, 0.18))]
        if rng.random() < 0.12:
            ink = body + (ink - body) * rng.uniform(0.25, 0.6)
        if abs((body - ink) @ (0.11, 0.59, 0.3)) > 28:
            return body, ink


def _any_style(rng: Generator, special: float) -> DieStyle:
    """`special` is the chance of numerals or icons."""
    if rng.random() < special:
        return _any_special(rng)
    if rng.random() < 0.12:
        return _any_casino(rng)
    body, ink = _any_paints(rng, ["white"] * 8 + ["black", "red", "red", *PAINTS])
    pips = _any_pips(rng)
    if body.max() > 120 and rng.random() < 0.05:  # Unpainted: only the hollows' shade shows.
        ink, pips = body * rng.uniform(0.6, 0.85), replace(pips, depth=rng.uniform(0.5, 1), wear=0)
    style = replace(_any_plastic(rng, body, ink), artwork=pips)
    if body.min() < 90 and rng.random() < 0.14:  # Gilt: dull, but for a glint.
        gold = np.array(_GOLD) * rng.uniform(0.55, 1.15)
        pips = replace(pips, depth=rng.uniform(0.4, 0.9))
        style = replace(style, ink=tuple(gold), artwork=pips, pip_gloss=rng.uniform(0.2, 0.9))
    if body.min() > 150 and rng.random() < (0.7 if pips.one_scale > 1 else 0.08):
        style = replace(style, one_ink=PAINTS["red"], red_four=rng.random() < 0.6)
    if pips.spacing * 1.42 + pips.radius < 0.85 and rng.random() < 0.15:
        rim = tuple(ink if rng.random() < 0.5 else any_paint(rng))
        style = replace(style, body=rim, panel=tuple(body))
    return style


def _any_casino(rng: Generator) -> DieStyle:
    """Sharp and glassy, with wide, flush pips, and often a ring that the polishing has left."""
    paint = PAINTS[rng.choice(["red", "red", "red", "green", "blue", "purple", "orange"])]
    body = np.array(paint) ** 2 / max(paint) * rng.uniform(0.6, 1.15)
    spacing = rng.uniform(0.48, 0.62)
    pips = Pips(
        spacing * rng.uniform(0.3, 0.52),
        spacing,
        depth=0,
        wear=float(rng.random() < 0.08),
        serial=str(rng.integers(100, 999)) if rng.random() < 0.6 else "",
    )
    return replace(
        _any_plastic(rng, body, np.full(3, rng.uniform(220, 330))),
        artwork=pips,
        edge=rng.uniform(0.02, 0.08),
        corner=1.75,
        panel=tuple(body * rng.uniform(0.85, 1.3) + 8) if rng.random() < 0.4 else None,
        translucency=max(rng.uniform(-0.4, 1), 0),
    )


def _any_special(rng: Generator) -> DieStyle:
    sides = int(rng.choice([6, 6, 6, 12, 20, *SIDES]))
    font = int(rng.choice([0, 2, 3]))
    engraved = sides == 6 and rng.random() < 0.4
    style = replace(
        _any_plastic(rng, *_any_paints(rng, ["white", "black", *PAINTS])),
        artwork=Lettering(font, rng.uniform(0.35, 0.7), int(rng.integers(2, 7)))
        if engraved
        else Marks(font, float(rng.choice([0.4, 0.52, 0.68]))),
        labels=tuple(map(str, rng.choice(_LABELS[:24] if engraved else _LABELS, sides))),
        length=rng.uniform(1.1, 1.55) if sides < 12 and rng.random() < 0.15 else 1.0,
        bevel=rng.uniform(-0.3, 0.6),
    )
    if rng.random() < 0.3:
        return replace(style, marbling=rng.uniform(0.1, 0.6), swirls=rng.uniform(0.5, 6))
    return style


def _any_plastic(rng: Generator, body: Array, ink: Array) -> DieStyle:
    is_sharp = rng.random() < 0.12
    roundness = rng.uniform(1.32, 1.5) if rng.random() < 0.6 else rng.uniform(1.5, 1.75)
    return DieStyle(
        body=tuple(body),
        ink=tuple(ink),
        size=rng.uniform(0.55, 1.45) if rng.random() < 0.2 else rng.uniform(0.8, 1.2),
        edge=rng.uniform(0.02, 0.07) if is_sharp else rng.uniform(0.05, 0.36),
        corner=1.75 if is_sharp else roundness,
        gloss=rng.uniform(0, 1.3),
        pip_gloss=rng.uniform(0.3, 1.2) if rng.random() < 0.3 else 0.0,
        shininess=math.exp(rng.uniform(2.8, 5.5)),
        sheen=rng.uniform(-0.35, 0.5) if rng.random() < 0.2 else 0.0,
        translucency=rng.uniform(0.3, 1) if body.min() < 150 and rng.random() < 0.35 else 0.0,
        marbling=rng.uniform(0.05, 0.5) if rng.random() < 0.13 else 0.0,
        swirls=rng.uniform(0.6, 3.5),
    )


def _any_die(rng: Generator, style: DieStyle, reach: float) -> DrawnDie:
    x, y = rng.uniform(-reach, reach, 2)
    if style.labels:
        return DrawnDie(str(rng.choice(style.labels)), x, y, rng.uniform(0, 360), style)
    faces = [str(face) for face in rng.permutation(6) + 1]
    if rng.random() < 0.07:
        faces[0] = "0"
    sides = (faces[1], faces[2], faces[3], faces[4], faces[5])
    return DrawnDie(faces[0], x, y, rng.uniform(0, 360), style, sides=sides)


def _beside(rng: Generator, die: DrawnDie, other: DrawnDie) -> DrawnDie:
    """The die moved up against another: face to face in a row, or touching anyhow."""
    gap = (die.style.size + other.style.size) / 2
    if rng.random() < 0.5:
        compass = math.radians(other.turn + 90 * rng.integers(4) + rng.normal(0, 4))
        die = replace(die, turn=other.turn + 90 * int(rng.integers(4)))
        gap *= rng.uniform(1.0, 1.06)
    else:
        compass, gap = rng.uniform(0, math.tau), gap * rng.uniform(1.05, 1.35)
    return replace(die, x=other.x + gap * math.cos(compass), y=other.y + gap * math.sin(compass))
