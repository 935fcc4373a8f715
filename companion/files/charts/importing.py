"""Reading a file of charts into a plan. A block's rolls may run across it or down it."""

import re
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from companion.charts.book import ChartBook
from companion.charts.names import NameMatcher, column_names, loosely
from companion.charts.plan import Plan, Planner
from companion.charts.tables import ChartTable, sheet_id
from companion.files.charts.layout import FORMAT, UNNAMED
from companion.files.errors import BadFile
from companion.files.heading_words import is_total, meaning_of
from companion.files.sheets.spreadsheet import SheetRow, Spreadsheet
from companion.games.game import Game
from companion.golf.prompts import Cell

_MARK = re.compile(r"golf companion charts for (\S+) \(format ([0-9]{1,4})\)", re.IGNORECASE)
_CORNER_WORDS = ("", "roll", "rolls", "dice roll", "row", "hole")
_MOST_CELLS_IN_A_TITLE = 3


class _Named(NamedTuple):
    """The table that a heading names, with a sheet's name if it is a family."""

    table: ChartTable
    sheet: str = ""


@dataclass
class _Block:
    named: _Named
    heading: SheetRow
    corner: int
    """The column that holds the names down its side."""
    lines: list[SheetRow] = field(default_factory=list)

    def find_names(self) -> None:
        """Under a blank corner, an empty column may lie between the names and their values."""
        while self.corner and not any(
            line.cell(self.corner) for line in (self.heading, *self.lines)
        ):
            self.corner -= 1


def plan_charts(game: Game, book: ChartBook, sheets: list[Spreadsheet], file_name: str) -> Plan:
    _check_mark(game, sheets, file_name)
    reader = _Reader(book, is_export=is_chart_file(sheets))
    blocks = [(sheet, block) for sheet in sheets for block in reader.blocks_in(sheet)]
    for sheet, block in blocks:
        reader.take(sheet, block)
    plan = reader.planner.finish()
    if not blocks:
        example = book.charts.tables[0].title
        raise BadFile(
            f"{file_name} holds none of {game.title}'s charts. Each starts with a line that has"
            f" its name, such as “{example}”, and then its columns. An export shows the layout."
        )
    return plan


def is_chart_file(sheets: list[Spreadsheet]) -> bool:
    """Whether a file began as an export of charts."""
    return _find_mark(sheets) is not None


def _find_mark(sheets: list[Spreadsheet]) -> re.Match[str] | None:
    lines = (line for sheet in sheets for line in sheet.lines[:10])
    return next(filter(None, (_MARK.match(line.cells[-1]) for line in lines)), None)


def _check_mark(game: Game, sheets: list[Spreadsheet], file_name: str) -> None:
    mark = _find_mark(sheets)
    if mark and mark[1].lower() != game.id:
        raise BadFile(f"{file_name} holds the charts of {mark[1]}, not of {game.id}.")
    if mark and int(mark[2]) > FORMAT:
        raise BadFile(f"{file_name} comes from a newer Golf Companion. Upgrade to import it.")


