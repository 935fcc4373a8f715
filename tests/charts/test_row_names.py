import pytest

from companion.charts.kinds import BadCell
from companion.charts.plan import Planner
from companion.games import GAMES
from companion.golf.prompts import Cell

ASG, GREEN, CHALLENGE = "asg-golf", "go-for-the-green", "challenge-golf"


@pytest.mark.parametrize(
    ("game", "table", "typed", "asked", "column", "value"),
    [
        (ASG, "putting-1", "4-6 Feet", "4-6 ft", "3", "in"),
        (ASG, "putting-1", "4' to 6'", "4-6 ft", "3", "in"),
        (ASG, "putting-2", "0–3 ft.", "1-3 ft", "3", "in"),
        (ASG, "putting-2", "LAG (21-30 feet)", "21-30 ft lag", "3", "in"),
        (ASG, "putting-2", "46+ Go", "46-300 ft go", "3", "in"),
        (ASG, "putting-2", "Over 45 feet, go", "46-300 ft go", "3", "in"),
        (ASG, "wedge-pin", "Sand Trap 5", "iron 5 sand", "3", "PH"),
        (ASG, "putt-length", "5 yd × 10 yd", "10x5", "11", "30"),
        (ASG, "aiming", "Driver", "1-wood", "5", "0"),
        (ASG, "aiming", "SW", "sand-wedge", "5", "0"),
        (GREEN, "men-clubs", "No. 3 Iron", "3-iron", "10", "190A"),
        (GREEN, "men-approach-trap", "26 to 50 yds", "26-50", "10", "0A"),
        (GREEN, "men-putting", "From Zone 4", "4", "10", "VSP"),
        (GREEN, "men-putting", "From Zone 3", "3", "10", "VSP"),
        (CHALLENGE, "distance", "Short Irons (6-9)", "short-irons", "2", "-5"),
        (CHALLENGE, "chips", "Under 10 yds", "0-10", "2", "1"),
        (CHALLENGE, "traps", "Fairway trap", "fairway", "9", "-5"),
    ],
)
def test_the_rules_find_a_row_by_what_its_name_means(
    clubhouse, game, table, typed, asked, column, value
):
    book = clubhouse.book(game)
    row = book.add_name(table, typed)
    book.put(Cell(table, row, column), value)
    assert book.get(Cell(table, asked, column)).text == value
    assert book.add_name(table, asked) == Planner(book).known_row(table, asked) == row


@pytest.mark.parametrize(
    ("game", "table", "name", "form"),
    [
        (ASG, "putting-1", "Short ones", "4-6 ft"),
        (ASG, "putting-1", "21-30 ft", "go or lag"),
        (ASG, "putting-1", "4-6 ft lag", "From 21 feet"),
        (ASG, "wedge-pin", "Rough", "iron 5 rough"),
        (ASG, "putt-length", "12x3", "10x5"),
        (GREEN, "men-approach-trap", "Long", "26-50"),
        (CHALLENGE, "distance", "Wedge", "Short irons"),
        (CHALLENGE, "chips", "50-70 yards", "30-50"),
    ],
)
def test_a_row_that_play_cannot_use_is_refused_with_its_form(clubhouse, game, table, name, form):
    book = clubhouse.book(game)
    with pytest.raises(BadCell, match=form):
        book.add_usable_name(table, name)
    planner = Planner(book)
    planner.row(table, name, "Line 2")
    assert form in planner.finish().details(book)[-1]


def test_an_import_keeps_a_row_that_play_cannot_use_and_says_so(clubhouse):
    book = clubhouse.book(CHALLENGE)
    planner = Planner(book)
    planner.row("distance", "Wedge", "Line 2")
    plan = planner.finish()
    assert "play will never use this row" in plan.details(book)[1]
    plan.apply(book)
    assert "Wedge" in book.names("distance")


def test_the_putting_rows_give_the_columns_and_must_agree_with_them(clubhouse):
    book = clubhouse.book(ASG)
    for row in ("4-6 Feet", "1-3 Feet", "11-20 Feet"):
        book.add_name("putting-3", row)
    ends = [book.get(Cell("putt-bands", "longest", band)) for band in "123"]
    assert [end and end.text for end in ends] == ["3", "6", None]
    with pytest.raises(BadCell, match=r"overlaps .* “4-6 ft”"):
        book.add_usable_name("putting-1", "4-7 ft")


def test_a_row_stored_under_two_names_is_read_as_one(clubhouse):
    book = clubhouse.book(ASG)
    stored = book._owner
    for row, line, value in (("4-6 Feet", "1", "in"), ("4-6 ft", "2", "SP")):
        stored.add_name("putting-1", row)
        stored.put(Cell("putting-1", row, line), value)
    assert [book.get(Cell("putting-1", "4-6 ft", line)).text for line in "12"] == ["in", "SP"]


@pytest.mark.parametrize("game", GAMES)
def test_no_two_of_a_games_own_rows_mean_the_same(clubhouse, game):
    book = clubhouse.book(game, practice=True)
    for table in book.tables():
        for row in table.rows:
            assert book.known_name(table.id, row.label.upper()) == row.id
