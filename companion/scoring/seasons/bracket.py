"""A knock-out: the seeded draw, and who has come through it so far."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count

from companion.scoring.seasons.matches import (
    Contest,
    ContestTerms,
    MatchLine,
    MatchResult,
    MatchSide,
    MatchState,
    Pairing,
    ResultOf,
    Stage,
    matches_in,
)

MOST_IN_A_KNOCK_OUT = 64

_TITLES = {1: "Final", 2: "Semi-final", 4: "Quarter-final"}
_BYE = MatchSide((), "Bye")


@dataclass(frozen=True)
class Bracket(Contest):
    """The winners of a stage's matches 2n and 2n + 1 meet in the next stage's match n."""

    golfers: tuple[str, ...]
    """The top seed first."""


def draw_order(golfers: int) -> list[int]:
    """The seeds, from 1, down the first round. Those beyond the field are byes."""
    order = [1]
    while len(order) < golfers:
        order = [seed for high in order for seed in (high, 2 * len(order) + 1 - high)]
    return order


def bracket_of(
    contest: int,
    terms: ContestTerms,
    golfers: Sequence[str],
    result_of: ResultOf,
    recorded: Iterable[tuple[int, Pairing]] = (),
) -> Bracket:
    """`recorded` is every match that has a result, with the golfers who played it."""
    sides = [
        MatchSide((golfers[seed - 1],), golfers[seed - 1], seed) if seed <= len(golfers) else _BYE
        for seed in draw_order(len(golfers))
    ]
    numbers, stages = count(1), []
    while len(sides) > 1:
        title = _TITLES.get(len(sides) // 2, f"Last {len(sides)}")
        matches = tuple(
            MatchLine(None, title, "single", pair, MatchState.BYE, "", 0)
            if pair[1] is _BYE
            else _match(next(numbers), title, pair, result_of)
            for pair in zip(sides[::2], sides[1::2], strict=True)
        )
        stages.append(Stage(title + "s" * (len(matches) in (2, 4)), matches))
        sides = list(map(_going_through, matches))
    winner = sides[0].label if sides[0].names else None
    notes = _set_aside(matches_in(stages), golfers, recorded)
    headline, finished = _headline(stages), winner is not None
    return Bracket(contest, terms, tuple(stages), headline, winner, finished, notes, tuple(golfers))


def _pairing(sides: tuple[MatchSide, MatchSide]) -> Pairing | None:
    first, second = (side.seed for side in sides)
    return ((first - 1,), (second - 1,)) if first and second else None


def _match(
    number: int, title: str, sides: tuple[MatchSide, MatchSide], result_of: ResultOf
) -> MatchLine:
    pairing = _pairing(sides)
    result = result_of(number, pairing) if pairing else MatchResult(MatchState.WAITING, "")
    if result.state is MatchState.DECIDED and result.winner is None:
        result = result._replace(state=MatchState.UNDECIDED, words="All square, so not decided")
    return MatchLine(number, title, "single", sides, *result)


def _going_through(match: MatchLine) -> MatchSide:
    if match.winner is None:
        return MatchSide((), f"Winner of match {match.number}")
    return match.sides[match.winner]


def _headline(stages: Sequence[Stage]) -> str:
    for stage in stages:
        if left := sum(match.winner is None for match in stage.matches):
            if len(stage.matches) == 1:
                return f"Final: {stage.matches[0].versus}"
            return f"{stage.title}: {left} {'match' if left == 1 else 'matches'} to finish"
    [final] = stages[-1].matches
    return f"{final.sides[final.winner or 0].label} wins"


def _set_aside(
    matches: Sequence[MatchLine], golfers: Sequence[str], recorded: Iterable[tuple[int, Pairing]]
) -> tuple[str, ...]:
    """A result is kept when an earlier winner changes, and counts again if that is put back."""
    due = {match.number: _pairing(match.sides) for match in matches}
    return tuple(
        f"Match {number} between {golfers[pairing[0][0]]} and {golfers[pairing[1][0]]} is set"
        " aside, because an earlier result has changed."
        for number, pairing in recorded
        if due[number] != pairing
    )
