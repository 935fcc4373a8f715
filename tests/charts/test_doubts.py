from companion.charts.doubts import course_doubts
from companion.golf.prompts import Cell

BOX = "course:GolfProfi"


def test_two_holes_with_one_stroke_index(clubhouse):
    book = clubhouse.book("golfprofi")
    assert course_doubts(book, BOX) == []
    book.put(Cell(BOX, "index", "9"), "18")
    assert course_doubts(book, BOX) == ["GolfProfi: holes 1 and 9 share stroke index 18."]
