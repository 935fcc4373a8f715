"""Players who read the printed chart themselves."""

import pytest

from companion.golf.errors import BadAnswer
from companion.golf.prompts import Cell
from companion.round.corrections import ChangeReading
from scripts.harness.playing import change, play, setup_for

GFTG, CALM = "go-for-the-green", 3
PUTT_ON_7 = Cell("putts", "3", "7")


def start(clubhouse, game="challenge-golf", read_myself=True):
    return clubhouse.new_round(setup_for(clubhouse, game, practice=False, read_myself=read_myself))


@pytest.fixture
def putting(clubhouse):
    table = start(clubhouse)
    play(table, "Boomer", CALM, 7, 7, "Zone 3")
    return table


def test_the_roll_is_the_headline(clubhouse):
    table = start(clubhouse, GFTG)
    play(table, "men")
    change(table, "club", "5 iron")
    assert play(table, 39).results[0].headline == "Roll 39"
    assert play(table, "Light rough", 27).results[0].headline == "Lie roll 27"
    assert play(table, 35).results[0].headline == "Rolls 27 and 35"


def test_old_smoothy_is_shown_the_column_that_he_reads(clubhouse):
    table = start(clubhouse)
    play(table, "Old Smoothy", CALM, 7, 7, "Under tree")
    assert play(table, 12, 5).results[0].headline == "Rolls 7 and 5"


def test_a_putt_that_was_told_is_not_asked_again(putting):
    view = play(putting, 7)
    assert (view.results[0].headline, view.prompt.key) == ("Roll 7", "putt count")
    play(putting, 3)
    assert putting.book.get(PUTT_ON_7) == ("3", "owner")
    play(putting, 7, 7, "Zone 3", 7)
    assert [putting.card.score(0, hole).gross for hole in (1, 2)] == [4, 4]


def test_undo_forgets_a_told_cell_and_redo_knows_it_again(putting):
    play(putting, 7, 3)
    putting.undo(putting.token)
    assert (putting.book.get(PUTT_ON_7), putting.prompt.key) == (None, "putt count")
    putting.redo(putting.token)
    assert putting.book.get(PUTT_ON_7).text == "3"


def test_a_cell_told_for_a_misread_die_is_not_kept(putting):
    play(putting, 7, 3)
    assert change(putting, "putts", 8).prompt.key == "putt count"
    assert putting.book.get(PUTT_ON_7) is None
    putting.undo(putting.token)
    assert putting.book.get(PUTT_ON_7).text == "3"


def test_a_chip_and_a_go_for_the_green_putt_are_remembered(clubhouse):
    table = start(clubhouse)
    play(table, "Boomer", CALM, 7, 7, "Chip 0-10", 5, "Zone 1")
    assert table.book.get(Cell("chips", "0-10", "5")).text == "1"
    table = start(clubhouse, GFTG)
    play(table, "men", 22, "Zone 2", 39, "VSP")
    assert table.book.get(Cell("men-putting", "2", "39")).text == "VSP"


def test_an_asg_putt_is_remembered_only_if_the_answer_is_the_whole_cell(clubhouse):
    book, course = clubhouse.book("asg-golf"), "course:Pinehurst No. 2"
    book.put_all(
        {
            Cell(course, "putting", "1"): "2",
            Cell("putt-bands", "longest", "1"): "6",
            Cell("golfer:Stuart Appleby", "P", "11"): "5",
        }
    )
    table = start(clubhouse, "asg-golf")
    play(table, "4", "Stuart Appleby", "Red", "green", ("3", "3"), 4, ("1", "1"), "Missed")
    assert book.get(Cell("putting-2", "1-6 ft", "5")) is None
    play(table, 2, ("1", "1"), "Holed")
    assert book.get(Cell("putting-2", "1-6 ft", "5")).text == "in"


def test_the_length_of_an_asg_putt_is_remembered(clubhouse):
    book = clubhouse.book("asg-golf")
    book.put_all({Cell("putt-bands", "longest", "1"): "6", Cell("putt-length", "5x0", "11"): "9"})
    table = start(clubhouse, "asg-golf")
    play(table, "4", "Stuart Appleby", "Red", "green", "5 yards", ("3", "3"), 12)
    assert book.get(Cell("putt-length", "5x0", "33")).text == "12"


def test_dice_that_the_app_cannot_use_need_not_be_given(clubhouse):
    table = start(clubhouse, GFTG)
    play(table, "men", "light-rough", "water", "Fairway", "3", "VSP", "holed")
    score = table.card.score(0, 1)
    assert (score.gross, score.putts, score.penalties) == (6, 2, 1)
    table.undo(table.token)
    assert (table.prompt.key, table.shortcut.key) == ("putt", "putt result")
    table.close()
    assert clubhouse.open_round(table.id).card.score(0, 1).strokes == 5


def test_an_asg_hole_without_dice_can_end_with_a_holed_wedge(clubhouse):
    table = start(clubhouse, "asg-golf")
    play(table, "4", "Stuart Appleby", "Red", "fairway", "rough", "holed")
    assert table.card.score(0, 1).gross == 3


def test_dice_are_wanted_where_the_chart_is_known_or_is_being_learnt(clubhouse):
    table = start(clubhouse)
    play(table, "Boomer", CALM)
    assert table.shortcut is None
    with pytest.raises(BadAnswer):
        play(table, "fairway")
    assert play(table, 7, 7, "Under tree") and table.shortcut.key == "lie"
    table.override(table.token, ChangeReading(False))
    assert table.shortcut is None


def test_switching_in_mid_stroke_keeps_the_dice_and_is_journalled(clubhouse):
    table = start(clubhouse, GFTG, read_myself=False)
    assert play(table, "men", 39).blank
    table.override(table.token, ChangeReading(True))
    assert (table.view.results[0].headline, table.prompt.key) == ("Roll 39", "lie")
    table.close()
    table = clubhouse.open_round(table.id)
    assert play(table, "Fairway", 38).blank is None
    with pytest.raises(BadAnswer, match="left to you already"):
        table.override(table.token, ChangeReading(True))
    for _ in range(2):
        table.undo(table.token)
    assert table.view.undo == "Read blanks myself"
    table.undo(table.token)
    assert not table.play.state.setup.read_myself


def test_the_way_of_reading_outlives_a_corrected_die(clubhouse):
    table = start(clubhouse, GFTG, read_myself=False)
    play(table, "men", 39)
    table.override(table.token, ChangeReading(True))
    view = change(table, "shot", 38)
    assert (view.prompt.key, view.notice, table.play.state.setup.read_myself) == ("lie", "", True)


def test_a_stroke_from_before_the_switch_is_amended_as_it_was_played(clubhouse):
    table = start(clubhouse, "asg-golf")
    play(table, "4", "Stuart Appleby", "Red", "green", ("3", "3"))
    table.override(table.token, ChangeReading(False))
    view = change(table, "putt length", ("4", "4"))
    assert (view.results[0].headline, view.prompt.key) == ("Length roll 44", "putt")
    assert not table.play.state.setup.read_myself
