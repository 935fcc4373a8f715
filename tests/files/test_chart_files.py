import io
from datetime import datetime
from unittest.mock import ANY

import pytest
from openpyxl import load_workbook

from companion.charts.book import Value
from companion.charts.kinds import BadCell
from companion.charts.plan import BadCells
from companion.clubhouse.clubhouse import Clubhouse
from companion.files.charts.importing import plan_charts
from companion.files.charts.layout import chart_pages
from companion.files.errors import BadFile
from companion.files.sheets.spreadsheet import read_sheets, to_bytes
from companion.games import GAMES
from companion.golf.errors import NotSaved
from companion.golf.prompts import Cell

GAME = GAMES["challenge-golf"]


@pytest.fixture
def book(clubhouse):
    return clubhouse.book(GAME.id)


def plan(book, content, game=GAME):
    content = content.encode() if isinstance(content, str) else content
    return plan_charts(game, book, read_sheets(content, "a.csv"), "a.csv")


def changes(book, text, game=GAME):
    return {change.cell: change.new for change in plan(book, text, game).changes}


def everything(book):
    tables = book.tables()
    cells = (cell for table in tables for row in table.rows for cell in table.cells_of(row.id))
    return {cell: book.get(cell) for cell in cells}


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx"])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_an_export_changes_nothing_at_home_and_carries_it_all_to_a_friend(
    clubhouse, tmp_path, game, name
):
    book = clubhouse.book(game.id)
    book.put_all(game.charts.practice)
    book.put(Cell("course:=Zoë; “links”, [2]", "rating", "all"), "71,3")
    exported = to_bytes(name, chart_pages(game, book))
    sheets = read_sheets(exported, name)

    again = plan_charts(game, book, sheets, name)
    assert again.changes_nothing and not again.left_out
    with Clubhouse(tmp_path / "friend") as friend:
        theirs = friend.book(game.id)
        plan_charts(game, theirs, sheets, name).apply(theirs)
        assert everything(theirs) == everything(book)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_empty_template_imports_as_it_stands(clubhouse, game):
    book = clubhouse.book(game.id)
    taken = plan(book, to_bytes("a.csv", chart_pages(game, book)), game)
    assert taken.changes_nothing
    assert taken.unchanged == len(game.charts.printed)


def test_a_workbook_is_filled_in_at_a_desk(book):
    workbook = load_workbook(io.BytesIO(to_bytes("a.xlsx", chart_pages(GAME, book))))
    workbook["Distance"]["E3"], workbook["Distance"]["F3"] = 5, "−30"
    workbook["Chip shots"]["A3"], workbook["Chip shots"]["I3"] = datetime(2026, 10, 30), 2.0
    saved = io.BytesIO()
    workbook.save(saved)
    assert changes(book, saved.getvalue()) == {
        Cell("distance", "long-irons", "5"): "+5",
        Cell("distance", "long-irons", "6"): "-30",
        Cell("chips", "10-30", "9"): "2",
    }


@pytest.mark.parametrize(
    "text",
    [
        "Distance,5,6\nLong irons,+5,-10",
        "My charts\ncopied,in May\n\nDISTANCE;5,0;6,0\n\nlong-IRONS;5;–10",
        "Distance,Long irons\n5,5\n6,(10)",
        "Distance\nRoll,5,6\nLong irons,=+5,'-10",
        "Distance\n,5,6\nLong irons,5,-10",
        "Distance,5,６\nLong irons,５,-10\nTotal,5,-10",
        "Distance,5,6,Total,Notes\nLong irons,5,-10,-5,windy\nAvg.,5,-10",
        ",,Distance,roll 6,roll 5\n,,Long irons,-10,5",
    ],
)
def test_a_table_is_found_however_it_is_set_out(book, text):
    assert changes(book, text) == {
        Cell("distance", "long-irons", "5"): "+5",
        Cell("distance", "long-irons", "6"): "-10",
    }


def test_a_row_with_a_tables_name_is_still_a_row(book):
    assert changes(book, "wind,2,3\nwind,calm,calm") == {Cell("wind", "wind", "2"): "calm"}


def test_new_rows_and_courses_and_overwritten_cells_are_reported(book):
    text = (
        "Distance,2\nWoods,-25\nWedge,-5\nCourse: Home,1,2\nPar,4,3\nCourse: PEBBLE beach,1\nPar,4"
    )
    taken = plan(book, text)
    assert taken.summary() == "3 blank cells filled, 1 overwritten, 1 unchanged"
    assert taken.details(book) == [
        "Distance · Woods · roll 2: -30 (printed) becomes -25",
        "New row in Distance: Wedge",
        ANY,
        "New course: Home",
    ]
    assert "Home" not in book.names("course")
    taken.apply(book)
    assert book.get(Cell("distance", "Wedge", "2")) == Value("-5", "owner")
    assert [hole.par for hole in book.course_card("Home")[:3]] == [4, 3, None]


