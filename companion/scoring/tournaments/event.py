"""A tournament as it is kept: its terms, its field and the cards so far. The rest is derived."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from msgspec import Struct, structs

from companion.golf.errors import BadAnswer
from companion.golf.setup import MOST_PLAYERS, Hole, Player, Setup, check_name
from companion.scoring.formats import format_of
from companion.scoring.formats.by_total import ByTotal
from companion.scoring.presentation.words import counted, gross_or_net
from companion.scoring.tournaments.averages import TourGolfer

MOST_GOLFERS = 160
MOST_ROUNDS = 4
LONGEST_TITLE = 40
FORMAT_IDS = ("stroke", "stableford")
NO_ROUND = 0
"""The round of a simulated card."""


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
    later_courses: dict[int, str] = {}
    """By the round from which each is played. The first course is the set-up's."""

    @property
    def format(self) -> ByTotal:
        form = format_of(self.setup)
        if form.id not in FORMAT_IDS or not isinstance(form, ByTotal):
            raise BadAnswer("A tournament is stroke play or Stableford.")
        return form

    @property
    def scoring(self) -> str:
        return f"{self.format.title}, {gross_or_net(self.setup.net)}"

    @property
    def last_open_day(self) -> int:
        """The last round that is for everyone, whatever they have scored."""
        return self.cut.after if self.cut else self.rounds

    @property
    def courses(self) -> list[str]:
        """Each once, in the order played."""
        return list(dict.fromkeys(map(self.course_on, range(1, self.rounds + 1))))

    def course_on(self, day: int) -> str:
        moves = [move for move in self.later_courses if move <= day]
        return self.later_courses[max(moves)] if moves else self.setup.course

    def setup_on(self, day: int) -> Setup:
        return structs.replace(self.setup, course=self.course_on(day))

    def holes_on(self, day: int) -> tuple[int, ...]:
        return (self.play_off_hole(day),) if day > self.rounds else self.setup.holes

    def moved_to(self, course: str, day: int) -> "Terms":
        """With this course for a round and all those after it."""
        if day == 1:
            setup = structs.replace(self.setup, course=course)
            return structs.replace(self, setup=setup, later_courses={})
        moves = {move: name for move, name in self.later_courses.items() if move < day}
        moves |= {day: course} if course != self.course_on(day - 1) else {}
        return structs.replace(self, later_courses=moves)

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
        if not all(1 < day <= self.rounds for day in self.later_courses):
            raise BadAnswer(f"There are more courses than the {counted(self.rounds, 'round')}.")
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

    @property
    def simulated(self) -> bool:
        return self.round_id == NO_ROUND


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
    average: Decimal | None = None
    by_computer: bool = False
    """Whether the computer plays the rounds that they have not begun."""

    def entered_again(self) -> Player:
        """Handicaps move between tournaments, so it is left to be found afresh."""
        if self.average is None:
            return Player(self.name)
        return TourGolfer(self.name, average=self.average, by_computer=self.by_computer)


@dataclass(frozen=True)
class Event:
    id: int
    terms: Terms
    golfers: tuple[Golfer, ...]

    @property
    def last_day_begun(self) -> int:
        return max((day for golfer in self.golfers for day in golfer.cards), default=0)
