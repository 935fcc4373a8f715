import pytest

from companion.charts.book import Value
from companion.charts.editing import Editing
from companion.charts.kinds import BadCell
from companion.charts.plan import BadCells, plan_pasted
from companion.golf.prompts import Cell


@pytest.fixture
def book(clubhouse):
    return clubhouse.book("challenge-golf")


def putt(roll, row="2"):
    return Cell("putts", row, str(roll))


def row_of(book, row="2"):
    values = (book.get(putt(roll, row)) for roll in range(2, 13))
    return "".join(value.text if value else "." for value in values)


def test_filling_starts_at_the_first_blank_and_goes_from_cell_to_cell(book):
    editing = Editing(book, "putts")
    assert editing.cursor == putt(9, "1")
    for value in "1212":
        editing.enter(value)
    assert editing.cursor == putt(2)
    editing.cursor = putt(2, "0")
    editing.enter("3")
    assert editing.cursor == putt(3, "0")


def test_a_run_spares_filled_cells_and_is_undone_whole(book):
    book.put(putt(4), "3")
    editing = Editing(book, "putts")
    editing.fill_run(putt(2), putt(6), "2")
    assert (row_of(book), editing.cursor) == ("22322......", putt(7))
    editing.undo()
    assert (row_of(book), editing.cursor) == ("..3........", putt(2))


@pytest.mark.parametrize("last", [putt(3), putt(8, "3")])
def test_a_run_goes_forwards_in_one_row(book, last):
    with pytest.raises(BadCell, match="same row"):
        Editing(book, "putts").fill_run(putt(5), last, "2")


def test_a_printed_cell_is_put_back(book):
    book.put(putt(2, "0"), "3")
    editing = Editing(book, "putts")
    editing.cursor = putt(2, "0")
    editing.erase()
    assert book.get(putt(2, "0")) == Value("0", "printed")
    editing.undo()
    assert book.get(putt(2, "0")) == Value("3", "owner")


def test_only_what_the_owner_added_can_be_removed(book):
    home = Cell("course:Home", "par", "1")
    book.put_all({putt(2, "Zone 4"): "2", putt(2): "1", home: "4"})
    book.skip(putt(3, "Zone 4"))
    book.remove_name("putts", "Zone 4")
    book.remove_name("course", "Home")
    assert (book.get(putt(2, "Zone 4")), book.get(home), book.left_for_later()) == (None, None, [])
    assert (book.names("putts"), book.names("course")) == (tuple("0123"), ("Pebble Beach",))
    assert row_of(book) == "1.........."
    with pytest.raises(BadCell, match="comes with the game"):
        book.remove_name("putts", "2")


def test_a_row_is_not_added_again_under_its_label(book):
    assert book.add_name("distance", "Long Irons") == "long-irons"


def test_the_rules_find_a_row_or_a_sheet_however_the_owner_spelt_it(book):
    book.put_all({putt(2, "Zone 10 X 5"): "1", Cell("course:HOME", "par", "1"): "4"})
    book.put(putt(3, "zone 10x5"), "2")
    assert row_of(book, "zone 10x5") == row_of(book, "Zone 10 X 5") == "12........."
    assert book.names("putts")[4:] == ("Zone 10 X 5",)
    assert book.course_card("Home")[0].par == 4


def test_a_pasted_column_fills_a_row_and_an_empty_line_skips_a_cell(book):
    plan_pasted(book, putt(3), "1\r\n2\r\n\r\n3\r\n").apply(book)
    assert row_of(book) == ".12.3......"
    with pytest.raises(BadCells, match=r"Value 2 \(Putts · Zone 2 · roll 4\)"):
        plan_pasted(book, putt(3), "1\tx")
    with pytest.raises(BadCell, match="more values than the 2 cells"):
        plan_pasted(book, putt(11), "1\n1\n1")
