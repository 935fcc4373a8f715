import pytest

from companion.charts.doubts import course_doubts, doubt_about, unlikely_values
from companion.charts.kinds import BadCell
from companion.charts.plan import plan_pasted
from companion.games import GAMES
from companion.golf.prompts import Cell

BOX = "course:GolfProfi"


def test_two_holes_with_one_stroke_index(clubhouse):
    book = clubhouse.book("golfprofi")
    assert course_doubts(book, BOX) == []
    book.put(Cell(BOX, "index", "9"), "18")
    assert course_doubts(book, BOX) == ["GolfProfi: holes 1 and 9 share stroke index 18."]


def test_the_boxs_pars_are_held_to_the_rulebooks_total_once_all_are_in(clubhouse):
    book, eighth = clubhouse.book("golfprofi"), Cell(BOX, "par", "8")
    assert plan_pasted(book, eighth, "5\n" * 10).details(book) == []
    assert plan_pasted(book, eighth, "4\n" * 11).details(book) == []
    assert plan_pasted(book, eighth, "4\n" * 10 + "3").details(book) == [
        "Check GolfProfi: the pars total 73, and the rulebook says 74."
    ]
    assert (
        course_doubts(
            book,
            "course:Mine",
            {Cell("course:Mine", "par", str(hole)): "4" for hole in range(1, 19)},
        )
        == []
    )


DRIVES = "240A 245L 235R 250A 220M 240A 260P 245A"


@pytest.mark.parametrize(
    ("game", "cell", "value", "rest", "words"),
    [
        ("go-for-the-green", "men-clubs/1-wood/39", "25A", DRIVES, "around 245"),
        ("go-for-the-green", "men-clubs/1-wood/39", "25A", "230L", "around 230"),
        ("go-for-the-green", "men-clubs/1-wood/39", "25A", f"20A {DRIVES}", "around 240"),
        ("go-for-the-green", "men-clubs/1-wood/39", "243A", DRIVES, "in fives"),
        ("go-for-the-green", "men-clubs/1-wood/39", "180P", DRIVES, None),
        ("go-for-the-green", "men-clubs/1-wood/39", "25A", "", None),
        ("go-for-the-green", "men-approach-trap/0-25/39", "-55A", "-5A (T) 0R +5L", "up to 5"),
        ("challenge-golf", "direction/long-irons/9", "L5", "", "8 to 12 go right"),
        ("challenge-golf", "direction/recovery/3", "R5", "", "2 to 6 go left"),
        ("challenge-golf", "direction/recovery/7", "R5", "", "goes straight"),
        ("challenge-golf", "direction/long-irons/9", "R10", "", None),
        ("challenge-golf", "ranges/short-irons/longest", "14", "60", "more than the longest"),
        ("asg-golf", "3-wood/fairway-flight/9", "22", "240 235 230", "around 235"),
        ("asg-golf", "putt-bands/longest/3", "5", "3 6", "up to 6 feet"),
        ("golfprofi", "course:Home/index/9", "15", "18 15", "Hole 2 has stroke index 15"),
        ("golfprofi", "course:Home/length/9", "110", "430 510 390", None),
    ],
)
def test_a_value_is_doubted_by_the_rulebook_or_by_its_row(game, cell, value, rest, words):
    table_id, row, column = cell.split("/")
    table = GAMES[game].charts.table(table_id)
    others = dict(zip(table.columns, rest.split(), strict=False))
    doubt = doubt_about(table, row, column, value, others)
    assert words in doubt if words else doubt is None


@pytest.mark.parametrize("game", GAMES)
def test_no_cell_of_a_sound_chart_is_doubted(clubhouse, game):
    book = clubhouse.book(game, practice=True)
    cells = {**book.charts.printed, **book.charts.practice}
    assert list(unlikely_values(book, cells)) == []


def test_a_lie_never_gains_yards(clubhouse):
    book, cell = clubhouse.book("go-for-the-green"), Cell("men-lies", "woods-trap", "10")
    assert [book.parse(cell, text) for text in ("10", "-10", "+0")] == ["-10", "-10", "0"]
    with pytest.raises(BadCell, match="yards lost such as -5"):
        book.put(cell, "+10")
