"""The scorecard: a fold over a round's facts."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from typing import TypeVar

from msgspec import structs

from companion.golf import facts
from companion.golf.facts import Fact
from companion.golf.setup import HOLES, Hole, Setup
from companion.scoring.handicaps.strokes import strokes_on

Value = TypeVar("Value")


class Finish(StrEnum):
    HOLED = "holed"
    PICKED_UP = "picked-up"
    GIVEN = "given"
    """Left unfinished because the opponents gave up the hole."""


@dataclass(frozen=True)
class Score:
    """One ball on one hole. Strokes include the putts and the penalties."""

    strokes: int = 0
    putts: int | None = 0
    """None when the score was written down and not played stroke by stroke."""
    penalties: int = 0
    finish: Finish | None = None

    @property
    def gross(self) -> int | None:
        return self.strokes if self.finish is Finish.HOLED else None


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
        self._course = list(setup.card)
        self._scores: dict[tuple[int, int], Score] = {}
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
        match fact:
            case facts.HoleBegun(hole):
                self.holes_begun.append(hole)
            case facts.HoleKnown(hole, par, index):
                known = self.hole(hole)
                self._course[self.setup.course_hole(hole) - 1] = structs.replace(
                    known, par=par or known.par, index=index or known.index
                )
                self._ranks = {}
            case facts.ToPlay(ball):
                self._ball = ball
            case facts.Scored(hole, ball, strokes, putts, penalties):
                score = _rewritten(self.score(ball, hole), strokes)
                self._scores[ball, hole] = _itemised(score, putts, penalties)
            case facts.MatchConceded(side):
                self._concede(side)
            case facts.Abandoned():
                self.abandoned = True
            case _ if self.holes_begun:
                hole = self.holes_begun[-1]
                self._scores[self._ball, hole] = _after(self.score(self._ball, hole), fact)

    def _concede(self, side: int) -> None:
        hole = self.holes_begun[-1]
        self.conceded_on.setdefault(side, hole)
        if self.called_off:
            return
        # The other two of a three-ball play on.
        for ball in self.setup.balls_of(side):
            if not self.score(ball, hole).finish:
                self._scores[ball, hole] = _rewritten(self.score(ball, hole), None)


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


_FINISHES = {
    facts.HoledOut: Finish.HOLED,
    facts.PickedUp: Finish.PICKED_UP,
    facts.HoleGiven: Finish.GIVEN,
}


def _after(score: Score, fact: Fact) -> Score:
    match fact:
        case facts.Stroke(count, putt):
            putts = (score.putts or 0) + count if putt else score.putts
            return replace(score, strokes=score.strokes + count, putts=putts)
        case facts.Penalty(_, count):
            return replace(score, strokes=score.strokes + count, penalties=score.penalties + count)
        case facts.StrokesSet(strokes):
            return _with_strokes(score, strokes)
        case facts.Rested() if score.finish:
            return replace(score, finish=None)
        case facts.HoledOut() | facts.PickedUp() | facts.HoleGiven():
            return replace(score, finish=_FINISHES[type(fact)])
    return score


def _rewritten(score: Score, strokes: int | None) -> Score:
    if strokes is None:
        return replace(score, finish=Finish.PICKED_UP)
    putts = score.putts if score.finish is Finish.HOLED else None
    return _with_strokes(replace(score, putts=putts, finish=Finish.HOLED), strokes)


def _itemised(score: Score, putts: int | None, penalties: int | None) -> Score:
    if putts is not None:
        score = replace(score, putts=putts)
    return score if penalties is None else replace(score, penalties=penalties)


def _with_strokes(score: Score, strokes: int) -> Score:
    if (score.putts or 0) + score.penalties > strokes:
        return Score(strokes, putts=None, finish=score.finish)
    return replace(score, strokes=strokes)


def spell_to_par(to_par: int) -> str:
    return f"{to_par:+d}" if to_par else "E"


def stableford_points(net: int, par: int) -> int:
    return max(0, 2 + par - net)


def sum_if_known(figures: Iterable[int | None]) -> int | None:
    listed = list(figures)
    return None if None in listed else sum(filter(None, listed))
