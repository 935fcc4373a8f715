"""Countback and sudden death, among sides that may be on different cards."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from companion.scoring.card import Card

_COUNTED_BACK = (9, 6, 3, 1)


class Entrant(NamedTuple):
    card: Card
    side: int

    @property
    def name(self) -> str:
        return self.card.setup.side_name(self.side)


class Mark(NamedTuple):
    """How an entrant did over some holes."""

    cost: float
    """Lower is better."""
    words: str


Marker = Callable[[Entrant, Sequence[int]], Mark | None]
"""Gives None if the mark depends on an unknown par or index."""


@dataclass(frozen=True)
class TieBreak:
    behind: dict[Entrant, int]
    """How many of the tied each one now has ahead of them."""
    working: tuple[str, ...]
    known: bool = True

    @property
    def leaders(self) -> list[Entrant]:
        return [entrant for entrant, ahead in self.behind.items() if not ahead]


def countback(entrants: Sequence[Entrant], mark: Marker) -> TieBreak:
    """Order the entrants by the last 9, 6, 3 and 1 holes of their cards, from any first tee."""
    costs: dict[Entrant, tuple[float, ...]] = dict.fromkeys(entrants, ())
    working: list[str] = []
    holes_played = min(len(entrant.card.setup.holes) for entrant in entrants)
    for count in (count for count in _COUNTED_BACK if count < holes_played):
        so_far = list(costs.values())
        tied = [entrant for entrant in entrants if so_far.count(costs[entrant]) > 1]
        if not tied:
            break
        marks = _marks({one: mark(one, one.card.setup.holes_on_card[-count:]) for one in tied})
        if marks is None:
            return TieBreak(dict.fromkeys(entrants, 0), tuple(working), known=False)
        working.append(_step("Last hole" if count == 1 else f"Last {count}", marks))
        for entrant, marked in marks.items():
            costs[entrant] += (marked.cost,)
    behind = {one: sum(other < cost for other in costs.values()) for one, cost in costs.items()}
    return TieBreak(behind, tuple(working))


def sudden_death(entrants: Sequence[Entrant], holes: Iterable[int], mark: Marker) -> TieBreak:
    """Whoever is beaten on a hole drops out, and all who drop out share the next place.

    It stops at the first hole that someone still in has not finished: the leaders play that.
    """
    still_in, working, known = list(entrants), [], True
    for hole in holes:
        if len(still_in) == 1 or not all(one.card.is_complete(hole) for one in still_in):
            break
        marks = _marks({entrant: mark(entrant, [hole]) for entrant in still_in})
        if marks is None:
            known = False
            break
        working.append(_step(f"Play-off, hole {still_in[0].card.setup.course_hole(hole)}", marks))
        best = min(marked.cost for marked in marks.values())
        still_in = [entrant for entrant in still_in if marks[entrant].cost == best]
    behind = {entrant: 0 if entrant in still_in else len(still_in) for entrant in entrants}
    return TieBreak(behind, tuple(working), known)


def _marks(marks: dict[Entrant, Mark | None]) -> dict[Entrant, Mark] | None:
    known = {entrant: marked for entrant, marked in marks.items() if marked is not None}
    return known if len(known) == len(marks) else None


def _step(title: str, marks: dict[Entrant, Mark]) -> str:
    return f"{title}: {', '.join(f'{one.name} {marked.words}' for one, marked in marks.items())}."
