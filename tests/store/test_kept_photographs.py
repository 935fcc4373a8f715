from dataclasses import replace

import numpy as np
import pytest
from msgspec import structs

from companion.charts.kinds import BadCell
from companion.charts.plan import NewName
from companion.files.photographs.placing import PlacingQuestion
from companion.golf.prompts import Cell
from tests.photographed import GAME, drive, keep, photograph, pictures


@pytest.fixture
def book(clubhouse):
    return clubhouse.book(GAME)


def test_sure_cells_are_the_owners_and_unsure_ones_are_unknown(clubhouse, book):
    values = {drive(10): "240A", drive(11): "245R?", drive(12): "?", drive(22): "230L"}
    preview = clubhouse.photographs.preview(GAME, photograph(values)[1])
    assert book.get(drive(10)) is None
    assert keep(clubhouse, values) == preview
    assert preview.summary() == "1 cell filled, 2 to settle in play, 1 known already"
    assert [book.get(cell) for cell in values] == [
        ("240A", "owner"), None, None, ("230L", "printed"),
    ]  # fmt: skip
    assert [book.guess(cell) for cell in values] == [None, "245R", "", None]
    assert book.progress(book.table("men-clubs")).filled == 3


def test_printed_and_typed_cells_change_only_when_named(clubhouse, book):
    book.put(drive(10), "240A")
    values = {drive(10): "210A", drive(22): "280L"}
    assert [change.new for change in keep(clubhouse, values).differing] == ["210A", "280L"]
    assert [book.get(cell).text for cell in values] == ["240A", "230L"]
    assert not pictures(clubhouse.folder)
    keep(clubhouse, values, replace=[drive(22)])
    assert [book.get(cell).text for cell in values] == ["240A", "280L"]


@pytest.mark.parametrize(
    ("readings", "value", "guess"),
    [
        (["245R?", "246R"], "246R", None),
        (["245R?", "245R?"], None, "245R"),
        (["245R?", "?"], None, "245R"),
        (["245R", "246R?"], "245R", None),
        (["245R", "245R", "246R"], None, "246R"),
        (["245R", "246R", "246R"], None, "246R"),
        (["245R", "246R", "247R?"], None, "246R"),
    ],
)
def test_another_photograph_settles_or_doubts(clubhouse, book, readings, value, guess):
    for number, reading in enumerate(readings):
        keep(clubhouse, {drive(10): reading}, paper=200 + 10 * number)
    assert (book.get(drive(10)), book.guess(drive(10))) == (value and (value, "owner"), guess)
    assert len(pictures(clubhouse.folder)) == 1


@pytest.mark.parametrize("first", ["245R", "245R?"])
def test_a_cell_typed_over_keeps_its_picture_and_outranks_later_ones(clubhouse, book, first):
    keep(clubhouse, {drive(10): first})
    book.put(drive(10), "240R")
    assert keep(clubhouse, {drive(10): "245R"}).differing
    assert book.get(drive(10)).text == "240R" and not book.unsure_cells()
    assert clubhouse.photographs.crop(book.photographed(drive(10)), (300, 150))


def test_a_picture_goes_with_its_last_cell(clubhouse, book):
    par = Cell("course:Home", "par", "1")
    keep(clubhouse, {drive(10): "240A", drive(10, "Spoon"): "200A?", par: "4?"})
    book.erase(drive(10))
    book.remove_name("men-clubs", "Spoon")
    assert book.unsure_cells() == [par]
    with pytest.raises(BadCell), book.together():
        book.remove_name("course", "Home")
        book.put(drive(10), "far")
    assert pictures(clubhouse.folder)
    book.remove_name("course", "Home")
    assert not pictures(clubhouse.folder) and not book.unsure_cells()


def test_names_and_answers_are_kept_with_the_cells_or_not_at_all(clubhouse, book):
    questions = (
        PlacingQuestion("heading spoon", "", (), (), "Spoon"),
        PlacingQuestion("name", "", (), (), "Sam", remembered=False),
        PlacingQuestion("open", "", (), ()),
    )
    more = {"questions": questions, "new_names": (NewName("men-clubs", "Spoon"),)}
    with pytest.raises(BadCell):
        keep(clubhouse, {drive(10): "240A", drive(11): "far"}, **more)
    assert not clubhouse.photographs.remembered(GAME) and "Spoon" not in book.names("men-clubs")
    keep(clubhouse, {drive(10): "240A"}, **more)
    assert clubhouse.photographs.remembered(GAME) == {"heading spoon": "Spoon"}
    assert "Spoon" in book.names("men-clubs")


def test_a_cell_read_two_ways_in_one_picture_is_unsure(clubhouse, book):
    picture, placing = photograph({drive(10): "240A", drive(11): "250A"})
    first, second = placing.cells
    twice = replace(placing, cells=(first, replace(second, cell=first.cell), first))
    assert clubhouse.photographs.keep(GAME, picture, twice).unsure == [drive(10)]


def test_unsure_cells_are_listed_likeliest_first(clubhouse, book):
    keep(clubhouse, {drive(roll): "240A?" for roll in (19, 33, 24)})
    odds = book.table("men-clubs").scheme.odds()
    chances = [odds[cell.column] for cell in book.unsure_cells()]
    assert chances == sorted(set(chances), reverse=True) and len(chances) == 3


def test_a_sideways_sheet_is_shown_upright(clubhouse, book):
    picture, placing = photograph({drive(roll): f"2{roll}A" for roll in (10, 11, 12)})
    crops, width = [], picture.shape[1]
    turned = [
        replace(read, quad=tuple((y, width - x) for x, y in read.quad)) for read in placing.cells
    ]
    for frame, cells in ((picture, placing.cells), (np.rot90(picture), turned)):
        clubhouse.photographs.keep(GAME, frame, replace(placing, cells=cells))
        crops.append(clubhouse.photographs.crop(book.photographed(drive(11)), (300, 150)).picture)
    assert np.corrcoef(crops[0].ravel(), crops[1].ravel())[0, 1] > 0.9


def test_photographed_charts_are_the_default_until_the_players_choose_otherwise(clubhouse):
    keep(clubhouse, {Cell("course:Home", "par", "1"): "4"})
    assert clubhouse.draft(GAME).read_myself
    clubhouse.new_round(clubhouse.draft(GAME)).close()
    keep(clubhouse, {drive(10): "240A"})
    assert not clubhouse.draft(GAME).read_myself
    clubhouse.new_round(structs.replace(clubhouse.draft(GAME), read_myself=True)).close()
    assert clubhouse.draft(GAME).read_myself


def test_blanks_are_not_offered_once_a_chart_is_photographed(clubhouse):
    setup = clubhouse.draft("challenge-golf")
    book, cell = clubhouse.book(setup.game), clubhouse.blanks_to_offer(setup)[0]
    value = book.charts.practice[cell]
    keep(clubhouse, {cell: f"{value}?"}, game=setup.game)
    assert not clubhouse.blanks_to_offer(setup)
