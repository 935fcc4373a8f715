"""How the computer scores: a hole's chances from its par and the golfer's average, and a draw.

A professional's chances on each par are tilted towards better or worse scores, every stroke by the
same factor, until the holes add up to the average. The spread then widens with the average.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import lru_cache
from hashlib import shake_128
from itertools import accumulate
from math import exp
from struct import unpack

from companion.golf.setup import HOLES

ASSUMED_PAR = 4
"""For a hole whose par is not known."""

_UP_TO_BOGEY = {
    # Of 10,000 holes: two under par, birdie, par, bogey.
    3: (4, 1350, 6750, 1650),
    4: (20, 1650, 6300, 1750),
    5: (270, 4000, 4650, 930),
}
_BEYOND_BOGEY = (0.125, 0.105, 0.075, 0.055, 0.04, 0.03, 0.025)
"""Each score's chance as a share of the one before."""
_MOST_TILT = 5.0
"""Any more, and like golfers would halve a play-off for ever."""
_HALVINGS = 30

Chances = Mapping[int, float]
"""By strokes."""


def played_as(par: int | None) -> int:
    return par or ASSUMED_PAR


@lru_cache(maxsize=256)
def chances_by_par(average: Decimal, pars: tuple[int, ...]) -> dict[int, Chances]:
    """Over these holes, the expected score is their share of the average for eighteen."""
    target, holes = float(average) * len(pars) / HOLES, Counter(pars)
    low, high = -_MOST_TILT, _MOST_TILT
    for _ in range(_HALVINGS):
        tilt = (low + high) / 2
        expected = sum(count * mean_of(_tilted(par, tilt)) for par, count in holes.items())
        low, high = (tilt, high) if expected < target else (low, tilt)
    return {par: _tilted(par, tilt) for par in holes}


def mean_of(chances: Chances) -> float:
    return sum(strokes * chance for strokes, chance in chances.items())


def simulate_holes(average: Decimal, pars: tuple[int, ...], key: str) -> list[int]:
    """The same key gives the same scores on any machine, whatever else has been played."""
    by_par = chances_by_par(average, pars)
    draws = unpack(f">{len(pars)}I", shake_128(key.encode()).digest(4 * len(pars)))
    return [_score_at(by_par[par], draw / 2**32) for par, draw in zip(pars, draws, strict=True)]


def _score_at(chances: Chances, luck: float) -> int:
    reached = zip(chances, accumulate(chances.values()), strict=True)
    return next((strokes for strokes, so_far in reached if luck < so_far), max(chances))


def _tilted(par: int, tilt: float) -> Chances:
    weights = {
        strokes: weight * exp(tilt * (strokes - par))
        for strokes, weight in enumerate(_professional(par), start=par - 2)
        if strokes > 0
    }
    total = sum(weights.values())
    return {strokes: weight / total for strokes, weight in weights.items()}


@lru_cache
def _professional(par: int) -> Sequence[float]:
    weights: list[float] = list(_UP_TO_BOGEY[min(max(par, 3), 5)])
    for share in _BEYOND_BOGEY:
        weights.append(weights[-1] * share)
    return weights
