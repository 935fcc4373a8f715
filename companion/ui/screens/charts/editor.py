"""Edits one chart table, or one course or card, beside its printed sheet."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from companion.charts.book import ChartBook
from companion.charts.editing import Editing
from companion.golf.prompts import Cell
from companion.ui.context import Context
from companion.ui.kit import (
    Action,
    Button,
    Column,
    Dialogue,
    Element,
    Row,
    Screen,
    Space,
    Text,
    theme,
)
from companion.ui.parts import cell_pad
from companion.ui.parts.cell_pad import CellPad, spelt
from companion.ui.parts.chart_grid import Leaf, chart_grid, column_leaves, leaves_of
from companion.ui.screens.charts.editor_menu import EditorMenu

_SOURCES = {"printed": "As printed", "owner": "Typed by you", "practice": "Practice"}


class _Run(NamedTuple):
    first: Cell
    value: str


class ChartEditor(Screen):
    def __init__(self, context: Context, book: ChartBook, table_id: str) -> None:
        self._context = context
        self._book = book
        self._editing = Editing(book, table_id)
        self._run: _Run | None = None
        """Set while the last cell of a run is awaited."""

    def question(self) -> Hashable:
        return (self._editing.cursor, self._run)

    def back(self) -> None:
        if self._run:
            self._editing.cursor, self._run = self._run.first, None
        else:
            self.close()

    def typed(self, key: str) -> bool:
        cursor = self._editing.cursor
        return cursor is not None and self._run is None and self._pad(cursor).typed(key)

    def build(self) -> Element:
        table, cursor = self._editing.table, self._editing.cursor
        more = Button("More", self._more, theme.QUIET, span=68)
        if cursor is None:
            return self.page(table.title, self._no_rows())
        leaves = column_leaves(table) if self._editing.by_column else leaves_of(table)
        at = next(number for number, leaf in enumerate(leaves) if cursor in leaf.cells)
        grid = chart_grid(self._book, table, leaves[at], cursor, self._touch)
        below = self._awaiting_run(self._run) if self._run else self._pad(cursor).build()
        body = [grid, self._tools(cursor), Column([below], span=cell_pad.LEAST_HEIGHT)]
        filled, total = self._book.progress(table)
        progress = Text(f"{filled} of {total}", 20, theme.MUTED, align="right", span=100)
        return self.page(table.title, Column(body), [progress, self._turning(leaves, at), more])

    def _no_rows(self) -> Element:
        words = "This table has no rows yet. Add each one that your printed chart has."
        add = Button("Add a row", self._menu().ask_for_row, theme.PRIMARY, likely=True, span=64)
        note = Text(self._editing.table.note, colour=theme.MUTED, span=110)
        return Column([Text(words, span=50), note, add, Space()])

    def _turning(self, leaves: list[Leaf], at: int) -> Element | None:
        def button(sign: str, name: str, step: int) -> Button:
            turn = partial(self._editing.go_among, leaves[(at + step) % len(leaves)].cells)
            return Button(sign, turn, name=name, repeats=True, span=52)

        number = Text(f"{at + 1}/{len(leaves)}", theme.SMALL, theme.MUTED, align="centre")
        parts = [button("◀", "Previous page", -1), number, button("▶", "Next page", 1)]
        return Row(parts, gap=2, span=156) if len(leaves) > 1 else None

    def _tools(self, cursor: Cell) -> Element:
        editing, value = self._editing, self._book.get(cursor)
        before, printed = self._book.value_before(cursor), self._book.charts.printed.get(cursor)
        place = self._book.describe(cursor).removeprefix(f"{editing.table.title} · ")
        hint = editing.table.kind_of(cursor.row).hint
        source = f"{_SOURCES[value.source]}: {spelt(value.text)}" if value else f"Takes {hint}"
        if not (value or self._book.ends.within([cursor])):
            source = "Not on your chart"
        status = [
            Text(place, 20, theme.GOLD, font=theme.BOLD, may_cut=True),
            Text(source, theme.SMALL, theme.MUTED, may_cut=True),
        ]

        def tool(text: str, action: Action, offered: object, span: int) -> Button:
            live = action if offered and not self._run else None
            return Button(text, live, theme.QUIET, size=20, span=span, repeats=True)

        owners = value is not None and value.source == "owner"
        tools = [
            tool("Same again", partial(self._pad(cursor).give, before or ""), before, 112),
            tool(
                "Same up to…",
                partial(self._start_run, _Run(cursor, before or "")),
                before and not editing.by_column,
                124,
            ),
            tool("Next ›", editing.pass_over, True, 92)
            if value and not owners
            else tool("Clear" if printed is None else "Put back", editing.erase, owners, 92),
            tool("Undo", editing.undo, editing.can_undo, 72),
        ]
        if editing.table.note:
            explain = partial(self.stage.open, Dialogue(editing.table.title, editing.table.note))
            tools.append(Button("?", explain, theme.QUIET, name="Help", size=26, span=theme.TOUCH))
        return Row([Column(status, gap=0), *tools], span=theme.TOUCH)

    def _awaiting_run(self, run: _Run) -> Element:
        words = Text(f"Touch the last cell that holds {spelt(run.value)}.", 26, may_cut=True)
        return Row([words, Button("Cancel", self.back, span=160)])

    def _pad(self, cursor: Cell) -> CellPad:
        return CellPad(self.stage, self._book, cursor, self._enter, more_follow=True)

    def _enter(self, text: str) -> None:
        filled, total = self._book.progress(self._editing.table)
        self._editing.enter(text)
        if filled < total == self._book.progress(self._editing.table).filled:
            self.stage.toast(f"{self._editing.table.title} is complete.")

    def _warn(self, earlier_doubts: list[str]) -> None:
        doubts = [doubt for doubt in self._editing.doubts() if doubt not in earlier_doubts]
        if doubts:
            self.stage.toast(doubts[0])

    def _start_run(self, run: _Run) -> None:
        self._run = run

    def _touch(self, cell: Cell) -> None:
        if self._run:
            earlier_doubts = self._editing.doubts()
            self._editing.fill_run(self._run.first, cell, self._run.value)
            self._warn(earlier_doubts)
            self._run = None
        else:
            self._editing.cursor = cell

    def _more(self) -> None:
        self._run = None
        self._menu().open()

    def _menu(self) -> EditorMenu:
        return EditorMenu(self.stage, self._context, self._editing, self.close)
