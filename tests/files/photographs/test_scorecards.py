from itertools import cycle

import pytest
from msgspec.structs import replace

from companion.charts.plan import NewName
from companion.files.errors import BadFile
from hardware.vision.print.page import PrintedTable
from tests.files.photographs.pages import across, open_questions, page, row_of, turned, unsure

GAME, HOME = "tee-to-green", "course:Home"
PARS = [4, 3, 4, 5, 4, 4, 4, 3, 5, 4, 5, 3, 4, 4, 4, 3, 5, 4]
INDEXES = [7, 13, 1, 15, 9, 5, 17, 3, 11, 6, 16, 12, 10, 14, 2, 18, 8, 4]
BLUE = [130 * par - 170 + hole for hole, par in enumerate(PARS)]
RED = [length - 60 for length in BLUE]
LINES = [("Blue", BLUE), ("Red", RED), ("Par", PARS), ("Stroke Index", INDEXES)]


def nine(start, lines=LINES, first_hole=None):
    first_hole = first_hole or start + 1
    return across(
        "Hole",
        [*range(first_hole, first_hole + 9), "IN" if start else "OUT"],
        *((name, [*row[start : start + 9], sum(row[start : start + 9])]) for name, row in lines),
    )


def whole(lines=LINES):
    return [one + other[1:] for one, other in zip(nine(0, lines), nine(9, lines), strict=True)]


def figures(placing, row):
    return [int(value) for value in row_of(placing, HOME, row).values()]


@pytest.mark.parametrize(
    "tables",
    [
        [whole()],
        [turned(whole())],
        [nine(0), nine(9)],
        [whole()[:3], whole()[3:]],
        [[*whole()[:2], ["Player", *[""] * 20], *whole()[2:]]],
        [nine(0) + nine(9)],
        [turned(nine(0)), turned(nine(9))],
        [[one + other for one, other in zip(turned(nine(0)), turned(nine(9)), strict=True)]],
        [nine(0), [row[1:] for row in nine(9)]],
        [[row[1:] for row in whole()]],
        [[*whole()[1:3], whole()[0], *whole()[3:]]],
        [[*whole()[:3], whole()[0], *whole()[3:]]],
        [[[row[0], "71.5/134", *row[1:], ""] for row in whole()]],
    ],
)
def test_a_card_is_read_however_it_is_laid_out(placed, tables):
    placing = placed(GAME, page("Home Links", *tables), table=HOME)
    assert [figures(placing, row) for row in ("par", "index", "length")] == [PARS, INDEXES, BLUE]
    assert placing.new_names == (NewName("course", "Home"),)
    assert not placing.warnings and not open_questions(placing)


def test_another_row_of_lengths_can_be_chosen(placed):
    sheet = page(nine(0), nine(9))
    [question] = placed(GAME, sheet, table=HOME).questions
    assert [option.value for option in question.options] == ["blue", "red", "none"]
    assert figures(placed(GAME, sheet, {question.key: "Red"}, HOME), "length") == RED


def test_the_mens_rows_are_taken_unless_the_ladies_are_chosen(placed):
    sheet = page(whole([("Ladies' Hcp", INDEXES[::-1]), ("Par", PARS), ("Men's HCP", INDEXES)]))
    assert figures(placed(GAME, sheet, table=HOME), "index") == INDEXES
    assert figures(placed(GAME, sheet, {"index": "ladies index"}, HOME), "index") == INDEXES[::-1]


def test_pencilled_scores_are_not_taken_for_pars(placed):
    scores = [5, 4, 4, 4, 5, 3, 4, 4, 5] * 2
    placing = placed(GAME, page(whole([("Blue", BLUE), ("", scores)])), table=HOME)
    assert (
        not row_of(placing, HOME, "par") and "No pars were found on the card." in placing.warnings
    )


def test_a_wrong_total_only_warns(placed):
    rows = nine(0)
    rows[3][-1] = 37
    placing = placed(GAME, page(rows), table=HOME)
    assert figures(placing, "par") == PARS[:9]
    assert placing.warnings == (
        "The pars of holes 1 to 9 add up to 36, which is not the card's total.",
    )


def test_a_repeated_index_and_a_cell_with_two_figures_are_doubted(placed):
    rows = whole()
    rows[4][1], rows[3][4], rows[1][2] = 17, "5/4", "221R"
    assert unsure(placed(GAME, page(rows), table=HOME)) == [
        *((HOME, "par", "4"), (HOME, "index", "1"), (HOME, "index", "7"))
    ]


def test_a_second_nine_that_is_numbered_from_one_is_asked_about(placed):
    sheet = page(nine(0), nine(9, first_hole=1))
    [question] = open_questions(placed(GAME, sheet, table=HOME))
    assert figures(placed(GAME, sheet, table=HOME), "par") == PARS[:9]
    assert figures(placed(GAME, sheet, {question.key: "back"}, HOME), "par") == PARS


@pytest.mark.parametrize("game", [GAME, "asg-golf", "challenge-golf", "go-for-the-green"])
def test_a_card_sent_as_a_chart_asks_for_its_course(placed, game):
    sheet = page("Home", whole())
    [question] = placed(game, sheet).questions
    assert question.options[0].value == "Home" and question.takes_text
    assert figures(placed(game, sheet, {question.key: "Home"}), "par") == PARS


def test_a_card_without_hole_numbers_is_refused_unless_its_corners_were_touched(placed):
    rows = [BLUE[9:], PARS[9:], INDEXES[9:]]
    with pytest.raises(BadFile, match="hole numbers"):
        placed(GAME, page("Home", rows), table=HOME)
    [question] = open_questions(placed(GAME, page(rows), table=HOME))
    assert row_of(placed(GAME, page(rows), {question.key: "back"}, HOME), HOME, "par")["11"] == "5"


def test_a_whole_set_of_indexes_vouches_for_a_guess_and_a_lone_nine_doubts_an_odd_one_out(placed):
    rows = nine(0)
    rows[4][1] = "7?"
    assert not unsure(placed(GAME, page(rows), table=HOME))
    rows[4][7] = 12
    assert unsure(placed(GAME, page(rows), table=HOME)) == [(HOME, "index", h) for h in "17"]


@pytest.mark.parametrize(
    ("sizes", "taken"), [([1, 1.05], True), ([1.5, 1.55], False), ([0.8, 1, 1.2], False)]
)
def test_lines_without_headings_are_pars_and_indexes_only_if_they_are_print(placed, sizes, taken):
    sheet = page(whole([("Blue", BLUE), ("", PARS), ("Bob", INDEXES)]))
    holes, lengths, *written = sheet.tables[0].cells
    written = [
        tuple(replace(cell, size=size) for cell, size in zip(row, cycle(sizes))) for row in written
    ]
    sheet = replace(sheet, tables=(PrintedTable((holes, lengths, *written)),))
    placing = placed(GAME, sheet, table=HOME)
    assert figures(placing, "par") == (PARS if taken else [])
    assert figures(placing, "index") == (INDEXES if taken else [])


def test_indexes_under_pen_marks_are_sure_if_they_complete_the_set(placed):
    rows = whole()
    rows[4][1:3] = ["7 tV?", "13.Y W?"]
    assert figures(placed(GAME, page(rows), table=HOME), "index") == INDEXES
    rows[4][1] = "1 tV?"
    assert len(unsure(placed(GAME, page(rows), table=HOME))) == 2
