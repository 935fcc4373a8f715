"""Many cells at once: a plan is checked and shown first, and then applied whole or not at all."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple
from unicodedata import normalize

from companion.charts.book import LONGEST_SHEET_NAME, ChartBook, Value
from companion.charts.dates import pairs_behind
from companion.charts.doubts import course_doubts, unlikely_values
from companion.charts.kinds import BadCell
from companion.charts.names import NameMatcher, loosely, row_meaning, row_names
from companion.charts.pasting import pasted_values
from companion.charts.tables import COURSE, INDEX, sheet_id
from companion.golf.errors import CompanionError
from companion.golf.prompts import Cell
from companion.golf.setup import check_name

MOST_CELLS = 100_000
MOST_NEW_NAMES = 1000
MOST_PROBLEMS = 100

_CELLS_PER_REPORT = 100
_SUMS = ("total", "totals", "sum", "average")
"""Rows that people add under a table in a spreadsheet."""


class Change(NamedTuple):
    cell: Cell
    old: Value | None
    new: str


class NewName(NamedTuple):
    table: str
    """The table that gains a row, or the family that gains a sheet."""
    name: str


class BadCells(CompanionError):
    """Its text names the first problem, and `problems` lists them."""

    def __init__(self, problems: Sequence[str]) -> None:
        more = len(problems) - 1
        others = f" {more} more {'problem follows' if more == 1 else 'problems follow'} it."
        super().__init__(f"{problems[0]}{others if more else ''} Nothing was changed.")
        self.problems = tuple(problems)


@dataclass(frozen=True)
class Plan:
    changes: tuple[Change, ...]
    new_names: tuple[NewName, ...]
    unchanged: int
    """How many of the values given are in the book already."""
    left_out: tuple[str, ...]
    """What was not understood and has been passed over, each in a few words."""

    @property
    def overwritten(self) -> list[Change]:
        return [change for change in self.changes if change.old]

    @property
    def changes_nothing(self) -> bool:
        return not (self.changes or self.new_names)

    def summary(self) -> str:
        overwritten = len(self.overwritten)
        filled = len(self.changes) - overwritten
        cells = "blank cell" if filled == 1 else "blank cells"
        return f"{filled} {cells} filled, {overwritten} overwritten, {self.unchanged} unchanged"

    def details(self, book: ChartBook) -> list[str]:
        """A line for all that an owner should look over before agreeing."""
        lines = [
            f"{book.describe(cell)}: {old.text} ({old.source}) becomes {new}"
            for cell, old, new in self.changes
            if old
        ]
        for table_id, name in self.new_names:
            table = book.charts.table(table_id)
            what = table.title.lower() if table.family else f"row in {table.title}"
            lines.append(f"New {what}: {name}")
            if reason := book.why_unused(table_id, name):
                lines.append(f"Check {name}: play will never use this row. {reason}")
        unsaved = {change.cell: change.new for change in self.changes}
        for table_id in dict.fromkeys(cell.table for cell in unsaved):
            lines += [f"Check {doubt}" for doubt in course_doubts(book, table_id, unsaved)]
        doubts = islice(unlikely_values(book, unsaved), MOST_PROBLEMS)
        lines += [f"Check {book.describe(cell)}: {doubt}" for cell, doubt in doubts]
        return lines + [f"Left out: {each}" for each in self.left_out]

    def apply(self, book: ChartBook, report: Callable[[float], object] = lambda _: None) -> None:
        """`report` hears the share that is done, and can stop it all by raising."""
        with book.together():
            for cell, old, _ in self.changes:
                if book.get(cell) != old:
                    raise BadCell(f"{book.describe(cell)} has changed meanwhile. Import again.")
            courses = book.add_sheets(
                COURSE, (new.name for new in self.new_names if new.table == COURSE)
            )
            for table_id, name in self.new_names:
                if (courses[name] if table_id == COURSE else book.add_name(table_id, name)) != name:
                    raise BadCell(f"{name} has been added meanwhile. Import again.")
            for done in range(0, len(self.changes), _CELLS_PER_REPORT):
                report(done / len(self.changes))
                book.put_all(
                    {cell: new for cell, _, new in self.changes[done : done + _CELLS_PER_REPORT]}
                )


class Planner:
    """Gathers values and problems. Each `where` says, for a message, where a thing was written."""

    def __init__(self, book: ChartBook) -> None:
        self.book = book
        self._values: dict[Cell, tuple[str, str]] = {}
        self._new_names: dict[tuple[str, str], NewName] = {}
        self._rows: dict[str, NameMatcher] = {}
        self._problems: list[str] = []
        self._left_out: list[str] = []
        self._taken = 0

    def refuse(self, where: str, problem: str) -> None:
        letters = (letter if letter.isprintable() else " " for letter in f"{where}: {problem}")
        self._problems.append("".join(letters))
        if len(self._problems) >= MOST_PROBLEMS:
            raise BadCells(self._problems)

    def leave_out(self, what: str) -> None:
        if len(self._left_out) < MOST_PROBLEMS:
            self._left_out.append(what)

    def sheet(self, family: str, name: str, where: str) -> str | None:
        """The table id of a family's sheet, which may be a new one."""
        known = self.book.known_name(family, name) or self._new_name(family, name, where)
        return known and sheet_id(family, known)

    def known_row(self, table_id: str, name: str) -> str | None:
        if table_id not in self._rows:
            self._rows[table_id] = row_names(self.book.table(table_id))
        return self._rows[table_id].find(name)

    def row(self, table_id: str, name: str, where: str) -> str | None:
        """The id of a row, which may be a new one."""
        if (known := self.known_row(table_id, name)) is not None:
            return known
        table = self.book.charts.table(table_id)
        if name.casefold() in _SUMS:
            self.leave_out(f"“{name}” ({where})")
        elif not table.open:
            rows = ", ".join(row.label for row in table.rows)
            self.refuse(where, f"{table.title} has no row “{name[:40]}”. Its rows are {rows}.")
        elif pairs_behind(name):
            self.refuse(where, f"“{name}” looks like a date. Name the row like “10-30 yards”.")
        else:
            return self._new_name(table_id, name, where)
        return None

    def take(self, cell: Cell, text: str, where: str) -> None:
        self._taken += 1
        if self._taken > MOST_CELLS:
            raise BadCell(f"An import takes at most {MOST_CELLS:,} cells.")
        try:
            value = self._parse(cell, text)
        except BadCell as problem:
            self.refuse(f"{where} ({self.book.describe(cell)})", str(problem))
            return
        first, first_where = self._values.setdefault(cell, (value, where))
        if first != value:
            clash = f"It is {value} here but {first} at {first_where}."
            self.refuse(f"{where} ({self.book.describe(cell)})", clash)

    def finish(self) -> Plan:
        changes = []
        for cell, (value, _) in self._values.items():
            old = self.book.get(cell)
            if old is None or old.text != value:
                changes.append(Change(cell, old, value))
        self._check_stroke_indexes(changes)
        if self._problems:
            raise BadCells(self._problems)
        unchanged = len(self._values) - len(changes)
        new_names = tuple(self._new_names.values())
        return Plan(tuple(changes), new_names, unchanged, tuple(self._left_out))

    def _new_name(self, table_id: str, name: str, where: str) -> str | None:
        name = " ".join(name.split())
        try:
            check_name(name, LONGEST_SHEET_NAME)
        except CompanionError as problem:
            self.refuse(where, str(problem))
            return None
        table = self.book.charts.table(table_id)
        spelling = name.casefold() if table.family else row_meaning(table, name) or loosely(name)
        new = self._new_names.setdefault((table_id, spelling), NewName(table_id, name))
        if len(self._new_names) > MOST_NEW_NAMES:
            raise BadCell(f"An import adds at most {MOST_NEW_NAMES:,} rows and sheets.")
        return new.name

    def _parse(self, cell: Cell, text: str) -> str:
        try:
            return self.book.parse(cell, text)
        except BadCell:
            values = {self._value_or_none(cell, each) for each in _as_first_typed(text)} - {None}
            current = self.book.get(cell)
            if current and current.text in values:
                return current.text
            if len(values) == 1:
                return str(values.pop())
            raise

    def _value_or_none(self, cell: Cell, text: str) -> str | None:
        try:
            return self.book.parse(cell, text)
        except BadCell:
            return None

    def _check_stroke_indexes(self, changes: Sequence[Change]) -> None:
        for cell, _, index in changes:
            if cell.row != INDEX or cell.table.partition(":")[0] != COURSE:
                continue
            for other in self.book.charts.table(cell.table).cells_of(INDEX):
                held = self._values.get(other) or self.book.get(other)
                if other != cell and held and held[0] == index:
                    where = f"{self._values[cell][1]} ({self.book.describe(cell)})"
                    self.refuse(where, f"Hole {other.column} has stroke index {index} too.")
                    break


def plan_pasted(book: ChartBook, first: Cell, text: str) -> Plan:
    """Values for one row from a cell onwards: a column or a row copied from a spreadsheet.

    An empty line, or nothing between two tabs, passes over a cell. Two columns are the rolls,
    lines or holes, and their values.
    """
    table, planner = book.charts.table(first.table), Planner(book)
    if first not in table.cells_of(first.row):
        raise BadCell(f"{table.title} has no {table.column_word or 'column'} “{first.column}”.")
    for column, value, where in pasted_values(table, first, text):
        planner.take(first._replace(column=column), value, where)
    return planner.finish()


def _as_first_typed(text: str) -> list[str]:
    """What a spreadsheet may have been given, to end up showing this."""
    if len(text) > 40:
        return []
    typed = [normalize("NFKC", text).lstrip("'="), re.sub(r"^\(([0-9.,]+)\)$", r"-\1", text)]
    return typed + [f"{one}{joint}{other}" for one, other in pairs_behind(text) for joint in "-/"]
