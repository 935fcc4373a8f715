"""What the lies say of each ball on each hole: a fold over a round's facts.

A trail holds no par and no name, so it stays true when either is given later.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from msgspec import Struct

from companion.golf import facts
from companion.golf.facts import TEE, Fact
from companion.golf.setup import ALL_HOLES, Setup
from companion.scoring.card import Card, Finish, Score

_IN_THE_HOLE = "in the hole"
_BEFORE_A_PUTT = "before a putt"
_REACHED = (_IN_THE_HOLE, _BEFORE_A_PUTT)

# Version 0.1.0 gave a shot's length only in words, in some games.
_LENGTH_IN_WORDS = re.compile(r"([0-9]+) (yards|square)")


@dataclass(frozen=True)
class Grounds:
    """A game's lies, each up to any colon. Whatever is not listed is off the fairway."""

    green: tuple[str, ...] = ()
    fairway: tuple[str, ...] = ()
    """Empty in a game that does not follow the tee shot."""
    unsaid: tuple[str, ...] = ()
    """Lies that may be on the fairway or off it."""
    sand: tuple[str, ...] = ()
    sand_is_greenside: bool = False
    """Whether `sand` leaves out the bunkers far from the green."""
    shots_roll_on: bool = False
    """Whether a shot's length is known only with its lie."""


class Trail(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """It is stored by position. Its counts are strokes taken, with penalties."""

    fairway: bool | None = None
    drive: int | None = None
    off_green: int = 0
    """After so many, the ball had still not reached the green."""
    on_green: int | None = None
    """After so many, it had."""
    sand: tuple[int, ...] = ()
    """After each of these, it lay in sand."""
    unholed: int = 0
    """After so many, it was still not in the hole."""
    card_decides: bool = False
    """Whether the card's putts, and not the lies, say when the green was reached."""


NO_TRAIL = Trail(card_decides=True)

Trails = tuple[tuple[Trail, ...], ...]
"""For each ball, holes 1 to 18."""


def trails_of(setup: Setup, round_facts: Iterable[Fact], grounds: Grounds) -> Trails:
    card = Card(setup)
    followed: dict[tuple[int, int], _Ball] = {}
    up: _Ball | None = None
    for fact in round_facts:
        card.add(fact)
        match fact:
            case facts.HoleBegun() | facts.HoleSetAside():
                up = None
            case facts.ToPlay(ball):
                up = followed.setdefault((ball, card.holes_begun[-1]), _Ball(grounds))
            case facts.Scored(hole, ball, _, putts) if (ball, hole) in followed:
                followed[ball, hole].putts_were_written = putts is not None
            case _ if up:
                up.add(fact)

    def trail(ball: int, hole: int) -> Trail:
        if hole not in card.holes_begun or (ball, hole) not in followed:
            return NO_TRAIL
        return followed[ball, hole].trail(card.score(ball, hole))

    return tuple(tuple(trail(ball, hole) for hole in ALL_HOLES) for ball in card.balls)


class _Rest(NamedTuple):
    strokes: int
    ground: str


class _Ball:
    def __init__(self, grounds: Grounds) -> None:
        self._grounds = grounds
        self.putts_were_written = False
        self._tee_up()

    def _tee_up(self) -> None:
        self._strokes = self._putts = self._shots = 0
        self._rests = [_Rest(0, TEE)]
        self._at_rest = True
        """Whether the last of the rests is where the ball is now."""
        self._from_the_tee = True
        self._tee_shot_cost = self._miscounted = False
        self._tee_shot_lie: str | None = None
        self._drive: int | None = None

    def add(self, fact: Fact) -> None:
        match fact:
            case facts.Said():
                self._measure(fact)
            case facts.Stroke(count, putt) if count:
                self._strike(count, putt)
            case facts.Penalty(_, count):
                self._tee_shot_cost |= self._shots == 1
                self._rest("trouble")
                self._strokes, self._at_rest = self._strokes + count, False
            case facts.StrokesSet(strokes) if strokes != self._strokes:
                self._recount(strokes)
            case facts.Rested(facts.Spot(lie=str(lie))):
                self._rest(lie.partition(":")[0])
            case facts.HoledOut():
                self._rest(_IN_THE_HOLE)

    def _measure(self, said: facts.Said) -> None:
        """A turn's result comes before its stroke."""
        is_landing = self._shots == 1 and not self._at_rest
        if is_landing if self._grounds.shots_roll_on else self._shots == 0:
            in_words = _LENGTH_IN_WORDS.match(said.headline)
            self._drive = said.along or (int(in_words[1]) if in_words else None)

    def _strike(self, count: int, putt: bool) -> None:
        if putt and not self._at_rest:
            self._rest(_BEFORE_A_PUTT)
        if self._shots == 0:
            self._from_the_tee = self._rests[-1] == (0, TEE) and not putt
        if count > 1 and not putt:
            self._rests.append(_Rest(self._strokes + count - 1, "on the way"))
        self._strokes += count
        self._shots += count
        self._at_rest = False
        self._putts += count if putt else 0

    def _rest(self, ground: str) -> None:
        """A second lie with no stroke between corrects the first."""
        if self._at_rest:
            self._rests.pop()
        self._rests.append(_Rest(self._strokes, ground))
        self._at_rest = True
        if self._shots == self._strokes == 1:
            self._tee_shot_lie = ground

    def _recount(self, strokes: int) -> None:
        """Nobody says which stroke was miscounted, so only the present lie still has a count."""
        if strokes == 0:
            self._tee_up()
            return
        ground = self._rests[-1].ground if self._at_rest else None
        self._rests = [_Rest(0, TEE), *([_Rest(strokes, ground)] if ground else [])]
        self._strokes, self._miscounted = strokes, self._miscounted or self._putts > 0

    def trail(self, score: Score) -> Trail:
        if not self._shots:
            return NO_TRAIL
        fairway, drive = self._tee_shot()
        if self._miscounted or self._is_contradicted(score):
            return Trail(fairway, drive, card_decides=self.putts_were_written)
        greens = (*self._grounds.green, *_REACHED)
        on_green = next((at for at, ground in self._rests if ground in greens), None)
        before = (at for at, _ in self._rests if on_green is None or at < on_green)
        return Trail(
            fairway,
            drive,
            off_green=max(before, default=0),
            on_green=on_green,
            sand=tuple(at for at, ground in self._rests if ground in self._grounds.sand),
            unholed=self._unholed,
        )

    @property
    def _unholed(self) -> int:
        return max((at for at, ground in self._rests if ground != _IN_THE_HOLE), default=0)

    def _tee_shot(self) -> tuple[bool | None, int | None]:
        grounds, lie = self._grounds, self._tee_shot_lie
        if not (grounds.fairway and self._from_the_tee and lie):
            return None, None
        if self._tee_shot_cost or lie == TEE:
            return False, None
        found = lie in (*grounds.fairway, *grounds.green, *_REACHED)
        return None if lie in grounds.unsaid else found, self._drive

    def _is_contradicted(self, score: Score) -> bool:
        """Whether a correction has put on the card what these lies cannot have led to."""
        was_holed = self._at_rest and self._rests[-1].ground == _IN_THE_HOLE
        if score.finish is not Finish.HOLED:
            return was_holed
        if not was_holed:
            return score.strokes <= self._unholed
        return score.putts is None or score.strokes - score.putts != self._strokes - self._putts
