"""Renders varied scenes with their answers: python -m scripts.training.scenes FOLDER SEED."""

from __future__ import annotations

import argparse
import math
import pickle
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from hardware.render.artwork import Artwork, Lettering, Pips
from hardware.render.die import PAINTS, DieStyle, DrawnDie
from hardware.render.hand import Hand, draw_hand
from hardware.render.shading import draw_dice
from hardware.render.textures import clouds
from hardware.render.tray import overlap
from hardware.render.view import Array, Light, Viewpoint
from hardware.vision.finder import find
from hardware.vision.networks import NO_DIE, OTHER_MARKS
from hardware.vision.pose import Pose
from scripts.training.surfaces import SHAPE, SIDE, any_paint, draw_decoy, surface

CENTRE, AXES, LEAN, KIND, HIDDEN, STACKED = slice(0, 2), slice(2, 6), slice(6, 8), 8, 9, 10
"""The columns of a scene's answers, which have one row a die."""

_LETTERS = ("0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "12", "20", "L", "R", "X")


def scene(rng: Generator) -> tuple[Array, Array, Array]:
    """A picture, its dice's answers, and a small mask of any hand."""
    view, light = _any_view(rng), _any_light(rng)
    picture = surface(rng)
    decoys = [draw_decoy(rng, picture) for _ in range(rng.choice([0, 0, 1, 2]))]
    hand, hand_is_above = np.zeros(SHAPE, np.float32), rng.random() < 0.7
    has_hand = rng.random() < 0.14
    dice = _any_dice(rng, view)
    if has_hand and not hand_is_above:
        hand = draw_hand(picture, _any_hand(rng, view), view, light)
    draw_dice(picture, dice, view, light)
    if has_hand and hand_is_above:
        hand = draw_hand(picture, _any_hand(rng, view), view, light)
    answers = _answers(dice, view, hand * hand_is_above)
    answers = np.vstack([answers, *_decoy_answers(decoys, answers)])
    small_hand = cv2.resize((hand * 255).astype(np.uint8), (SIDE // 4, SIDE // 4))
    return _photograph(rng, picture, view.scale), answers, small_hand


def _any_view(rng: Generator) -> Viewpoint:
    distance = rng.uniform(7, 26)
    shift = rng.normal(0, 0.13, 2) * distance
    tilt = rng.uniform(20, 42) if rng.random() < 0.12 else min(abs(rng.normal(0, 10)), 30)
    return Viewpoint(SIDE, SIDE, rng.uniform(22, 46), distance, tilt, (shift[0], shift[1]))


def _any_light(rng: Generator) -> Light:
    x, y = rng.normal(0, rng.choice([0.25, 0.6, 1.0]), 2)
    return Light((x, y, 1.0), rng.uniform(0.2, 0.9), rng.uniform(0.02, 0.25))


def _any_hand(rng: Generator, view: Viewpoint) -> Hand:
    x, y = rng.uniform(-0.7, 0.7, 2) * SIDE / view.scale
    red = rng.uniform(80, 250)
    green = red * rng.uniform(0.6, 0.82)
    skin = (green * rng.uniform(0.7, 1.0), green, red)
    return Hand(x, y, rng.uniform(0, 360), skin, rng.random(), rng.random(), rng.uniform(0.7, 1.3))


def _any_artwork(rng: Generator) -> Artwork:
    if rng.random() < 0.05:
        return Lettering(int(rng.choice([0, 2, 3])), rng.uniform(0.4, 0.7), int(rng.integers(2, 7)))
    spacing = rng.uniform(0.33, 0.62)
    radius = min(rng.uniform(0.09, 0.27), spacing * 0.49)
    one_scale = rng.uniform(1.1, 2.0) if rng.random() < 0.25 else 1.0
    squeeze = rng.uniform(0.72, 1) if rng.random() < 0.4 else 1.0
    wear = rng.uniform(0.3, 1) if rng.random() < 0.08 else 0.0
    return Pips(radius, spacing, one_scale, squeeze, rng.uniform(0, 0.7), wear)


def _any_paints(rng: Generator) -> tuple[Array, Array]:
    """A body and an ink that stand out from each other."""
    while True:
        name = rng.choice(["white"] * 8 + ["black", "red", "red", *PAINTS])
        body = np.array(any_paint(rng) if rng.random() < 0.15 else PAINTS[name])
        body = body * rng.uniform(0.7, 1.08) * rng.uniform(0.88, 1.05, 3)
        dark, pale = np.full(3, rng.uniform(5, 55)), np.full(3, rng.uniform(170, 255))
        ink = (dark, pale, np.array(any_paint(rng)))[rng.choice(3, p=(0.45, 0.4, 0.15))]
        if rng.random() < 0.12:
            ink = body + (ink - body) * rng.uniform(0.25, 0.6)
        if abs((body - ink) @ (0.11, 0.59, 0.3)) > 28:
            return body, ink


def _any_style(rng: Generator) -> DieStyle:
    body, ink = _any_paints(rng)
    is_pale = body.min() > 150
    artwork = _any_artwork(rng)
    fits_panel = isinstance(artwork, Pips) and artwork.spacing * 1.42 + artwork.radius < 0.85
    two_tone = fits_panel and rng.random() < 0.2
    return DieStyle(
        body=tuple(ink if rng.random() < 0.5 else any_paint(rng)) if two_tone else tuple(body),
        panel=tuple(body) if two_tone else None,
        ink=tuple(ink),
        artwork=artwork,
        one_ink=PAINTS["red"] if is_pale and rng.random() < 0.2 else None,
        size=rng.uniform(0.8, 1.2),
        edge=rng.uniform(0.04, 0.34),
        corner=rng.uniform(1.32, 1.5) if rng.random() < 0.55 else rng.uniform(1.5, 1.75),
        gloss=rng.uniform(0, 1.3),
        shininess=math.exp(rng.uniform(2.8, 5.5)),
        sheen=rng.uniform(-0.35, 0.4) if rng.random() < 0.2 else 0.0,
        translucency=rng.uniform(0.3, 1) if not is_pale and rng.random() < 0.35 else 0.0,
        marbling=rng.uniform(0.05, 0.5) if rng.random() < 0.13 else 0.0,
        swirls=rng.uniform(0.6, 3.5),
    )


def _any_die(rng: Generator, style: DieStyle, reach: float) -> DrawnDie:
    if isinstance(style.artwork, Lettering):
        faces = [str(face) for face in rng.choice(_LETTERS, 6)]
    else:
        faces = [str(face) for face in rng.permutation(6) + 1]
        if rng.random() < 0.07:
            faces[0] = "0"
    x, y = rng.uniform(-reach, reach, 2)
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


def _any_dice(rng: Generator, view: Viewpoint) -> list[DrawnDie]:
    dice: list[DrawnDie] = []
    style = _any_style(rng)
    for _ in range(rng.integers(2, 13)):
        if rng.random() < 0.45:
            style = _any_style(rng)
        die = _any_die(rng, style, 0.44 * SIDE / view.scale)
        if dice and rng.random() < 0.45:
            die = _beside(rng, die, dice[-1])
        if any(overlap(die, other) for other in dice):
            continue
        if rng.random() < 0.08:
            die = replace(die, tilt=rng.uniform(15, 45), tilt_towards=rng.uniform(0, 360))
        dice.append(die)
    if not dice[0].tilt and rng.random() < 0.15:
        style = replace(_any_style(rng), size=dice[0].style.size)
        upper = _any_die(rng, style, 0.35)
        dice.append(replace(upper, x=upper.x + dice[0].x, y=upper.y + dice[0].y, lift=style.size))
    return dice


def _answers(dice: list[DrawnDie], view: Viewpoint, hand: Array) -> Array:
    """Each die's most visible face, with how much of it something nearer hides."""
    answers = np.zeros((len(dice), STACKED + 1), np.float32)
    covered = (hand > 0.5).astype(np.uint8)
    nearest_first = sorted(dice, key=lambda die: float(np.linalg.norm(die.centre - view.position)))
    for row, die in zip(answers, nearest_first, strict=True):
        facing = (view.position - die.centre) @ die.rotation
        axis = int(np.abs(facing * (1, 1, 1 if die.tilt else 1.3)).argmax())
        normal = np.eye(3)[axis] * np.sign(facing[axis]) / 2
        first, second = np.delete(np.eye(3), axis, axis=0) / 2
        marks = [normal, -normal, normal + first, normal - first, normal + second, normal - second]
        top, bottom, right, left, near, far = view.project(die.place(np.array(marks)))
        axes = np.column_stack([right - left, near - far])
        face = die.faces[axis * 2 + int(facing[axis] < 0)]
        row[CENTRE], row[AXES], row[LEAN] = top, axes.ravel(), bottom - top
        row[KIND] = int(face) if isinstance(die.style.artwork, Pips) else OTHER_MARKS
        row[STACKED] = die.lift > 0
        grid = np.mgrid[-2:3, -2:3].reshape(2, -1).T * 0.17
        x, y = np.rint(top + grid @ axes.T).astype(int).T
        outside = (np.minimum(x, y) < 0) | (np.maximum(x, y) >= SIDE)
        row[HIDDEN] = np.mean(outside | covered[y.clip(0, SIDE - 1), x.clip(0, SIDE - 1)])
        outline = view.project(die.centre + (die.corners - die.centre) * 0.9)
        cv2.fillConvexPoly(covered, cv2.convexHull(outline.astype(np.int32)), (1,))
    return answers


def _decoy_answers(decoys: list[Pose], dice: Array) -> list[Array]:
    rows = []
    for decoy in decoys:
        if np.linalg.norm(dice[:, CENTRE] - decoy.centre, axis=1).min() > decoy.size:
            row = np.zeros(STACKED + 1, np.float32)
            row[CENTRE], row[AXES], row[KIND] = decoy.centre, decoy.axes.ravel(), NO_DIE
            rows.append(row)
    return rows


def _photograph(rng: Generator, picture: Array, scale: float) -> Array:
    """Uneven light, a cast shadow, a soft or shaken lens, and a phone's sharpening."""
    gain = np.exp(clouds(rng, SHAPE, 170, 170) * rng.uniform(0, 0.3)) * rng.uniform(0.75, 1.25)
    if rng.random() < 0.25:
        edge = np.clip(clouds(rng, SHAPE, 140, 140) * rng.uniform(2, 25), 0, 1)
        gain *= 1 - edge * rng.uniform(0.2, 0.6)
    photo = cv2.multiply(picture, cv2.merge([gain] * 3), dtype=cv2.CV_8U)
    if rng.random() < 0.6:
        photo = cv2.GaussianBlur(photo, (0, 0), 0.3 + scale * 0.05 * rng.random() ** 2)
    if rng.random() < 0.1:
        photo = cv2.blur(photo, (2 * int(scale * rng.uniform(0.03, 0.08)) + 1, 1))
    if rng.random() < 0.25:
        amount = rng.uniform(0.3, 1.2)
        photo = cv2.addWeighted(photo, 1 + amount, cv2.GaussianBlur(photo, (0, 0), 1.5), -amount, 0)
    return photo


def with_false_alarms(picture: Array, answers: Array) -> Array:
    """Adds what the installed finder mistakes for dice, for the inspector to learn to refuse."""
    mistakes = [candidate.pose for candidate in find(picture, die_size=30).candidates]
    return np.vstack([answers, *_decoy_answers(mistakes, answers)[:4]])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("seed", type=int)
    parser.add_argument("--count", type=int, default=10_000)
    parser.add_argument("--false-alarms", action="store_true", help=with_false_alarms.__doc__)
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    rng = np.random.default_rng(arguments.seed)
    scenes = []
    for _ in range(arguments.count):
        picture, answers, hand = scene(rng)
        if arguments.false_alarms:
            answers = with_false_alarms(picture, answers)
        quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(60, 98))]
        scenes.append((cv2.imencode(".jpg", picture, quality)[1], answers, hand))
    arguments.folder.mkdir(parents=True, exist_ok=True)
    (arguments.folder / f"{arguments.seed}.scenes").write_bytes(pickle.dumps(scenes))


if __name__ == "__main__":
    main()
