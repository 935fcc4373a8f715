"""What knock-outs and cups share: their terms, and the state of one match."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from companion.golf.errors import BadAnswer
from companion.golf.setup import HOLES, Setup
from companion.scoring.card import Card
from companion.scoring.formats.match import match_between
from companion.scoring.presentation.words import gross_or_net

HALVED = -1
"""Stands for a side, where a match is given to neither."""

Pairing = tuple[tuple[int, ...], tuple[int, ...]]
"""The numbers of the golfers on each side."""


class Fixture(Struct, frozen=True):
    """One of a cup's matches."""

    number: int
    session: int
    line_up: str
    pairing: Pairing


class ContestTerms(Struct, frozen=True, kw_only=True):
    """Of a knock-out, or with `teams` of a cup. Stored as JSON, so new fields need defaults."""

    name: str
    setup: Setup
    """What every match's round starts from. It has no players."""
    teams: tuple[str, ...] = ()
    fixtures: tuple[Fixture, ...] = ()

    @property
    def about(self) -> str:
        setup, holes = self.setup, len(self.setup.holes)
        parts = (
            setup.course,
            f"Match play, {gross_or_net(setup.net)}",
            f"{holes} holes" * (holes != HOLES),
            "Practice" * setup.practice,
        )
        return " · ".join(filter(None, parts))


class MatchState(StrEnum):
    WAITING = "waiting"
    """For the winner of an earlier match."""
    BYE = "bye"
    TO_PLAY = "to-play"
    UNDER_WAY = "under-way"
    UNDECIDED = "undecided"
    """Its round is over and gave no result, so it can be played again."""
    DECIDED = "decided"


class Lead(NamedTuple):
    """Who is up in a match that is under way, for where there is no room for their name."""

    side: int
    words: str
    """Such as "2 up after 7"."""


class MatchResult(NamedTuple):
    state: MatchState
    words: str
    winner: int | None = None
    round_id: int | None = None
    lead: Lead | None = None


ResultOf = Callable[[int, Pairing], MatchResult]
"""The result of the match of this number, if it was played between these sides."""

TO_PLAY = MatchResult(MatchState.TO_PLAY, "To play")


@dataclass(frozen=True)
class MatchSide:
    names: tuple[str, ...]
    """Empty for a bye, and while the side is not known."""
    label: str
    """Such as "Ann & Bob", "Bye" or "Winner of match 3"."""
    seed: int | None = None


@dataclass(frozen=True)
class MatchLine:
    number: int | None
    """None for a bye."""
    title: str
    """Such as "Semi-final" or "Foursomes"."""
    line_up: str
    sides: tuple[MatchSide, MatchSide]
    state: MatchState
    words: str
    """Such as "3 and 2", "Halved", "Walkover" or "Ann 2 up after 7"."""
    winner: int | None = None
    """0 or 1 among the sides. A decided match with no winner was halved."""
    round_id: int | None = None
    lead: Lead | None = None

    @property
    def can_play(self) -> bool:
        return self.state in (MatchState.TO_PLAY, MatchState.UNDER_WAY, MatchState.UNDECIDED)

    @property
    def versus(self) -> str:
        return " v ".join(side.label for side in self.sides)

    @property
    def sentence(self) -> str:
        """Such as "Ann beat Bob, 3 and 2"."""
        if self.winner is None:
            return f"{self.versus}: {self.words}" if self.words else self.versus
        won, lost = self.sides[self.winner].label, self.sides[1 - self.winner].label
        if self.state is MatchState.BYE:
            return f"{won} has a bye"
        return f"{won} beat {lost}, {self.words[0].lower()}{self.words[1:]}"


@dataclass(frozen=True)
class Stage:
    """A round of a knock-out, or a session of a cup."""

    title: str
    matches: tuple[MatchLine, ...]


@dataclass(frozen=True)
class Contest:
    """A knock-out or a cup as it stands now."""

    id: int
    terms: ContestTerms
    stages: tuple[Stage, ...]
    headline: str
    winner: str | None
    """A golfer, or a team as soon as the other cannot catch up."""
    finished: bool
    notes: tuple[str, ...]

    @property
    def matches(self) -> list[MatchLine]:
        """Without the byes."""
        return matches_in(self.stages)

    @property
    def next_match(self) -> MatchLine | None:
        """One that is under way, or else the first that can be played."""
        due = [match for match in self.matches if match.can_play]
        return min(due, key=lambda match: match.state is not MatchState.UNDER_WAY, default=None)

    def match(self, number: int) -> MatchLine:
        for match in self.matches:
            if match.number == number:
                return match
        raise BadAnswer(f"{self.terms.name} has no match {number}.")


def matches_in(stages: Sequence[Stage]) -> list[MatchLine]:
    return [match for stage in stages for match in stage.matches if match.number]


def margins(terms: ContestTerms) -> list[str]:
    """Every way to win a match over its holes, the closest first."""
    holes = len(terms.setup.holes)
    early = [
        f"{lead} and {left}"
        for left in range(1, holes)
        for lead in (left + 1, left + 2)
        if lead + left <= holes
    ]
    return ["1 up", "2 up", *early, *["At extra holes"] * (not terms.teams)]


def given(side: int, margin: str = "") -> MatchResult:
    if side == HALVED:
        return MatchResult(MatchState.DECIDED, "Halved")
    return MatchResult(MatchState.DECIDED, margin or "Walkover", side)


def result_on(card: Card, sides: tuple[int, int], round_id: int, finished: bool) -> MatchResult:
    """Between two of a card's sides. The winner is 0 or 1, in the order given."""
    match = match_between(card, *sides)
    if not match.known:
        state = MatchState.UNDECIDED if finished else MatchState.UNDER_WAY
        return MatchResult(state, "Waiting for a stroke index", None, round_id)
    if match.is_over and match.leader is None:
        return MatchResult(MatchState.DECIDED, "Halved", None, round_id)
    if match.is_over and match.leader is not None:
        name = card.setup.side_name(match.leader)
        margin = match.words.removeprefix(name).split(maxsplit=1)[1]
        words = margin[0].upper() + margin[1:]
        return MatchResult(MatchState.DECIDED, words, sides.index(match.leader), round_id)
    if finished:
        return MatchResult(MatchState.UNDECIDED, "Not played to a finish", None, round_id)
    words = f"{match.words} after {len(match.results)}" if match.results else "On the first tee"
    lead = None
    if match.leader is not None:
        lead = Lead(sides.index(match.leader), f"{abs(match.lead)} up after {len(match.results)}")
    return MatchResult(MatchState.UNDER_WAY, words, None, round_id, lead)
