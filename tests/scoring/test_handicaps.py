from datetime import date, timedelta
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.games.golfprofi.handicap import ProfiHandicap, new_handicap
from companion.golf.errors import BadAnswer
from companion.scoring.handicaps.book import keep_book
from companion.scoring.handicaps.house import HouseHandicap, average_of, capped
from companion.scoring.handicaps.played import UNKNOWN, PlayedCard
from companion.scoring.handicaps.rounding import read_handicap, spell_handicap
from companion.scoring.statistics import statistics_of
from companion.scoring.summary import PICKED_UP
from tests.shoebox import PARS, over_par

DAY = date(2026, 3, 1)
NO_NINE = [0] * 9


def card(strokes, **changes):
    fields = {"played_on": DAY, "game": "", "course": "Links", "player": "Ann", "pars": PARS}
    fields["indexes"] = tuple(range(1, 19))
    return PlayedCard(strokes=tuple(strokes), **fields | changes)


def handicaps(book):
    return [spell_handicap(entry.after) for entry in book.entries]


@pytest.mark.parametrize(
    ("before", "points", "working"),
    [
        ("54", 41, "41 points: 5 x 1.0, from 54 to 49"),
        ("39", 42, "42 points: 3 x 1.0 + 3 x 0.5, from 39 to 34.5"),
        ("27", 39, "39 points: 2 x 0.5 + 1 x 0.4, from 27 to 25.6"),
        ("0.2", 41, "41 points: 2 x 0.1, from 0.2 to 0"),
        ("0", 41, "41 points: scratch, stays at 0"),
        ("54", 36, "36 points: played to handicap, stays at 54"),
        ("37", 1, "1 point: no rise above 36, stays at 37"),
        ("36", 30, "30 points: below the buffer of 31 to 36, but no rise above 36, stays at 36"),
        ("35.9", 30, "30 points: below the buffer of 31 to 36, +0.1, from 35.9 to 36"),
    ],
)
def test_golfprofi_explains_each_change(before, points, working):
    assert new_handicap(Decimal(before), points) == (Decimal(working.split()[-1]), working)


@pytest.mark.parametrize(
    ("handicap", "fewest"),
    [("26.5", 31), ("26.4", 32), ("18.5", 32), ("18.4", 33), ("11.5", 33), ("11.4", 34), ("0", 34)],
)
def test_golfprofi_buffer_zones(handicap, fewest):
    handicap = Decimal(handicap)
    assert new_handicap(handicap, fewest)[0] == handicap
    assert new_handicap(handicap, fewest - 1)[0] == handicap + Decimal("0.1")


@given(st.decimals(0, 54, places=1), st.integers(0, 110))
def test_a_point_more_never_gives_a_higher_golfprofi_handicap(handicap, points):
    assert 0 <= new_handicap(handicap, points + 1)[0] <= new_handicap(handicap, points)[0] <= 54


def test_golfprofi_counts_only_whole_declared_rounds_on_a_known_course():
    good = over_par(49)
    cards = [card(good, counts=False), card([*good[:9], *NO_NINE]), card(good, pars=UNKNOWN)]
    book = keep_book(ProfiHandicap, [*cards, card(good, shared_ball=True), card(good)])
    assert handicaps(book) == ["54.0", "54.0", "54.0", "49.0"]
    assert [entry.points for entry in book.entries] == [41, 18, None, 41]


def test_three_rounds_give_a_house_handicap_which_may_be_plus():
    book = keep_book(HouseHandicap, [card(over_par(strokes)) for strokes in (-1, 3, 2)])
    assert handicaps(book) == ["none", "none", "+3.0"]
    assert book.entries[-1].explanation == (
        "74 strokes, against par 72: differential 2.0. The best of 3, less 2, is +3.0."
    )


def test_a_handicap_set_by_hand_stands_until_three_rounds_give_one():
    cards = [card(PARS, set_handicap=Decimal(20)), card(PARS), card(PARS)]
    book = keep_book(HouseHandicap, cards)
    assert handicaps(book) == ["20.0", "20.0", "+2.0"]
    assert [entry.net for entry in book.entries] == [52, 52, 52]


@pytest.mark.parametrize(
    ("starting", "indexes", "most"),
    [(None, UNKNOWN, 5), (0, None, 2), (1, None, 3), (1, UNKNOWN, 2), (10, UNKNOWN, 3)],
)
@pytest.mark.parametrize("disaster", [15, PICKED_UP])
def test_the_cap_on_a_hole(starting, indexes, most, disaster):
    played = card([disaster, *PARS[1:]], **{"indexes": indexes} if indexes else {})
    book = keep_book(HouseHandicap, [played], None if starting is None else Decimal(starting))
    assert (
        f"after the cap on a hole, against par 72: differential {most}.0" in book.entries[0].working
    )


