"""The lower half of the play screen: its words, its places, and what a hole costs in touches."""

import random

import pytest

from companion.games import GAMES
from companion.golf.prompts import Cell
from companion.ui.kit import theme
from scripts.harness.bogeys import BOGEYS, touches_for_bogey
from scripts.harness.golfers import golfer_for


@pytest.fixture
def sitting(sit):
    return sit()


@pytest.mark.parametrize("game", GAMES)
def test_every_blank_cell_is_asked_for_in_a_sentence(clubhouse, game):
    book = clubhouse.book(game, practice=True)
    for table in book.tables():
        for row in table.rows:
            question = book.question(Cell(table.id, row.id, table.columns_of(row.id)[-1]))
            assert "?" in question and "·" not in question and len(question) <= 90, question


def test_a_holes_direction_is_touched_on_a_compass(sitting):
    sitting.start(["Ann"], practice=False)
    sitting.touch("Boomer", "Roll 4")
    assert sitting.shows("Which way does hole 1 run") and sitting.shows("arrow")
    north, east, south, west = (
        sitting.find(way).box.centre for way in ("North", "East", "South", "West")
    )
    assert north[1] < east[1] == west[1] < south[1] and west[0] < north[0] < east[0]
    sitting.touch("West")
    assert sitting.shows("Wind 20 mph, blows right")


@pytest.mark.parametrize("game", ["challenge-golf", "go-for-the-green", "asg-golf", "golfprofi"])
def test_lies_keep_their_places_and_a_screen_has_one_more(sitting, game):
    sitting.start(["Ann"], game, handicaps=(8,), holes=(1, 2))
    golfer, places = golfer_for(game, random.Random(1)), []
    while not sitting.view.finished:
        assert sitting.targets.count("More") <= 1
        if "Fairway" in sitting.targets and sitting.view.prompt.key != "drop":
            lies = ("Fairway", "Green", "Zone 2", "More")
            places.append([sitting.find(lie).box.x for lie in lies if lie in sitting.targets])
        sitting.play_on(golfer)
    assert len(places) >= 3 and all(each == places[0] for each in places)


def test_asg_clubs_show_the_golfers_averages(sitting):
    sitting.start(["Ann"], "asg-golf")
    sitting.touch(sitting.view.prompt.default, "Red")
    book, card = sitting.table.book, f"golfer:{sitting.table.play.state.notes['golfer 0']}"
    for club, key in (("3-wood", "wood"), ("sand-wedge", "iron")):
        line = book.get(Cell(card, "key", key)).text
        parts = (book.get(Cell(club, f"fairway-{part}", line)) for part in ("flight", "roll"))
        assert f"{sum(int(part.text) for part in parts)} yd" in sitting.texts


@pytest.mark.parametrize("game", BOGEYS)
def test_reading_the_chart_oneself_a_bogey_takes_few_touches(sitting, game):
    assert touches_for_bogey(sitting, game, every_die=False) <= 9


@pytest.mark.parametrize("game", ["challenge-golf", "go-for-the-green"])
def test_the_same_bogey_again_is_not_asked_for_the_cells_that_were_told(sitting, game):
    first, again = (touches_for_bogey(sitting, game, every_die=True) for _ in range(2))
    assert again == first - 2


def test_undo_says_what_a_number_counted_and_that_a_question_was_skipped(sitting):
    sitting.start(["Ann"], "golfprofi", practice=False)
    sitting.touch("Read it myself")
    assert sitting.view.undo == "Skipped"
    touches_for_bogey(sitting, "challenge-golf", every_die=True)
    assert sitting.view.undo == "Ann: 2 putts"


def test_the_menu_switches_to_reading_and_back(sitting):
    sitting.start(["Ann"], "go-for-the-green", practice=False)
    sitting.touch("Men's chart", "Menu", "Read blank cells myself")
    assert "Light rough" in sitting.targets
    sitting.touch("Menu", "Ask me for blank cells")
    assert "Light rough" not in sitting.targets


def is_cut(sitting, words):
    printed = next(each for each in sitting.stage.painted.printed if each.text == words)
    width = sitting.stage.painted.width_of(words, printed.size, theme.BOLD)
    return width > printed.box.width + 1


def test_a_long_note_on_undo_keeps_what_was_done(sitting):
    sitting.start(game="golfprofi")
    sitting.touch("As listed")
    assert "As listed" in sitting.texts
    sitting.touch("Small wood")
    assert "Ann: Small wood" in sitting.texts


def test_a_settled_choice_is_named_in_full(sitting):
    sitting.start(game="go-for-the-green")
    sitting.touch("Men's chart", "Women's chart")
    assert not is_cut(sitting, "Women's chart")


def test_the_winner_of_the_round_is_not_named_beside_the_last_hole(sitting):
    sitting.start(score_only=True, holes=(1, 2))
    sitting.touch("5", "3")
    assert sitting.shows("Hole 1 · Bob leads")
    sitting.touch("4", "4")
    assert {"Hole 2", "Bob wins"} <= set(sitting.texts)


def test_a_keypad_keeps_the_question_and_its_example_in_view(sitting):
    sitting.start(["Ann"], "golfprofi", practice=False)
    sitting.touch("Read it myself", "Other")
    assert sitting.shows("Pick up the Putter die") and sitting.shows("such as 1/2")


def test_a_second_asg_player_can_add_a_golfer_and_does_not_read_a_practice_card(sitting):
    sitting.start(game="asg-golf", practice=False, read_myself=True)
    sitting.touch("4", "Die 1: 6", "Die 2: 6", "Die 1: 1", "Die 2: 1", "Stuart Appleby")
    assert "Add a golfer" in sitting.targets
    sitting.touch("Read it myself", "Red", "Menu", "Home", "Box: ASG Golf", "Play")
    assert sitting.shows("Read it myself")
    sitting.touch("Back", "Box: ASG Golf", "Try the practice set")
    assert not sitting.shows("Read it myself")
