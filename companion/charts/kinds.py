"""Kinds of cell: how each is spelt, what may be typed for it, and the keypad it gets."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from companion.golf.errors import CompanionError

LONGEST_CELL = 200
DIGITS = tuple("1234567890")

_DASHES = str.maketrans(dict.fromkeys("−–—‐‑", "-"))


class BadCell(CompanionError):
    """Text that is not a value of the cell's kind, or a cell that does not exist."""


@dataclass(frozen=True)
class CellKind:
    hint: str
    """What belongs in the cell, as it reads after "expected"."""
    read: Callable[[str], str | None] = field(repr=False)
    """From tidied lower-case text to the value's one spelling, or None."""
    quick: tuple[str, ...] = ()
    """Whole values that get a button each."""
    keys: tuple[str, ...] = DIGITS
    """Keys that spell any other value."""
    closing_keys: tuple[str, ...] = ()
    """Keys that are always a value's last, and so enter it."""
    words: bool = False
    """Whether values are spelt in letters, and so need the keyboard."""
    spread: float = 0
    """Of lengths: how many times longer or shorter than the rest of its row one may well be."""
    nudges: bool = False
    """Whether values are yards gained, lost or off line, and so are all fairly near to 0."""

    def parse(self, text: str) -> str:
        tidied = " ".join(text[:LONGEST_CELL].translate(_DASHES).lower().split())
        value = self.read(tidied) if len(text) <= LONGEST_CELL else None
        if value is None:
            raise BadCell(f"Expected {self.hint}, not “{text.strip()[:40]}”.")
        return value


def whole_number(text: str, lowest: int, highest: int) -> int | None:
    """Read a number, also as a spreadsheet writes it: `+5`, `5.0` or `5,00`."""
    match = re.fullmatch(r"([+-]?) ?([0-9]+)(?:[.,]0{1,2})?", text)
    number = int(match[1] + match[2]) if match else None
    return number if number is not None and lowest <= number <= highest else None


def signed(number: int) -> str:
    return f"{number:+d}" if number else "0"


def count(what: str, lowest: int, highest: int, quick: range = range(0)) -> CellKind:
    def read(text: str) -> str | None:
        number = whole_number(text, lowest, highest)
        return None if number is None else str(number)

    all_have_buttons = len(quick) == highest - lowest + 1
    keys = () if all_have_buttons else DIGITS
    return CellKind(f"{what} from {lowest} to {highest}", read, tuple(map(str, quick)), keys)


def length(kind: CellKind, spread: float = 1.6) -> CellKind:
    """The same kind, for a row whose values are alike in size, as one club's shots are."""
    return replace(kind, spread=spread)


def nudge(kind: CellKind) -> CellKind:
    """The same kind, for yards that are gained, lost or off line."""
    return replace(kind, nudges=True)


def change(what: str, most: int, quick: range = range(0)) -> CellKind:
    """A number with a sign, such as the yards that a roll adds or takes away."""

    def read(text: str) -> str | None:
        number = whole_number(text, -most, most)
        return None if number is None else signed(number)

    hint = f"{what} such as -10, 0 or +5"
    return CellKind(hint, read, tuple(map(signed, quick)), (*DIGITS, "-", "+"))


def tenths(what: str, lowest: int, highest: int) -> CellKind:
    """A number with one decimal place, typed with a point or a comma."""

    def read(text: str) -> str | None:
        match = re.fullmatch(r"([0-9]+)(?:[.,]([0-9])0*)?", text)
        spelt = f"{int(match[1])}.{match[2] or 0}" if match else None
        return spelt if spelt and lowest <= float(spelt) <= highest else None

    return CellKind(f"{what} from {lowest}.0 to {highest}.0", read, keys=(*DIGITS, "."))


def one_of(*values: str, aliases: dict[str, str] | None = None) -> CellKind:
    spellings = {value.lower(): value for value in values} | (aliases or {})
    return CellKind(f"one of {', '.join(values)}", spellings.get, values, keys=())


def or_word(kind: CellKind, word: str) -> CellKind:
    """The same kind, or one word in place of a value."""

    def read(text: str) -> str | None:
        return word if text == word.lower() else kind.read(text)

    return replace(kind, hint=f"{kind.hint}, or {word}", read=read, quick=(word, *kind.quick))


def sideways_yards(value: str) -> int:
    """The yards in a SIDEWAYS value, counting left as negative."""
    return int(value.replace("L", "-").replace("R", ""))


def spell_sideways(yards: int) -> str:
    return f"{'L' if yards < 0 else 'R'}{abs(yards)}" if yards else "0"


def _read_sideways(text: str) -> str | None:
    if whole_number(text, 0, 0) == 0:
        return "0"
    side_first = re.sub(r"^([0-9]+) ?([a-z]+)$", r"\2\1", text)
    match = re.fullmatch(r"(l|left|r|right) ?([0-9]{1,2})", side_first)
    if not match:
        return None
    return spell_sideways(int(match[2]) * (-1 if match[1].startswith("l") else 1))


SIDEWAYS = CellKind(
    "yards off line such as L10, 0 or R5",
    _read_sideways,
    tuple(map(spell_sideways, range(-25, 30, 5))),
    (*DIGITS, "L", "R"),
    nudges=True,
)
