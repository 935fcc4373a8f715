"""Formats that add up hole by hole, so that they can also be added over several rounds."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import inf

from companion.golf.setup import HOLES
from companion.scoring.card import Card, sum_if_known
from companion.scoring.formats import ties
from companion.scoring.formats.base import Format, Outcome, Standing, does, in_order, level, places
from companion.scoring.formats.ties import Entrant, Mark, TieBreak
from companion.scoring.presentation.words import counted


@dataclass(frozen=True)
class Tally:
    """A side's score over some holes. Tallies add, and None waits on a par or an index."""

    holes: int = 0
    score: int | None = 0
    """Strokes, points or holes up, net if the round is."""
    over_par: int | None = 0
    """Lower is better in every format, so it ranks sides that have played different holes."""
    no_return: bool = False

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.holes + other.holes,
            sum_if_known((self.score, other.score)),
            sum_if_known((self.over_par, other.over_par)),
            self.no_return or other.no_return,
        )


class ByTotal(Format):
    highest_wins = True

    @abstractmethod
    def on_hole(self, card: Card, side: int, hole: int) -> Tally: ...

    @abstractmethod
    def figure(self, tally: Tally) -> str:
        """For beside a name."""

    @abstractmethod
    def spell(self, score: int) -> str:
        """A score in a sentence: "38 points"."""

    def tally(self, card: Card, side: int, holes: Iterable[int] | None = None) -> Tally:
        """Over those of the holes that the side has finished. By default, the round's."""
        finished = card.finished_by(side, card.setup.holes if holes is None else holes)
        return sum((self.on_hole(card, side, hole) for hole in finished), Tally())

    def cost(self, tally: Tally) -> float | None:
        """Ranks tallies of the same holes, lowest first, and needs no par in stroke play."""
        if tally.no_return:
            return inf
        if tally.score is None:
            return None
        return -tally.score if self.highest_wins else tally.score

    def countback(self, entrants: Sequence[Entrant]) -> TieBreak:
        """Give each entrant's last card."""
        return ties.countback(entrants, self._countback_mark)

    def play_off(self, entrants: Sequence[Entrant], holes: Iterable[int]) -> TieBreak:
        return ties.sudden_death(entrants, holes, self._mark)

    def is_over(self, card: Card) -> bool:
        if not all(map(card.is_complete, card.setup.holes)):
            return False
        return len(self._in_play_off(card, card.extra_holes)) < 2

    def sides_playing(self, card: Card, hole: int) -> list[int]:
        earlier = [extra for extra in card.extra_holes if extra < hole]
        return self._in_play_off(card, earlier) if hole > HOLES else list(card.sides)

    def _detail(self, card: Card, side: int, tally: Tally) -> str:
        return counted(tally.holes, "hole") if tally.holes < len(card.setup.holes) else ""

    def _mark(self, entrant: Entrant, holes: Sequence[int]) -> Mark | None:
        tally = self.tally(entrant.card, entrant.side, holes)
        cost = self.cost(tally)
        if cost is None:
            return None
        return Mark(cost, "picked up" if tally.no_return else self.spell(tally.score or 0))

    def _countback_mark(self, entrant: Entrant, holes: Sequence[int]) -> Mark | None:
        return self._mark(entrant, holes)

    def _costs(self, tallies: Sequence[Tally]) -> dict[int, float] | None:
        costs = dict(enumerate(map(self.cost, tallies)))
        known = {side: cost for side, cost in costs.items() if cost is not None}
        return known if len(known) == len(costs) else None

    def _in_play_off(self, card: Card, extra_holes: Sequence[int]) -> list[int]:
        """The sides still tied for first after these extra holes, if they are to play on."""
        if card.setup.ties != "sudden-death":
            return []
        costs = self._costs([self.tally(card, side) for side in card.sides])
        if costs is None or min(costs.values()) == inf:
            return []
        tied = [Entrant(card, side) for side, place in places(costs).items() if place == 1]
        play_off = self.play_off(tied, extra_holes)
        return [entrant.side for entrant in play_off.leaders] if play_off.known else []

    def _as_it_stands(self, card: Card) -> Outcome:
        """Sides are placed on the holes that all have finished, so holing out first is no loss."""
        completed = card.completed
        compared = [self.tally(card, side, completed) for side in card.sides]
        own = list(compared)
        for side in card.sides:
            if not card.abandoned and card.finished_by(side, card.setup.holes) != completed:
                own[side] = self.tally(card, side)
        figures = [self.figure(tally) for tally in own]
        costs = self._costs(compared)
        if costs is None:
            return self._not_known(card, figures)
        all_played = len(completed) == len(card.setup.holes)
        placed = places(costs)
        breaks = self._break_ties(card, costs) if all_played else []
        if not all(tie.known for tie in breaks):
            return self._not_known(card, figures)
        for tie in breaks:
            for entrant, ahead in tie.behind.items():
                placed[entrant.side] += ahead
        standings = in_order(
            Standing(
                side,
                card.setup.side_name(side),
                placed[side],
                figures[side],
                self._detail(card, side, own[side]),
            )
            for side in card.sides
        )
        working = "\n".join(line for tie in breaks for line in tie.working)
        return Outcome(self._headline(card, standings, costs, compared), standings, working)

    def _break_ties(self, card: Card, costs: dict[int, float]) -> list[TieBreak]:
        returned = sorted(set(costs.values()) - {inf})
        groups = [[Entrant(card, side) for side in costs if costs[side] == at] for at in returned]
        if card.setup.ties == "countback":
            return [self.countback(group) for group in groups if len(group) > 1]
        if card.setup.ties == "sudden-death":
            return [self.play_off(group, card.extra_holes) for group in groups[:1]]
        return []

    def _headline(
        self,
        card: Card,
        standings: Sequence[Standing],
        costs: dict[int, float],
        tallies: Sequence[Tally],
    ) -> str:
        setup, leader, holes = card.setup, standings[0].side, len(card.completed)
        all_played = holes == len(setup.holes)
        progress = f" after {counted(holes, 'hole')}" if holes else " so far"
        so_far = "" if all_played else progress
        if costs[leader] == inf:
            return "No return"
        if len(standings) == 1:
            return f"{standings[0].name}: {self.spell(tallies[leader].score or 0)}{so_far}"
        if standings[1].place == 1:
            if all_played and setup.ties == "sudden-death":
                return f"Play-off: {level(standings, over=True)}"
            return level(standings, over=all_played) + so_far
        if not all_played:
            return does(setup, leader, "lead") + so_far
        if costs[standings[1].side] != costs[leader]:
            return does(setup, leader, "win")
        how = "on countback" if setup.ties == "countback" else "the play-off"
        return f"{does(setup, leader, 'win')} {how}"
