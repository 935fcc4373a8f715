"""The way through a list of blank cells that are being copied from the printed sheet."""

from collections import Counter
from collections.abc import Sequence

from companion.charts.book import ChartBook
from companion.golf.prompts import Cell


class Filling:
    """A row whose blanks are all wanted is copied straight through, its known cells included.

    Passing over one unseen would put every later value a roll late.
    """

    def __init__(self, book: ChartBook, cells: Sequence[Cell]) -> None:
        self._book = book
        self.waiting = list(cells)
        wanted = set(cells)
        self._whole_rows = {
            (table, row)
            for (table, row), count in Counter(cell[:2] for cell in cells).items()
            if count > 1 and wanted.issuperset(book.rest_of_row(Cell(table, row, "")))
        }
        self.cell = self._start_of(cells[0], after=None)

    def move_on(self) -> None:
        done = self.cell
        self.waiting = [cell for cell in self.waiting if cell != done]
        row = self._row_of(done)
        if done[:2] in self._whole_rows and done in row[:-1]:
            self.cell = row[row.index(done) + 1]
        elif self.waiting:
            self.cell = self._start_of(self.waiting[0], after=done)

    def skip_row(self) -> None:
        done = self.cell
        self.waiting = [cell for cell in self.waiting if cell[:2] != done[:2]]
        if self.waiting:
            self.cell = self._start_of(self.waiting[0], after=done)

    def _start_of(self, cell: Cell, after: Cell | None) -> Cell:
        """The eye runs on from one row of a table to the start of the next."""
        if cell[:2] not in self._whole_rows:
            return cell
        row = self._row_of(cell)
        if row and after and after.table == cell.table and after.row != cell.row:
            return row[0]
        return next((each for each in row if each in self.waiting), cell)

    def _row_of(self, cell: Cell) -> list[Cell]:
        return self._book.ends.within(self._book.charts.table(cell.table).cells_of(cell.row))
