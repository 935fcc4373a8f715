"""What a chart book needs of the place where an owner's cells are kept."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from enum import StrEnum
from typing import NamedTuple, Protocol, runtime_checkable

from companion.golf.prompts import Cell

Corners = tuple[tuple[float, float], ...]
"""In a kept picture's pixels, clockwise from the top left as the print reads."""


class Trust(StrEnum):
    """How far a photographed cell can be relied on. These words are stored."""

    READ = "read"
    """The book's value was read from the picture, and nobody has checked it."""
    UNSURE = "unsure"
    DISPUTED = "disputed"
    """Two photographs were sure of different values, so only the owner can settle it."""
    SETTLED = "settled"
    """The book's value is the rulebook's, or the owner's own word."""


class PhotographedCell(NamedTuple):
    picture: str
    corners: Corners
    guess: str
    """What was read. Empty if nothing legal was."""
    trust: Trust

    @property
    def unsure(self) -> bool:
        """If so, the book holds no value for the cell."""
        return self.trust in (Trust.UNSURE, Trust.DISPUTED)


class OwnerCells(Protocol):
    """Where one game's typed cells are kept."""

    def get(self, cell: Cell) -> str | None: ...
    def put(self, cell: Cell, value: str) -> None: ...
    def erase(self, cell: Cell) -> None: ...
    def names(self, table: str) -> list[str]: ...
    def add_name(self, table: str, name: str) -> None: ...
    def remove_name(self, table: str, name: str) -> None: ...
    def together(self) -> AbstractContextManager[None]: ...
    def skip(self, cell: Cell) -> None: ...
    def unskip(self, cell: Cell) -> None: ...
    def was_skipped(self, cell: Cell) -> bool: ...
    def skipped(self) -> Mapping[Cell, int]: ...


@runtime_checkable
class SheetIndex(Protocol):
    """Owner's cells that find a sheet without listing them all, as there may be thousands."""

    def sheet_named(self, family: str, name: str) -> str | None:
        """As it is kept, whatever the capitals."""


class OwnerPhotographs(Protocol):
    """Where each of one game's photographed cells lies in its picture."""

    def get(self, cell: Cell) -> PhotographedCell | None: ...
    def unsure(self) -> list[Cell]: ...
    def settle(self, cell: Cell) -> None: ...
    def set_trust(self, cell: Cell, trust: Trust) -> None: ...
    def forget(self, cell: Cell) -> None: ...
    def forget_name(self, table: str, name: str) -> None: ...
