"""A card in brief, stored beside its journal so that books and leaderboards need read no facts.

It is stored by position, so new fields go last and have defaults.
"""

from msgspec import Struct

from companion.golf.setup import ALL_HOLES
from companion.scoring.card import Card, Finish, Score

UNPLAYED, PICKED_UP = 0, -1

Figures = tuple[int | None, ...]
"""One for each hole, and None where it is not known."""


class BallSummary(Struct, frozen=True, array_like=True):
    strokes: tuple[int, ...]
    """For holes 1 to 18: the strokes where the ball was holed, else PICKED_UP or UNPLAYED."""
    putts: Figures


class Summary(Struct, frozen=True, array_like=True):
    pars: Figures
    indexes: Figures
    balls: tuple[BallSummary, ...]
    abandoned: bool = False


def summarise(card: Card) -> Summary:
    """Play-off holes are left out, and a hole that was given counts as unplayed."""
    balls = []
    for ball in card.balls:
        scores = [card.score(ball, hole) for hole in ALL_HOLES]
        putts = tuple(score.putts if score.finish is Finish.HOLED else None for score in scores)
        balls.append(BallSummary(tuple(map(_strokes, scores)), putts))
    holes = [card.hole(hole) for hole in ALL_HOLES]
    pars, indexes = tuple(hole.par for hole in holes), tuple(hole.index for hole in holes)
    return Summary(pars, indexes, tuple(balls), card.abandoned)


def _strokes(score: Score) -> int:
    return PICKED_UP if score.finish is Finish.PICKED_UP else score.gross or UNPLAYED
