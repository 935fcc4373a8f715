"""What the players may do at any prompt. Overrides are stored under their tags and field names."""

from msgspec import Struct, structs

from companion.golf import facts
from companion.golf.errors import BadAnswer
from companion.golf.facts import Fact, Use
from companion.golf.setup import HOLES, MOST_STROKES
from companion.round.state import State
from companion.round.turns import picking_up


class _Override(Struct, frozen=True, tag_field="override"):
    def amounts_to(self, state: State) -> list[Fact]:
        """What it amounts to now. Raises BadAnswer if it makes no sense now."""
        raise NotImplementedError

    def label(self, state: State) -> str:
        raise NotImplementedError

    def interrupts(self, state: State) -> bool:
        """Whether it abandons the unfinished stroke."""
        return True


def _require_ball(state: State, ball: int) -> None:
    if ball not in state.card.balls:
        raise BadAnswer("There is no such player in this round.")


def _require_in_play(state: State, ball: int) -> None:
    _require_ball(state, ball)
    if ball not in state.in_play:
        raise BadAnswer(f"{state.setup.ball_name(ball)} has finished this hole.")


def _require_open(state: State) -> None:
    if not state.in_play:
        raise BadAnswer("The round is over.")


def _require_match(state: State, side: int) -> None:
    _require_open(state)
    if not state.format.by_holes or side not in range(len(state.setup.sides)):
        raise BadAnswer("Only a side in a match can concede.")


def _require_strokes(strokes: int, fewest: int) -> None:
    if not fewest <= strokes <= MOST_STROKES:
        raise BadAnswer(f"Give a number of strokes from {fewest} to {MOST_STROKES}.")


class PlayNext(_Override, frozen=True, tag="play-next"):
    """A lie that was being asked for waits until that ball's next turn."""

    ball: int

    def amounts_to(self, state: State) -> list[Fact]:
        _require_in_play(state, self.ball)
        return [facts.CalledUp(self.ball)]

    def label(self, state: State) -> str:
        return f"{state.setup.ball_name(self.ball)} to play"


class MoveBall(_Override, frozen=True, tag="move-ball"):
    """Ask afresh where a ball lies. One that had finished the hole is back in play."""

    ball: int

    def amounts_to(self, state: State) -> list[Fact]:
        _require_open(state)
        _require_ball(state, self.ball)
        if state.tee is None:
            raise BadAnswer("No ball is on the board yet.")
        unplaced = structs.replace(state.spot(self.ball), lie=None)
        return [facts.ToPlay(self.ball), facts.Rested(unplaced)]

    def label(self, state: State) -> str:
        return f"{state.setup.ball_name(self.ball)}: new lie"


class SetStrokes(_Override, frozen=True, tag="set-strokes"):
    ball: int
    strokes: int

    def amounts_to(self, state: State) -> list[Fact]:
        _require_in_play(state, self.ball)
        _require_strokes(self.strokes, fewest=0)
        back_to = self.ball if state.up is None else state.up
        return [facts.ToPlay(self.ball), facts.StrokesSet(self.strokes), facts.CalledUp(back_to)]

    def label(self, state: State) -> str:
        return f"{state.setup.ball_name(self.ball)} lies {self.strokes}"


class GivePutt(_Override, frozen=True, tag="give-putt"):
    """The next stroke is conceded: it counts, and the ball is holed."""

    ball: int

    def amounts_to(self, state: State) -> list[Fact]:
        _require_in_play(state, self.ball)
        return [facts.ToPlay(self.ball), facts.Stroke(putt=True), facts.HoledOut()]

    def label(self, state: State) -> str:
        return f"{state.setup.ball_name(self.ball)}: putt given"


class PickUp(_Override, frozen=True, tag="pick-up"):
    ball: int

    def amounts_to(self, state: State) -> list[Fact]:
        _require_in_play(state, self.ball)
        return list(picking_up([self.ball]))

    def label(self, state: State) -> str:
        return f"{state.setup.ball_name(self.ball)} picks up"


class ConcedeHole(_Override, frozen=True, tag="concede-hole"):
    side: int

    def amounts_to(self, state: State) -> list[Fact]:
        _require_match(state, self.side)
        return list(picking_up(list(state.setup.balls_of(self.side))))

    def label(self, state: State) -> str:
        return f"{state.setup.side_name(self.side)}: hole conceded"


class ConcedeMatch(_Override, frozen=True, tag="concede-match"):
    side: int

    def amounts_to(self, state: State) -> list[Fact]:
        _require_match(state, self.side)
        return [facts.MatchConceded(self.side)]

    def label(self, state: State) -> str:
        return f"{state.setup.side_name(self.side)}: match conceded"


class ChangeUse(_Override, frozen=True, tag="change-use"):
    ball: int
    use: Use

    def amounts_to(self, state: State) -> list[Fact]:
        _require_open(state)
        _require_ball(state, self.ball)
        changed = facts.UseChanged(self.ball, self.use)
        return [changed, facts.CalledUp(self.ball)] if state.up == self.ball else [changed]

    def label(self, state: State) -> str:
        use = "guided" if self.use == "guided" else "score only"
        return f"{state.setup.ball_name(self.ball)}: {use}"


class CorrectScore(_Override, frozen=True, tag="correct-score"):
    """Write a score on the card, for this hole or an earlier one. None is picked up."""

    hole: int
    ball: int
    strokes: int | None
    putts: int | None = None
    penalties: int | None = None

    def amounts_to(self, state: State) -> list[Fact]:
        _require_ball(state, self.ball)
        if self.hole not in state.card.holes_begun:
            raise BadAnswer(f"Hole {self.hole} has not been played yet.")
        if self.strokes is not None:
            _require_strokes(self.strokes, fewest=1)
        parts = (self.putts or 0, self.penalties or 0)
        if min(parts) < 0 or sum(parts) > (self.strokes or 0):
            raise BadAnswer("Putts and penalties are part of the score, and cannot exceed it.")
        return [facts.Scored(self.hole, self.ball, self.strokes, self.putts, self.penalties)]

    def label(self, state: State) -> str:
        return f"{state.setup.ball_name(self.ball)}: {self.strokes or 'X'} on hole {self.hole}"

    def interrupts(self, state: State) -> bool:
        return self.hole == state.hole and self.ball in state.in_play


class CorrectHole(_Override, frozen=True, tag="correct-hole"):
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


class Abandon(_Override, frozen=True, tag="abandon"):
    def amounts_to(self, state: State) -> list[Fact]:
        _require_open(state)
        return [facts.Abandoned()]

    def label(self, state: State) -> str:
        return "Round abandoned"


Override = (
    PlayNext
    | MoveBall
    | SetStrokes
    | GivePutt
    | PickUp
    | ConcedeHole
    | ConcedeMatch
    | ChangeUse
    | CorrectScore
    | CorrectHole
    | Abandon
)
