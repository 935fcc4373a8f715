"""The kinds of dice, tray and camera that are hard to read, each as a seeded throw."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from hardware.render import textures
from hardware.render.artwork import Pips
from hardware.render.die import PAINTS, DieStyle, DrawnDie
from hardware.render.tray import DrawnTray
from hardware.render.view import Light, Viewpoint
from hardware.vision.reading import Frame

Throw = tuple[Frame, list[str]]
"""A picture, and the faces in it."""

_VIEW = Viewpoint(640, 480, scale=42)
_ASIAN = DieStyle(
    artwork=Pips(one_scale=1.9, level_two=True), one_ink=PAINTS["red"], red_four=True, corner=1.45
)


def _tray(rng: Generator, view: Viewpoint = _VIEW) -> DrawnTray:
    x, y = rng.uniform(-0.7, 0.7, 2)
    return DrawnTray(view, Light((x, y, 1.0)), seed=int(rng.integers(1000)))


def _faces(rng: Generator, count: int) -> list[str]:
    return [str(face) for face in rng.integers(1, 7, count)]


def _throw(rng: Generator, tray: DrawnTray, styles: list[DieStyle], first: str = "") -> Throw:
    faces = [*first, *_faces(rng, len(styles) - len(first))]
    return tray.render(tray.scatter(rng, faces, styles)), faces


def _made(style: DieStyle, first: str = "") -> Callable[[Generator], Throw]:
    return lambda rng: _throw(rng, _tray(rng), [style] * 3, first)


def _slanted(rng: Generator) -> Throw:
    view = replace(_VIEW, tilt=rng.uniform(25, 40), distance=24)
    colours = rng.choice(["white", "white", "red", "blue"], rng.integers(1, 5))
    tray = replace(_tray(rng, view), half_width=5, half_height=3)
    return _throw(rng, tray, [DieStyle.coloured(colour) for colour in colours])


def _against_a_wall(rng: Generator) -> Throw:
    tray, faces = replace(_tray(rng), walls=(225, 228, 230)), _faces(rng, 3)
    x, y = tray.half_width - 0.5, tray.half_height - 0.5
    places = ((x, y), (-x, rng.uniform(-2, 2)), (rng.uniform(-4, 4), -y))
    return tray.render([DrawnDie(face, *at) for face, at in zip(faces, places, strict=True)]), faces


def _mixed_sizes(rng: Generator) -> Throw:
    return _throw(rng, _tray(rng), [DieStyle(size=size) for size in (1.6, 1.3, 1.0, 0.5)])


def _very_large(rng: Generator) -> Throw:
    tray, faces = _tray(rng, Viewpoint(480, 480, rng.uniform(190, 260), 9)), _faces(rng, 1)
    return tray.render([DrawnDie(faces[0], turn=rng.uniform(0, 90))]), faces


def _dusty_black_floor(rng: Generator) -> Throw:
    tray = replace(_tray(rng), floor=(12, 10, 10))
    frame, faces = _throw(rng, tray, [DieStyle(), DieStyle.coloured("red"), DieStyle()])
    textures.sprinkle(rng, frame, 200)
    return frame, faces


def _things_beside(rng: Generator) -> Throw:
    frame, faces = _throw(rng, _tray(rng, replace(_VIEW, width=860)), [DieStyle()] * 3)
    cv2.rectangle(frame, (0, 60), (100, 330), (235, 240, 240), -1)
    for line in range(6):
        cv2.putText(frame, str(rng.integers(9999)), (5, 100 + 42 * line), 0, 0.9, (40, 30, 30), 2)
    for y in rng.integers(40, 440, 3).tolist():
        cv2.circle(frame, (810, y), 22, rng.uniform(40, 220, 3).tolist(), -1, cv2.LINE_AA)
    return frame, faces


def _hard_shadows(rng: Generator) -> Throw:
    x, y = rng.choice([-1.3, 1.3], 2)
    tray = replace(_tray(rng), light=Light((x, y, 1.0), 0.25, 0.01), floor=(120, 165, 195))
    return _throw(rng, tray, [DieStyle()] * 3)


KINDS: dict[str, Callable[[Generator], Throw]] = {
    "level two": _made(_ASIAN, "2"),
    "unpainted pips": _made(DieStyle((120, 170, 205), (85, 125, 155), Pips(depth=0.8))),
    "worn pips": _made(replace(DieStyle.coloured("red"), artwork=Pips(chipping=0.6, wear=0.4))),
    "glints in pips": _made(DieStyle(artwork=Pips(0.2, depth=0.7), gloss=1.2, pip_gloss=1)),
    "fat pips": _made(DieStyle(artwork=Pips(0.26, 0.5, six_squeeze=0.85)), "6"),
    "slanted": _slanted,
    "against a wall": _against_a_wall,
    "mixed sizes": _mixed_sizes,
    "very large": _very_large,
    "dusty black floor": _dusty_black_floor,
    "things beside": _things_beside,
    "hard shadows": _hard_shadows,
}


def throws(kind: str, count: int, seed: int) -> list[Throw]:
    rng = np.random.default_rng(seed)
    return [KINDS[kind](rng) for _ in range(count)]
