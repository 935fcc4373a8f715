"""The file that holds one taught die."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import cv2
import msgspec
import numpy as np

from hardware.vision.taught.example import PIXELS, Cutout, Example
from hardware.vision.taught.tuning import METHOD, REACHES, Tuning

VERSION = 1
_MOST_BYTES = 8_000_000

_Share = Annotated[float, msgspec.Meta(ge=-1, le=1)]
_Level = Annotated[float, msgspec.Meta(ge=0, le=255)]


class ShelfError(Exception):
    """A taught die cannot be named, read or saved. The message is fit to show."""


class _Versioned(msgspec.Struct):
    version: int


class _StoredExample(msgspec.Struct):
    id: str
    face: Annotated[str, msgspec.Meta(min_length=1)]
    shown: bool
    size: Annotated[float, msgspec.Meta(ge=0.01, le=1)]
    place: tuple[_Share, _Share]
    light: tuple[_Level, _Level, _Level]
    picture: bytes


class _Stored(_Versioned):
    sides: int
    examples: Annotated[list[_StoredExample], msgspec.Meta(min_length=1, max_length=500)]
    tuning: Any = None
    """Only saves time: it is worked out again from the examples if it cannot be used."""


def encode(examples: Sequence[Example], tuning: Tuning, sides: int) -> bytes:
    return msgspec.json.encode(_Stored(VERSION, sides, list(map(_pack, examples)), tuning))


def load(path: Path) -> tuple[tuple[Example, ...], Tuning | None, int]:
    """The examples, their tuning if it is still good, and the die's number of sides."""
    with path.open("rb") as file:
        text = file.read(_MOST_BYTES).removeprefix(b"\xef\xbb\xbf")
    try:
        if msgspec.json.decode(text, type=_Versioned).version > VERSION:
            raise ShelfError(f"The taught die {path} is from a newer Golf Companion. Upgrade.")
        stored = msgspec.json.decode(text, type=_Stored)
        return tuple(map(_unpack, stored.examples)), _usable(stored.tuning), stored.sides
    except (msgspec.DecodeError, ValueError, RecursionError, cv2.error) as error:
        message = f"The taught die {path} is damaged. Forget it, and teach it again."
        raise ShelfError(message) from error


def _usable(stored: Any) -> Tuning | None:
    with suppress(msgspec.ValidationError):
        tuning = msgspec.convert(stored, Tuning)
        if tuning.method == METHOD and tuning.reach in REACHES and 0 < tuning.limit < 1:
            return tuning
    return None


def _pack(example: Example) -> _StoredExample:
    cutout = example.cutout
    picture = cv2.imencode(".png", cutout.picture)[1].tobytes()
    return _StoredExample(
        example.id, example.face, example.shown, cutout.size, cutout.place, cutout.light, picture
    )


def _unpack(stored: _StoredExample) -> Example:
    picture = cv2.imdecode(np.frombuffer(stored.picture, np.uint8), cv2.IMREAD_COLOR)
    if picture is None or picture.shape != (PIXELS, PIXELS, 3):
        raise ValueError("An example's picture does not decode.")
    cutout = Cutout(picture, stored.size, stored.place, stored.light)
    return Example(stored.id, stored.face, cutout, stored.shown)
