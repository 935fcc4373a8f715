"""The record of a round: every answer and override, with the facts that followed from it."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import Any

from msgspec import Struct

from companion.golf.facts import Fact
from companion.golf.prompts import Answer, Cell


class Source(StrEnum):
    """Where an answer came from."""

    PLAYER = "player"
    CAMERA = "camera"
    VIRTUAL = "virtual"
    ASSUMED = "assumed"
    PRINTED = "printed"
    OWNER = "owner"
    PRACTICE = "practice"
    SKIPPED = "skipped"
    BOOK = "book"

    @property
    def is_human(self) -> bool:
        return self in (Source.PLAYER, Source.CAMERA, Source.VIRTUAL)


class Entry(Struct, frozen=True, omit_defaults=True):
    key: str
    hole: int
    source: Source
    answer: Answer = None
    override: dict[str, Any] | None = None
    facts: tuple[Fact, ...] = ()
    ends_turn: bool = False
    """No script is half run after this entry, so a replay can start from here."""


class CellState(Struct, frozen=True, omit_defaults=True):
    """All that the chart book keeps of an owner's cell."""

    typed: str | None = None
    skipped: bool = False
    trust: str | None = None
    """How far its photograph is relied on, if it has one."""


class CellChange(Struct, frozen=True):
    cell: Cell
    before: CellState
    after: CellState


class Step(Struct, frozen=True, omit_defaults=True):
    """One thing that a person did, with all that followed by itself: the unit of undo."""

    label: str
    """Empty for a step that is undone along with the one before it."""
    keep: int
    """How many entries stand before these. An amendment keeps fewer than there were."""
    entries: tuple[Entry, ...]
    wrote: CellChange | None = None
    """What it did to the chart book, which undo takes back too."""
    added: tuple[str, str] | None = None
    """Likewise a chart, and the row or sheet that it added there."""


def timeline(steps: Iterable[Step]) -> list[Entry]:
    entries: list[Entry] = []
    for step in steps:
        entries[step.keep :] = step.entries
    return entries


def facts_of(entries: Iterable[Entry]) -> Iterator[Fact]:
    return (fact for entry in entries for fact in entry.facts)
