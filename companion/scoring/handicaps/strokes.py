"""Handicap strokes: rounding them, and the holes that they fall on."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from math import floor

from companion.golf.setup import HOLES

Exact = int | Decimal | Fraction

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


def off_the_lowest(playing: Sequence[int]) -> tuple[int, ...]:
    return tuple(strokes - min(playing) for strokes in playing)
