from companion.charts.doubts import course_doubts
from companion.charts.plan import plan_pasted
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
