"""What the rules ask. A prompt checks its own answer, so every front end is held to the same."""

from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

from companion.golf.dice import Scheme
from companion.golf.errors import BadAnswer

Answer = str | int | tuple[str, ...] | None


class Cell(NamedTuple):
    table: str
    row: str
    column: str


class RowRead(NamedTuple):
    """Where on paper a roll is read."""

    table: str | None
    """None for paper of which the app keeps no copy."""
    row: str | None = None
    """None if that is settled only after the throw."""


UNSEEN = "unseen"
"""The answer to a throw whose players read the rest of the stroke from paper."""


@dataclass(frozen=True)
class Option:
    value: str
    label: str
    help: str = ""
    likely: bool = True
    """Unlikely options wait behind "More"."""
    note: str = field(default="", compare=False)
    """A figure that is always shown with the label, such as a club's average."""
    trouble: bool = field(default=False, compare=False)
    """One of a run of rarer lies, which previous and next step over as one."""
    shortlisted: bool = field(default=False, compare=False)
    """Often wanted though drawn last, so previous reaches it from the first option."""


def _label_of(answer: Answer, options: tuple[Option, ...]) -> str:
    for option in options:
        if option.value == answer:
            return option.label
    raise BadAnswer(f"{answer!r} is not one of the choices.")


@dataclass(frozen=True)
class Throw:
    """Answered with the faces, or with one of the options that do without them."""

    key: str
    text: str
    scheme: Scheme
    instead: tuple[Option, ...] = ()
    help: str = ""
    likeliest: str | None = None
    """Of the options instead."""
    places: int = 0
    """For those options, as in `Choose`."""
    reads: RowRead | None = None
    """Set if the throw may be answered with `UNSEEN`."""

    @property
    def without_dice(self) -> "Choose":
        """The options instead, as a question of their own."""
        return Choose(self.key, self.text, self.instead, self.likeliest, places=self.places)

    def describe(self, answer: Answer) -> str:
        if answer == UNSEEN and self.reads:
            return "Dice not given"
        if not isinstance(answer, tuple):
            return _label_of(answer, self.instead)
        self.scheme.check(answer)
        return self.scheme.spell(answer)


@dataclass(frozen=True)
class Choose:
    key: str
    text: str
    options: tuple[Option, ...]
    default: str | None = None
    assumed: bool = False
    """Whether play goes on with the default, which stays on show for one touch to change."""
    help: str = ""
    extends: str | None = None
    """The chart whose rows these options are, if the owner may add another."""
    worked_out: bool = False
    """The default follows from earlier play, and is nobody's intent: amendments find it afresh."""
    adds: str = "another"
    """What the owner adds to the chart that it extends: "a club"."""
    places: int = 0
    """If set, the options stand in one row of so many places, however few of them there are."""
    tells: Cell | None = None
    """The blank cell that the answer is read from, and that the chart book can learn from it."""
    notes: Callable[[], Generator[Any, Answer, Mapping[str, str]]] | None = field(
        default=None, compare=False, repr=False
    )
    """Starts a script of look-ups alone, which returns options' notes by their values."""

    def describe(self, answer: Answer) -> str:
        return _label_of(answer, self.options)


@dataclass(frozen=True)
class DistanceBand:
    """One club's stretch of the distance strip."""

    club: str
    label: str
    shortest: int
    longest: int

    @property
    def marks(self) -> tuple[int, ...]:
        """The distances that get a button: both ends, and every ten yards between."""
        tens = (yards for yards in range(self.shortest, self.longest) if yards % 10 == 0)
        return tuple(dict.fromkeys((self.shortest, *tens, self.longest)))

    def answer(self, yards: int) -> str:
        return f"{self.club} {yards}"


@dataclass(frozen=True)
class Distance:
    """A strip that sets the club and the intended yards together. See `DistanceBand.answer`."""

    key: str
    text: str
    bands: tuple[DistanceBand, ...]
    default: str
    instead: tuple[Option, ...] = ()
    assumed: bool = True
    help: str = ""

    def shot(self, answer: Answer) -> tuple[DistanceBand, int] | None:
        """The club and yards in an answer, or None for one of the other options."""
        club, _, yards = str(answer).partition(" ")
        for band in self.bands:
            if band.club == club and yards.isdecimal():
                if not band.shortest <= int(yards) <= band.longest:
                    reach = f"{band.shortest} to {band.longest}"
                    raise BadAnswer(f"{band.label} plays {reach} yards from here.")
                return band, int(yards)
        return None

    def describe(self, answer: Answer) -> str:
        if shot := self.shot(answer):
            return f"{shot[0].label} {shot[1]}"
        return _label_of(answer, self.instead)


@dataclass(frozen=True)
class Number:
    key: str
    text: str
    lowest: int
    highest: int
    default: int | None = None
    step: int = 1
    """The gap between the numbers that get a button; any whole number in range is accepted."""
    unit: str = ""
    """In the plural: "putts"."""
    instead: tuple[Option, ...] = ()
    assumed: bool = False
    help: str = ""
    tells: Cell | None = None
    """As in `Choose`."""

    def describe(self, answer: Answer) -> str:
        if isinstance(answer, str) and self.instead:
            return _label_of(answer, self.instead)
        if type(answer) is not int or not self.lowest <= answer <= self.highest:
            raise BadAnswer(f"Give a whole number from {self.lowest} to {self.highest}.")
        unit = self.unit.removesuffix("s") if answer == 1 else self.unit
        return f"{answer} {unit}".strip()


class Ask(Enum):
    """When to ask the owner for a blank cell. No cell is asked for twice."""

    UNLESS_READING = auto()
    """Not in a round whose players read the charts themselves."""
    ONCE = auto()
    NEVER = auto()


@dataclass(frozen=True)
class LookUp:
    """Answered with the cell's value, or with None when it is left to the player."""

    cell: Cell
    ask: Ask = Ask.UNLESS_READING

    @property
    def key(self) -> str:
        return "cell " + "/".join(self.cell)

    def describe(self, answer: Answer) -> str:
        if not isinstance(answer, str | None):
            raise BadAnswer("A chart cell holds text.")
        return "Read it myself" if answer is None else answer


@dataclass(frozen=True)
class Names:
    """Answered by the chart book with a table's rows or a family's sheets, the owner's too."""

    table: str

    @property
    def key(self) -> str:
        return f"names {self.table}"

    def describe(self, answer: Answer) -> str:
        if not isinstance(answer, tuple):
            raise BadAnswer("The chart book answers this with a list.")
        return ", ".join(answer)


Prompt = Throw | Choose | Distance | Number | LookUp | Names
"""Each has a `key`, and a `describe(answer)` that names a good answer or raises BadAnswer."""
