"""Where a photograph's cells belong in a chart book, and what the owner must still say."""

from dataclasses import dataclass

from companion.charts.plan import NewName
from companion.golf.prompts import Cell, Option
from hardware.vision.print.page import Quad

LEAVE_OUT = "none"
"""The answer, open to every question, that what it is about belongs nowhere."""


@dataclass(frozen=True)
class ReadCell:
    cell: Cell
    value: str
    """The best guess, as the book spells it. Empty if nothing legal could be read."""
    sure: bool
    quad: Quad


@dataclass(frozen=True)
class PlacingQuestion:
    """Something printed that only the owner can place."""

    key: str
    """The same for the same heading on another sheet, so that an answer can be remembered."""
    text: str
    options: tuple[Option, ...]
    """The likeliest first."""
    quads: tuple[Quad, ...]
    """The part of the picture that it is about."""
    answer: str | None = None
    """Set if it has been answered, or if the app has taken an option that can still be changed."""
    remembered: bool = True
    """False if the answer holds for this picture alone, as a golfer's name does."""
    takes_text: bool = False
    """Whether any typed name is an answer too."""


@dataclass(frozen=True)
class Placing:
    title: str
    """What the picture was taken for: "Men: clubs", or "Golfer: Sam Long"."""
    cells: tuple[ReadCell, ...]
    new_names: tuple[NewName, ...] = ()
    questions: tuple[PlacingQuestion, ...] = ()
    warnings: tuple[str, ...] = ()
