"""One game's chart book: the printed cells, under either the owner's or the practice set."""

from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from typing import Literal, NamedTuple

from companion.charts.kinds import BadCell
from companion.charts.names import loosely
from companion.charts.owner import OwnerCells as OwnerCells
from companion.charts.owner import OwnerPhotographs, PhotographedCell
from companion.charts.tables import (
    COURSE,
    INDEX,
    LENGTH,
    PAR,
    RATING,
    SLOPE,
    STANDARD_SLOPE,
    WHOLE_COURSE,
    Charts,
    ChartTable,
    sheet_id,
)
from companion.golf.prompts import Cell
from companion.golf.setup import ALL_HOLES, Hole, check_name

LONGEST_SHEET_NAME = 40


class Value(NamedTuple):
    text: str
    source: Literal["printed", "owner", "practice"]


class Completeness(NamedTuple):
    filled: int
    total: int


class CourseRating(NamedTuple):
    rating: Decimal | None
    """For all eighteen holes. None where the owner has given none, and par stands for it."""
    slope: int


class ChartBook:
    def __init__(
        self, charts: Charts, owner: OwnerCells | None, photographs: OwnerPhotographs | None = None
    ) -> None:
        """Without an owner's cells this is the practice set, which cannot be written in."""
        self.charts = charts
        self._owner = owner
        self._photographs = photographs

    @property
    def practice(self) -> bool:
        return self._owner is None

    def get(self, cell: Cell) -> Value | None:
        """None for a blank cell, and for one that a photograph has left unsure."""
        if self._owner is None:
            if cell in self.charts.practice:
                return Value(self.charts.practice[cell], "practice")
        elif (typed := self._typed(self._owner, cell)) is not None:
            return Value(typed, "owner")
        printed = self.charts.printed.get(cell)
        return None if printed is None else Value(printed, "printed")

    def photographed(self, cell: Cell) -> PhotographedCell | None:
        return self._photographs.get(self.as_kept(cell)) if self._photographs else None

    def guess(self, cell: Cell) -> str | None:
        """What an unsure cell may say, perhaps nothing. None for any other cell."""
        seen = self.photographed(cell)
        return seen.guess if seen and seen.unsure else None

    def unsure_cells(self) -> list[Cell]:
        """The likeliest roll first."""
        return self._by_odds(self._photographs.unsure() if self._photographs else [])

    def parse(self, cell: Cell, text: str) -> str:
        table = self.charts.table(cell.table)
        if cell.column not in table.columns_of(cell.row):
            raise BadCell(f"{table.title} has no {table.column_word} “{cell.column}”.")
        return table.kind_of(cell.row).parse(text)

    def put(self, cell: Cell, text: str) -> None:
        self.put_all({cell: text})

    def put_all(self, texts: Mapping[Cell, str]) -> None:
        """Keep all of these values, or none."""
        values = {cell: self.parse(cell, text) for cell, text in texts.items()}
        with self.together():
            self.add_rows_of(values)
            for cell, value in values.items():
                kept = self.as_kept(cell)
                if value == self.charts.printed.get(kept):
                    self._writable().erase(kept)
                else:
                    self._writable().put(kept, value)
                if self._photographs:
                    self._photographs.settle(kept)

    def add_rows_of(self, cells: Iterable[Cell]) -> None:
        """Add any row or sheet of these cells that the book lacks."""
        for table_id, row in dict.fromkeys((cell.table, cell.row) for cell in cells):
            family, _, sheet = table_id.partition(":")
            if sheet:
                table_id = sheet_id(family, self.add_name(family, sheet))
            self.add_name(table_id, row)

    def together(self) -> AbstractContextManager[None]:
        """Whatever is written inside is kept whole or not at all."""
        return self._writable().together()

    def erase(self, cell: Cell) -> None:
        """Forget what the owner typed or photographed, which puts a printed cell back."""
        with self.together():
            self._writable().erase(self.as_kept(cell))
            if self._photographs:
                self._photographs.forget(self.as_kept(cell))

    def names(self, table_id: str) -> tuple[str, ...]:
        """A table's rows, or the names of a family's sheets."""
        added = self._owner.names(table_id) if self._owner else []
        return tuple(dict.fromkeys([*self._shipped_names(table_id), *added]))

    def known_name(self, table_id: str, name: str) -> str | None:
        """A row's id or a sheet's name as the book spells it, however it was typed."""
        names, table = self.names(table_id), self.charts.table(table_id)
        if name in names:
            return name
        if table.family:
            wanted = " ".join(name.split()).casefold()
            return next((known for known in names if known.casefold() == wanted), None)
        spellings = [(known, known) for known in names] + [
            (row.label, row.id) for row in table.rows
        ]
        wanted = loosely(name)
        return next((row for spelling, row in spellings if loosely(spelling) == wanted), None)

    def add_name(self, table_id: str, name: str) -> str:
        """Add a row or a sheet, and return it as the book spells it."""
        if known := self.known_name(table_id, name):
            return known
        table = self.charts.table(table_id)
        name = " ".join(name.split())
        if not (table.open or table.family):
            raise BadCell(f"{table.title} takes no more rows.")
        check_name(name, LONGEST_SHEET_NAME)
        self._writable().add_name(table_id, name)
        return name

    def was_added(self, table_id: str, name: str) -> bool:
        """Whether a row or a sheet is the owner's own."""
        return name not in self._shipped_names(table_id)

    def remove_name(self, table_id: str, name: str) -> None:
        """Remove a row or a sheet that the owner added, with its cells."""
        if not self.was_added(table_id, name):
            raise BadCell(f"{name} comes with the game, and cannot be removed.")
        with self.together():
            self._writable().remove_name(table_id, name)
            if self._photographs:
                self._photographs.forget_name(table_id, name)

    def table(self, table_id: str) -> ChartTable:
        """A table with the owner's rows too."""
        table = self.charts.table(table_id)
        if table.family:
            return table
        return replace(table, rows=tuple(map(table.row, self.names(table_id))))

    def tables(self) -> list[ChartTable]:
        """Every table, with a family's sheets in its place."""
        ids: list[str] = []
        for table in self.charts.tables:
            sheets = (sheet_id(table.id, name) for name in self.names(table.id))
            ids += sheets if table.family else [table.id]
        return [self.table(table_id) for table_id in ids]

    def blanks(self, cells: Iterable[Cell]) -> list[Cell]:
        return [cell for cell in cells if self.get(cell) is None]

    def progress(self, table: ChartTable) -> Completeness:
        cells = table.cells()
        return Completeness(len(cells) - len(self.blanks(cells)), len(cells))

    def rest_of_row(self, cell: Cell) -> list[Cell]:
        """The other blank cells in a cell's row, but for those that a photograph holds."""
        columns = self.charts.table(cell.table).columns_of(cell.row)
        others = (cell._replace(column=column) for column in columns if column != cell.column)
        return self._to_type(others)

    def value_before(self, cell: Cell) -> str | None:
        """What is in the previous cell of the row, which a run of equal cells repeats."""
        row = self.charts.table(cell.table).cells_of(cell.row)
        value = self.get(row[row.index(cell) - 1]) if cell != row[0] else None
        return value.text if value else None

    def describe(self, cell: Cell) -> str:
        table = self.charts.table(cell.table)
        column = f"{table.column_word} {cell.column}".strip()
        parts = (table.title, table.row(cell.row).label, column)
        return " · ".join(parts[:2] if cell.column == WHOLE_COURSE else parts)

    def course_card(self, course: str) -> tuple[Hole, ...]:
        def number(row: str, hole: int) -> int | None:
            value = self.get(Cell(sheet_id(COURSE, course), row, str(hole)))
            return int(value.text) if value else None

        return tuple(
            Hole(number(PAR, hole), number(INDEX, hole), number(LENGTH, hole)) for hole in ALL_HOLES
        )

    def course_rating(self, course: str) -> CourseRating:
        sheet = sheet_id(COURSE, course)
        rating, slope = (self.get(Cell(sheet, row, WHOLE_COURSE)) for row in (RATING, SLOPE))
        return CourseRating(
            Decimal(rating.text) if rating else None, int(slope.text) if slope else STANDARD_SLOPE
        )

    def skip(self, cell: Cell) -> None:
        """Note that a player read this cell from the printed sheet."""
        if self._owner:
            self._owner.skip(cell)

    def was_skipped(self, cell: Cell) -> bool:
        return self._owner is not None and self._owner.was_skipped(cell)

    def left_for_later(self) -> list[Cell]:
        """Skipped cells that are still blank: the most often met first, then the likeliest roll."""
        times_met = self._owner.skipped() if self._owner else {}
        return sorted(
            self._by_odds(self._to_type(times_met)), key=times_met.__getitem__, reverse=True
        )

    def as_kept(self, cell: Cell) -> Cell:
        """Rules may ask for `iron 5 rough` where the owner has named that row `Iron 5 Rough`."""
        family, _, sheet = cell.table.partition(":")
        table = next((each for each in self.charts.tables if each.id == family), None)
        if table and sheet:
            cell = cell._replace(table=sheet_id(family, self.known_name(family, sheet) or sheet))
        if table and table.open and all(row.id != cell.row for row in table.rows):
            cell = cell._replace(row=self.known_name(cell.table, cell.row) or cell.row)
        return cell

    def _to_type(self, cells: Iterable[Cell]) -> list[Cell]:
        return [cell for cell in self.blanks(cells) if self.guess(cell) is None]

    def _by_odds(self, cells: list[Cell]) -> list[Cell]:
        """A cell that no roll picks, such as a par, is certain to be needed."""
        schemes = {cell.table: self.charts.table(cell.table).scheme for cell in cells}
        odds = {table: scheme.odds() if scheme else {} for table, scheme in schemes.items()}
        return sorted(cells, key=lambda cell: -odds[cell.table].get(cell.column, Fraction(1)))

    def _typed(self, owner: OwnerCells, cell: Cell) -> str | None:
        typed = owner.get(cell)
        if typed is None and (kept := self.as_kept(cell)) != cell:
            return owner.get(kept)
        return typed

    def _shipped_names(self, table_id: str) -> list[str]:
        table = self.charts.table(table_id)
        rows = [] if table.family else [row.id for row in table.rows]
        shipped = self.charts.practice_names if self.practice else self.charts.printed_names
        return rows + shipped.get(table_id, [])

    def _writable(self) -> OwnerCells:
        if self._owner is None:
            raise BadCell("The practice charts cannot be changed.")
        return self._owner
