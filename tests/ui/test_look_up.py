import pytest

from companion.games import GAMES
from companion.golf.dice import BLACK_DIE_ORDINARY
from companion.table.topics import topics


@pytest.fixture
def sitting(sit):
    sitting = sit()
    sitting.touch("Look-up")
    return sitting


def test_a_golfers_card_gives_a_line_and_the_line_is_picked_on_a_clubs_chart(sitting):
    sitting.touch("Game", "ASG Golf", "Type dice", "Die 1: 4", "Die 2: 2")
    assert "4" in sitting.texts and sitting.shows("Stuart Appleby")
    sitting.touch("Row")
    assert "Key number" not in sitting.targets
    sitting.touch("I column")
    sitting.touch("Chart", "1 Wood", "Line", "4")
    assert "265" in sitting.texts


def test_the_black_die_finds_a_printed_cell(sitting):
    sitting.touch("Game", "Go For The Green", "Type dice", "Die 1: 2", "Die 2: 1", "Die 3: 1")
    assert "230L" in sitting.texts


def test_in_a_game_without_charts_the_die_is_the_result(sitting):
    sitting.touch("Game", "GolfProfi", "Die", "White d4", "Roll 3")
    assert "3" in sitting.texts and sitting.shows("White d4 die")
    sitting.touch("Game", "Tee to Green", "Type dice", "Die 1: 2")
    assert sitting.shows("Approach die")


def test_ordinary_dice_stand_in_when_the_house_rule_says_so(clubhouse):
    game = GAMES["go-for-the-green"]
    first, *_ = topics(game, clubhouse.book(game.id), {"dice": "ordinary"})
    assert first.entries[0].scheme == BLACK_DIE_ORDINARY


def test_the_row_and_the_dice_are_kept_when_the_chart_changes(sitting):
    sitting.touch("Row", "Short irons", "Roll 7", "Chart", "Direction")
    assert sitting.shows("Direction · Short irons · roll 7")
    sitting.touch("Chart", "Putts", "Chart", "Distance")
    assert sitting.shows("Distance · Short irons · roll 7")
    sitting.touch("Charts", "Practice")
    assert "Short irons" in sitting.texts
