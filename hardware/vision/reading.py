"""What the reader is asked for and what it answers. Importing this starts no OpenCV."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from hardware.vision.taught.example import Cutout

Frame: TypeAlias = "NDArray[np.uint8]"
"""A picture as OpenCV holds it: rows, columns, then blue, green and red."""

COLOURS = (
    "white", "black", "grey", "red", "orange", "yellow", "green", "blue", "purple", "pink", "brown",
)  # fmt: skip


@dataclass(frozen=True)
class ExpectedDie:
    """One die that should be in the tray."""

    faces: tuple[str, ...] = ("1", "2", "3", "4", "5", "6")
    """The faces it can show. A blank pip face is "0"; empty means that any face may show."""
    colour: str | None = None
    name: str | None = None
    """The name under which this die's faces are taught, if they can be."""
    pips: bool = True
    """Whether it is read by counting pips while it has not been taught."""
    optional: bool = False
    sides: tuple[str, ...] = field(default=(), compare=False)
    """Every physical face, repeats too, for drawing the die."""


@dataclass(frozen=True)
class SeenDie:
    face: str
    colour: str
    centre: tuple[float, float]
    size: float
    """The width of its top face, in pixels."""
    picture: Frame | None = field(default=None, compare=False, repr=False)
    cutout: Cutout | None = field(default=None, compare=False, repr=False)
    """For a die that can be taught: what to keep of it, should a player name its face."""
    doubted: bool = field(default=False, compare=False)
    """Set on a special die whose own face is the cause of an unsure reading."""


@dataclass(frozen=True)
class Reason:
    """Why a reading is unsure: a code for programs, and words that a player can act on."""

    code: str
    text: str


@dataclass(frozen=True)
class Reading:
    dice: tuple[SeenDie, ...]
    """The best guess, left to right, whether sure or not."""
    reason: Reason | None = None
    matched: tuple[SeenDie | None, ...] = ()
    """For each expected die, in order, the die taken for it."""
    notice: Reason | None = None
    """Something to tell the owner that casts no doubt on this reading, such as a moved camera."""

    @property
    def sure(self) -> bool:
        return self.reason is None