def test_a_blank_leaves_a_cell_alone_and_the_printed_value_puts_it_back(book):
    first, second = Cell("distance", "woods", "2"), Cell("distance", "woods", "3")
    book.put_all({first: "-1", second: "-2"})
    plan(book, "Distance,2,3\nWoods,,-20").apply(book)
    assert (book.get(first), book.get(second)) == (Value("-1", "owner"), Value("-20", "printed"))


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (
            "Distance,2,3\nRecovery,5,far",
            "a.csv, line 2, column C (Distance · Recovery · roll 3): Expected yards",
        ),
        ("Distance,2,13\nRecovery,5,5", "line 1, column C: Distance has no roll “13”"),
        ("Distance,2\nRecovery,5,5", "line 2, column C: This has no roll"),
        ("Distance,2,3\n,5,5", "line 2, column A: This has no name"),
        ("Distance,2\nRecovery,5\nrecovery,10", "+10 here but +5 at a.csv, line 2, column B"),
        ("Wind,2\nBreeze,calm", "Wind has no row “Breeze”"),
        ("Distance,2,3,4\nRecovery,5\nPuts,2,3,4\nZone 2,1", "There is no table “Puts”"),
        ("Puts,2,3,4\nZone 2,1\nDistance,2", "There is no table “Puts”"),
        ("Chips,2\n10-May,1", "“10-May” looks like a date"),
        ("Course: (type a name here),1\nPar,4", "This needs a name"),
        ("Course: Pebble Beach,1\nStroke index,10", "Hole 2 has stroke index 10 too"),
        (f"Distance,2\n{'x' * 41},5", "at most 40 letters"),
    ],
)
def test_a_problem_is_named_by_its_place(book, text, problem):
    with pytest.raises(BadCells) as refusal:
        plan(book, text)
    assert problem in str(refusal.value)


def test_every_bad_cell_is_listed(book):
    with pytest.raises(BadCells, match="2 more problems") as refusal:
        plan(book, "Putts,2,3,4\nZone 2,9,x,-1")
    assert len(refusal.value.problems) == 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Golf Companion charts for golfprofi (format 1)\nWind,2", "charts of golfprofi"),
        ("Golf Companion charts for challenge-golf (format 2)\nWind,2", "newer"),
        ("Shopping\neggs,6", "none of Challenge Golf's charts"),
    ],
)
def test_a_file_meant_for_something_else_is_refused(book, text, cause):
    with pytest.raises(BadFile, match=cause):
        plan(book, text)


def test_a_plan_that_the_book_has_moved_on_from_changes_nothing(book):
    taken = plan(book, "Distance,2,3\nWedge,1,2\nRecovery,5,10")
    book.put(Cell("distance", "recovery", "3"), "15")
    before = everything(book)
    with pytest.raises(BadCell, match="changed meanwhile"):
        taken.apply(book)
    assert everything(book) == before


def test_a_write_that_fails_half_way_keeps_nothing(book, clubhouse):
    clubhouse.database.query(
        "CREATE TRIGGER full BEFORE INSERT ON cells WHEN new.col = '3'"
        " BEGIN SELECT raise(ABORT, 'disk full'); END"
    )
    before = everything(book)
    with pytest.raises(NotSaved, match="disk full"):
        plan(book, "Distance,2,3\nWedge,1,2").apply(book)
    assert everything(book) == before


@pytest.mark.parametrize(
    "text",
    [
        "Distance,5,6\nLong irons,-1.00E+01,5E+00",
        "Distance;5,00E+00;6,00E+00\nLong irons;-1,00E+01;5,00E+00",
        "Distance,,5,6\nLong irons,,-10,5",
        "Distance\n,,5,6\nLong irons,,-10,5",
        "Distance\nRoll,,5,6\nLong irons,,-10,5",
        "Distance\n,,Long irons,Woods\n5,,-10\n6,,5",
    ],
)
def test_exponents_and_empty_columns_read_like_a_clean_file(book, text):
    assert changes(book, text) == changes(book, "Distance,5,6\nLong irons,-10,+5") != {}


def test_an_exponent_that_has_lost_digits_is_refused(book):
    with pytest.raises(BadCells, match="4E"):
        plan(book, "Course: Home,1,2\nLength,4E+02,3.78E+02")
