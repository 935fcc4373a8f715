"""Finding the tables of holes on a sheet. Nines may be stacked, or stand side by side."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from companion.charts.names import NameMatcher, column_names
from companion.charts.tables import INDEX, LENGTH, PAR, RATING, SLOPE, ChartTable
from companion.files.errors import BadFile
from companion.files.heading_words import is_numbering, meaning_of, terms_in
from companion.files.sheets.spreadsheet import SheetRow, Spreadsheet

MOST_LINES = 100
TEES = ("white", "yellow", "red", "blue", "black", "gold", "green", "silver", "orange")

_TEE_WORDS = {*TEES, "men", "ladies", "medal", "championship", "forward", "regular"}
_MOST_TITLE_LINES = 50
_MOST_LABELS = 5
_ROW_MEANT = {
    "par": PAR,
    "rating": RATING,
    "slope": SLOPE,
    **dict.fromkeys(("index", "handicap"), INDEX),
    **dict.fromkeys(("length", "yards", "metres"), LENGTH),
}


class Entry(NamedTuple):
    text: str
    where: str


class Grid(NamedTuple):
    """As if the holes ran down the page. Each list is as long as the headings."""

    headings: list[Entry]
    holes: list[list[Entry]]
    hole_at: int
    runs_across: bool


class CourseWords:
    def __init__(self, form: ChartTable) -> None:
        self._holes = column_names(form)
        self._rows = NameMatcher(
            (name, row.id) for row in form.rows for name in (row.id, row.label)
        )

    def hole(self, text: str) -> str | None:
        return self._holes.find(
            re.sub(r"(?i)^(h|loch|no\.?|#) ?(?=[0-9])|(?<=[0-9])(st|nd|rd|th)$", "", text)
        )

    def meaning(self, heading: str) -> str | None:
        """Whoever's tees it is for."""
        return meaning_of(heading, ("men", "ladies", *TEES))

    def row(self, heading: str) -> str | None:
        return self._rows.find(heading) or _ROW_MEANT.get(self.meaning(heading) or "")


def names_a_tee(heading: str) -> bool:
    """Such as `White` or `Blue tees 71.2/128`."""
    words = {term for term in terms_in(heading) if not term.isdecimal()}
    return bool(words) and words <= _TEE_WORDS


def is_hole_word(text: str) -> bool:
    return meaning_of(text) == "hole" or is_numbering(text)


def find_grids(words: CourseWords, sheet: Spreadsheet, strictly: bool = False) -> list[Grid]:
    """`strictly` wants the word "hole", which tells a course from a chart."""

    def is_headings(line: SheetRow, strictly: bool = False) -> bool:
        if any(map(is_hole_word, line.cells)) and _heads_columns(words, line):
            return True
        # Further along a line, "no" is an answer and not a hole's number.
        corner = next(cell for cell in line.cells if cell)
        if is_hole_word(corner) or "hole" in map(meaning_of, line.cells[:_MOST_LABELS]):
            return len(_holes_on(words, line)) > 1
        return not strictly and _counts_holes(words, line)

    if not any(is_headings(line, strictly) for line in sheet.lines[:_MOST_TITLE_LINES]):
        return []
    if len(sheet.lines) > MOST_LINES + _MOST_TITLE_LINES:
        raise BadFile(f"{sheet.name} has more than {MOST_LINES} lines, and so is not one course.")
    lines = [line for line in sheet.lines if not _is_remark(line)]
    starts = [at for at, line in enumerate(lines) if is_headings(line)]
    grids: list[Grid] = []
    for start, end in pairwise([*starts, len(lines)]):
        columns = range(max(len(line.cells) for line in lines[start:end]))
        block = [
            [Entry(line.cell(at), sheet.place(line, at)) for at in columns]
            for line in lines[start:end]
        ]
        if len(holes := _holes_on(words, lines[start])) > 1:
            grids.append(_turned(words, block, holes[0]))
        else:
            grids += _side_by_side(words, block)
    return grids


def _is_remark(line: SheetRow) -> bool:
    return len(line.cells) == 1 and not line.cells[0].rstrip(".").isdecimal()


def _heads_columns(words: CourseWords, line: SheetRow) -> bool:
    return any(map(words.row, line.cells))


def _holes_on(words: CourseWords, line: SheetRow) -> list[int]:
    return [at for at, text in enumerate(line.cells) if words.hole(text)]


def _counts_holes(words: CourseWords, line: SheetRow) -> bool:
    """A nine's numbers under a blank corner, or under "Back nine" or the course's name."""
    places = _holes_on(words, line)
    holes = [int(words.hole(line.cells[at]) or 0) for at in places]
    if len(holes) < 9 or any(map(words.row, line.cells[: places[0]])):
        return False
    return holes[0] in (1, 10) and holes == list(range(holes[0], holes[0] + len(holes)))


def _turned(words: CourseWords, block: list[list[Entry]], first_hole: int) -> Grid:
    columns = [list(column) for column in zip(*block, strict=True)]
    labelling = [
        at for at in range(first_hole) if any(words.row(entry.text) for entry in columns[at][1:])
    ]
    after_labels = labelling[-1] + 1 if labelling else first_hole

    def label(line: list[Entry]) -> Entry:
        filled = [entry for entry in line[:after_labels] if entry.text]
        named = (entry for entry in filled if words.row(entry.text))
        return next(named, filled[0] if filled else Entry("", line[0].where))

    return Grid(list(map(label, block)), columns[after_labels:], 0, True)


def _side_by_side(words: CourseWords, block: list[list[Entry]]) -> Iterator[Grid]:
    headings, *lines = block
    named = [at for at, entry in enumerate(headings) if is_hole_word(entry.text)]
    # Beside "No", a column "Hole" holds the holes' names.
    numbered = [at for at in named if any(words.hole(line[at].text) for line in lines)] or named[:1]
    first = next(at for at, entry in enumerate(headings) if entry.text)
    starts = [0, *(at - (numbered[0] - first) for at in numbered[1:])]
    spans = list(pairwise([*starts, len(headings)]))
    if not all(_has_a_row(words, headings[start:end]) for start, end in spans):
        spans, numbered = [(0, len(headings))], numbered[-1:]
    for (start, end), hole_at in zip(spans, numbered, strict=True):
        yield Grid(headings[start:end], [line[start:end] for line in lines], hole_at - start, False)


def _has_a_row(words: CourseWords, headings: Sequence[Entry]) -> bool:
    return any(words.row(entry.text) for entry in headings)
