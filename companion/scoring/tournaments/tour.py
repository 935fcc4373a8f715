"""The computer's part in a tournament as it is kept, and how much of it is on show."""

from collections.abc import Iterable, Sequence
from decimal import Decimal

from msgspec import Struct

from companion.golf.names import name_key
from companion.golf.setup import ALL_HOLES, Hole
from companion.scoring.summary import UNPLAYED, Figures
from companion.scoring.tournaments.event import NO_ROUND, DayCard, Terms
from companion.scoring.tournaments.model import played_as, simulate_holes


class Tour(Struct, frozen=True):
    """Stored as JSON, so new fields need defaults."""

    seed: int
    averages: dict[int, Decimal] = {}
    """By golfer. One who is taken over keeps theirs."""
    by_computer: frozenset[int] = frozenset()
    version: int = 1


class SimulatedCard(Struct, frozen=True, array_like=True, gc=False):
    strokes: bytes
    """For holes 1 to 18."""
    allowance: int
    """For when the tournament is net."""


class SimulatedDay(Struct, frozen=True):
    """All the computer's cards of one day. Stored as JSON, so new fields need defaults."""

    pars: Figures
    indexes: Figures
    cards: dict[int, SimulatedCard] = {}
    """By golfer."""
    in_step: bool = False
    """Whether the cards are shown only as far as a person has played."""
    version: int = 1


def simulate_day(
    terms: Terms, day: int, pars: Figures, seed: int, name: str, average: Decimal
) -> bytes:
    """A play-off hole is played as it would be in a round."""
    holes, wanted = terms.setup.holes, terms.holes_on(day)
    assumed = tuple(played_as(pars[hole - 1]) for hole in holes)
    scores = simulate_holes(average, assumed, f"{seed}/{day}/{name_key(name)}")
    by_hole = dict(zip(holes, scores, strict=True))
    return bytes(by_hole[hole] if hole in wanted else UNPLAYED for hole in ALL_HOLES)


def holes_reached(holes: Sequence[int], cards: Iterable[DayCard]) -> int:
    """By the group that is furthest on. It has finished a hole when all its golfers have."""
    by_round: dict[int, int] = {}
    for card in cards:
        finished = sum(card.strokes[hole - 1] != UNPLAYED for hole in holes)
        by_round[card.round_id] = min(finished, by_round.get(card.round_id, finished))
    return max(by_round.values(), default=0)


def cards_on_show(
    simulated: SimulatedDay, course: tuple[Hole, ...], hidden: Sequence[int], net: bool
) -> dict[int, DayCard]:
    """Where a par has been given since, a score keeps its distance from par."""
    shifts = {
        at: shift
        for at, (then, now) in enumerate(zip(simulated.pars, course, strict=True))
        if (shift := played_as(now.par) - played_as(then))
    }

    def on_show(stored: bytes) -> tuple[int, ...]:
        if not (shifts or hidden):
            return tuple(stored)
        strokes = list(stored)
        for at, shift in shifts.items():
            strokes[at] = strokes[at] and max(1, strokes[at] + shift)
        for hole in hidden:
            strokes[hole - 1] = UNPLAYED
        return tuple(strokes)

    closed = not hidden
    return {
        golfer: DayCard(NO_ROUND, 0, on_show(card.strokes), course, card.allowance * net, closed)
        for golfer, card in simulated.cards.items()
    }
