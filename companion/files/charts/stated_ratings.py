"""Ratings and slopes that a scorecard gives outside its tables of holes."""

import re
from collections.abc import Iterator

from companion.charts.tables import RATING, SLOPE
from companion.files.charts.course_grids import Entry
from companion.files.heading_words import meaning_of
from companion.files.sheets.spreadsheet import Spreadsheet

_FIGURE = re.compile(r"[0-9]{2,3}(?:[.,][0-9])?")
_STATED_TOGETHER = re.compile(r"\b([2-8][0-9][.,][0-9]) ?/ ?(1[0-5][0-9]|[5-9][0-9])\b")
_STATED = re.compile(
    r"(?i)\b(slope rating|slope|rating|cr|sss)\b[\s:=]*([0-9]{2,3}(?:[.,][0-9])?)\b(?![.,]?[0-9]|/)"
)


def stated_ratings(sheets: list[Spreadsheet]) -> Iterator[tuple[str, Entry]]:
    """In a title or a note, such as `Course rating: 70.5` or `70.5/125`, or in a table of tees."""
    for sheet in sheets:
        above: dict[int, str] = {}
        for line in sheet.lines:
            text, where = " ".join(line.cells), sheet.place(line)
            for word, figure in _STATED.findall(text):
                yield SLOPE if "slope" in word.lower() else RATING, Entry(figure, where)
            for rating, slope in _STATED_TOGETHER.findall(text):
                yield from ((RATING, Entry(rating, where)), (SLOPE, Entry(slope, where)))
            above = {at: row for at, row in above.items() if _FIGURE.fullmatch(line.cell(at))}
            yield from ((row, Entry(line.cell(at), where)) for at, row in above.items())
            meanings = enumerate(map(meaning_of, line.cells))
            above |= {at: str(row) for at, row in meanings if row in (RATING, SLOPE)}
