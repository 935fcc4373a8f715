"""Copying charts by hand, from an empty data folder."""

import pytest

from companion.golf.prompts import Cell
from companion.golf.setup import Hole
from companion.ui.kit import Keyboard, Keypad
from companion.ui.kit.entry import whole_number
from companion.ui.screens.cards.correcting import Correcting
from companion.ui.screens.charts.editor import ChartEditor
from companion.ui.screens.charts.fill_cells import FillCells

GREEN, ASG = "go-for-the-green", "asg-golf"
DRIVES = [f"{220 + roll % 5 * 5}{'LAR'[roll % 3]}" for roll in range(10, 40)]
DRIVES[12] = "230L"


@pytest.fixture
def sitting(sit):
    return sit()


def edit(sitting, game, table):
    book = sitting.club.book(game)
    sitting.open(ChartEditor(sitting.wiring.context, book, table))
    return book


def row_of(book, table, row):
    values = map(book.get, book.charts.table(table).cells_of(row))
    return [value.text for value in values if value]


def test_a_column_copied_in_order_keeps_its_rolls_past_a_printed_cell(sitting):
    book = edit(sitting, GREEN, "men-clubs")
    sitting.type("".join(DRIVES))
    assert row_of(book, "men-clubs", "1-wood") == DRIVES
    assert sitting.shows("2 wood · roll 10")


def test_so_does_the_rest_of_a_row_that_was_met_in_play(sitting):
    book, rolled = sitting.club.book(GREEN), Cell("men-clubs", "1-wood", "27")
    book.put(rolled._replace(column="31"), DRIVES[21])
    sitting.open(FillCells(book, [rolled, *book.rest_of_row(rolled)]))
    sitting.type("".join(DRIVES[:12]))
    sitting.touch("Keep 230L")
    sitting.type("".join(DRIVES[13:]))
    assert row_of(book, "men-clubs", "1-wood") == DRIVES
    assert not isinstance(sitting.stage.screen, FillCells)


def test_a_slip_is_caught_at_the_printed_cell_and_typing_on_blindly_changes_nothing(sitting):
    book = edit(sitting, GREEN, "men-clubs")
    sitting.type("".join(DRIVES[1:16]))
    sitting.key("enter")
    assert sitting.shows("came with 230L here")
    assert len(row_of(book, "men-clubs", "1-wood")) == 13


def test_a_refused_value_is_cleared_and_an_unlikely_one_is_queried(sitting):
    book = edit(sitting, GREEN, "men-clubs")
    sitting.touch(*"999A", *"245A", *"25A")
    assert sitting.shows("25A is far from the rest")
    sitting.touch("Type it again", *"25R", "Keep 25R")
    assert row_of(book, "men-clubs", "1-wood") == ["245A", "25R", "230L"]


@pytest.mark.parametrize("pad", [Keypad, Keyboard])
@pytest.mark.parametrize(("keys", "number"), [(["4"], 4), (["Delete"], 9)])
def test_a_refused_entry_is_replaced_or_mended(sitting, pad, keys, number):
    taken = []
    sitting.open(pad("How many?", lambda text: taken.append(whole_number(text, 1, 20))))
    sitting.touch("9", "9", "Done", *keys, "Done")
    assert taken == [number]


def test_the_wrong_side_is_queried_from_the_other_keypad_too(sitting):
    book = edit(sitting, "challenge-golf", "direction")
    sitting.touch("Other", "L", "5", "Done")
    assert sitting.shows("rolls 8 to 12 go right")
    assert book.get(Cell("direction", "long-irons", "9")) is None


def test_a_club_is_copied_into_blanks_and_the_copy_undone(sitting):
    book = edit(sitting, GREEN, "men-clubs")
    sitting.type("240A235R225L")
    sitting.touch("More", "Copy this club", "8 iron")
    assert row_of(book, "men-clubs", "8-iron") == ["240A", "235R", "125R", "230L"]
    sitting.touch("Undo")
    assert row_of(book, "men-clubs", "8-iron") == ["125R"]


def test_a_short_chart_is_complete_and_is_copied_to_another_club(sitting):
    book = edit(sitting, ASG, "3-wood")
    sitting.touch(*"240", "Enter", *"235", "Enter", "More", "My chart ends here")
    assert sitting.shows("2 of 34") and sitting.shows("Fairway: third die 1 · line 1")
    assert book.was_skipped(Cell("3-wood", "rough-roll", "3"))
    sitting.touch("More", "I have no such row")
    assert sitting.shows("2 of 32")
    sitting.touch("More", "My chart goes on", "More", "Copy this club", "2 Iron")
    assert book.progress(book.table("3-wood")).total == 16 * 36
    assert row_of(book, "2-iron", "fairway-flight") == ["240", "235"]


def test_an_asg_course_is_entered_hole_by_hole(sitting):
    book = edit(sitting, ASG, "course:Pinehurst No. 2")
    sitting.touch("4", "11", *"405", "Enter", "2")
    for point in ("400L5", "410", "405R5", "395", "405"):
        sitting.touch(*point, "Enter")
    sitting.touch("Next ›", "0", *["none"] * 8)
    assert sitting.shows("Par · hole 2")
    assert book.course_card("Pinehurst No. 2")[0] == Hole(4, 11, 405)
    sitting.touch("More", "Go row by row", "4")
    assert sitting.shows("Par · hole 3")


def test_the_par_that_upsets_the_total_is_queried(sitting):
    book = edit(sitting, "golfprofi", "course:GolfProfi")
    sitting.touch(*"4" * 10, "5")
    assert sitting.shows("the pars total 75")
    sitting.touch("Type it again", "4")
    assert sum(hole.par for hole in book.course_card("GolfProfi")) == 74


def test_a_repeated_index_is_queried_in_play_and_on_the_card(sitting):
    book = sitting.club.book("golfprofi")
    sitting.start(game="golfprofi", practice=False, handicaps=(54, 20), score_only=True)
    while not sitting.shows("stroke index of hole"):
        sitting.touch("5")
    sitting.touch("18")
    assert sitting.shows("Hole 1 has stroke index 18 too")
    sitting.touch("Type it again", "7")
    assert book.course_card("GolfProfi")[6].index == 7
    Correcting(sitting.stage, sitting.table).par_and_index(2)()
    sitting.settle()
    sitting.touch("Stroke index", "7")
    assert sitting.shows("Hole 7 has stroke index 7 too")
    sitting.touch("Keep 7")
    assert sitting.table.card.hole(2).index == 7
