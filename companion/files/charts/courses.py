"""One course as a file: `hole,par,index,length`, or a scorecard with the holes across the top."""

import re
from typing import NamedTuple

from companion.charts.book import ChartBook
from companion.charts.names import NameMatcher, column_names, loosely
from companion.charts.plan import Plan, Planner
from companion.charts.tables import COURSE, INDEX, LENGTH, PAR, WHOLE_COURSE, ChartTable, sheet_id
from companion.files.errors import BadFile
from companion.files.sheets.spreadsheet import Page, SheetRow, Spreadsheet
from companion.golf.prompts import Cell

MOST_LINES = 100

_HOLE_WORDS = ("hole", "holes", "hole no", "hole number", "no", "#")
_INDEX_WORDS = ("si", "s.i.", "hcp", "hdcp", "handicap")
_UNITS = {"yards": ("yards", "yardage", "yds", "yd"), "metres": ("metres", "meters", "m")}
_TOTALS = ("out", "in", "total", "totals", "tot", "front", "back", "sum")


class _Entry(NamedTuple):
    text: str
    where: str


def course_page(book: ChartBook, course: str) -> Page:
    """A game's own columns, and the rating and slope, are written only if they hold anything."""
    table = book.charts.table(sheet_id(COURSE, course))
    rows = [
        row.id
        for row in table.rows
        if row.id in (PAR, INDEX, LENGTH) or any(map(book.get, table.cells_of(row.id)))
    ]

    def shown(row: str, hole: str) -> str | int:
        whole_course = hole == table.columns[0] and table.columns_of(row) == (WHOLE_COURSE,)
        value = book.get(Cell(table.id, row, WHOLE_COURSE if whole_course else hole))
        text = value.text if value else ""
        return int(text) if text.isdecimal() else text

    holes = [[int(hole), *(shown(row, hole) for row in rows)] for hole in table.columns]
    return Page(course, [["hole", *rows], *holes])


def is_course_file(book: ChartBook, sheets: list[Spreadsheet]) -> bool:
    return any(_grid(book.charts.table(COURSE), sheet) for sheet in sheets)


def plan_course(book: ChartBook, course: str, sheets: list[Spreadsheet], file_name: str) -> Plan:
    form, planner = book.charts.table(COURSE), Planner(book)
    headings, *holes = _chosen_grid(form, course, sheets, file_name)
    if not holes:
        raise BadFile(f"{file_name} lists no holes.")
    table_id = planner.sheet(COURSE, course, "The course's name")
    if table_id is None:
        return planner.finish()
    hole_at = next(at for at, each in enumerate(headings) if loosely(each.text) in _HOLE_WORDS)
    rows = _rows_by_position(planner, form, headings, hole_at)
    hole_names = column_names(form)
    for entries in holes:
        number = entries[hole_at]
        hole = hole_names.find(number.text)
        if hole is None:
            if loosely(number.text) not in (*_TOTALS, *_HOLE_WORDS):
                planner.refuse(
                    number.where, f"Expected a hole from 1 to 18, not “{number.text[:40]}”."
                )
            continue
        for position, (text, where) in enumerate(entries):
            if text and position in rows:
                row = rows[position]
                column = WHOLE_COURSE if form.columns_of(row) == (WHOLE_COURSE,) else hole
                value = _without_unit(form, text) if row == LENGTH else text
                planner.take(Cell(table_id, row, column), value, where)
            elif text and not headings[position].text:
                planner.refuse(where, "This is under no heading.")
    return planner.finish()


def _chosen_grid(
    form: ChartTable, course: str, sheets: list[Spreadsheet], file_name: str
) -> list[list[_Entry]]:
    grids = {sheet.name.casefold(): grid for sheet in sheets if (grid := _grid(form, sheet))}
    if not grids:
        raise BadFile(f"{file_name} has no line of headings: hole, par, index, length.")
    if len(grids) > 1 and course.casefold() not in grids:
        raise BadFile(f"{file_name} has several courses, and no tab is called “{course}”.")
    return grids.get(course.casefold()) or next(iter(grids.values()))


def _grid(form: ChartTable, sheet: Spreadsheet) -> list[list[_Entry]]:
    """The headings and then a list for each hole, all of one length. Empty if there is no card."""
    rows, holes = _row_names(form), column_names(form)
    for at, line in enumerate(sheet.lines[:50]):
        if not any(loosely(text) in _HOLE_WORDS for text in line.cells):
            continue
        if any(map(rows.find, line.cells)):
            return _entries(sheet, [each for each in sheet.lines[at:] if not _is_remark(each)])
        if sum(holes.find(text) is not None for text in line.cells) > 1:
            across = _entries(sheet, [each for each in sheet.lines[at:] if not _is_remark(each)])
            turned = (list(entries) for entries in zip(*across, strict=True))
            return [entries for entries in turned if any(entry.text for entry in entries)]
    return []


def _is_remark(line: SheetRow) -> bool:
    return len(line.cells) == 1 and not line.cells[0][0].isdecimal()


def _entries(sheet: Spreadsheet, lines: list[SheetRow]) -> list[list[_Entry]]:
    if len(lines) > MOST_LINES:
        raise BadFile(f"{sheet.name} has more than {MOST_LINES} lines, and so is not one course.")
    columns = range(max(len(line.cells) for line in lines))
    return [[_Entry(line.cell(at), sheet.place(line, at)) for at in columns] for line in lines]


def _rows_by_position(
    planner: Planner, form: ChartTable, headings: list[_Entry], hole_at: int
) -> dict[int, str]:
    names, rows = _row_names(form), {}
    units = {word for words in _UNITS.values() for word in words}
    for position, (text, where) in enumerate(headings):
        if (row := names.find(text)) is not None:
            rows[position] = row
        elif loosely(text).removeprefix("length ") in units:
            planner.refuse(where, f"This game's lengths are in {_unit(form)}, not “{text}”.")
        elif text and position != hole_at:
            planner.leave_out(f"“{text[:40]}” ({where})")
    return rows


def _row_names(form: ChartTable) -> NameMatcher:
    units = _UNITS.get(_unit(form), ())
    lengths = ("distance", *units, *(f"length {unit}" for unit in units))
    spellings = [(name, row.id) for row in form.rows for name in (row.id, row.label)]
    spellings += [(word, INDEX) for word in _INDEX_WORDS] + [(word, LENGTH) for word in lengths]
    return NameMatcher(spellings)


def _unit(form: ChartTable) -> str:
    return form.row(LENGTH).label.lower()


def _without_unit(form: ChartTable, text: str) -> str:
    match = re.fullmatch(r"([0-9]+) ?([a-z]+)\.?", text.lower())
    return match[1] if match and match[2] in _UNITS.get(_unit(form), ()) else text
