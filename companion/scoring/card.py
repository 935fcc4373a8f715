"""The scorecard: a fold over a round's facts."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from msgspec import structs

from companion.golf import facts
from companion.golf.facts import Fact
from companion.golf.setup import HOLES, Hole, Setup
from companion.scoring.handicaps.strokes import strokes_on
from companion.scoring.score import Finish as Finish
from companion.scoring.score import Score as Score
from companion.scoring.score import after, itemised, rewritten

Value = TypeVar("Value")


_UNPLAYED = Score()


class Card:
    """Where a method takes an `allowance`, the default is the ball's own in this round."""

    def __init__(self, setup: Setup, round_facts: Iterable[Fact] = ()) -> None:
        self.setup = setup
        self.balls = range(len(setup.balls))
        self.sides = range(len(setup.sides))
        self.holes_begun: list[int] = []
        self.conceded_on: dict[int, int] = {}
        """The hole on which a side gave up its match, by side."""
        self.abandoned = False
        self.playing_out = False
        self._course = list(setup.card)
        self._scores: dict[tuple[int, int], Score] = {}
        self._set_aside: dict[tuple[int, int], Score] = {}
        self._sitting_out: dict[tuple[int, int], Score] = {}
        """The balls left out of a play-off hole, each with any score that it had made there."""
        self._lining_up = False
        self._ranks: dict[int, range] = {}
        self._ball = 0
        for fact in round_facts:
            self.add(fact)

    @property
    def conceded_by(self) -> list[int]:
        return list(self.conceded_on)

    @property
    def called_off(self) -> bool:
        """Abandoned, or conceded by all sides but one."""
        return self.abandoned or len(self.conceded_on) >= max(1, len(self.sides) - 1)

    @property
    def extra_holes(self) -> list[int]:
        return [hole for hole in self.holes_begun if hole > HOLES]

    @property
    def every_hole(self) -> list[int]:
        return [*self.setup.holes, *self.extra_holes]

    @property
    def completed(self) -> list[int]:
        """The round's holes that every ball has finished."""
        return list(filter(self.is_complete, self.setup.holes))

    def hole(self, hole: int) -> Hole:
        return self._course[self.setup.course_hole(hole) - 1]

    def score(self, ball: int, hole: int) -> Score:
        return self._scores.get((ball, hole), _UNPLAYED)

    def sits_out(self, ball: int, hole: int) -> bool:
        return (ball, hole) in self._sitting_out

    def is_complete(self, hole: int) -> bool:
        return all(self.score(ball, hole).finish for ball in self.balls)

    def finished_by(self, side: int, holes: Iterable[int]) -> list[int]:
        balls = self.setup.balls_of(side)
        return [hole for hole in holes if all(self.score(ball, hole).finish for ball in balls)]

    def total(self, ball: int, holes: Iterable[int] | None = None) -> int:
        """The strokes on holes that were holed out."""
        holes = self.setup.holes if holes is None else holes
        return sum(self.score(ball, hole).gross or 0 for hole in holes)

    def to_par(self, ball: int) -> int | None:
        """Over the holes that were holed out, or None while one of their pars is unknown."""
        holed = [hole for hole in self.setup.holes if self.score(ball, hole).gross is not None]
        pars = [par for hole in holed if (par := self.hole(hole).par) is not None]
        return self.total(ball) - sum(pars) if len(pars) == len(holed) else None

    def allowance(self, ball: int) -> int:
        return self.setup.allowances[ball] if self.setup.allowances else 0

    def whatever_the_index(
        self, hole: int, allowances: Sequence[int], given_rank: Callable[[int], Value]
    ) -> Value | None:
        """What follows from a hole's rank in difficulty, or None if an unknown index matters."""
        holes = len(self.setup.holes)
        if not any(allowance % holes for allowance in allowances):
            return given_rank(1)
        self._ranks = self._ranks or _possible_ranks(self._course, self.setup.holes)
        ranks = self._ranks[self.setup.course_hole(hole)]
        # Nothing changes down the ranks but where some allowance's odd strokes run out.
        first_without = {allowance % holes + 1 for allowance in allowances}
        value = given_rank(ranks[0])
        others = (given_rank(rank) for rank in first_without if rank in ranks[1:])
        return value if all(other == value for other in others) else None

    def strokes_received(self, ball: int, hole: int, allowance: int | None = None) -> int | None:
        """The handicap strokes on a hole, or None while that depends on an unknown index."""
        strokes = self.allowance(ball) if allowance is None else allowance
        holes = len(self.setup.holes)
        return self.whatever_the_index(hole, [strokes], partial(strokes_on, strokes, holes=holes))

    def net(self, ball: int, hole: int, allowance: int | None = None) -> int | None:
        gross = self.score(ball, hole).gross
        received = self.strokes_received(ball, hole, allowance)
        return None if gross is None or received is None else gross - received

    def points(self, ball: int, hole: int, allowance: int | None = None) -> int | None:
        """Stableford points: 0 without a score, and None while a par or an index is wanted."""
        if self.score(ball, hole).gross is None:
            return 0
        net, par = self.net(ball, hole, allowance), self.hole(hole).par
        return None if net is None or par is None else stableford_points(net, par)

    def add(self, fact: Fact) -> None:
        lining_up, self._lining_up = self._lining_up, False
        match fact:
            case facts.HoleBegun(hole):
                self._begin(hole)
            case facts.HoleSetAside():
                self._set_hole_aside()
            case facts.Scored(hole, ball, None) if lining_up:
                self._sitting_out[ball, hole] = self.score(ball, hole)
                self._scores[ball, hole], self._lining_up = Score(finish=Finish.PICKED_UP), True
            case facts.PlayingOut(wanted):
                self.playing_out = wanted
            case facts.HoleKnown(hole, par, index):
                known = self.hole(hole)
                self._course[self.setup.course_hole(hole) - 1] = structs.replace(
                    known, par=par or known.par, index=index or known.index
                )
                self._ranks = {}
            case facts.MatchConceded(side):
                self._concede(side)
            case facts.Rescored(net, allowances):
                self.setup = structs.replace(self.setup, net=net, allowances=allowances)
            case facts.Abandoned():
                self.abandoned = True
            case _:
                self._mark(fact)

    def _mark(self, fact: Fact) -> None:
        match fact:
            case facts.ToPlay(ball):
                self._ball = ball
            case facts.Scored(hole, ball, strokes, putts, penalties):
                score = rewritten(self.score(ball, hole), strokes)
                self._scores[ball, hole] = itemised(score, putts, penalties)
            case facts.Reopened(hole, ball):
                self._scores[ball, hole] = replace(self.score(ball, hole), finish=None)
            case _ if self.holes_begun:
                hole = self.holes_begun[-1]
                self._scores[self._ball, hole] = after(self.score(self._ball, hole), fact)

    def _begin(self, hole: int) -> None:
        self.holes_begun.append(hole)
        # Those who are not in a play-off are written down as picked up, straight after this.
        self._lining_up = hole > HOLES
        for ball in self.balls:
            if (ball, hole) in self._set_aside:
                self._scores[ball, hole] = self._set_aside.pop((ball, hole))

    def _set_hole_aside(self) -> None:
        """Keep only what the players did. Who sits out, or is given the hole, is found afresh."""
        hole, self.abandoned = self.holes_begun.pop(), False
        for ball in self.balls:
            score = self._sitting_out.pop((ball, hole), self._scores.pop((ball, hole), _UNPLAYED))
            given = score.finish is Finish.GIVEN
            self._set_aside[ball, hole] = replace(score, finish=None) if given else score

    def _concede(self, side: int) -> None:
        hole = self.holes_begun[-1]
        self.conceded_on.setdefault(side, hole)
        if self.called_off:
            return
        # The other two of a three-ball play on.
        for ball in self.setup.balls_of(side):
            if not self.score(ball, hole).finish:
                self._scores[ball, hole] = rewritten(self.score(ball, hole), None)


def _possible_ranks(course: Sequence[Hole], holes: Sequence[int]) -> dict[int, range]:
    """Where each hole can come among those played, hardest first, by the indexes known."""
    known = sorted((index, hole) for hole in holes if (index := course[hole - 1].index))
    unknown = len(holes) - len(known)
    ranks = dict.fromkeys(holes, range(1, len(holes) + 1))
    for harder, (index, hole) in enumerate(known):
        if unknown and len(holes) == HOLES:
            ranks[hole] = range(index, index + 1)
        else:
            perhaps_harder = max(0, min(unknown, index - 1 - harder))
            ranks[hole] = range(harder + 1, harder + perhaps_harder + 2)
    return ranks


def spell_to_par(to_par: int) -> str:
    return f"{to_par:+d}" if to_par else "E"


def stableford_points(net: int, par: int) -> int:
    return max(0, 2 + par - net)


def sum_if_known(figures: Iterable[int | None]) -> int | None:
    listed = list(figures)
    return None if None in listed else sum(filter(None, listed))
