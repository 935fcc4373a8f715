"""Things that lie beside dice and are none."""

from __future__ import annotations

import itertools
import string

import cv2
import numpy as np
from numpy.random import Generator

from hardware.render import textures
from hardware.render.die import DrawnDie
from hardware.render.view import Array, Viewpoint
from hardware.vision.pose import Pose, rotation
from scripts.training.surfaces import SHAPE, SIDE, any_paint, material


def draw_things(rng: Generator, picture: Array) -> None:
    if rng.random() < 0.18:
        _draw_printed_thing(rng, picture)
    if rng.random() < 0.45:
        for _ in range(rng.integers(1, 9)):
            _draw_clutter(rng, picture)


def draw_wall_beside(rng: Generator, picture: Array, die: DrawnDie, view: Viewpoint) -> None:
    """A wall that the die has come to rest against, often square on, and often of its colour."""
    bearing = np.radians(die.turn if rng.random() < 0.6 else rng.uniform(0, 360))
    out, along = rotation(bearing + rng.integers(4) * np.pi / 2).T
    foot = die.centre[:2] + out * ((die.corners[:, :2] - die.centre[:2]) @ out).max()
    paint = die.style.body if rng.random() < 0.35 else any_paint(rng)
    height, width = rng.uniform(0.6, 2), rng.uniform(0.2, 1.5)
    section = [(foot, 0.0), (foot + out * 0.2, height), (foot + out * (0.2 + width), height)]
    for (near, low), (far, high) in itertools.pairwise(section):
        ends = [(*(near - 5 * along), low), (*(near + 5 * along), low)]
        ends += [(*(far + 5 * along), high), (*(far - 5 * along), high)]
        shade = (np.array(paint) * rng.uniform(0.45, 1.05)).tolist()
        cv2.fillConvexPoly(picture, view.project(ends).astype(np.int32), shade, cv2.LINE_AA)


def draw_cup_round(rng: Generator, picture: Array, die: DrawnDie, view: Viewpoint) -> None:
    """The rings of a cup, a bowl or a dice machine's tube, seen from its mouth."""
    x, y = (view.project(die.centre) + rng.normal(0, 0.25, 2) * view.scale).astype(int).tolist()
    radius, paints = view.scale * rng.uniform(0.9, 2), [any_paint(rng), any_paint(rng)]
    for ring in range(rng.integers(1, 7)):
        width = int(view.scale * rng.uniform(0.06, 0.45)) + 1
        paint = (np.array(paints[ring % 2]) * rng.uniform(0.5, 1.8)).tolist()
        cv2.circle(picture, (x, y), int(radius + width / 2), paint, width, cv2.LINE_AA)
        radius += width * rng.uniform(0.9, 1.5)


def _draw_printed_thing(rng: Generator, picture: Array) -> None:
    """A box lid, a score sheet or a keyboard."""
    sheet, ink = textures.felt(rng, SHAPE, any_paint(rng)), any_paint(rng)
    has_keys, key = rng.random() < 0.35, any_paint(rng)
    pitch = int(rng.integers(26, 50) if has_keys else rng.integers(10, 50))
    for y in range(pitch, SIDE, pitch):
        if not has_keys:
            words = " ".join(_any_text(rng) for _ in range(5))
            cv2.putText(sheet, words, (0, y), 2, pitch / 36, ink, pitch // 20 + 1, cv2.LINE_AA)
            continue
        for x in range(y // 3 % pitch, SIDE, pitch):
            cv2.rectangle(sheet, (x, y - pitch + 5), (x + pitch - 5, y), key, -1)
            cv2.putText(sheet, _any_text(rng)[0], (x + 4, y - pitch // 2), 0, pitch / 90, ink)
    x, y = rng.uniform(-100, 200, 2)
    placing = np.column_stack([rotation(rng.uniform(0, 7)), (x, y)])
    cv2.warpAffine(sheet, placing, SHAPE, picture, borderMode=cv2.BORDER_TRANSPARENT)


def draw_decoy(rng: Generator, picture: Array) -> Pose:
    """A flat thing of a die's size: a tile, a label, a coin or a counter."""
    size, kind = rng.uniform(24, 60), rng.integers(4)
    tile = material(rng)[:96, :96] if kind == 0 else textures.felt(rng, (96, 96), any_paint(rng))
    mask = np.full((96, 96), 255, np.uint8)
    if kind == 1 or rng.random() < 0.2:
        lines, ink = int(rng.integers(2, 5)), any_paint(rng)
        for line in range(1, lines + 1):
            origin = (int(rng.integers(4, 24)), line * 86 // lines)
            cv2.putText(tile, _any_text(rng), origin, 0, 2.8 / lines, ink, int(rng.integers(1, 4)))
    if kind == 2:
        mask = cv2.circle(mask * 0, (48, 48), 47, (255,), -1)
        cv2.circle(tile, (48, 48), int(rng.integers(34, 47)), any_paint(rng), int(rng.integers(5)))
    pose = Pose(rng.uniform(20, SIDE - 20, 2), rotation(rng.uniform(0, 7)) * size)
    placing = np.column_stack([pose.axes / 96, pose.outline()[0]])
    cover = cv2.warpAffine(mask, placing, SHAPE).astype(np.float32) / 255
    placed = cv2.warpAffine(tile, placing, SHAPE, borderMode=cv2.BORDER_REPLICATE)
    picture[:] = cv2.blendLinear(placed, picture, cover, 1 - cover)
    return pose


def _any_text(rng: Generator) -> str:
    return "".join(rng.choice(list(string.ascii_letters + string.digits), rng.integers(2, 9)))


def _draw_clutter(rng: Generator, picture: Array) -> None:
    x, y = (int(value) for value in rng.integers(0, SIDE, 2))
    paint, size = any_paint(rng), int(rng.integers(3, 34))
    kind = rng.integers(6)
    if kind == 0:
        text = _any_text(rng)
        cv2.putText(picture, text, (x, y), int(rng.integers(5)), size / 20, paint, size // 10 + 1)
    elif kind == 1:
        end = (int(rng.integers(SIDE)), int(rng.integers(SIDE)))
        cv2.line(picture, (x, y), end, paint, size // 2, cv2.LINE_AA)
    elif kind == 2:
        box = cv2.boxPoints(((x, y), (size * 2, size * rng.uniform(3.2, 7)), rng.uniform(0, 180)))
        cv2.fillConvexPoly(picture, box.astype(np.int32), paint, cv2.LINE_AA)
    elif kind == 3:
        corners = (np.array([x, y]) + rng.normal(0, size, (3, 2))).astype(np.int32)
        cv2.fillConvexPoly(picture, corners, paint, cv2.LINE_AA)
    elif kind == 4:
        step = rng.normal(0, 8, 2)
        for along in range(rng.integers(1, 12)):
            centre = (int(x + along * step[0]), int(y + along * step[1]))
            cv2.circle(picture, centre, size // 8 + 1, paint, -1, cv2.LINE_AA)
    else:
        axes = (size, int(size * rng.uniform(0.4, 1)))
        thickness = int(rng.choice([-1, -1, 2, 5]))
        cv2.ellipse(picture, (x, y), axes, rng.uniform(0, 180), 0, 360, paint, thickness)
