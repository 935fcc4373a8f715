"""The chart editor's More menu: rows, copying a club, where the chart ends, and whole sheets."""

from __future__ import annotations

from functools import partial

from companion.charts.book import LONGEST_SHEET_NAME
from companion.charts.copying import CopyTarget, copy_targets
from companion.charts.editing import Editing
from companion.charts.ends import EVERY_ROW
from companion.charts.tables import COURSE
from companion.games.common import plural
from companion.golf.prompts import Cell
from companion.ui.context import Context
from companion.ui.kit import Action, Dialogue, Item, Keyboard, Menu, Stage
from companion.ui.screens.charts.files import export_course


class EditorMenu:
    def __init__(self, stage: Stage, context: Context, editing: Editing, leave: Action) -> None:
        self._stage = stage
        self._context = context
        self._editing = editing
        self._book, self._table = editing.book, editing.table
        self._leave = leave

    def open(self) -> None:
        table, cursor = self._table, self._editing.cursor
        family, _, sheet = table.id.partition(":")
        items = [Item("Go to a row", self._choose_row)]
        if table.open and (table.naming is None or table.naming.takes_new_rows):
            items.append(Item("Add a row", self.ask_for_row))
        if cursor:
            items += self._for_the_cursor(cursor)
        if family == COURSE:
            way = "Go row by row" if self._editing.by_column else "Go hole by hole"
            export = partial(export_course, self._stage, self._context, self._book, sheet)
            items += [Item(way, self._editing.turn_about), Item("Export this course", export)]
        if sheet and self._book.was_added(family, sheet):
            remove = partial(self._confirm_removal, family, sheet, self._leave)
            items.append(Item("Remove all of it", remove))
        self._stage.open(Menu(table.title, items))

    def ask_for_row(self) -> None:
        def add(name: str) -> None:
            self._editing.reload(self._book.add_usable_name(self._table.id, name))

        self._stage.open(Keyboard("The new row's name", add, longest=LONGEST_SHEET_NAME))

    def _for_the_cursor(self, cursor: Cell) -> list[Item]:
        table, end = self._table, self._editing.end_chart
        items, ends, row = [], self._book.ends.of(table.id), table.row(cursor.row)
        if targets := copy_targets(self._book, table, row.id):
            items.append(Item("Copy this club", partial(self._choose_club, targets, row.label)))
        if EVERY_ROW in ends:
            note = f"Past {self._last_before(ends[EVERY_ROW])}"
            items.append(Item("My chart goes on", partial(end, EVERY_ROW, None), note))
        elif unused := self._editing.first_unused_column():
            note = f"After {self._last_before(unused)}"
            items.append(Item("My chart ends here", partial(end, EVERY_ROW, unused), note))
        if self._book.was_added(table.id, row.id):
            remove = partial(self._confirm_removal, table.id, row.id, self._editing.reload)
            items.append(Item("Remove this row", remove))
        elif row.id in ends:
            items.append(Item("I have this row", partial(end, row.id, None), row.label))
        elif not row.if_blank:
            first = table.columns_of(row.id)[0]
            items.append(Item("I have no such row", partial(end, row.id, first), row.label))
        return items

    def _last_before(self, column: str) -> str:
        columns = self._table.columns
        return f"{self._table.column_word} {columns[columns.index(column) - 1]}"

    def _choose_club(self, targets: list[CopyTarget], row: str) -> None:
        def copy(target: CopyTarget) -> None:
            copied = plural(self._editing.copy_to(target), "cell")
            self._stage.toast(f"{copied} copied to {target.label}. Now type those that differ.")

        club = row if self._table.club_in == "row" else self._table.title
        items = [Item(target.label, partial(copy, target)) for target in targets]
        self._stage.open(Menu(f"Copy {club} to", items, "Only blank cells are filled."))

    def _choose_row(self) -> None:
        items = []
        for row in self._table.rows:
            cells = self._table.cells_of(row.id)
            wanted = self._book.ends.within(cells)
            filled = f"{len(wanted) - len(self._book.blanks(wanted))} of {len(wanted)}"
            go, note = (
                partial(self._editing.go_among, cells),
                filled if wanted else "Not on your chart",
            )
            items.append(Item(row.label, go, note, chosen=self._editing.cursor in cells))
        self._stage.open(Menu("Go to a row", items))

    def _confirm_removal(self, table_id: str, name: str, then: Action) -> None:
        def remove() -> None:
            self._book.remove_name(table_id, name)
            then()

        message = "Every cell typed in it goes too. Rounds already played are not changed."
        answers = [Item("Keep it", self._stage.refresh), Item("Remove it", remove)]
        self._stage.open(Dialogue(f"Remove {name}?", message, answers))