def test_two_nines_make_one_score_and_a_broken_card_none():
    front, back = [*over_par(3)[:9], *NO_NINE], [*NO_NINE, *over_par(18)[9:]]
    cards = [card(over_par(20)), card(front), card(over_par(20)), card([*PARS[:17], 0]), card(back)]
    book = keep_book(HouseHandicap, cards)
    assert handicaps(book) == ["none"] * 4 + ["10.0"]
    assert "With 3.0 from the nine of 1 Mar 2026 that makes 12.0" in book.entries[-1].working


def test_rating_and_slope_move_the_differential_and_the_strokes():
    rated = card(over_par(18), rating=Decimal("74.9"), slope=144)
    [entry] = keep_book(HouseHandicap, [rated], Decimal(10)).entries
    assert "rating 74.9 and slope 144: differential 11.8" in entry.working
    assert (entry.allowance, entry.net, entry.points) == (16, 74, 34)


def test_the_caps_hold_a_rise_for_a_year():
    keeper, said = HouseHandicap(), []
    for number, score in enumerate([10] * 20 + [30] * 20):
        said.append(keeper.add(Decimal(score), DAY + timedelta(days=number)))
    assert keeper.handicap == 15
    assert any("soft cap" in words for words in said)
    assert "hard cap, from the year's low of 10.0" in said[-1]
    keeper.add(Decimal(30), DAY + timedelta(days=500))
    assert keeper.handicap == 20


@given(st.lists(st.tuples(st.integers(-5, 30), st.sampled_from([0, 1, 40, 365])), min_size=25))
def test_the_low_handicap_agrees_with_a_plain_search(scores):
    keeper, day, held = HouseHandicap(), DAY, []
    for score, days_later in scores:
        day += timedelta(days=days_later)
        keeper.add(Decimal(score), day)
        ends = [since for since, _ in held[1:]] + [day]
        in_the_year = (
            handicap
            for (since, handicap), until in zip(held, ends, strict=False)
            if since < day and (day - until).days <= 365
        )
        average = average_of(keeper.differentials)
        assert keeper.handicap == capped(average, min(in_the_year, default=None))
        if len(keeper.differentials) == 20:
            held.append((day, keeper.handicap))


@given(st.integers(-54, 54), st.permutations(range(1, 19)), st.booleans())
def test_a_cards_strokes_sum_to_its_allowance(allowance, indexes, nine):
    played = card([*NO_NINE, *PARS[9:]] if nine else PARS, indexes=tuple(indexes))
    assert sum(received for _, _, received in played.holes_with(allowance)) == allowance


@pytest.mark.parametrize(
    ("typed", "spelt"), [("+2.1", "+2.1"), ("-2,1", "+2.1"), ("18", "18.0"), ("-0", "0.0")]
)
def test_handicaps_as_typed(typed, spelt):
    assert spell_handicap(read_handicap(typed, allows_plus=True)) == spelt


@pytest.mark.parametrize("typed", ["54.1", "+1", "NaN", "1e1", ".", "1.2.3"])
def test_what_is_no_golfprofi_handicap(typed):
    with pytest.raises(BadAnswer):
        read_handicap(typed, allows_plus=False)


def test_statistics():
    later = DAY + timedelta(days=1)
    cards = [
        card([3, 7, *PARS[2:]], putts=(1,) * 9 + (2,) * 9, round_id=1),
        card(over_par(-2), player="Bob", round_id=1),
        card(over_par(2), played_on=later, round_id=2),
        card(over_par(5), played_on=later, player="Bob", round_id=3),
        card([PICKED_UP, *PARS[1:]], round_id=4),
        card(over_par(-9), shared_ball=True, round_id=5),
    ]
    stats = statistics_of("Ann", cards)
    assert (stats.rounds, stats.average, stats.putts_a_hole) == (3, 73.5, 1.5)
    assert list(stats.scores.values()) == [0, 1, 49, 2, 1, 1]
    assert [best.gross for best in stats.best_rounds] == [73, 74]
    assert stats.hardest_holes[0] == ("Links", 2, 1, 3)
    assert stats.head_to_head == [("Bob", 1, 1, 0)]
    assert [(record.player, record.gross) for record in stats.course_records] == [("Bob", 70)]
