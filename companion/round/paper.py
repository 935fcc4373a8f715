"""Copying a paper card into a round, a player at a time, ahead of the hole that is in play."""

from collections.abc import Sequence

import msgspec

from companion.golf import facts
from companion.golf.errors import BadAnswer
from companion.golf.facts import Fact
from companion.golf.journal import Entry
from companion.round.corrections import CorrectScore
from companion.round.override_base import require_ball, require_strokes
from companion.round.state import State
from companion.scoring.card import Card, Finish

_TAG = "paper-score"


class PaperScore(CorrectScore, frozen=True, tag=_TAG):
    """A score on any of the round's holes. Play passes over a hole that every ball has."""

    def amounts_to(self, state: State) -> list[Fact]:
        require_ball(state, self.ball)
        if self.hole not in state.setup.holes:
            raise BadAnswer(f"Hole {self.hole} is not part of this round.")
        if self.strokes is not None:
            require_strokes(self.strokes, fewest=1)
        return [facts.Scored(self.hole, self.ball, self.strokes)]


def last_from_paper(entries: Sequence[Entry]) -> PaperScore | None:
    """The last thing that a person did, if it was to copy a score."""
    last = next((entry.override for entry in reversed(entries) if entry.source.is_human), None)
    return msgspec.convert(last, PaperScore) if last and last["override"] == _TAG else None


def hole_to_copy(card: Card, ball: int, after: int = 0) -> int | None:
    """The next hole without a score, along the card and then from its start.

    On the way it stops at a hole that a match has given the ball, as the paper may have a score.
    """
    finishes = {hole: card.score(ball, hole).finish for hole in card.setup.holes_on_card}
    ahead = (hole for hole in finishes if hole > after and finishes[hole] in (None, Finish.GIVEN))
    return next(ahead, None) or next((hole for hole in finishes if not finishes[hole]), None)