class _Reader:
    def __init__(self, book: ChartBook, is_export: bool) -> None:
        self.planner = Planner(book)
        self._book = book
        tables = book.charts.tables
        self._columns = {table.id: column_names(table) for table in tables}
        self._tables: dict[str, list[ChartTable]] = {}
        for table in tables:
            for name in {loosely(table.id), loosely(table.title)}:
                self._tables.setdefault(name, []).append(table)

    # Finding the blocks

    def blocks_in(self, sheet: Spreadsheet) -> list[_Block]:
        blocks: list[_Block] = []
        title = sheet.name
        for line in sheet.lines:
            filled = [column for column, text in enumerate(line.cells) if text]
            if len(filled) == 1 and (not blocks or filled[0] <= blocks[-1].corner):
                if self._named(line.cells[-1], line) and not self._is_row(line.cells[-1], blocks):
                    title = line.cells[-1]
            elif block := self._block_from(line, filled[0], title, blocks):
                blocks.append(block)
                title = ""
            elif blocks:
                blocks[-1].lines.append(line)
            elif len(filled) > _MOST_CELLS_IN_A_TITLE:
                self._refuse_table(sheet, line, filled[0])
                break
            else:
                self.planner.leave_out(f"{sheet.place(line)}, which is in no table")
        return blocks

    def _block_from(
        self, line: SheetRow, first: int, title: str, blocks: list[_Block]
    ) -> _Block | None:
        """The block that this line heads, if it is a heading."""
        if named := self._named(line.cells[first], line):
            is_row = self._is_row(line.cells[first], blocks)
            if not is_row or self._are_headings(named, line.cells[first + 1 :]):
                return _Block(named, line, first)
        elif named := self._named(title, line):
            # The table was named alone on a line above, or by its tab.
            corner = first if loosely(line.cells[first]) in _CORNER_WORDS else first - 1
            headings = tuple(filter(None, line.cells[corner + 1 :]))
            all_columns = self._columns_among(named.table, headings) == len(headings)
            under_blank = corner >= 0 and (all_columns or self._are_headings(named, headings))
            if corner == first or under_blank:
                return _Block(named, line, corner)
        return None

    def _named(self, text: str, line: SheetRow) -> _Named | None:
        family, _, sheet = text.partition(":")
        for table in self._tables.get(loosely(family), ()):
            if table.family:
                return _Named(table, sheet.strip())
        with_id = re.search(r"\[(.+)\]$", text[-80:])
        tables = self._tables.get(loosely(with_id[1] if with_id else text))
        if not tables:
            return None
        return _Named(max(tables, key=lambda table: self._columns_among(table, line.cells)))

    def _id(self, named: _Named) -> str:
        table, sheet = named
        return sheet_id(table.id, sheet or UNNAMED) if table.family else table.id

    def _columns_among(self, table: ChartTable, texts: tuple[str, ...]) -> int:
        return len({self._columns[table.id].find(text) for text in texts} - {None})

    def _is_row(self, text: str, blocks: list[_Block]) -> bool:
        """A row can share its name with a table, as a club does with its own chart."""
        return bool(blocks and self.planner.known_row(self._id(blocks[-1].named), text))

    def _are_headings(self, named: _Named, texts: tuple[str, ...]) -> bool:
        """Whether these are all of a table's columns in order, or are rows of it."""
        texts = tuple(filter(None, texts))
        columns = tuple(map(self._columns[named.table.id].find, texts))
        rows = (self.planner.known_row(self._id(named), text) for text in texts)
        return columns == named.table.columns or all(rows)

    def _refuse_table(self, sheet: Spreadsheet, line: SheetRow, column: int) -> None:
        titles = ", ".join(dict.fromkeys(table.title for table in self._book.charts.tables))
        problem = f"There is no table “{line.cell(column)[:40]}”. The tables are {titles}."
        self.planner.refuse(sheet.place(line, column), problem)

    # Reading a block

    def take(self, sheet: Spreadsheet, block: _Block) -> None:
        table_id = self._table_id(sheet, block)
        if table_id is None:
            return
        block.find_names()
        form, corner = block.named.table, block.corner
        down = self._runs_down(table_id, block)
        axes = _Axes(self.planner, table_id, self._columns[form.id])
        read_top, read_side = (axes.row, axes.column) if down else (axes.column, axes.row)
        top: dict[int, str | None] = {}
        for line in block.lines:
            if self._is_stray_heading(table_id, block, line):
                self._refuse_table(sheet, line, corner)
                return
            side = read_side(line.cell(corner), sheet.place(line, corner))
            for column, text in islice(enumerate(line.cells), corner + 1, None):
                if side is None or not text:
                    continue
                where, heading = sheet.place(line, column), block.heading.cell(column)
                if column not in top:
                    heading_place = sheet.place(block.heading, column) if heading else where
                    top[column] = read_top(heading, heading_place)
                if (above := top[column]) is not None:
                    cell = Cell(table_id, above, side) if down else Cell(table_id, side, above)
                    self.planner.take(cell, text, where)

    def _table_id(self, sheet: Spreadsheet, block: _Block) -> str | None:
        (table, name), where = block.named, sheet.place(block.heading, block.corner)
        if not table.family:
            return table.id
        if name.casefold() not in ("", UNNAMED):
            return self.planner.sheet(table.id, name, where)
        if block.lines:
            example = f"{table.id.capitalize()}: its name"
            self.planner.refuse(where, f"This needs a name. Head it “{example}”.")
        return None

    def _runs_down(self, table_id: str, block: _Block) -> bool:
        top = block.heading.cells[block.corner + 1 :]
        side = tuple(line.cell(block.corner) for line in block.lines[:100])

        def fit(columns: tuple[str, ...], rows: tuple[str, ...]) -> int:
            known_rows = {self.planner.known_row(table_id, row) for row in rows} - {None}
            return self._columns_among(block.named.table, columns) + len(known_rows)

        return fit(side, top) > fit(top, side)

    def _is_stray_heading(self, table_id: str, block: _Block, line: SheetRow) -> bool:
        """A misspelt table's name must not pass for a new row, and its rows for this table's."""
        after = block.corner + 1
        repeats = len(line.cells) > after + 2 and line.cells[after:] == block.heading.cells[after:]
        return repeats and self.planner.known_row(table_id, line.cell(block.corner)) is None


@dataclass(frozen=True)
class _Axes:
    """Reads the names along a block's edges, and reports those that are wrong."""

    planner: Planner
    table_id: str
    columns: NameMatcher

    def row(self, text: str, where: str) -> str | None:
        if not text:
            self.planner.refuse(where, "This has no name to say which row it is in.")
            return None
        if (is_total(text) or meaning_of(text) == "note") and self.planner.known_row(
            self.table_id, text
        ) is None:
            self.planner.leave_out(f"“{text}” ({where})")
            return None
        return self.planner.row(self.table_id, text, where)

    def column(self, text: str, where: str) -> str | None:
        column = self.columns.find(text)
        if column is None and meaning_of(text) in ("total", "note"):
            self.planner.leave_out(f"“{text}” ({where})")
        elif column is None:
            table = self.planner.book.charts.table(self.table_id)
            word = table.column_word or "column"
            wrong = f"{table.title} has no {word} “{text[:40]}”."
            self.planner.refuse(where, wrong if text else f"This has no {word} to go with it.")
        return column
