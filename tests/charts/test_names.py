import pytest

from companion.charts.names import row_names
from companion.games.challenge_golf.playchart import PLAYCHART

CHIPS = row_names(PLAYCHART.table("chips"))


@pytest.mark.parametrize(
    "shown",
    [
        *("10-30", "10 – 30", "10-30 Yards", "10/30", "30-Oct", "Oct-30", "30. Okt", "oct.-30"),
        *("30.paź", "10/30/2026", "30/10/26", "30.10.2026", "2026-10-30", "2026-10-30 00:00:00"),
        *("01.10.1930", "1930-10-01", "10/1/2030", "October 30, 2026", "10月30日", "46325"),
    ],
)
def test_a_row_is_found_under_any_date_that_it_became(shown):
    assert CHIPS.find(shown) == "10-30"


@pytest.mark.parametrize("shown", ["Oct-00", "2000-10-01", "01/10/2000", "okt.00"])
def test_a_zero_becomes_the_year_2000(shown):
    assert CHIPS.find(shown) == "0-10"


@pytest.mark.parametrize("shown", ["30-May", "2030-05-10", "Over 30", "10", "30-10", "50-70", ""])
def test_other_names_and_dates_are_not_taken_for_a_known_row(shown):
    assert CHIPS.find(shown) is None
