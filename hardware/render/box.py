"""How the simulated tray draws the dice that a game asks for."""

from __future__ import annotations

import zlib
from dataclasses import replace

import numpy as np

from hardware.render.die import DieStyle
from hardware.render.marks import Marks
from hardware.render.solids import SIDES
from hardware.vision.reading import ExpectedDie

_PIP_FACES = tuple("0123456")
_UNNAMED_COLOURS = ("yellow", "red", "orange")


def shows_pips(die: ExpectedDie) -> bool:
    return die.pips and all(face in _PIP_FACES for face in die.faces)


def style_of(die: ExpectedDie) -> DieStyle:
    """A special die takes the smallest shape that has room for its faces."""
    if shows_pips(die):
        return DieStyle.coloured(die.colour or "white")
    seed = zlib.crc32((die.name or "").encode())
    faces = die.sides or die.faces or ExpectedDie().faces
    sides = min(count for count in (6, *SIDES) if count >= min(len(faces), max(SIDES)))
    order = np.random.default_rng(seed).permutation(sides)
    style = DieStyle.coloured(die.colour or _UNNAMED_COLOURS[seed % len(_UNNAMED_COLOURS)])
    return replace(style, artwork=Marks(), labels=tuple(faces[at % len(faces)] for at in order))
