"""The verbs that rules are written in. A script yields prompts and facts, and is sent answers."""

from collections.abc import Generator
from typing import TypeVar, cast

from companion.golf.dice import Faces, Scheme
from companion.golf.facts import Fact
from companion.golf.prompts import Answer, Ask, Cell, Choose, LookUp, Names, Number, Prompt, Throw

T = TypeVar("T")
Script = Generator[Prompt | Fact, Answer, T]

# The casts hold because the driver lets each prompt check its answer before sending it on.


def throw(key: str, text: str, scheme: Scheme, help: str = "") -> Script[Faces]:
    return cast(Faces, (yield Throw(key, text, scheme, help=help)))


def roll(key: str, text: str, scheme: Scheme, help: str = "") -> Script[str]:
    return scheme.roll((yield from throw(key, text, scheme, help)))


def choose(prompt: Choose) -> Script[str]:
    return cast(str, (yield prompt))


def ask_number(prompt: Number) -> Script[int]:
    """For a prompt that offers nothing instead of a number."""
    return cast(int, (yield prompt))


def look_up(table: str, row: str, column: str, ask: Ask = Ask.UNLESS_READING) -> Script[str | None]:
    """A cell's value, or None when the player reads it from the printed sheet."""
    return cast(str | None, (yield LookUp(Cell(table, row, column), ask)))


def look_up_number(table: str, row: str, column: str, ask: Ask) -> Script[int | None]:
    value = yield from look_up(table, row, column, ask)
    return None if value is None else int(value)


def names(table: str) -> Script[tuple[str, ...]]:
    return cast(tuple[str, ...], (yield Names(table)))
