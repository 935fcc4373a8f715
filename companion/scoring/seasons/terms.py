"""What a season is played for, and how its evenings are scored."""

import re
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise

from msgspec import Struct

from companion.golf.errors import BadAnswer
from companion.golf.setup import check_name
from companion.scoring.formats import FORMATS
from companion.scoring.handicaps.rounding import half_up
from companion.scoring.presentation.words import counted, gross_or_net, ordinal
from companion.scoring.tournaments.event import FORMAT_IDS, LONGEST_TITLE, MOST_GOLFERS

MOST_EVENTS = 200
LARGEST_AWARD = 999_999_999
LONGEST_CURRENCY = 3

_AWARD = re.compile(r"(0|[1-9][0-9]{0,11})(\.[0-9]{1,2})?")


class SeasonTerms(Struct, frozen=True, kw_only=True):
    """Stored as JSON, so new fields need defaults."""

    name: str
    game: str
    awards: tuple[Decimal, ...]
    """The points or the prize money for each place, from first. Later places get nothing."""
    currency: str = ""
    """Such as "$". Without one, the awards are points."""
    best: int | None = None
    """How many of a golfer's events count. None is all of them."""
    net: bool = False
    format: str = "stroke"
    best_card: bool = False
    """Whether a golfer's best card of an evening counts, instead of their first."""
    practice: bool = False
    """A practice season takes practice tournaments, and nothing else."""

    @property
    def scoring(self) -> str:
        return f"{FORMATS[self.format].title}, {gross_or_net(self.net)}"

    @property
    def counting(self) -> str:
        return f"Best {counted(self.best, 'event')}" if self.best else "All events"

    @property
    def unit(self) -> str:
        return "Money" if self.currency else "Points"

    def spell(self, award: Fraction | Decimal) -> str:
        """To two places at most: "8", "7.5", "3.33", "$1,250" or "$416.67"."""
        top, bottom = award.as_integer_ratio()
        figure = f"{top:,}" if bottom == 1 else f"{half_up(Decimal(top) / bottom, 2):,.2f}"
        if self.currency:
            return f"{self.currency}{' ' * self.currency[-1].isalpha()}{figure}"
        return (figure if bottom == 1 else figure.removesuffix("0")).replace(",", "")

    def spell_total(self, total: Fraction) -> str:
        """Such as "46 points" or "$1,250"."""
        unit = "" if self.currency else " point" if total == 1 else " points"
        return self.spell(total) + unit

    def check(self) -> None:
        check_name(self.name, LONGEST_TITLE)
        if self.format not in FORMAT_IDS:
            raise BadAnswer("A season is stroke play or Stableford.")
        if self.best is not None and not 1 <= self.best <= MOST_EVENTS:
            raise BadAnswer(f"From 1 to {MOST_EVENTS} events can count.")
        sign = self.currency
        if len(sign) > LONGEST_CURRENCY or not sign.isprintable() or re.search(r"[\d\s]", sign):
            raise BadAnswer("A currency is a sign or up to three letters, such as $ or EUR.")
        _check_awards(self.awards)


def read_awards(text: str) -> tuple[Decimal, ...]:
    """Such as "10,6,4" or "10 7.5 5"."""
    words = re.findall(r"[^,;\s]+", text)
    for word in words:
        if not _AWARD.fullmatch(word):
            raise BadAnswer(
                f"“{word[:20]}” is not an award. List them from first place, such as 10,6,4.5,"
                " with no sign and no commas inside a figure."
            )
    awards = tuple(map(Decimal, words))
    _check_awards(awards)
    return awards


def _check_awards(awards: tuple[Decimal, ...]) -> None:
    if len(awards) > MOST_GOLFERS:
        raise BadAnswer(f"At most {MOST_GOLFERS} places can have an award.")
    if not all(0 <= award <= LARGEST_AWARD for award in awards):
        raise BadAnswer(f"An award is from 0 to {LARGEST_AWARD:,}.")
    if not any(awards):
        raise BadAnswer("Give the award for each place, from first, such as 10,6,4.")
    for place, (higher, lower) in enumerate(pairwise(awards), start=1):
        if lower > higher:
            raise BadAnswer(
                f"{ordinal(place + 1)} place would get {lower}, which is more than the {higher}"
                f" for {ordinal(place)}. List the awards from first place."
            )
