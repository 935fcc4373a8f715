"""Whole photographs of our own sheets, through the real networks."""

import cv2
import msgspec
import numpy as np
import pytest

from hardware.vision.print.page import PrintedPage, PrintError
from hardware.vision.print.reader import read_page, read_table
from scripts.harness.sheets import FONTS, Camera, Style, draw_sheet, photograph_sheet, ringed
from scripts.harness.sheets.scoring import spelt

CHART = [
    ["Dice", "Long\nWood", "Rough", "Chip"],
    ["10", "240L", "−15", ringed("2")],
    ["11", "195R", "", "•"],
    ["12", "", "", ""],
    ["13", "260A", "(T)", ringed("•")],
    ["14", "215M", "–", "8"],
    ["15", "180P", "+5", "0"],
]
CARD = [
    ["Hole", "1", "2", "3", "4", "5"],
    ["Blue", "371", "194", "442", "515", "332"],
    ["Red", "309", "137", "369", "406", "289"],
    ["Par", "4", "3", "4", "5", "4"],
]
SMALL = Camera(longest_side=900)


def texts(table):
    return [[cell.text for cell in row] for row in table.cells]


def as_read(table):
    return [list(map(spelt, row)) for row in table]


@pytest.fixture(scope="module")
def sheet():
    return photograph_sheet([CHART], ["PRACTICE CHART"], camera=SMALL)


def test_a_page_gives_its_title_marks_and_places(sheet):
    shares = []
    page = read_page(sheet.picture, shares.append)
    [table] = page.tables
    assert texts(table) == as_read(CHART)
    assert all(cell.sure for row in table.cells[1:] for cell in row)
    assert [row[3].ringed for row in table.cells] == [ringed("") in row[3] for row in CHART]
    assert [words.text for words in page.words] == ["PRACTICE CHART"]
    centres = np.mean([[cell.quad for cell in row] for row in table.cells], axis=2)
    assert np.abs(centres - sheet.centres[0]).max() < 15
    assert shares == sorted(shares) and shares[-1] == 1
    assert msgspec.json.decode(msgspec.json.encode(page), type=PrintedPage) == page


@pytest.mark.parametrize("turn", [90, 180, 250])
def test_a_card_with_light_print_on_dark_reads_any_way_up(turn):
    style = Style(FONTS[2], False, False, bands=(None, (30, 50, 140), (185, 40, 40)))
    picture = draw_sheet([CARD], seed=turn, style=style, camera=Camera(900, turn))
    assert [texts(table) for table in read_page(picture).tables] == [CARD]


@pytest.mark.parametrize("abreast", [False, True])
def test_tables_on_one_page_are_kept_apart_and_a_heading_spans_its_columns(abreast):
    sides = [["", "LEFT", "LEFT", "RIGHT", "RIGHT", "RIGHT"], *CARD]
    picture = draw_sheet([CARD, sides], ["ONE", "TWO"], 1, Style(abreast=abreast), Camera(1400))
    assert [texts(table) for table in read_page(picture).tables] == [CARD, sides]


@pytest.mark.parametrize(("ruled", "turn"), [(False, 0), (True, 90)])
def test_level_tables_of_single_figures_side_by_side_are_kept_apart(ruled, turn):
    putts = [["Dice", *"23456"], [ringed("1"), *"21121"], [ringed("2"), *"22312"]]
    style = Style(FONTS[1], ruled, ruled, ((240, 200, 90), None), abreast=True, drop=0)
    picture = draw_sheet([putts] * 2, ["Putts", "The Blade"], 3, style, Camera(1300, turn))
    assert [texts(table) for table in read_page(picture).tables] == [as_read(putts)] * 2


def test_an_empty_row_and_column_keep_their_places():
    rows = [[*row[:2], "", *row[2:]] for row in CARD]
    rows.insert(3, [""] * 7)
    assert texts(read_page(draw_sheet([rows], camera=SMALL)).tables[0]) == rows


def test_corners_touched_roughly_give_exactly_that_table(sheet):
    corners = sheet.centres[0][[1, 1, -1, -1], [0, 2, 2, 0]] + [(9, -7), (-12, 6), (8, 8), (0, -9)]
    [table] = read_table(sheet.picture, corners.tolist(), (6, 3)).tables
    assert texts(table) == as_read(row[:3] for row in CHART[1:])


@pytest.mark.parametrize("shape", [(6, 4), (8, 4), (7, 3), (7, 5)])
def test_a_shape_that_is_one_out_leaves_no_cell_sure(sheet, shape):
    [table] = read_table(sheet.picture, sheet.corners(), shape).tables
    assert (len(table.cells), len(table.cells[0])) == shape
    assert not any(cell.sure for row in table.cells for cell in row)


@pytest.mark.parametrize(
    ("corners", "shape", "cause"),
    [
        ([(50, 50), (50, 400), (400, 400), (400, 50)], (5, 5), "clockwise"),
        ([(50, 50), (4000, 50), (400, 400), (50, 400)], (5, 5), "outside the picture"),
        ([(50, 50), (55, 50), (55, 55), (50, 55)], (5, 5), "too close"),
        ([(50, 50), (400, 50), (400, 400), (50, 400)], (90, 90), "2,500 cells"),
    ],
)
def test_impossible_corners_are_refused(sheet, corners, shape, cause):
    with pytest.raises(PrintError, match=cause):
        read_table(sheet.picture, corners, shape)


def test_a_blurred_picture_is_refused_with_advice(sheet):
    with pytest.raises(PrintError, match=r"blurred.*again"):
        read_page(cv2.GaussianBlur(sheet.picture, (0, 0), 9))


def test_a_picture_of_no_table_is_refused_with_advice():
    prose = [["Each player rolls the dice in turn"], ["and moves the ball along the fairway"]]
    plain = Style(level_rules=False, upright_rules=False, bands=())
    for picture in (
        np.full((300, 400, 3), 200, np.uint8),
        draw_sheet([prose], [], 0, plain, SMALL),
    ):
        with pytest.raises(PrintError, match=r"No table.*again"):
            read_page(picture)
