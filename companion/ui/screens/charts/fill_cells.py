"""Copies blank cells from the owner's printed sheet, a touch a cell."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import partial

from companion.charts.book import ChartBook
from companion.charts.filling import Filling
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
from companion.ui.parts.cell_pad import CellPad, spelt
from companion.ui.parts.chart_grid import ChartCell

COLUMNS_SHOWN = 11


class FillCells(Screen):
    """Shows the row as it is printed, and moves on by itself."""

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
        self._filling = Filling(book, cells)
        self._entered: list[Cell] = []
        self._then = then

    @property
    def _cell(self) -> Cell:
        return self._filling.cell

    def question(self) -> Hashable:
        return self._cell

    def typed(self, key: str) -> bool:
        return self._pad().typed(key)

    def build(self) -> Element:
        table = self._book.charts.table(self._cell.table)
        left, before = len(self._filling.waiting), self._book.value_before(self._cell)
        again = partial(self._pad().give, before) if before else None
        known = self._book.get(self._cell)
        advice = f"Copy it from your {self._book.charts.sheet_name}."
        passing = f"Keep {spelt(known.text)}" if known else "Skip this cell"
        skips = [
            Text(
                "The app has this one." if known else advice,
                20,
                theme.MUTED,
                weight=1.8,
            ),
            Button("Same again", again, theme.QUIET, repeats=left > 1),
            Button(
                passing, partial(self._take_step, self._filling.move_on), theme.QUIET, may_cut=True
            ),
            Button("Skip this row", partial(self._take_step, self._filling.skip_row), theme.QUIET),
        ]
        body = [
            Text(
                self._book.question(self._cell), theme.LARGE, font=theme.BOLD, span=44, may_cut=True
            ),
            self._printed_row(table.columns_of(self._cell.row)),
            Text(self._book.help_for(self._cell), theme.SMALL, theme.MUTED, may_cut=True),
            Column([self._pad().build()], span=140),
            Space(span=4),
            Row(skips, span=52),
        ]
        done = Button("Done for now", self._finish, span=140)
        return self.page(f"{left} to fill in", Column(body), [done])

    def back(self) -> None:
        """Return to the cell before, to type it again."""
        if self._entered:
            self._go_to(self._entered.pop())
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
        more_follow = self._filling.waiting != [self._cell]
        return CellPad(self.stage, self._book, self._cell, self._enter, more_follow)

    def _go_to(self, cell: Cell) -> None:
        self._filling.cell = cell

    def _enter(self, text: str) -> None:
        self._book.put(self._cell, text)
        if self._on_change:
            self._on_change()
        self._entered.append(self._cell)
        self._take_step(self._filling.move_on)

    def _take_step(self, step: Action) -> None:
        step()
        if not self._filling.waiting:
            self._finish()

    def _finish(self) -> None:
        self.close()
        if self._then:
            self._then()
