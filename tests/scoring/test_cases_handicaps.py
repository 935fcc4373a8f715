"""Worked handicap cases from outside sources, when they lie beside the checkout."""

import json
from datetime import date, timedelta
from decimal import Decimal
from pathlib import Path

import pytest

from companion.games.golfprofi.handicap import new_handicap
from companion.scoring.handicaps import house as house
from companion.scoring.handicaps.played import PlayedCard
from companion.scoring.handicaps.rounding import half_up
from companion.scoring.handicaps.strokes import strokes_on

CASES = Path(__file__).parents[3] / "shared" / "scoring-cases.json"
DAY = date(2026, 1, 1)


def differential(adjusted_gross, rating, slope, pcc=0):
    """Dice have no weather, so the book has no playing conditions: they add to the rating."""
    return house.differential(adjusted_gross, Decimal(rating + pcc), slope)


def differential_of_card(course_handicap, par, si, gross, rating, slope):
    keeper = house.HouseHandicap()
    keeper.handicap = Decimal(course_handicap - rating + sum(par)) * 113 / slope
    course = {"pars": tuple(par), "indexes": tuple(si), "rating": Decimal(rating), "slope": slope}
    keeper.take(
        PlayedCard(played_on=DAY, game="", course="", player="", strokes=tuple(gross), **course)
    )
    return keeper.differentials[0]


def most_on_hole(par, si, course_handicap):
    received = None if course_handicap is None else strokes_on(course_handicap, si)
    return house.counted_strokes(None, par, received)


def handicaps_after(keeper, differentials):
    for number, score in enumerate(differentials):
        keeper.add(Decimal(score), DAY + timedelta(days=number))
        yield keeper.handicap


def reductions(differentials):
    keeper = house.HouseHandicap()
    list(handicaps_after(keeper, differentials))
    return [given - kept for given, kept in zip(differentials, keeper.differentials, strict=True)]


def course_handicap(index, slope, rating, par, holes=18, allowance=100):
    exact = house.course_handicap(Decimal(index), slope, Decimal(rating - par), holes)
    return half_up(exact * allowance / 100)


KINDS = {
    "round_half_up": half_up,
    "whs_differential": differential,
    "whs_differential_card": differential_of_card,
    "whs_max_hole": most_on_hole,
    "whs_adjusted_hole": lambda par, gross, received: house.counted_strokes(gross, par, received),
    "whs_index": lambda differentials: house.average_of(list(map(Decimal, differentials))),
    "whs_cap": lambda calculated, low: house.capped(Decimal(calculated), low and Decimal(low)),
    "whs_exceptional": lambda index, differential: house.exceptional_reduction(index, differential),
    "whs_index_timeline": lambda differentials: list(
        handicaps_after(house.HouseHandicap(), differentials)
    )[2:],
    "whs_exceptional_offsets": reductions,
    "whs_course_handicap": course_handicap,
    "ega_new_handicap": lambda handicap, points, rules=None: new_handicap(
        Decimal(handicap), points
    )[0],
}


def cases():
    if not CASES.exists():
        return [pytest.param(None, marks=pytest.mark.skip(reason="no worked cases here"))]
    found = json.loads(CASES.read_text(), parse_float=Decimal)["vectors"]
    about_handicaps = (case for case in found if case["kind"].startswith(("whs", "ega", "round")))
    return [pytest.param(case, id=case["id"]) for case in about_handicaps]


@pytest.mark.parametrize("case", cases())
def test_worked_case(case):
    assert KINDS[case["kind"]](**case["input"]) == case["recomputed"]
