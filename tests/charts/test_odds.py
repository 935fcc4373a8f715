from fractions import Fraction

import pytest

from companion.charts.odds import gather, percent

SIXTH = Fraction(1, 6)


def test_equal_outcomes_add_up_and_the_rest_is_unknown():
    odds = gather((outcome, SIXTH) for outcome in (0, 0, 10, 20, None, None))
    assert odds.chances == {0: 2 * SIXTH, 10: SIXTH, 20: SIXTH}
    assert odds.unknown == 2 * SIXTH
    assert odds.of(lambda yards: yards >= 10) == 2 * SIXTH
    assert odds.seen_as(bool).chances == {False: 2 * SIXTH, True: 2 * SIXTH}


@pytest.mark.parametrize(
    ("chance", "words"),
    [("0", "0%"), ("1/216", "<1%"), ("1/8", "13%"), ("215/216", ">99%"), ("1", "100%")],
)
def test_a_percentage_never_claims_certainty_that_is_not_there(chance, words):
    assert percent(Fraction(chance)) == words
