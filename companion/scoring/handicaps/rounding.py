"""Golf's rounding and spelling of handicaps. Python's `round` sends halves to the even number."""

import re
from decimal import ROUND_FLOOR, Decimal

from companion.golf.errors import BadAnswer

HIGHEST_HANDICAP = Decimal("54.0")

_HALF = Decimal("0.5")
_HANDICAP = re.compile(r"([-+−–]?) ?([0-9]{1,2}(?:[.,][0-9]*)?|[.,][0-9]+)")


def half_up(value: Decimal | int, places: int = 0) -> Decimal:
    """Exact halves go upwards, so -1.55 becomes -1.5."""
    return (Decimal(value).scaleb(places) + _HALF).to_integral_value(ROUND_FLOOR).scaleb(-places)


def spell_handicap(handicap: Decimal | None) -> str:
    """A handicap better than scratch is negative in sums, and golfers call it "plus"."""
    if handicap is None:
        return "none"
    return f"+{-handicap:.1f}" if handicap < 0 else f"{abs(handicap):.1f}"


def read_handicap(text: str, allows_plus: bool) -> Decimal:
    """Either sign makes a plus handicap: "+2.1" as golfers write it, or -2.1 as it is stored."""
    found = _HANDICAP.fullmatch(text.strip())
    if not found:
        raise BadAnswer(f"“{text}” is not a handicap such as 18.4.")
    size = half_up(Decimal(found[2].replace(",", ".")), 1)
    if size > HIGHEST_HANDICAP:
        raise BadAnswer("A handicap is at most 54.")
    if found[1] and size and not allows_plus:
        raise BadAnswer("This game's handicaps run from 0 to 54.")
    return -size if found[1] else size
