"""The overrides that correct the card, and the one that makes the round follow it."""

from companion.golf import facts
from companion.golf.errors import BadAnswer
from companion.golf.facts import Fact
from companion.golf.setup import HOLES
from companion.round.following import consequences
from companion.round.override_base import BaseOverride, require_ball, require_open, require_strokes
from companion.round.state import State
from companion.round.turns import opponents_gave_up
from companion.scoring.presentation.words import gross_or_net

FOLLOWING = (
    facts.Reopened | facts.HoleSetAside | facts.Reordered | facts.PickTakenBack | facts.CalledUp
)
"""The facts that `FollowCard` can amount to."""


class CorrectScore(BaseOverride, frozen=True, tag="correct-score"):
    """Write a score on the card, for this hole or an earlier one. None is picked up."""

    hole: int
    ball: int
    strokes: int | None
    putts: int | None = None
    penalties: int | None = None

    def amounts_to(self, state: State) -> list[Fact]:
        require_ball(state, self.ball)
        if self.hole not in state.card.holes_begun:
            raise BadAnswer(f"Hole {self.hole} has not been played yet.")
        if self.strokes is not None:
            require_strokes(self.strokes, fewest=1)
        parts = (self.putts or 0, self.penalties or 0)
        if min(parts) < 0 or sum(parts) > (self.strokes or 0):
            raise BadAnswer("Putts and penalties are part of the score, and cannot exceed it.")
        return [facts.Scored(self.hole, self.ball, self.strokes, self.putts, self.penalties)]

    def label(self, state: State) -> str:
        return f"{state.setup.ball_name(self.ball)}: {self.strokes or 'X'} on hole {self.hole}"

    def interrupts(self, state: State) -> bool:
        return self.hole == state.hole and self.ball in state.in_play


class CorrectHole(BaseOverride, frozen=True, tag="correct-hole"):
    """Set a hole's par or stroke index on this round's card."""

    hole: int
    par: int | None = None
    index: int | None = None

    def amounts_to(self, state: State) -> list[Fact]:
        if self.hole not in state.setup.holes:
            raise BadAnswer(f"Hole {self.hole} is not part of this round.")
        if self.par not in (None, *range(2, 8)) or self.index not in (None, *range(1, HOLES + 1)):
            raise BadAnswer(f"A par is 2 to 7, and a stroke index 1 to {HOLES}.")
        return [facts.HoleKnown(self.hole, self.par, self.index)]

    def label(self, state: State) -> str:
        return f"Card for hole {self.hole}"

    def interrupts(self, state: State) -> bool:
        return not state.card_checked


class Rescore(BaseOverride, frozen=True, tag="rescore"):
    """Change from gross to net, or back. The clubhouse works out the allowances."""

    net: bool
    allowances: tuple[int, ...]

    def amounts_to(self, state: State) -> list[Fact]:
        if self.net == state.card.setup.net:
            raise BadAnswer(f"The round is scored {gross_or_net(self.net)} already.")
        return [facts.Rescored(self.net, self.allowances)]

    def label(self, state: State) -> str:
        return f"Scored {gross_or_net(self.net)}"

    def interrupts(self, state: State) -> bool:
        return False


class ChangeReading(BaseOverride, frozen=True, tag="change-reading"):
    """Leave blank cells to the players from now on, or ask for them. The stroke in hand goes on."""

    read_myself: bool

    def amounts_to(self, state: State) -> list[Fact]:
        return [facts.ReadingChanged(self.read_myself)]

    def check(self, state: State) -> None:
        require_open(state)
        if state.setup.practice:
            raise BadAnswer("The practice charts have no blank cells.")
        if self.read_myself == state.setup.read_myself:
            now = "left to you" if self.read_myself else "asked for"
            raise BadAnswer(f"Blank cells are {now} already.")

    def label(self, state: State) -> str:
        return "Read blanks myself" if self.read_myself else "Ask for blanks"

    def interrupts(self, state: State) -> bool:
        return False


class FollowCard(BaseOverride, frozen=True, tag="follow-card"):
    """The driver's own, after a correction. As an entry apart, it lets older journals replay."""

    mid_stroke: bool
    """A person has given part of a stroke, which is kept unless its hole is over."""
    afresh: bool
    """Nobody has chosen or played anything, so the turn is begun again by the new card."""

    def amounts_to(self, state: State) -> list[Fact]:
        found = consequences(state, self.mid_stroke)
        if state.up is None or facts.HoleSetAside() in found or not self.interrupts(state):
            return found
        free_to_change = self.afresh and not state.is_followed(state.up)
        return [*found, facts.PickTakenBack() if free_to_change else facts.CalledUp(state.up)]

    def label(self, state: State) -> str:
        return ""

    def interrupts(self, state: State) -> bool:
        if self.afresh or (opponents_gave_up(state) and not state.owed):
            return True
        kinds = set(map(type, consequences(state, self.mid_stroke)))
        return facts.HoleSetAside in kinds or (facts.Reopened in kinds and not self.mid_stroke)


Correction = CorrectScore | CorrectHole | Rescore
"""The overrides that change the card, and that the round then has to follow."""
