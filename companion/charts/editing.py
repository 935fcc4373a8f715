"""Copying one table from its printed sheet: a cursor that moves on by itself, runs, and undo."""

from collections.abc import Mapping

from companion.charts.book import ChartBook, Value
from companion.charts.copying import CopyTarget
from companion.charts.doubts import course_doubts
from companion.charts.kinds import BadCell
from companion.golf.prompts import Cell


class Editing:
    def __init__(self, book: ChartBook, table_id: str) -> None:
        self.book = book
        self._table_id = table_id
        self.by_column = book.charts.table(table_id).by_column
        """Whether the cursor goes down each column in turn, as a course is copied hole by hole."""
        self.reload()

    def reload(self, row: str | None = None) -> None:
        """Start again from the book, at the first blank of the table or of one row."""
        self.table = self.book.table(self._table_id)
        self.cells = [cell for each in self.table.rows for cell in self.table.cells_of(each.id)]
        if self.by_column:
            self.cells = [cell for column in self.table.by_columns() for cell in column]
        self._history: list[dict[Cell, Value | None]] = []
        self.cursor: Cell | None = None
        """None only while the table has no rows."""
        self.go_among([cell for cell in self.cells if row in (None, cell.row)])

    def turn_about(self) -> None:
        """Change between going along the rows and down the columns, and stay on this cell."""
        cursor, history, self.by_column = self.cursor, self._history, not self.by_column
        self.reload()
        self.cursor, self._history = cursor, history

    def go_among(self, cells: list[Cell]) -> None:
        """Go to the first of these that waits to be filled, or else to the first."""
        self.cursor = self._first_waiting(cells) or next(iter(cells), None)

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    def doubts(self) -> list[str]:
        return course_doubts(self.book, self._table_id)

    def enter(self, text: str) -> None:
        if cell := self.cursor:
            self._write({cell: text})
            self._move_past(cell)

    def pass_over(self) -> None:
        if self.cursor:
            self._move_past(self.cursor)

    def copy_to(self, target: CopyTarget) -> int:
        """Fill the target's blanks, go to its first cell, and return how many were filled."""
        texts = target.texts(self.book)
        if not texts:
            raise BadCell(f"There is nothing to copy that {target.label} lacks.")
        first = next(iter(texts))
        if first.table != self._table_id:
            self._table_id = first.table
            self.reload()
        self._write(texts)
        self.cursor = self.table.cells_of(first.row)[0]
        return len(texts)

    def first_unused_column(self) -> str | None:
        """Where the chart would end: at the cursor if that is blank, and otherwise just after."""
        if self.cursor is None or self.table.scheme:
            return None
        columns = self.table.columns_of(self.cursor.row)
        at = columns.index(self.cursor.column) + bool(self.book.get(self.cursor))
        is_a_series = columns == self.table.columns and columns[0].isdecimal()
        return columns[at] if is_a_series and 0 < at < len(columns) else None

    def end_chart(self, row: str, first_missing: str | None) -> None:
        """Mark an end, or with None take it away, and go on to what still waits."""
        self.book.ends.mark(self._table_id, row, first_missing)
        if first_missing and self.cursor:
            later = self.book.ends.within(self.cells[self.cells.index(self.cursor) :])
            if self.cursor in later[:1] and self.book.get(self.cursor):
                later = later[1:]
            self.cursor = next(iter(later), self.cursor)

    def fill_run(self, first: Cell, last: Cell, text: str) -> None:
        """Fill the first cell, and every blank from there to the last."""
        row = self.table.cells_of(first.row)
        if last not in row[row.index(first) :]:
            raise BadCell("A run ends further along the same row.")
        between = row[row.index(first) : row.index(last) + 1]
        self._write(dict.fromkeys([first, *self.book.blanks(between)], text))
        self._move_past(last)

    def erase(self) -> None:
        """Forget what the owner typed at the cursor, which puts a printed value back."""
        if self.cursor:
            before = {self.cursor: self.book.get(self.cursor)}
            self.book.erase(self.cursor)
            self._history.append(before)

    def undo(self) -> None:
        before = self._history[-1]
        with self.book.together():
            for cell, value in before.items():
                if value and value.source == "owner":
                    self.book.put(cell, value.text)
                else:
                    self.book.erase(cell)
        self._history.pop()
        self.cursor = next(iter(before))

    def _write(self, texts: Mapping[Cell, str]) -> None:
        before = {cell: self.book.get(cell) for cell in texts}
        self.book.put_all(texts)
        self._history.append(before)

    def _move_past(self, cell: Cell) -> None:
        """A known cell takes its turn, since whoever copies a column in order types it too."""
        later = self.book.ends.within(self.cells[self.cells.index(cell) + 1 :])
        needed = (each for each in later if self._is_on_the_way(each, cell))
        self.cursor = next(needed, cell)

    def _is_on_the_way(self, cell: Cell, start: Cell) -> bool:
        """A row that need not be filled is entered only from one of its own sort."""
        return not self.table.row(cell.row).if_blank or bool(self.table.row(start.row).if_blank)

    def _first_waiting(self, cells: list[Cell]) -> Cell | None:
        needed = (
            cell for cell in self.book.ends.within(cells) if not self.table.row(cell.row).if_blank
        )
        return next((cell for cell in needed if self.book.get(cell) is None), None)
