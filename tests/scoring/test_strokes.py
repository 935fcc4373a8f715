from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.games.golfprofi.handicap import ProfiHandicap
from companion.golf.setup import ALL_HOLES, BACK_NINE, FRONT_NINE, HOLES
from companion.scoring.handicaps.allowances import allowances
from companion.scoring.handicaps.house import HouseHandicap
from tests.scoring.cards import X, card_of, course

PAIRS = {"partners": ((0, 1), (2, 3))}
rounds = st.sampled_from([ALL_HOLES, FRONT_NINE, BACK_NINE])
indexes = st.permutations(ALL_HOLES)


def playing(handicaps, system=HouseHandicap, **options):
    setup = card_of([], players=len(handicaps), **options).setup
    return allowances(setup, [one and Decimal(str(one)) for one in handicaps], system)


@pytest.mark.parametrize(
    ("handicaps", "options", "expected"),
    [
        ((10, 30, None), {}, (10, 29, 0)),
        ((-10,), {"format": "stableford"}, (-9,)),
        ((10.4,), {"format": "par"}, (10,)),
        ((11.1,), {}, (11,)),  # 10.545, where rounding to 11 first would give 10.45
        ((10, 20, 30, 40), PAIRS, (9, 17, 26, 34)),
        ((-2, 7.5), {"format": "match"}, (0, 10)),
        ((10, 20, 30, 40), {"format": "match", **PAIRS}, (0, 9, 18, 27)),
        ((10, 21, 30, 40), {"shared_ball": True, **PAIRS}, (16, 35)),
        ((10, 21, 30, 40), {"format": "match", "shared_ball": True, **PAIRS}, (0, 19)),
        ((4, 9, 20), {"format": "match", "shared_ball": True, "partners": ((0,), (1, 2))}, (0, 11)),
        ((4, 9, 20), {"format": "skins"}, (0, 5, 16)),
    ],
)
def test_allowances_follow_the_format_and_the_line_up(handicaps, options, expected):
    assert playing(handicaps, **options) == expected


def test_golfprofi_gives_full_strokes_and_in_a_match_each_their_own():
    assert playing((54, 34.5), ProfiHandicap) == (54, 35)
    assert playing((54, 34.5), "golfprofi", format="match") == (54, 35)
    difference = {"match-strokes": "difference"}
    assert playing((54, 34.5), "golfprofi", format="match", rules=difference) == (19, 0)


@pytest.mark.parametrize(
    ("handicap", "expected"), [(46, [3] * 10 + [2] * 8), (30, [2] * 12 + [1] * 6)]
)
def test_golfprofis_examples_of_where_strokes_fall(handicap, expected):
    card = card_of([], allowances=(handicap,))
    assert [card.strokes_received(0, hole) for hole in ALL_HOLES] == expected


def test_golfprofis_examples_of_points():
    card = card_of([7, 6, 5, 2, 9, X], allowances=(54,))
    assert [card.points(0, hole) for hole in range(1, 8)] == [2, 3, 4, 7, 0, 0, 0]
    assert sum(card.points(0, hole) for hole in card.setup.holes) == 16
    assert sum(card.points(0, hole, allowance=0) for hole in card.setup.holes) == 5


@given(st.integers(-30, 70), rounds, indexes)
def test_strokes_sum_to_the_handicap_and_favour_the_hardest_holes(allowance, holes, order):
    card = card_of([], card=course(indexes=order), holes=holes, allowances=(allowance,))
    hardest_first = sorted(holes, key=lambda hole: order[hole - 1])
    strokes = [card.strokes_received(0, hole) for hole in hardest_first]
    assert sum(strokes) == allowance
    assert strokes == sorted(strokes, reverse=True) and strokes[0] - strokes[-1] <= 1


@given(st.integers(-30, 70), rounds, indexes, st.sets(st.integers(0, HOLES - 1)))
def test_strokes_are_unknown_or_right_while_indexes_are_missing(allowance, holes, order, hidden):
    partly = [None if at in hidden else index for at, index in enumerate(order)]
    whole, part = (
        card_of([], card=course(indexes=known), holes=holes, allowances=(allowance,))
        for known in (order, partly)
    )
    for hole in holes:
        assert part.strokes_received(0, hole) in (None, whole.strokes_received(0, hole))
