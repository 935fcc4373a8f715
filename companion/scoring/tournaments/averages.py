"""A golfer's average for eighteen holes, by which the computer plays them."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal

from companion.golf.errors import BadAnswer
from companion.golf.setup import HOLES, Player
from companion.scoring.handicaps.rounding import HIGHEST_HANDICAP, half_up

LOWEST_AVERAGE, HIGHEST_AVERAGE = 54, 162
"""Three strokes a hole, and nine."""
ROUNDS_LEARNT_FROM = 20
FEWEST_HOLES = 9

_AVERAGE = re.compile(r"[-+−]?[0-9]{1,6}(?:[.,][0-9]*)?")
_PLACES = 2
_USUAL_PAR = 72


class TourGolfer(Player, frozen=True):
    """A golfer in a field, whom the computer plays or could play."""

    average: Decimal | None = None
    """Without one, it is learnt from their played rounds."""
    by_computer: bool = True


def plays_by_computer(golfer: Player) -> bool:
    return isinstance(golfer, TourGolfer) and golfer.by_computer


def average_of(golfer: Player) -> Decimal | None:
    return golfer.average if isinstance(golfer, TourGolfer) else None


def read_average(text: str) -> Decimal:
    if not _AVERAGE.fullmatch(text := text.strip()):
        raise BadAnswer(f"“{text[:40]}” is not an average such as 71.4.")
    average = half_up(Decimal(text.replace(",", ".").replace("−", "-")), _PLACES)
    check_average(average)
    return average


def check_average(average: Decimal) -> None:
    if not LOWEST_AVERAGE <= average <= HIGHEST_AVERAGE:
        raise BadAnswer(
            f"An average is the strokes for 18 holes, from {LOWEST_AVERAGE} to {HIGHEST_AVERAGE},"
            f" not {spell_average(average)}."
        )


def spell_average(average: Decimal) -> str:
    return f"{average.normalize():f}"


def learnt_average(cards: Iterable[Sequence[int]]) -> Decimal | None:
    """From the holes that were holed out on the latest cards, which are given oldest first."""
    holed = [each for card in list(cards)[-ROUNDS_LEARNT_FROM:] for each in card if each > 0]
    if len(holed) < FEWEST_HOLES:
        return None
    average = half_up(Decimal(sum(holed) * HOLES) / len(holed), 1)
    return min(max(average, Decimal(LOWEST_AVERAGE)), Decimal(HIGHEST_AVERAGE))


def handicap_for(average: Decimal, allows_plus: bool) -> Decimal:
    """For a computer's golfer who has none."""
    handicap = min(half_up(average - _USUAL_PAR, 1), HIGHEST_HANDICAP)
    return handicap if allows_plus else max(handicap, Decimal("0.0"))
