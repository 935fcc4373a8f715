"""Edits one chart table, or one course or card, beside its printed sheet."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from companion.charts.book import LONGEST_SHEET_NAME, ChartBook
from companion.charts.editing import Editing
from companion.charts.tables import COURSE
from companion.golf.prompts import Cell
from companion.ui.context import Context
from companion.ui.kit import (
    Action,
    Button,
    Column,
    Dialogue,
    Element,
    Item,
    Keyboard,
    Menu,
    Row,
    Screen,
    Space,
    Text,
    theme,
)
from companion.ui.parts import cell_pad
from companion.ui.parts.cell_pad import CellPad, spelt
from companion.ui.parts.chart_grid import Leaf, chart_grid, leaves_of
from companion.ui.screens.charts.files import export_course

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
        leaves = leaves_of(table)
        at = next(number for number, leaf in enumerate(leaves) if cursor in leaf.cells)
        grid = chart_grid(self._book, table, leaves[at], cursor, self._touch)
        below = self._awaiting_run(self._run) if self._run else self._pad(cursor).build()
        body = [grid, self._tools(cursor), Column([below], span=cell_pad.LEAST_HEIGHT)]
        filled, total = self._book.progress(table)
        progress = Text(f"{filled} of {total}", 20, theme.MUTED, align="right", span=100)
        return self.page(table.title, Column(body), [progress, self._turning(leaves, at), more])

    def _no_rows(self) -> Element:
        words = "This table has no rows yet. Add each one that your printed chart has."
        add = Button("Add a row", self._ask_for_row, theme.PRIMARY, likely=True, span=64)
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
        status = [
            Text(place, 20, theme.GOLD, font=theme.BOLD, may_cut=True),
            Text(source, theme.SMALL, theme.MUTED, may_cut=True),
        ]

        def tool(text: str, action: Action, offered: object, span: int) -> Button:
            live = action if offered and not self._run else None
            return Button(text, live, theme.QUIET, size=20, span=span, repeats=True)

        owners = value is not None and value.source == "owner"
        tools = [
            tool("Same again", partial(self._enter, before or ""), before, 112),
            tool("Same up to…", partial(self._start_run, _Run(cursor, before or "")), before, 124),
            tool("Clear" if printed is None else "Put back", editing.erase, owners, 92),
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
        earlier_doubts = self._editing.doubts()
        self._editing.enter(text)
        if (
            not self._warned(earlier_doubts)
            and filled < total == self._book.progress(self._editing.table).filled
        ):
            self.stage.toast(f"{self._editing.table.title} is complete.")

    def _warned(self, earlier_doubts: list[str]) -> bool:
        doubts = [doubt for doubt in self._editing.doubts() if doubt not in earlier_doubts]
        if doubts:
            self.stage.toast(doubts[0])
        return bool(doubts)

    def _start_run(self, run: _Run) -> None:
        self._run = run

    def _touch(self, cell: Cell) -> None:
        if self._run:
            earlier_doubts = self._editing.doubts()
            self._editing.fill_run(self._run.first, cell, self._run.value)
            self._warned(earlier_doubts)
            self._run = None
        else:
            self._editing.cursor = cell

    # Rows and sheets

    def _more(self) -> None:
        self._run = None
        table, cursor = self._editing.table, self._editing.cursor
        family, _, sheet = table.id.partition(":")
        items = [Item("Go to a row", self._choose_row)]
        if table.open:
            items.append(Item("Add a row", self._ask_for_row))
        if cursor and self._book.was_added(table.id, cursor.row):
            remove = partial(self._confirm_removal, table.id, cursor.row, self._editing.reload)
            items.append(Item("Remove this row", remove))
        if family == COURSE:
            export = partial(export_course, self.stage, self._context, self._book, sheet)
            items.append(Item("Export this course", export))
        if sheet and self._book.was_added(family, sheet):
            remove = partial(self._confirm_removal, family, sheet, self.close)
            items.append(Item("Remove all of it", remove))
        self.stage.open(Menu(table.title, items))

    def _choose_row(self) -> None:
        table, cursor = self._editing.table, self._editing.cursor
        items = []
        for row in table.rows:
            cells = table.cells_of(row.id)
            filled = f"{len(cells) - len(self._book.blanks(cells))} of {len(cells)}"
            go = partial(self._editing.go_among, cells)
            items.append(Item(row.label, go, filled, chosen=cursor in cells))
        self.stage.open(Menu("Go to a row", items))

    def _ask_for_row(self) -> None:
        def add(name: str) -> None:
            self._editing.reload(self._book.add_name(self._editing.table.id, name))

        self.stage.open(Keyboard("The new row's name", add, longest=LONGEST_SHEET_NAME))

    def _confirm_removal(self, table_id: str, name: str, then: Action) -> None:
        def remove() -> None:
            self._book.remove_name(table_id, name)
            then()

        message = "Every cell typed in it goes too. Rounds already played are not changed."
        answers = [Item("Keep it", self.stage.refresh), Item("Remove it", remove)]
        self.stage.open(Dialogue(f"Remove {name}?", message, answers))
