"""Copies blank cells from the owner's printed sheet, a touch a cell."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import partial

from companion.charts.book import ChartBook
from companion.golf.prompts import Cell
from companion.ui.kit import (
    Action,
    Button,
    Column,
    Element,
    Row,
    Screen,
    Space,
    Text,
    Touchable,
    theme,
)
from companion.ui.parts.cell_pad import CellPad
from companion.ui.parts.chart_grid import ChartCell

COLUMNS_SHOWN = 11


class FillCells(Screen):
    """Shows the row as it is printed, and moves on to the next blank by itself."""

    def __init__(
        self,
        book: ChartBook,
        cells: Sequence[Cell],
        *,
        on_change: Action | None = None,
        then: Action | None = None,
    ) -> None:
        """`then` follows the last cell, or "Done for now", but not Back."""
        self._on_change = on_change
        self._book = book
        self._waiting = list(cells)
        self._cell = cells[0]
        self._entered: list[Cell] = []
        self._then = then

    def question(self) -> Hashable:
        return self._cell

    def typed(self, key: str) -> bool:
        return self._pad().typed(key)

    def build(self) -> Element:
        table = self._book.charts.table(self._cell.table)
        left, before = len(self._waiting), self._book.value_before(self._cell)
        again = partial(self._enter, before) if before else None
        skips = [
            Text(f"Copy it from your {self._book.charts.sheet_name}.", 20, theme.MUTED, weight=1.8),
            Button("Same again", again, theme.QUIET, repeats=left > 1),
            Button("Skip this cell", partial(self._move_on, [self._cell]), theme.QUIET),
            Button("Skip this row", self._skip_row, theme.QUIET),
        ]
        body = [
            Text(
                self._book.describe(self._cell), theme.LARGE, font=theme.BOLD, span=44, may_cut=True
            ),
            self._printed_row(table.columns_of(self._cell.row)),
            Text(table.note, theme.SMALL, theme.MUTED, may_cut=True),
            Column([self._pad().build()], span=140),
            Space(span=4),
            Row(skips, span=52),
        ]
        done = Button("Done for now", self._finish, span=140)
        return self.page(f"{left} to fill in", Column(body), [done])

    def back(self) -> None:
        """Return to the cell before, to type it again."""
        if self._entered:
            self._cell = self._entered.pop()
        else:
            self.close()

    def _printed_row(self, columns: Sequence[str]) -> Element:
        middle = columns.index(self._cell.column) - COLUMNS_SHOWN // 2
        first = max(0, min(middle, len(columns) - COLUMNS_SHOWN))
        cells = []
        for column in columns[first : first + COLUMNS_SHOWN]:
            cell = self._cell._replace(column=column)
            drawn = ChartCell(self._book.get(cell), cell == self._cell)
            button = Touchable(drawn, f"Column {column}", partial(self._go_to, cell))
            heading = Text(column, 20, theme.MUTED, align="centre", span=28, may_cut=True)
            cells.append(Column([heading, button], gap=0))
        return Row(cells, gap=3, span=90)

    def _pad(self) -> CellPad:
        return CellPad(self.stage, self._book, self._cell, self._enter, len(self._waiting) > 1)

    def _go_to(self, cell: Cell) -> None:
        self._cell = cell

    def _enter(self, text: str) -> None:
        self._book.put(self._cell, text)
        if self._on_change:
            self._on_change()
        self._entered.append(self._cell)
        self._move_on([self._cell])

    def _skip_row(self) -> None:
        self._move_on([cell for cell in self._waiting if cell[:2] == self._cell[:2]])

    def _move_on(self, dealt_with: Sequence[Cell]) -> None:
        self._waiting = [cell for cell in self._waiting if cell not in dealt_with]
        if self._waiting:
            self._cell = self._waiting[0]
        else:
            self._finish()

    def _finish(self) -> None:
        self.close()
        if self._then:
            self._then()
