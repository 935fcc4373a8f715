"""What every override has, and the checks that several make."""

from msgspec import Struct

from companion.golf.errors import BadAnswer
from companion.golf.facts import Fact
from companion.golf.setup import MOST_STROKES
from companion.round.state import State


class BaseOverride(Struct, frozen=True, tag_field="override"):
    def amounts_to(self, state: State) -> list[Fact]:
        """What it amounts to now. Raises BadAnswer if it makes no sense now."""
        raise NotImplementedError

    def check(self, state: State) -> None:
        """Refuse it, if the players may not do it now. A stored round is not held to this."""
        self.amounts_to(state)

    def label(self, state: State) -> str:
        raise NotImplementedError

    def interrupts(self, state: State) -> bool:
        """Whether it abandons the unfinished stroke."""
        return True


def require_ball(state: State, ball: int) -> None:
    if ball not in state.card.balls:
        raise BadAnswer("There is no such player in this round.")


def require_in_play(state: State, ball: int) -> None:
    require_ball(state, ball)
    if ball not in state.in_play:
        raise BadAnswer(f"{state.setup.ball_name(ball)} has finished this hole.")


def require_open(state: State) -> None:
    if not (state.in_play or state.owed):
        raise BadAnswer("The round is over.")


def require_match(state: State, side: int) -> None:
    require_open(state)
    if not state.format.by_holes or side not in range(len(state.setup.sides)):
        raise BadAnswer("Only a side in a match can concede.")
    if state.is_playing_out:
        raise BadAnswer("The match is decided, so there is nothing to concede.")


def require_strokes(strokes: int, fewest: int) -> None:
    if not fewest <= strokes <= MOST_STROKES:
        raise BadAnswer(f"Give a number of strokes from {fewest} to {MOST_STROKES}.")
