from collections import Counter
from decimal import Decimal

import pytest

from companion.charts.kinds import BadCell
from companion.games.golfprofi import GAME, dice
from companion.games.golfprofi.bag import Bag, allowed_shots
from companion.golf.prompts import Cell

# Appendix 1: each length, and how many faces show it.
APPENDIX = {
    "white-d20": {6: 1, 7: 1, 8: 2, 9: 3, 10: 3, 11: 3, 12: 2, 13: 2, 14: 2, 15: 1},
    "green-d20": {10: 1, 11: 1, 12: 2, 13: 3, 14: 3, 15: 3, 16: 2, 17: 2, 18: 2, 19: 1},
    "driver": {15: 1, 16: 1, 17: 1, 18: 2, 19: 4, 20: 4, 21: 3, 22: 1, 23: 1, 24: 1, 25: 1},
    "white-d12": {5: 1, 6: 1, 7: 2, 8: 3, 9: 2, 10: 1, 11: 1, 12: 1},
    "green-d12": {8: 1, 9: 1, 10: 1, 11: 2, 12: 2, 13: 2, 14: 1, 15: 1, 16: 1},
    "white-d10": {3: 1, 4: 1, 5: 2, 6: 3, 7: 2, 8: 1},
    "green-d10": {5: 1, 6: 1, 7: 2, 8: 2, 9: 2, 10: 1, 11: 1},
    "white-d8": {0: 1, 1: 1, 2: 1, 3: 1, 4: 2, 5: 2},
    "green-d8": Counter(range(1, 9)),
    "white-d6": Counter(range(1, 7)),
    "green-d6": Counter(range(4, 10)),
    "white-d4": Counter(range(1, 5)),
    "green-d4": Counter(range(3, 7)),
}
A_TENTH = Decimal("0.1")


def shots(handicap, lie, index=1):
    """The dice allowed, with a + on those that take the direction die."""
    bag = Bag(Decimal(handicap))
    allowed = allowed_shots(bag, lie, bag.tee_dice(index))
    return " ".join(shot.club.name + "+" * shot.with_direction for shot in allowed)


def test_the_thirteen_distance_dice_have_the_printed_faces():
    assert {club.name: Counter(club.lengths) for club in dice.CLUBS} == APPENDIX


def test_the_camera_can_be_taught_fifteen_dice_under_their_own_names():
    assert {die.name for die in GAME.special_dice} == {*APPENDIX, "putter", "direction"}
    assert not any(die.pips for die in GAME.special_dice)


def test_only_twenty_scorecard_cells_and_no_other_die_faces_are_printed():
    assert Counter(cell.row for cell in GAME.charts.printed) == {"par": 7, "length": 7, "index": 6}


def test_the_practice_course_is_whole(clubhouse):
    book = clubhouse.book("golfprofi", practice=True)
    assert not book.blanks(cell for table in book.tables() for cell in table.cells())
    card = book.course_card("Practice Park")
    assert sum(hole.par for hole in card) == 74
    assert sorted(hole.index for hole in card) == list(range(1, 19))


@pytest.mark.parametrize(
    ("handicap", "lie", "allowed"),
    [
        ("54", "tee", "white-d20+ white-d12+ white-d10+ white-d8+ white-d4+"),
        ("54", "fairway", "white-d12+ white-d10+ white-d8+ white-d4"),
        ("54", "rough", "white-d10+ white-d8+"),
        ("54", "small-wood", "white-d8+"),
        ("54", "bunker", "white-d6+"),
        ("54", "green", ""),
        ("53", "small-wood", "green-d8+ white-d8"),
        ("46", "rough", "white-d10+ green-d8+ white-d8 green-d4+"),
        ("46", "fairway", "white-d12+ white-d10+ green-d8+ white-d8 green-d4 white-d4"),
        ("40", "bunker", "green-d6+ white-d6"),
    ],
)
def test_each_lie_allows_the_dice_of_the_correction_sheet(handicap, lie, allowed):
    assert shots(handicap, lie) == allowed


@pytest.mark.parametrize(
    ("handicap", "lie", "index", "longest"),
    [
        ("36", "tee", 10, "green-d20+ white-d20 white-d12+"),
        ("36", "tee", 9, "white-d20+ white-d12+"),
        ("12", "fairway", 18, "green-d12+"),
        ("11.5", "fairway", 1, "green-d20+ white-d20 green-d12+"),
        ("11.5", "tee", 18, "driver+ green-d20 white-d20 green-d12+"),
        ("11.5", "tee", 17, "green-d20+ white-d20 green-d12+"),
        ("3", "rough", 18, "green-d10+"),
    ],
)
def test_a_d20_depends_on_the_hole_and_on_the_driver_stage(handicap, lie, index, longest):
    assert shots(handicap, lie, index).startswith(longest)


@pytest.mark.parametrize(
    ("club", "figure"),
    [
        (dice.GREEN_D8, "53"),
        (dice.GREEN_D4, "46"),
        (dice.GREEN_D6, "40"),
        (dice.GREEN_D20, "36"),
        (dice.GREEN_D10, "30"),
        (dice.GREEN_D12, "26.4"),
        (dice.DRIVER, "11.5"),
    ],
)
def test_a_die_is_earned_at_its_exact_figure(club, figure):
    assert Bag(Decimal(figure)).holds(club)
    assert not Bag(Decimal(figure) + A_TENTH).holds(club)


def test_chips_are_earned_one_at_a_time():
    for chips, figure in enumerate(map(Decimal, (52, 48, 44, 42, 38, 34, 32, 22, 21)), 1):
        assert (Bag(figure).chips, Bag(figure + A_TENTH).chips) == (chips, chips - 1)


@pytest.mark.parametrize(
    ("handicap", "green_d20", "driver"),
    [
        ("36.1", 0, 0),
        ("20.1", 9, 0),
        ("20", 10, 0),
        ("16", 14, 0),
        ("12.1", 17, 0),
        ("12", 18, 0),
        ("11.1", 18, 1),
        ("11", 18, 2),
        ("3.1", 18, 17),
        ("3", 18, 18),
        ("-1", 18, 18),
    ],
)
def test_tee_dice_go_to_so_many_of_the_easiest_holes(handicap, green_d20, driver):
    bag = Bag(Decimal(handicap))
    for club, holes in ((dice.GREEN_D20, green_d20), (dice.DRIVER, driver)):
        indexes = [index for index in range(1, 19) if club in bag.tee_dice(index)]
        assert indexes == list(range(19 - holes, 19))


def test_the_unlocks_run_from_the_green_d8_to_the_driver_everywhere():
    listed = [(unlock.handicap, unlock.label) for unlock in GAME.unlocks]
    assert listed[:2] == [(53, "Green d8"), (52, "1 chip")]
    assert listed[-1] == (3, "Driver on every hole")
    assert [figure for figure, _ in listed] == sorted((one[0] for one in listed), reverse=True)


def test_faces_are_read_as_people_type_them(clubhouse):
    book = clubhouse.book("golfprofi")
    direction, putter = Cell("dice", "direction", "faces"), Cell("dice", "putter", "faces")
    assert book.parse(direction, "AZA,Logo; l r 2l") == "logo, logo, L, R, 2L"
    assert book.parse(putter, "2/1, 1-3,2+2") == "1/2, 1/3, 2/2"
    for cell, text in ((direction, "logo, 2R"), (putter, "1, 2"), (putter, "1/2")):
        with pytest.raises(BadCell):
            book.parse(cell, text)
