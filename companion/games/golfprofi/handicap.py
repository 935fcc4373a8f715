"""GolfProfi's printed handicap system: Stableford points in declared 18-hole tournament rounds."""

from collections import Counter
from collections.abc import Mapping
from decimal import Decimal
from types import MappingProxyType
from typing import NamedTuple

from companion.games.game import HouseRule
from companion.golf.prompts import Option
from companion.golf.setup import FRONT_NINE, HOLES
from companion.scoring.handicaps.played import PlayedCard, points_on
from companion.scoring.handicaps.rounding import HIGHEST_HANDICAP, half_up, spell_handicap
from companion.scoring.handicaps.system import HandicapSystem
from companion.scoring.summary import Figures

PLAYED_TO_HANDICAP = 36
RISE = Decimal("0.1")
HIGHEST_RISE = Decimal("36.0")

MATCH_STROKES = HouseRule(
    "match-strokes",
    "Strokes in a net match",
    (Option("own", "Each player's own"), Option("difference", "The difference")),
    "The rulebook gives everyone their own strokes. In real golf the better player gets none.",
)


class HandicapBand(NamedTuple):
    lowest: Decimal
    cut: Decimal
    """For each point over 36."""
    buffer: int
    """The fewest points that leave the handicap as it is."""


# The rulebook puts 36.0 in two bands. Only the lower one makes its own example come out.
BANDS = (
    HandicapBand(Decimal("36.1"), Decimal("1.0"), 0),
    HandicapBand(Decimal("26.5"), Decimal("0.5"), 31),
    HandicapBand(Decimal("18.5"), Decimal("0.4"), 32),
    HandicapBand(Decimal("11.5"), Decimal("0.3"), 33),
    HandicapBand(Decimal("4.5"), Decimal("0.2"), 34),
    HandicapBand(Decimal("0.0"), Decimal("0.1"), 34),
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


class ProfiHandicap(HandicapSystem):
    id = "golfprofi"
    title = "GolfProfi"
    allows_plus = False
    full_allowance = True
    has_own_card = True
    needs_eighteen = True
    counting_words = MappingProxyType({True: "Tournament round", False: "Friendly round"})
    counting_help = "Only a round of 18 holes, declared a tournament now, changes a handicap."

    def __init__(self) -> None:
        self.handicap: Decimal | None = HIGHEST_HANDICAP

    @staticmethod
    def for_course(
        handicap: Decimal,
        holes: int,
        pars: Figures,
        rating: Decimal | None,
        slope: int,
        played: tuple[int, ...] = FRONT_NINE,
    ) -> Decimal:
        """The game has one course, so neither rating nor slope comes into it."""
        return handicap * holes / HOLES

    @staticmethod
    def refusal(card: PlayedCard) -> str | None:
        if not (card.counts or card.cut_short):
            return "Not a tournament round."
        if len(card.played) < HOLES:
            return f"Only all eighteen holes count, and this card has {len(card.played)}."
        if not card.knows_course:
            return "It will count once the course's pars and stroke indexes are known."
        return None

    @staticmethod
    def plays_off_the_lowest(rules: Mapping[str, str]) -> bool:
        return rules.get(MATCH_STROKES.key) == "difference"

    def take(self, card: PlayedCard) -> str:
        before = HIGHEST_HANDICAP if self.handicap is None else self.handicap
        self.handicap, working = new_handicap(before, points_on(card, int(half_up(before))))
        return working


def _band_of(handicap: Decimal) -> HandicapBand:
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
