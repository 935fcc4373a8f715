"""Renders varied scenes with their answers: python -m scripts.training.scenes FOLDER SEED."""

from __future__ import annotations

import argparse
import math
import pickle
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from hardware.render.die import DrawnDie
from hardware.render.hand import Hand, draw_hand
from hardware.render.shading import draw_dice
from hardware.render.textures import clouds
from hardware.render.view import Array, Light, Viewpoint
from hardware.vision.finder import find
from hardware.vision.networks import NO_DIE, OTHER_MARKS
from hardware.vision.pose import Pose
from scripts.training.clutter import draw_cup_round, draw_decoy, draw_things, draw_wall_beside
from scripts.training.dice import any_dice
from scripts.training.surfaces import SHAPE, SIDE, surface

CENTRE, AXES, LEAN, KIND, HIDDEN, STACKED = slice(0, 2), slice(2, 6), slice(6, 8), 8, 9, 10
BODY_CENTRE, BODY_WIDTH = slice(11, 13), 13
COLUMNS = 14
"""The columns of a scene's answers, which have one row a die or decoy.

Only cubes have a face: any other die's kind is NO_DIE. A decoy's body has no width.
"""


def scene(rng: Generator) -> tuple[Array, Array, Array]:
    """A picture, its dice's answers, and a small mask of any hand."""
    view, light = _any_view(rng), _any_light(rng)
    dice = any_dice(rng, 0.44 * SIDE / view.scale)
    picture = surface(rng, like=dice[0].style.body)
    if rng.random() < 0.25:
        draw_wall_beside(rng, picture, dice[0], view)
    elif rng.random() < 0.2:
        draw_cup_round(rng, picture, dice[0], view)
    draw_things(rng, picture)
    decoys = [draw_decoy(rng, picture) for _ in range(rng.choice([0, 0, 1, 2]))]
    hand, hand_is_above = np.zeros(SHAPE, np.float32), rng.random() < 0.7
    has_hand = rng.random() < 0.14
    if has_hand and not hand_is_above:
        hand = draw_hand(picture, _any_hand(rng, view), view, light)
    draw_dice(picture, dice, view, light)
    if has_hand and hand_is_above:
        hand = draw_hand(picture, _any_hand(rng, view), view, light)
    answers = _answers(dice, view, hand * hand_is_above)
    answers = np.vstack([answers, *_decoy_answers(decoys, answers)])
    small_hand = cv2.resize((hand * 255).astype(np.uint8), (SIDE // 4, SIDE // 4))
    if rng.random() < 0.08:
        _cast_shadow_of_hand(rng, picture, view, light)
    return _photograph(rng, picture, view.scale), answers, small_hand


def _any_view(rng: Generator) -> Viewpoint:
    distance = rng.uniform(7, 26)
    if rng.random() < 0.15:  # From far above, no sides show.
        return Viewpoint(SIDE, SIDE, rng.uniform(26, 46), 4 * distance, 0)
    shift = rng.normal(0, 0.13, 2) * distance
    tilt = rng.uniform(20, 44) if rng.random() < 0.27 else min(abs(rng.normal(0, 10)), 30)
    return Viewpoint(SIDE, SIDE, rng.uniform(22, 46), distance, tilt, (shift[0], shift[1]))


def _any_light(rng: Generator) -> Light:
    x, y = rng.normal(0, rng.choice([0.25, 0.6, 1.0]), 2)
    return Light((x, y, 1.0), rng.uniform(0.12, 0.9), rng.uniform(0.01, 0.25))


def _any_hand(rng: Generator, view: Viewpoint) -> Hand:
    x, y = rng.uniform(-0.7, 0.7, 2) * SIDE / view.scale
    red = rng.uniform(80, 250)
    green = red * rng.uniform(0.6, 0.82)
    skin = (green * rng.uniform(0.7, 1.0), green, red)
    return Hand(x, y, rng.uniform(0, 360), skin, rng.random(), rng.random(), rng.uniform(0.7, 1.3))


def _cast_shadow_of_hand(rng: Generator, picture: Array, view: Viewpoint, light: Light) -> None:
    """Of a hand that is out of sight."""
    shape = draw_hand(picture.copy(), _any_hand(rng, view), view, light)
    shade = 1 - cv2.GaussianBlur(shape, (0, 0), rng.uniform(0.5, 4)) * rng.uniform(0.3, 0.7)
    picture[:] = cv2.multiply(picture, cv2.merge([shade] * 3), dtype=cv2.CV_8U)


def _answers(dice: list[DrawnDie], view: Viewpoint, hand: Array) -> Array:
    """Each die's most visible face, with how much of it something nearer hides."""
    answers = np.zeros((len(dice), COLUMNS), np.float32)
    covered = (hand > 0.5).astype(np.uint8)
    nearest_first = sorted(dice, key=lambda die: float(np.linalg.norm(die.centre - view.position)))
    for row, die in zip(answers, nearest_first, strict=True):
        centre, radius = cv2.minEnclosingCircle(view.project(die.corners).astype(np.float32))
        row[BODY_CENTRE], row[BODY_WIDTH] = centre, 2 * radius
        if die.style.polyhedron:
            row[CENTRE], row[AXES], row[KIND] = centre, np.eye(2).ravel() * radius * 1.3, NO_DIE
        else:
            row[BODY_WIDTH] *= min(die.style.corner / math.sqrt(3) + 0.08, 1)
            _answer_for_face(row, die, view)
        top, axes = row[CENTRE], row[AXES].reshape(2, 2)
        row[STACKED] = die.lift > 0
        grid = np.mgrid[-2:3, -2:3].reshape(2, -1).T * 0.17
        x, y = np.rint(top + grid @ axes.T).astype(int).T
        outside = (np.minimum(x, y) < 0) | (np.maximum(x, y) >= SIDE)
        row[HIDDEN] = np.mean(outside | covered[y.clip(0, SIDE - 1), x.clip(0, SIDE - 1)])
        outline = view.project(die.centre + (die.corners - die.centre) * 0.9)
        cv2.fillConvexPoly(covered, cv2.convexHull(outline.astype(np.int32)), (1,))
    return answers


def _answer_for_face(row: Array, die: DrawnDie, view: Viewpoint) -> None:
    facing = (view.position - die.centre) @ die.rotation
    axis = int(np.abs(facing * (1, 1, 1 if die.tilt else 1.6)).argmax())
    normal = np.eye(3)[axis] * np.sign(facing[axis]) / 2
    first, second = np.delete(np.eye(3), axis, axis=0) / 2
    marks = [normal, -normal, normal + first, normal - first, normal + second, normal - second]
    top, bottom, right, left, near, far = view.project(die.place(np.array(marks)))
    axes = np.column_stack([right - left, near - far])
    face = die.faces[axis * 2 + int(facing[axis] < 0)]
    row[CENTRE], row[AXES], row[LEAN] = top, axes.ravel(), bottom - top
    row[KIND] = OTHER_MARKS if die.style.labels else int(face)


def _decoy_answers(decoys: list[Pose], dice: Array) -> list[Array]:
    rows = []
    for decoy in decoys:
        if np.linalg.norm(dice[:, CENTRE] - decoy.centre, axis=1).min() > 0.9 * decoy.size:
            row = np.zeros(COLUMNS, np.float32)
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
    if rng.random() < 0.12:
        photo = _bloom(rng, photo)
    if rng.random() < 0.6:
        photo = cv2.GaussianBlur(photo, (0, 0), 0.3 + scale * 0.06 * rng.random() ** 2)
    if rng.random() < 0.1:
        photo = cv2.blur(photo, (2 * int(scale * rng.uniform(0.03, 0.08)) + 1, 1))
    if rng.random() < 0.25:
        amount = rng.uniform(0.3, 1.2)
        photo = cv2.addWeighted(photo, 1 + amount, cv2.GaussianBlur(photo, (0, 0), 1.5), -amount, 0)
    return photo


def _bloom(rng: Generator, photo: Array) -> Array:
    """A cheap camera's hard contrast: whites spill over, and dark things go black."""
    halo = cv2.GaussianBlur(cv2.subtract(photo, np.full_like(photo, 150)), (0, 0), 2)
    gain, black = rng.uniform(1.1, 1.7), rng.uniform(0, 45)
    return cv2.addWeighted(photo, gain, halo, rng.uniform(0, 0.7), -black)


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
