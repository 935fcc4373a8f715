"""GolfProfi's printed handicap system: Stableford points in declared 18-hole tournament rounds."""

from collections import Counter
from decimal import Decimal
from typing import NamedTuple

from companion.golf.setup import HOLES
from companion.scoring.played import PlayedCard
from companion.scoring.rounding import HIGHEST_HANDICAP, half_up, spell_handicap
from companion.scoring.summary import Figures

PLAYED_TO_HANDICAP = 36
RISE = Decimal("0.1")
HIGHEST_RISE = Decimal("36.0")


class Band(NamedTuple):
    lowest: Decimal
    cut: Decimal
    """For each point over 36."""
    buffer: int
    """The fewest points that leave the handicap as it is."""


# The rulebook puts 36.0 in two bands. Only the lower one makes its own example come out.
BANDS = (
    Band(Decimal("36.1"), Decimal("1.0"), 0),
    Band(Decimal("26.5"), Decimal("0.5"), 31),
    Band(Decimal("18.5"), Decimal("0.4"), 32),
    Band(Decimal("11.5"), Decimal("0.3"), 33),
    Band(Decimal("4.5"), Decimal("0.2"), 34),
    Band(Decimal("0.0"), Decimal("0.1"), 34),
)


def new_handicap(handicap: Decimal, points: int) -> tuple[Decimal, str]:
    """The handicap after a tournament round, and the working."""
    if points > PLAYED_TO_HANDICAP:
        after, working = _cut(handicap, points - PLAYED_TO_HANDICAP)
    else:
        after, working = _buffer_or_rise(handicap, points)
    was, now = spell_handicap(handicap).removesuffix(".0"), spell_handicap(after).removesuffix(".0")
    change = f"stays at {now}" if after == handicap else f"from {was} to {now}"
    return after, f"{points} point{'s' * (points != 1)}: {working}, {change}"


def points_on(card: PlayedCard, allowance: int) -> int:
    return sum(
        max(0, 2 + par + received - strokes)
        for par, strokes, received in card.holes_with(allowance)
        if strokes is not None
    )


class ProfiHandicap:
    """A player's handicap, as their cards are handed in by date."""

    allows_plus = False

    def __init__(self) -> None:
        self.handicap: Decimal | None = HIGHEST_HANDICAP

    @staticmethod
    def for_course(
        handicap: Decimal, holes: int, pars: Figures, rating: Decimal | None, slope: int
    ) -> Decimal:
        """The game has one course, so neither rating nor slope comes into it."""
        return handicap * holes / HOLES

    @staticmethod
    def refusal(card: PlayedCard) -> str | None:
        if not card.counts:
            return "Not a tournament round."
        if len(card.played) < HOLES:
            return f"Only all eighteen holes count, and this card has {len(card.played)}."
        if not card.knows_course:
            return "It will count once the course's pars and stroke indexes are known."
        return None

    def take(self, card: PlayedCard) -> str:
        """Count a card that has no `refusal`, and explain what it did."""
        before = HIGHEST_HANDICAP if self.handicap is None else self.handicap
        self.handicap, working = new_handicap(before, points_on(card, int(half_up(before))))
        return working


def _band_of(handicap: Decimal) -> Band:
    return next((band for band in BANDS if handicap >= band.lowest), BANDS[-1])


def _cut(handicap: Decimal, points_over: int) -> tuple[Decimal, str]:
    cuts: Counter[Decimal] = Counter()
    for _ in range(points_over):
        if handicap <= 0:
            break
        cut = _band_of(handicap).cut
        cuts[cut] += 1
        handicap -= cut
    return handicap, " + ".join(f"{times} x {cut}" for cut, times in cuts.items()) or "scratch"


def _buffer_or_rise(handicap: Decimal, points: int) -> tuple[Decimal, str]:
    buffer = _band_of(handicap).buffer
    zone = f"the buffer of {buffer} to {PLAYED_TO_HANDICAP}"
    if points == PLAYED_TO_HANDICAP:
        return handicap, "played to handicap"
    if handicap > HIGHEST_RISE:
        return handicap, "no rise above 36"
    if points >= buffer:
        return handicap, f"within {zone}"
    if handicap == HIGHEST_RISE:
        return handicap, f"below {zone}, but no rise above 36"
    return handicap + RISE, f"below {zone}, +{RISE}"
