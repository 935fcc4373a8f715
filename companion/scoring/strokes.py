"""Handicap strokes: how many a ball is allowed, and the holes that they fall on."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from math import floor
from typing import Literal

from companion.golf.setup import HOLES, Setup

Exact = int | Decimal | Fraction

_PERCENT = {
    # format: (each side has one ball, a side plays its better ball)
    "stroke": (95, 85),
    "stableford": (95, 85),
    "par": (95, 90),
    "match": (100, 90),
    "skins": (100, 90),
}
HEAD_TO_HEAD = ("match", "skins")


def whole_strokes(handicap: Exact) -> int:
    """Halves go up, so +2.5, which is -2.5 here, becomes +2."""
    return floor(Fraction(handicap) + Fraction(1, 2))


def share_of(handicap: Exact, holes: int, out_of: int = HOLES) -> int:
    """The part of a handicap that goes with some holes, in a countback or a short play-off."""
    return whole_strokes(Fraction(handicap) * holes / out_of)


def strokes_on(allowance: int, rank: int, holes: int = HOLES) -> int:
    """The strokes on the hole of this rank, where 1 is hardest. Negative ones are given back."""
    on_every_hole, left_over = divmod(allowance, holes)
    return on_every_hole + (rank <= left_over)


def allowances(
    setup: Setup,
    course_handicaps: Sequence[Exact | None],
    system: Literal["house", "golfprofi"] = "house",
) -> tuple[int, ...]:
    """Each ball's playing handicap, from each player's unrounded handicap for the holes played.

    A player without one plays off scratch. Only a net round uses the result.
    """
    percent = 100 if system == "golfprofi" else _percent(setup)
    playing = []
    for partners in setup.balls:
        together = sum(Fraction(course_handicaps[player] or 0) for player in partners)
        playing.append(whole_strokes(together * Fraction(percent, 100 * len(partners))))
    keep_their_own = system == "golfprofi" and setup.rules.get("match-strokes") != "difference"
    if setup.format in HEAD_TO_HEAD and not keep_their_own:
        return off_the_lowest(playing)
    return tuple(playing)


def off_the_lowest(playing: Sequence[int]) -> tuple[int, ...]:
    return tuple(strokes - min(playing) for strokes in playing)


def _percent(setup: Setup) -> int:
    if setup.shared_ball and setup.partners:
        return 100
    alone, better_ball = _PERCENT.get(setup.format, (100, 100))
    return better_ball if any(len(side) > 1 for side in setup.sides) else alone
