"""A tournament as it is kept: its terms, its field and the cards so far. The rest is derived."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from msgspec import Struct

from companion.golf.errors import BadAnswer
from companion.golf.setup import MOST_PLAYERS, Hole, Setup, check_name
from companion.scoring.formats import format_of
from companion.scoring.formats.by_total import ByTotal
from companion.scoring.presentation.words import counted, gross_or_net

MOST_GOLFERS = 160
MOST_ROUNDS = 4
LONGEST_TITLE = 40
FORMAT_IDS = ("stroke", "stableford")


class Cut(Struct, frozen=True):
    after: int
    """The round that it follows."""
    top: int
    """How many play on, with any who tie for the last place."""

    def __str__(self) -> str:
        return f"top {self.top} and ties after round {self.after}"


class Terms(Struct, frozen=True, kw_only=True):
    """Stored as JSON, so new fields need defaults."""

    name: str
    setup: Setup
    """What every group's round starts from. It has no players, and its `ties` are the event's."""
    rounds: int = 1
    group_size: int = MOST_PLAYERS
    cut: Cut | None = None

    @property
    def format(self) -> ByTotal:
        form = format_of(self.setup)
        if form.id not in FORMAT_IDS or not isinstance(form, ByTotal):
            raise BadAnswer("A tournament is stroke play or Stableford.")
        return form

    @property
    def scoring(self) -> str:
        return f"{self.format.title}, {gross_or_net(self.setup.net)}"

    def play_off_hole(self, day: int) -> int:
        holes = self.setup.holes
        return holes[(day - self.rounds - 1) % len(holes)]

    def day_title(self, day: int) -> str:
        if day > self.rounds:
            return f"Play-off, hole {self.play_off_hole(day)}"
        return f"Round {day}"

    def check(self) -> None:
        check_name(self.name, LONGEST_TITLE)
        self.format.check(self.setup)
        if not 1 <= self.rounds <= MOST_ROUNDS:
            raise BadAnswer(f"A tournament has one to {MOST_ROUNDS} rounds.")
        if not 1 <= self.group_size <= MOST_PLAYERS:
            raise BadAnswer(f"A group has one to {MOST_PLAYERS} golfers.")
        if self.cut and not 1 <= self.cut.after < self.rounds:
            rounds = counted(self.rounds, "round")
            raise BadAnswer(f"A cut comes between two rounds, and there would be {rounds}.")
        if self.cut and not 1 <= self.cut.top <= MOST_GOLFERS:
            raise BadAnswer(f"A cut keeps 1 to {MOST_GOLFERS} golfers.")


class DayCard(NamedTuple):
    """One golfer's card on one day. Each play-off hole is a day after the last round."""

    round_id: int
    seat: int
    strokes: tuple[int, ...]
    """For holes 1 to 18, as in a summary."""
    course: tuple[Hole, ...]
    allowance: int
    closed: bool
    """The group's round is over, perhaps by being abandoned."""


@dataclass(frozen=True, eq=False)
class Golfer:
    number: int
    """Their place in the list of entries, which never changes."""
    name: str
    handicap: Decimal | None
    """As it was on entry."""
    withdrawn_on: int | None
    cards: Mapping[int, DayCard]
    """By day, from 1."""


@dataclass(frozen=True)
class Event:
    id: int
    terms: Terms
    golfers: tuple[Golfer, ...]
