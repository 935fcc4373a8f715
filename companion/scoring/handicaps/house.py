"""The house handicap, for games that print no system: the World Handicap System's method."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from fractions import Fraction

from companion.charts.tables import STANDARD_SLOPE
from companion.golf.setup import ALL_HOLES, BACK_NINE, FRONT_NINE, HOLES
from companion.scoring.handicaps.played import NINE, PlayedCard, par_of
from companion.scoring.handicaps.rounding import HIGHEST_HANDICAP, half_up, spell_handicap
from companion.scoring.handicaps.system import HandicapSystem
from companion.scoring.summary import Figures

FEWEST_SCORES, LATEST_SCORES = 3, 20
SOFT_CAP, HARD_CAP = 3, 5

# For each number of scores from 3 to 20: how many of the lowest count, and what is then added.
_LOWEST = dict(enumerate((1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 6, 7, 8), FEWEST_SCORES))
_ADJUSTMENT = {3: -2, 4: -1, 6: -1}
_YEAR = timedelta(days=365)


def course_handicap(
    handicap: Decimal, slope: int, rating_over_par: Decimal, holes: int = HOLES
) -> Decimal:
    """Unrounded, so that an allowance can be taken of it and rounded once."""
    for_holes = handicap if holes == HOLES else half_up(handicap * holes / HOLES, 1)
    return for_holes * slope / STANDARD_SLOPE + rating_over_par


def rating_over_par(
    rating: Decimal | None, pars: Figures, holes: int, played: tuple[int, ...] = FRONT_NINE
) -> Decimal:
    """These holes' share of it, or nothing while a par is unknown.

    A rating nearer to a nine's par than to the eighteen's is that nine's own.
    """
    if rating is None:
        return Decimal(0)
    nine, other = (FRONT_NINE, BACK_NINE) if played[0] <= NINE else (BACK_NINE, FRONT_NINE)
    of_nine, of_eighteen = par_of(pars, nine), par_of(pars, ALL_HOLES)
    if of_nine is None:
        return Decimal(0)
    twice_round = of_eighteen or 2 * of_nine
    if abs(rating - of_nine) < abs(rating - twice_round):
        doubled = 2 * rating - (twice_round if holes > NINE else 2 * of_nine)
        return doubled * holes / HOLES
    if of_eighteen is None and any(pars[hole - 1] for hole in other):
        return Decimal(0)
    return (rating - twice_round) * holes / HOLES


def counted_strokes(strokes: int | None, par: int, received: int | None) -> int:
    """At most a net double bogey, and par + 5 with no handicap yet. Picking up counts the most."""
    most = par + 5 if received is None else par + min(2 + received, 5)
    return most if strokes is None else min(strokes, most)


def differential(adjusted_gross: int, rating: Decimal, slope: int) -> Decimal:
    return half_up((adjusted_gross - rating) * STANDARD_SLOPE / slope, 1)


def average_of(differentials: Sequence[Decimal]) -> Decimal | None:
    """The handicap before any cap, from differentials given oldest first."""
    latest = differentials[-LATEST_SCORES:]
    if len(latest) < FEWEST_SCORES:
        return None
    lowest = sorted(latest)[: _LOWEST[len(latest)]]
    average = sum(lowest, Decimal(0)) / len(lowest) + _ADJUSTMENT.get(len(latest), 0)
    return min(half_up(average, 1), HIGHEST_HANDICAP)


def capped(average: Decimal, low: Decimal | None) -> Decimal:
    if low is None or average - low <= SOFT_CAP:
        return average
    softened = low + SOFT_CAP + (average - low - SOFT_CAP) / 2
    return half_up(min(softened, low + HARD_CAP), 1)


def exceptional_reduction(handicap: Decimal, score: Decimal) -> int:
    better_by = handicap - score
    return 2 if better_by >= 10 else 1 if better_by >= 7 else 0


@dataclass
class _Held:
    handicap: Decimal
    since: date
    until: date = date.max


class _LowHandicap:
    """The lowest handicap held in the 365 days before a day. Days must come in order."""

    def __init__(self) -> None:
        self._current: _Held | None = None
        self._too_recent: deque[_Held] = deque()
        self._rising: deque[_Held] = deque()

    def hold(self, handicap: Decimal, day: date) -> None:
        if self._current:
            self._current.until = day
        self._current = _Held(handicap, day)
        self._too_recent.append(self._current)

    def before(self, day: date) -> Decimal | None:
        while self._too_recent and self._too_recent[0].since < day:
            held = self._too_recent.popleft()
            while self._rising and self._rising[-1].handicap >= held.handicap:
                self._rising.pop()
            self._rising.append(held)
        while self._rising and day - self._rising[0].until > _YEAR:
            self._rising.popleft()
        return self._rising[0].handicap if self._rising else None


class HouseHandicap(HandicapSystem):
    id = "house"
    title = "House"
    allows_plus = True

    def __init__(self) -> None:
        self.handicap: Decimal | None = None
        self.differentials: list[Decimal] = []
        """The latest twenty, less any reductions for exceptional scores."""
        self._low = _LowHandicap()
        self._waiting_nine: tuple[date, Decimal, Fraction] | None = None

    @staticmethod
    def for_course(
        handicap: Decimal,
        holes: int,
        pars: Figures,
        rating: Decimal | None,
        slope: int,
        played: tuple[int, ...] = FRONT_NINE,
    ) -> Decimal:
        return course_handicap(handicap, slope, rating_over_par(rating, pars, holes, played), holes)

    @staticmethod
    def refusal(card: PlayedCard) -> str | None:
        if card.cut_short:
            return "The round ended after nine of its eighteen holes, so it does not count."
        if not card.counts:
            return "Not played for the handicap."
        if not card.is_whole:
            return f"Only a whole nine or eighteen counts, and this card has {len(card.played)}."
        return "It will count once the course's pars are known." if card.par is None else None

    @staticmethod
    def holes_until_handicap(counted: Sequence[PlayedCard]) -> int:
        return max(0, FEWEST_SCORES * HOLES - sum(len(card.holes) for card in counted))

    def take(self, card: PlayedCard) -> str:
        score, over_rating, working = self._differential_of(card)
        if len(card.holes) == NINE:
            exact = Fraction(over_rating) * STANDARD_SLOPE / card.slope
            if self._waiting_nine is None:
                self._waiting_nine = (card.played_on, score, exact)
                return f"{working} It waits for another nine."
            (day, first, first_exact), self._waiting_nine = self._waiting_nine, None
            both, as_shown = exact + first_exact, score + first
            score = half_up(Decimal(both.numerator) / both.denominator, 1)
            working += f" With {first} from the nine of {day:%-d %b %Y} that makes {score}"
            working += "." if score == as_shown else ", as they are added before rounding."
        return f"{working} {self.add(score, card.played_on)}"

    def add(self, score: Decimal, day: date) -> str:
        """Count one differential, and explain what it did."""
        before, notes = self.handicap, []
        # A handicap given by hand is no part of the average, so there is nothing to reduce.
        is_earned = len(self.differentials) >= FEWEST_SCORES
        reduction = exceptional_reduction(before, score) if is_earned and before is not None else 0
        self.differentials = [*self.differentials[1 - LATEST_SCORES :], score]
        if reduction:
            self.differentials = [each - reduction for each in self.differentials]
            notes.append(f"Exceptional: {reduction} comes off every differential.")
        count, average = len(self.differentials), average_of(self.differentials)
        if average is None:
            return f"A handicap needs {FEWEST_SCORES} scores, and this makes {count}."
        low = self._low.before(day)
        self.handicap = after = capped(average, low)
        if count == LATEST_SCORES:
            self._low.hold(after, day)
        notes.append(f"{_describe_average(count)} {spell_handicap(average)}.")
        if low is not None and after != average:
            cap = "hard" if after == low + HARD_CAP else "soft"
            notes.append(
                f"The {cap} cap, from the year's low of {spell_handicap(low)}, "
                f"holds it to {spell_handicap(after)}."
            )
        return " ".join(notes)

    def _differential_of(self, card: PlayedCard) -> tuple[Decimal, Decimal, str]:
        """With the strokes over the rating, and the working."""
        holes, handicap = len(card.holes), self.handicap
        over_par = rating_over_par(card.rating, card.pars, holes, card.holes)
        allowance = half_up(course_handicap(handicap or Decimal(0), card.slope, over_par, holes))
        adjusted = sum(
            counted_strokes(strokes, par, None if handicap is None else received)
            for par, strokes, received in card.holes_with(int(allowance))
        )
        rating = (card.par or 0) + over_par
        score = differential(adjusted, rating, card.slope)
        strokes = f"{adjusted} strokes"
        if adjusted != card.gross:
            strokes += " after the cap on a hole"
        course = f"rating {rating}" if over_par else f"par {card.par}"
        if card.slope != STANDARD_SLOPE:
            course += f" and slope {card.slope}"
        return score, adjusted - rating, f"{strokes}, against {course}: differential {score}."


def _describe_average(count: int) -> str:
    lowest, adjustment = _LOWEST[count], _ADJUSTMENT.get(count)
    words = f"The best of {count}" if lowest == 1 else f"The mean of the best {lowest} of {count}"
    return f"{words}, less {-adjustment}, is" if adjustment else f"{words} is"
