"""What the players may do at any prompt. Overrides are stored under their tags and field names."""

from msgspec import structs

from companion.golf import facts
from companion.golf.errors import BadAnswer
from companion.golf.facts import Fact, Use
from companion.round.corrections import ChangeReading, FollowCard, Rescore
from companion.round.corrections import CorrectHole as CorrectHole
from companion.round.corrections import CorrectScore as CorrectScore
from companion.round.override_base import (
    BaseOverride,
    require_ball,
    require_in_play,
    require_match,
    require_open,
    require_strokes,
)
from companion.round.paper import PaperScore
from companion.round.state import State
from companion.round.turns import picking_up


def can_be_given(state: State, ball: int) -> bool:
    """Where the app does not follow a ball, it takes the players' word for one that is in play."""
    if not state.is_followed(ball):
        return state.card.score(ball, state.hole).strokes > 0
    turn = state.turn(ball)
    return state.game.near_green(turn.before if turn.spot.lie is None else turn.spot)


class PlayNext(BaseOverride, frozen=True, tag="play-next"):
    """A lie that was being asked for waits until that ball's next turn."""

    ball: int

    def amounts_to(self, state: State) -> list[Fact]:
        require_in_play(state, self.ball)
        return [facts.CalledUp(self.ball)]

    def label(self, state: State) -> str:
        return f"{state.setup.ball_name(self.ball)} to play"


class MoveBall(BaseOverride, frozen=True, tag="move-ball"):
    """Ask afresh where a ball lies. One that had finished the hole is back in play."""

    ball: int

    def amounts_to(self, state: State) -> list[Fact]:
        require_open(state)
        require_ball(state, self.ball)
        if state.tee is None:
            raise BadAnswer("No ball is on the board yet.")
        unplaced = structs.replace(state.spot(self.ball), lie=None)
        return [facts.ToPlay(self.ball), facts.Rested(unplaced)]

    def label(self, state: State) -> str:
        return f"{state.setup.ball_name(self.ball)}: new lie"


class SetStrokes(BaseOverride, frozen=True, tag="set-strokes"):
    ball: int
    strokes: int

    def amounts_to(self, state: State) -> list[Fact]:
        require_in_play(state, self.ball)
        require_strokes(self.strokes, fewest=0)
        back_to = self.ball if state.up is None else state.up
        return [facts.ToPlay(self.ball), facts.StrokesSet(self.strokes), facts.CalledUp(back_to)]

    def label(self, state: State) -> str:
        return f"{state.setup.ball_name(self.ball)} lies {self.strokes}"


class GivePutt(BaseOverride, frozen=True, tag="give-putt"):
    """The next stroke is conceded: it counts, and the ball is holed."""

    ball: int

    def amounts_to(self, state: State) -> list[Fact]:
        require_in_play(state, self.ball)
        return [facts.ToPlay(self.ball), facts.Stroke(putt=True), facts.HoledOut()]

    def check(self, state: State) -> None:
        super().check(state)
        if not can_be_given(state, self.ball):
            name = state.setup.ball_name(self.ball)
            raise BadAnswer(
                f"A putt can be given only on or near the green, and {name} has no lie there."
                " Set the lie, or write the score on the card."
            )

    def label(self, state: State) -> str:
        return f"{state.setup.ball_name(self.ball)}: putt given"


class PickUp(BaseOverride, frozen=True, tag="pick-up"):
    ball: int

    def amounts_to(self, state: State) -> list[Fact]:
        require_in_play(state, self.ball)
        return list(picking_up([self.ball]))

    def label(self, state: State) -> str:
        return f"{state.setup.ball_name(self.ball)} picks up"


class ConcedeHole(BaseOverride, frozen=True, tag="concede-hole"):
    side: int

    def amounts_to(self, state: State) -> list[Fact]:
        require_match(state, self.side)
        return list(picking_up(list(state.setup.balls_of(self.side))))

    def label(self, state: State) -> str:
        return f"{state.setup.side_name(self.side)}: hole conceded"


class ConcedeMatch(BaseOverride, frozen=True, tag="concede-match"):
    side: int

    def amounts_to(self, state: State) -> list[Fact]:
        require_match(state, self.side)
        return [facts.MatchConceded(self.side)]

    def label(self, state: State) -> str:
        return f"{state.setup.side_name(self.side)}: match conceded"


class ChangeUse(BaseOverride, frozen=True, tag="change-use"):
    ball: int
    use: Use

    def amounts_to(self, state: State) -> list[Fact]:
        require_open(state)
        require_ball(state, self.ball)
        changed = facts.UseChanged(self.ball, self.use)
        return [changed, facts.CalledUp(self.ball)] if state.up == self.ball else [changed]

    def label(self, state: State) -> str:
        use = "guided" if self.use == "guided" else "score only"
        return f"{state.setup.ball_name(self.ball)}: {use}"


class Abandon(BaseOverride, frozen=True, tag="abandon"):
    def amounts_to(self, state: State) -> list[Fact]:
        require_open(state)
        if state.is_playing_out and not state.owed:
            return [facts.PlayingOut(False), facts.HoleSetAside()]
        return [facts.Abandoned()]

    def label(self, state: State) -> str:
        return "Stop playing out" if state.is_playing_out else "Round abandoned"


class PlayOut(BaseOverride, frozen=True, tag="play-out"):
    """Play the holes that a decided match left, for the handicap. Its result stands."""

    def amounts_to(self, state: State) -> list[Fact]:
        if not can_play_out(state):
            raise BadAnswer("Only a match that was won with holes to spare can be played out.")
        return [facts.PlayingOut(True)]

    def label(self, state: State) -> str:
        return "Play it out"


def can_play_out(state: State) -> bool:
    has_stopped = not (state.in_play or state.owed or state.card.called_off)
    return has_stopped and state.format.by_holes and bool(state.holes_left)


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
    | PaperScore
    | CorrectHole
    | Rescore
    | ChangeReading
    | Abandon
    | PlayOut
    | FollowCard
)
