"""The scorecard: a fold over a round's facts."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from msgspec import structs

from companion.golf import facts
from companion.golf.facts import Fact
from companion.golf.setup import HOLES, Hole, Setup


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
    def __init__(self, setup: Setup, round_facts: Iterable[Fact] = ()) -> None:
        self.setup = setup
        self.holes_begun: list[int] = []
        self.conceded_by: list[int] = []
        self.abandoned = False
        self._course = list(setup.card)
        self._scores: dict[tuple[int, int], Score] = {}
        self._ball = 0
        for fact in round_facts:
            self.add(fact)

    @property
    def balls(self) -> range:
        return range(len(self.setup.balls))

    @property
    def extra_holes(self) -> list[int]:
        return [hole for hole in self.holes_begun if hole > HOLES]

    def hole(self, hole: int) -> Hole:
        return self._course[self.setup.course_hole(hole) - 1]

    def score(self, ball: int, hole: int) -> Score:
        return self._scores.get((ball, hole), _UNPLAYED)

    def is_complete(self, hole: int) -> bool:
        return all(self.score(ball, hole).finish for ball in self.balls)

    def total(self, ball: int, holes: Iterable[int] | None = None) -> int:
        """The strokes on holes that were holed out."""
        holes = self.setup.holes if holes is None else holes
        return sum(self.score(ball, hole).gross or 0 for hole in holes)

    def to_par(self, ball: int) -> int | None:
        """Over the holes that were holed out, or None while one of their pars is unknown."""
        holed = [hole for hole in self.setup.holes if self.score(ball, hole).gross is not None]
        pars = [par for hole in holed if (par := self.hole(hole).par) is not None]
        return self.total(ball) - sum(pars) if len(pars) == len(holed) else None

    def strokes_received(self, ball: int, hole: int) -> int | None:
        """The handicap strokes on a hole, or None while that depends on an unknown index."""
        allowance = self.setup.allowances[ball] if self.setup.allowances else 0
        on_every_hole, left_over = divmod(allowance, len(self.setup.holes))
        if not left_over:
            return on_every_hole
        rank = self._difficulty_rank(hole)
        return None if rank is None else on_every_hole + (rank <= left_over)

    def net(self, ball: int, hole: int) -> int | None:
        gross, received = self.score(ball, hole).gross, self.strokes_received(ball, hole)
        return None if gross is None or received is None else gross - received

    def add(self, fact: Fact) -> None:
        match fact:
            case facts.HoleBegun(hole):
                self.holes_begun.append(hole)
            case facts.HoleKnown(hole, par, index):
                known = self.hole(hole)
                self._course[self.setup.course_hole(hole) - 1] = structs.replace(
                    known, par=par or known.par, index=index or known.index
                )
            case facts.ToPlay(ball):
                self._ball = ball
            case facts.Scored(hole, ball, strokes):
                self._scores[ball, hole] = _rewritten(self.score(ball, hole), strokes)
            case facts.MatchConceded(side):
                self.conceded_by.append(side)
            case facts.Abandoned():
                self.abandoned = True
            case _ if self.holes_begun:
                hole = self.holes_begun[-1]
                self._scores[self._ball, hole] = _after(self.score(self._ball, hole), fact)

    def _difficulty_rank(self, hole: int) -> int | None:
        index = self.hole(hole).index
        if index is None or len(self.setup.holes) == HOLES:
            return index
        indexes = [self.hole(other).index for other in self.setup.holes]
        return None if None in indexes else sorted(filter(None, indexes)).index(index) + 1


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


def _with_strokes(score: Score, strokes: int) -> Score:
    if (score.putts or 0) + score.penalties > strokes:
        return Score(strokes, putts=None, finish=score.finish)
    return replace(score, strokes=strokes)


def spell_to_par(to_par: int) -> str:
    return f"{to_par:+d}" if to_par else "E"
