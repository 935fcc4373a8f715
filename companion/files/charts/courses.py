"""One course as a file: `hole,par,index,length`, or a scorecard with the holes across the top."""

from companion.charts.book import ChartBook
from companion.charts.plan import Plan, Planner
from companion.charts.tables import COURSE, INDEX, LENGTH, PAR, WHOLE_COURSE, sheet_id
from companion.files.charts.course_grids import MOST_LINES as MOST_LINES
from companion.files.charts.course_grids import CourseWords, Grid, find_grids
from companion.files.charts.course_reader import CourseReader
from companion.files.errors import BadFile
from companion.files.sheets.spreadsheet import Page, Spreadsheet
from companion.golf.prompts import Cell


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
    words = CourseWords(book.charts.table(COURSE))
    return any(find_grids(words, sheet, strictly=True) for sheet in sheets)


def plan_course(book: ChartBook, course: str, sheets: list[Spreadsheet], file_name: str) -> Plan:
    form, planner = book.charts.table(COURSE), Planner(book)
    chosen = _chosen_sheets(CourseWords(form), course, sheets, file_name)
    if not any(grid.holes for _, grids in chosen for grid in grids):
        raise BadFile(f"{file_name} lists no holes.")
    labels = (entry.text for _, grids in chosen for grid in grids for entry in grid.headings)
    if not any(map(CourseWords(form).row, labels)):
        raise BadFile(f"{file_name} has holes, but no row is headed par, index or length.")
    if table_id := planner.sheet(COURSE, course, "The course's name"):
        reader = CourseReader(planner, form, table_id, [sheet for sheet, _ in chosen])
        for _, grids in chosen:
            for grid in grids:
                reader.take(grid)
        reader.take_ratings()
    return planner.finish()


def _chosen_sheets(
    words: CourseWords, course: str, sheets: list[Spreadsheet], file_name: str
) -> list[tuple[Spreadsheet, list[Grid]]]:
    """The course's own tab, or tabs that each hold other holes."""
    found = [(sheet, grids) for sheet in sheets if (grids := find_grids(words, sheet))]
    if not found:
        raise BadFile(f"{file_name} has no line of headings: hole, par, index, length.")
    if named := [each for each in found if each[0].name.casefold() == course.casefold()]:
        return named[:1]
    holes = [
        {words.hole(line[grid.hole_at].text) for grid in grids for line in grid.holes} - {None}
        for _, grids in found
    ]
    if sum(map(len, holes)) > len(set().union(*holes)):
        raise BadFile(f"{file_name} has several courses, and no tab is called “{course}”.")
    return found
