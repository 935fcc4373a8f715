"""One ball's score on one hole, and how each fact changes it."""

from dataclasses import dataclass, replace
from enum import StrEnum

from companion.golf import facts
from companion.golf.facts import Fact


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


_FINISHES = {
    facts.HoledOut: Finish.HOLED,
    facts.PickedUp: Finish.PICKED_UP,
    facts.HoleGiven: Finish.GIVEN,
}


def after(score: Score, fact: Fact) -> Score:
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


def rewritten(score: Score, strokes: int | None) -> Score:
    if strokes is None:
        return replace(score, finish=Finish.PICKED_UP)
    putts = score.putts if score.finish is Finish.HOLED else None
    return _with_strokes(replace(score, putts=putts, finish=Finish.HOLED), strokes)


def itemised(score: Score, putts: int | None, penalties: int | None) -> Score:
    if putts is not None:
        score = replace(score, putts=putts)
    return score if penalties is None else replace(score, penalties=penalties)


def _with_strokes(score: Score, strokes: int) -> Score:
    if (score.putts or 0) + score.penalties > strokes:
        return Score(strokes, putts=None, finish=score.finish)
    return replace(score, strokes=strokes)
