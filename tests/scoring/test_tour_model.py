from collections import Counter
from decimal import Decimal
from statistics import fmean, stdev

import pytest

from companion.golf.errors import BadAnswer
from companion.scoring.tournaments.averages import handicap_for, learnt_average, read_average
from companion.scoring.tournaments.model import chances_by_par, mean_of, simulate_holes

PAR_72 = (4, 5, 4, 3, 4, 3, 4, 5, 4, 4, 4, 3, 5, 4, 5, 3, 4, 4)
COURSES = {
    "par 72": PAR_72,
    "par 70": tuple(min(par, 4) for par in PAR_72[:9]) + PAR_72[9:],
    "nine": PAR_72[:9],
    "short": (3,) * 18,
    "odd": (2, 6, 7, 3, 4, 4, 3, 5, 2),
}


def rounds(average, count=1500):
    return [simulate_holes(Decimal(average), PAR_72, f"test/{n}") for n in range(count)]


@pytest.mark.parametrize("course", COURSES)
@pytest.mark.parametrize("average", ["54", "63.5", "70.25", "72", "90", "126", "162"])
def test_the_expected_score_is_the_average_on_any_course(course, average):
    pars = COURSES[course]
    by_par = chances_by_par(Decimal(average), pars)
    expected = sum(mean_of(by_par[par]) for par in pars)
    assert expected == pytest.approx(float(average) * len(pars) / 18, abs=0.001)
    assert all(min(chances) >= 1 for chances in by_par.values())


@pytest.mark.parametrize(
    ("average", "least", "most"),
    [("69", 2.6, 3.2), ("72", 2.7, 3.3), ("90", 4, 5.5), ("108", 5, 7)],
)
def test_drawn_rounds_keep_to_the_average_and_spread_wider_with_it(average, least, most):
    totals = list(map(sum, rounds(average)))
    assert fmean(totals) == pytest.approx(int(average), abs=0.5)
    assert least < stdev(totals) < most


def test_a_professional_makes_birdies_bogeys_and_the_odd_disaster():
    played = rounds("71")
    over = Counter(s - par for card in played for s, par in zip(card, PAR_72, strict=True))
    a_round = {score: count / len(played) for score, count in over.items()}
    assert 0.05 < a_round[-2] < 0.25
    assert 3 < a_round[-1] < 4.5
    assert 10 < a_round[0] < 12
    assert 2 < a_round[1] < 3.2
    assert 0.2 < a_round[2] < 0.5
    assert 0.01 < a_round[3] < 0.08


def test_a_key_gives_the_same_scores_in_every_release():
    assert simulate_holes(Decimal(72), PAR_72[:9], "7/1/ann") == [3, 4, 5, 2, 3, 3, 4, 4, 5]


@pytest.mark.parametrize(("text", "value"), [("71", "71"), (" 70,456", "70.46"), ("69.", "69")])
def test_an_average_is_read_as_typed(text, value):
    assert read_average(text) == Decimal(value)


@pytest.mark.parametrize("text", ["0", "-2", "+3", "36", "53.9", "720", "7 1", "nan", "1e2", ""])
def test_an_absurd_average_is_refused(text):
    with pytest.raises(BadAnswer, match="average"):
        read_average(text)


def test_an_average_is_learnt_from_the_holed_scores_of_the_last_twenty_cards():
    assert learnt_average([[9] * 18, *[[4] * 18] * 19, [5] * 9 + [-1] + [0] * 8]) == Decimal("72.5")
    assert learnt_average([[4] * 8]) is None
    assert learnt_average([[1] * 18]) == 54


def test_an_average_stands_in_for_a_handicap():
    given = [("90.04", True), ("69.5", True), ("69.5", False), ("150", True)]
    found = [handicap_for(Decimal(average), plus) for average, plus in given]
    assert found == [18, Decimal("-2.5"), 0, 54]
