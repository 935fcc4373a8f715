from decimal import Decimal

import pytest

from companion.golf.errors import BadAnswer
from companion.golf.prompts import Cell
from companion.golf.setup import check_name
from tests.shoebox import HOUSE, PARS, play_round, row, shoebox, take_in


def entries(club, *rows):
    take_in(club, shoebox(*rows, more="rating,slope"))
    return club.handicaps.book(HOUSE, "Ann").entries


def nine(strokes, rating, slope=113, handicap="", course=None):
    return row("2026-03-01", strokes, "Ann", HOUSE, handicap, rating, slope, course=course)


def lay_out(club, pars):
    for hole, par in enumerate(pars, start=1):
        club.book(HOUSE).put(Cell("course:Home", "par", str(hole)), str(par))


@pytest.mark.parametrize("rating", [36, 72])
def test_a_nines_own_rating_counts_like_half_the_eighteens(clubhouse, rating):
    [entry] = entries(clubhouse, nine([5, 6, 5, 5, *PARS[4:9]], rating, handicap=10))
    assert "differential 4.0" in entry.explanation
    assert (entry.net, entry.points) == (35, 19)


def test_a_back_nines_rating_goes_with_the_back_nines_par(clubhouse):
    lay_out(clubhouse, [4] * 9 + [3] * 9)
    [entry] = entries(clubhouse, nine([""] * 9 + [4] * 9, 28, handicap=0, course="Home"))
    assert "against rating 28.0: differential 8.0" in entry.explanation
    assert entry.allowance == 1


def test_a_course_of_nine_holes_keeps_its_rating(clubhouse):
    lay_out(clubhouse, [4] * 9)
    clubhouse.book(HOUSE).put(Cell("course:Home", "rating", "all"), "34.0")
    play_round(clubhouse, [5] * 9, course="Home", holes=tuple(range(1, 10)))
    assert "differential 11.0" in clubhouse.handicaps.book(HOUSE, "Ann").entries[0].explanation


def test_two_nines_are_rounded_once(clubhouse):
    card = nine([5, 6, 5, 5, 4, *PARS[5:9]], 72, 127)
    assert "that makes 8.9," in entries(clubhouse, card, card)[1].explanation


@pytest.mark.parametrize("name", ["山田\u3000太郎", "علی\u200cرضا", "👩\u200d🚀", "Jo\u202fLe"])
def test_a_name_in_any_script_has_one_book(clubhouse, name):
    check_name(name)
    take_in(clubhouse, shoebox(row(player=name, handicap=9, course=name)))
    assert clubhouse.players.require(name).split() == name.split()
    assert clubhouse.handicaps.current(HOUSE, name) == Decimal(9)
    assert take_in(clubhouse, shoebox(row(player=name, course=name))).known == 1


@pytest.mark.parametrize("name", ["\u200d", "Ann\u200d", "A\u202enn", "A\tnn", "\u3000"])
def test_a_hidden_character_is_still_no_name(name):
    with pytest.raises(BadAnswer):
        check_name(name)
