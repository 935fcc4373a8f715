"""Guesses at the squares left to the hole. They pick defaults, and never change a result."""

from math import cos, radians, sqrt

from companion.games.golfprofi.bag import GREEN, Shot
from companion.games.golfprofi.dice import Club
from companion.golf.setup import Hole

METRES_A_SQUARE = 10
NEAR = 4
"""Within this many squares, a ball is probably on the green."""

_SQUARES_BY_PAR = {3: 26, 4: 33, 5: 42}
_DEGREES_A_TURN = 30
_LONGEST_PUTT = 3
_PRICE_OF_DIRECTION = 0.1
"""What the direction die adds to the miss, for each square of flight."""


def hole_length(hole: Hole) -> int:
    if hole.length:
        return round(hole.length / METRES_A_SQUARE)
    return _SQUARES_BY_PAR.get(hole.par or 4, _SQUARES_BY_PAR[4])


def miss(shot: Shot, to_go: int) -> float:
    """Roughly how far from the hole this shot finishes."""
    club = shot.club
    along = sum(abs(to_go - length) for length in club.lengths) / club.sides
    return along + shot.with_direction * _PRICE_OF_DIRECTION * club.mean


def before_shot(to_go: int, club: Club, chosen_over: Club) -> int:
    """A player who takes another die than the likeliest knows better how far it is."""
    if club.mean < chosen_over.mean:
        return min(to_go, max(club.lengths))
    return to_go if club is chosen_over else max(to_go, round(club.mean))


def after_shot(to_go: int, squares: float, turns_off_line: int) -> int:
    along = cos(radians(_DEGREES_A_TURN * turns_off_line))
    return round(sqrt(abs(to_go**2 + squares**2 - 2 * to_go * squares * along)))


def in_lie(lie: str, to_go: int) -> int:
    """The guess, brought into line with the lie: balls off the green are the farther."""
    if lie == GREEN:
        return min(to_go, _LONGEST_PUTT)
    return max(to_go, _LONGEST_PUTT + 1)
