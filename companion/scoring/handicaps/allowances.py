"""How many handicap strokes each ball is allowed in a format."""

from collections.abc import Sequence
from fractions import Fraction

from companion.golf.setup import Setup
from companion.scoring.handicaps.house import HouseHandicap
from companion.scoring.handicaps.strokes import HEAD_TO_HEAD, Exact, off_the_lowest, whole_strokes
from companion.scoring.handicaps.system import System

_PERCENT = {
    # format: (each side has one ball, a side plays its better ball)
    "stroke": (95, 85),
    "stableford": (95, 85),
    "par": (95, 90),
    "match": (100, 90),
    "skins": (100, 90),
}


def allowances(
    setup: Setup, course_handicaps: Sequence[Exact | None], system: System = HouseHandicap
) -> tuple[int, ...]:
    """Each ball's playing handicap, from each player's unrounded handicap for the holes played.

    A player without one plays off scratch. Only a net round uses the result.
    """
    percent = 100 if system.full_allowance else _percent(setup)
    playing = []
    for partners in setup.balls:
        together = sum(Fraction(course_handicaps[player] or 0) for player in partners)
        playing.append(whole_strokes(together * Fraction(percent, 100 * len(partners))))
    if setup.format in HEAD_TO_HEAD and system.plays_off_the_lowest(setup.rules):
        return off_the_lowest(playing)
    return tuple(playing)


def _percent(setup: Setup) -> int:
    if setup.shared_ball and setup.partners:
        return 100
    alone, better_ball = _PERCENT.get(setup.format, (100, 100))
    return better_ball if any(len(side) > 1 for side in setup.sides) else alone
