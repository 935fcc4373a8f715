"""Which lines of a rounds file are cards, among its titles, headings, totals and remarks."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, TypeVar

from companion.files.errors import BadFile
from companion.files.heading_words import is_total, meaning_of, terms_in
from companion.files.rounds import columns as cells
from companion.files.rounds.dates import EitherWay
from companion.files.sheets.spreadsheet import SheetRow, Spreadsheet, column_letters
from companion.golf.errors import BadAnswer

Value = TypeVar("Value")

_GROSS = ("gross", "gross score", "brutto", "total", "tot")
_ABOUT_THE_COURSE = ("par", "index", "handicap", "length", "yards", "metres")


class AmbiguousDates(BadFile):
    """The file can be read once someone says whether the day or the month comes first."""


class HeadedRow(NamedTuple):
    sheet: Spreadsheet
    line: SheetRow
    columns: dict[str, int]

    def text(self, column: str) -> str:
        return self.line.cell(self.columns[column]) if column in self.columns else ""

    def place(self, column: str) -> str:
        heading = f"{column} (hole {column})" if column.isdigit() else column
        return f"{self.sheet.place(self.line)}, column {heading}"

    def read(self, column: str, reader: Callable[[str], Value]) -> Value:
        try:
            return reader(self.text(column))
        except BadAnswer as error:
            failure = AmbiguousDates if isinstance(error, EitherWay) else BadFile
            raise failure(f"{self.place(column)}: {error}") from error

    def required(self, column: str, reader: Callable[[str], Value]) -> Value:
        if not self.text(column):
            raise BadFile(f"{self.place(column)}: the {column} is missing.")
        return self.read(column, reader)

    def optional(self, column: str, reader: Callable[[str], Value]) -> Value | None:
        return None if cells.is_blank(self.text(column)) else self.read(column, reader)


@dataclass
class FoundRows:
    rows: list[HeadedRow] = field(default_factory=list)
    unread_columns: list[str] = field(default_factory=list)
    unread_lines: list[str] = field(default_factory=list)
    wrong_totals: list[str] = field(default_factory=list)


def find_rows(sheets: list[Spreadsheet], file_name: str) -> FoundRows:
    """The rows under the headings, on every sheet that has them."""
    found = FoundRows()
    headless = [sheet.name for sheet in sheets if not _take_sheet(sheet, found)]
    if len(headless) == len(sheets):
        wanted = "date, game, course, player, then 1 to 18"
        raise BadFile(f"{file_name} has no line of headings. It needs these: {wanted}.")
    found.unread_lines += [f"the tab {name}" for name in headless]
    return found


def _take_sheet(sheet: Spreadsheet, found: FoundRows) -> bool:
    """Whether it has headings. Later ones may differ, as a back nine's do."""
    columns: dict[str, int] = {}
    headings, rows = SheetRow(0, ()), list[HeadedRow]()
    fault: BadFile | None = None
    for line in sheet.lines:
        row = HeadedRow(sheet, line, columns)
        try:
            is_dated = any(map(str.isdigit, row.text("date")))
            new_columns = None if is_dated else cells.find_columns(sheet, line)
        except BadFile as error:
            # A title such as "Course, Home, Date, May" looks like headings that lack a column.
            if columns:
                raise
            fault = error
            continue
        if new_columns:
            found.unread_columns += _drop_false_friends(headings, rows)
            found.unread_columns += _unread_columns(headings, rows)
            found.unread_columns += cells.passed_over(line, new_columns)
            columns, headings, rows = new_columns, line, []
        elif columns and (label := _label_if_no_card(row)) is not None:
            found.unread_lines += [f"“{label[:30]}” (line {line.number})"] if label else []
        elif columns:
            _check_width(row, headings)
            found.wrong_totals += _wrong_total(row, headings)
            rows.append(row)
            found.rows.append(row)
    if fault and not columns:
        raise fault
    found.unread_columns += _drop_false_friends(headings, rows)
    found.unread_columns += _unread_columns(headings, rows)
    return bool(columns)


def _label_if_no_card(row: HeadedRow) -> str | None:
    """What a total, a remark or a row of pars calls itself. It is empty for a comment."""
    if row.text("game") and row.text("player") and any(map(str.isdigit, row.text("date"))):
        is_nobody = is_total(row.text("player")) or meaning_of(row.text("player")) == "par"
        return row.text("player") if is_nobody and not row.text("id") else None
    filled = [cell for cell in row.line.cells if cell]
    if row.line.cells[0].startswith("#") and len(row.line.cells) < len(cells.REQUIRED):
        return ""
    is_starting_handicap = row.text("game") and row.text("player") and row.text("handicap")
    if is_starting_handicap and not row.text("date"):
        return None
    if len(filled) == 1 or not any(map(row.text, (*cells.REQUIRED, *cells.HOLE_COLUMNS))):
        return filled[0]
    if not any(map(row.text, cells.REQUIRED[1:])) and row.text("date").isalpha():
        return row.text("date")
    for label in filled[: len(cells.REQUIRED)]:
        if meaning_of(label) in ("total", *_ABOUT_THE_COURSE):
            return label
    return filled[0] if any(map(is_total, filled[0].split())) else None


def _check_width(row: HeadedRow, headings: SheetRow) -> None:
    """A sum of the strokes needs no heading."""
    if beyond := row.line.cells[len(headings.cells) :]:
        strokes = [text for text in map(row.text, cells.HOLE_COLUMNS) if text.isdecimal()]
        if beyond != (str(sum(int(text[:3]) for text in strokes)),):
            place = row.sheet.place(row.line, len(row.line.cells) - 1)
            raise BadFile(f"{place}: this has no heading. Has the row a cell too many?")


def _wrong_total(row: HeadedRow, headings: SheetRow) -> list[str]:
    """The row's place, if it has a gross total that its holes do not add up to."""
    at = _gross_column(headings.cells)
    if at is None or not (total := row.line.cell(at)).isdecimal():
        return []
    strokes = [text for text in map(row.text, cells.HOLE_COLUMNS) if text]
    if not all(map(str.isdecimal, strokes)) or total == str(sum(int(text[:3]) for text in strokes)):
        return []
    return [row.sheet.place(row.line)]


@lru_cache(maxsize=8)
def _gross_column(headings: tuple[str, ...]) -> int | None:
    names = [heading.casefold() for heading in headings]
    return next((names.index(name) for name in _GROSS if name in names), None)


def _drop_false_friends(headings: SheetRow, rows: list[HeadedRow]) -> list[str]:
    """A column such as "Playing" or "SR" with words and no figures is not what it seemed."""
    dropped = []
    for column in ("handicap", "rating", "slope"):
        texts = [text for row in rows if not cells.is_blank(text := row.text(column))]
        if texts and all(map(str.isalpha, texts)):
            heading = headings.cell(rows[0].columns[column])
            if column not in terms_in(heading) or len(heading) <= len("SR"):
                dropped.append(heading)
                del rows[0].columns[column]  # The rows share it.
    return dropped


def _unread_columns(headings: SheetRow, rows: list[HeadedRow]) -> Iterator[str]:
    """Those with no heading, and a column of each round's total of putts."""
    for at, heading in enumerate(headings.cells):
        if not heading and any(row.line.cell(at) for row in rows):
            yield f"column {column_letters(at)}"
    if any(len(row.text("putts").split()) == 1 for row in rows):
        yield headings.cell(rows[0].columns["putts"])
