"""Copying one table from its printed sheet: a cursor that moves on by itself, runs, and undo."""

from collections.abc import Mapping

from companion.charts.book import ChartBook, Value
from companion.charts.doubts import course_doubts
from companion.charts.kinds import BadCell
from companion.golf.prompts import Cell


class Editing:
    def __init__(self, book: ChartBook, table_id: str) -> None:
        self.book = book
        self._table_id = table_id
        self.reload()

    def reload(self, row: str | None = None) -> None:
        """Start again from the book, at the first blank of the table or of one row."""
        self.table = self.book.table(self._table_id)
        self.cells = [cell for each in self.table.rows for cell in self.table.cells_of(each.id)]
        self._history: list[dict[Cell, Value | None]] = []
        self.cursor: Cell | None = None
        """None only while the table has no rows."""
        self.go_among([cell for cell in self.cells if row in (None, cell.row)])

    def go_among(self, cells: list[Cell]) -> None:
        """Go to the first of these that waits to be filled, or else to the first."""
        self.cursor = self._first_waiting(cells) or next(iter(cells), None)

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    def doubts(self) -> list[str]:
        return course_doubts(self.book, self._table_id)

    def enter(self, text: str) -> None:
        """Filling a blank leads to the next blank, and a correction to the very next cell."""
        if (cell := self.cursor) is None:
            return
        was_blank = self.book.get(cell) is None
        self._write({cell: text})
        self._move_past(cell, to_blank=was_blank)

    def fill_run(self, first: Cell, last: Cell, text: str) -> None:
        """Fill the first cell, and every blank from there to the last."""
        row = self.table.cells_of(first.row)
        if last not in row[row.index(first) :]:
            raise BadCell("A run ends further along the same row.")
        between = row[row.index(first) : row.index(last) + 1]
        self._write(dict.fromkeys([first, *self.book.blanks(between)], text))
        self._move_past(last, to_blank=True)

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

    def _move_past(self, cell: Cell, to_blank: bool) -> None:
        later = self.cells[self.cells.index(cell) + 1 :]
        self.cursor = (self._first_waiting(later) if to_blank else next(iter(later), None)) or cell

    def _first_waiting(self, cells: list[Cell]) -> Cell | None:
        needed = (cell for cell in cells if not self.table.row(cell.row).if_blank)
        return next((cell for cell in needed if self.book.get(cell) is None), None)
