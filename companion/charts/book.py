"""One game's chart book: the printed cells, under either the owner's or the practice set."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Literal, NamedTuple

from companion.charts.contents import LONGEST_SHEET_NAME as LONGEST_SHEET_NAME
from companion.charts.contents import Contents
from companion.charts.kinds import BadCell
from companion.charts.names import rows_meaning
from companion.charts.owner import OwnerCells as OwnerCells
from companion.charts.owner import PhotographedCell, Trust
from companion.charts.tables import (
    COURSE,
    INDEX,
    LENGTH,
    PAR,
    RATING,
    SLOPE,
    STANDARD_SLOPE,
    WHOLE_COURSE,
    ChartTable,
    sheet_id,
)
from companion.golf.journal import CellState
from companion.golf.prompts import Cell
from companion.golf.setup import ALL_HOLES, Hole


class Value(NamedTuple):
    text: str
    source: Literal["printed", "owner", "practice"]


class Completeness(NamedTuple):
    filled: int
    total: int


class CourseRating(NamedTuple):
    rating: Decimal | None
    """For eighteen holes or nine. None where the owner has given none, and par stands for it."""
    slope: int


class ChartBook(Contents):
    def get(self, cell: Cell) -> Value | None:
        """None for a blank cell, and for one that a photograph has left unsure."""
        if self._owner is None:
            if cell in self.charts.practice:
                return Value(self.charts.practice[cell], "practice")
        elif (typed := self._typed(self._owner, cell)) is not None:
            return Value(typed, "owner")
        elif implied := self._implied(cell):
            return Value(implied, "owner")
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

    def erase(self, cell: Cell) -> None:
        """Forget what the owner typed or photographed, which puts a printed cell back."""
        with self.together():
            self._writable().erase(self.as_kept(cell))
            if self._photographs:
                self._photographs.forget(self.as_kept(cell))

    def state_of(self, cell: Cell) -> CellState:
        if self._owner is None:
            return CellState()
        seen, typed = self.photographed(cell), self._owner.get(self.as_kept(cell))
        return CellState(typed, self._owner.was_skipped(cell), seen.trust.value if seen else None)

    def put_back(self, cell: Cell, left_as: CellState, earlier: CellState) -> None:
        """Return a cell to an earlier state, unless it has been given another value since."""
        if self._owner is None or self.state_of(cell).typed != left_as.typed:
            return
        kept = self.as_kept(cell)
        if earlier.typed is None:
            self._owner.erase(kept)
        else:
            self._owner.put(kept, earlier.typed)
        if earlier.skipped != left_as.skipped:
            (self._owner.skip if earlier.skipped else self._owner.unskip)(cell)
        if self._photographs and earlier.trust:
            self._photographs.set_trust(kept, Trust(earlier.trust))

    def take_back_name(self, table_id: str, name: str) -> None:
        """Remove a row or a sheet that was added, unless it has come to hold something."""
        if name not in self.names(table_id):
            return
        if self.charts.table(table_id).family:
            cells = list(self.table(sheet_id(table_id, name)).cells())
        else:
            cells = list(self.table(table_id).cells_of(name))
        if all(self.state_of(cell) == CellState() for cell in cells):
            self.remove_name(table_id, name)

    def why_unused(self, table_id: str, name: str) -> str | None:
        naming = self.charts.table(table_id).naming
        clash = naming.clash if naming else None
        return super().why_unused(table_id, name) or (clash(self, name) if clash else None)

    def blanks(self, cells: Iterable[Cell]) -> list[Cell]:
        return [cell for cell in self.ends.within(cells) if self.get(cell) is None]

    def progress(self, table: ChartTable) -> Completeness:
        cells = self.ends.within(table.cells())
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

    def question(self, cell: Cell) -> str:
        """What to ask a player who has the paper in front of them."""
        table = self.charts.table(cell.table)
        row = table.row(cell.row)
        return (row.question or table.question).format(
            sheet=self.charts.sheet_name,
            title=table.title,
            Row=row.label,
            row=row.label if row.label.isupper() else row.label[:1].lower() + row.label[1:],
            column=cell.column if cell.column.isdecimal() else cell.column.replace("-", " "),
        )

    def help_for(self, cell: Cell) -> str:
        table = self.charts.table(cell.table)
        return table.row(cell.row).help or table.note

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
        """A cell past the end of the owner's chart is not asked for either."""
        if self._owner is None:
            return False
        return self._owner.was_skipped(cell) or not self.ends.within([self.as_kept(cell)])

    def left_for_later(self) -> list[Cell]:
        """Skipped cells that are still blank: the most often met first, then the likeliest roll."""
        times_met = self._owner.skipped() if self._owner else {}
        return sorted(
            self._by_odds(self._to_type(times_met)), key=times_met.__getitem__, reverse=True
        )

    def _to_type(self, cells: Iterable[Cell]) -> list[Cell]:
        return [cell for cell in self.blanks(cells) if self.guess(cell) is None]

    def _by_odds(self, cells: list[Cell]) -> list[Cell]:
        odds = {name: _odds(self.charts.table(name)) for name in {cell.table for cell in cells}}
        return sorted(cells, key=lambda cell: -odds[cell.table].get(cell.column, Fraction(1)))

    def _implied(self, cell: Cell) -> str | None:
        imply = self.charts.implied.get(cell.table)
        return imply(self, cell) if imply and self.guess(cell) is None else None

    def _typed(self, owner: OwnerCells, cell: Cell) -> str | None:
        typed = owner.get(cell)
        if typed is None and (kept := self.as_kept(cell)) != cell:
            typed = owner.get(kept)
        if typed is None and cell.table in self.charts.named_tables:
            # A book may hold one row twice, as “4-6 ft” and as “4-6 Feet”.
            twins = rows_meaning(self.charts.table(cell.table), owner.names(cell.table), cell.row)
            return next(filter(None, (owner.get(cell._replace(row=row)) for row in twins)), None)
        return typed


def _odds(table: ChartTable) -> Mapping[str, Fraction]:
    """Each column's chance. A cell with none, such as a par, is certain to be needed."""
    if table.scheme:
        return table.scheme.odds()
    return {} if table.background else dict.fromkeys(table.columns, Fraction(1, len(table.columns)))
