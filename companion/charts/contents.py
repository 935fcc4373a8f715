"""A chart book's contents: its tables, with the rows and sheets that the owner has added."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from dataclasses import replace

from companion.charts.ends import ChartEnds
from companion.charts.kinds import BadCell
from companion.charts.names import loosely, row_meaning, rows_meaning
from companion.charts.owner import OwnerCells, OwnerPhotographs, SheetIndex
from companion.charts.tables import Charts, ChartTable, sheet_id
from companion.golf.prompts import Cell
from companion.golf.setup import check_name

LONGEST_SHEET_NAME = 40


class Contents:
    def __init__(
        self, charts: Charts, owner: OwnerCells | None, photographs: OwnerPhotographs | None = None
    ) -> None:
        """Without an owner's cells this is the practice set, which cannot be written in."""
        self.charts = charts
        self._owner = owner
        self._index = owner if isinstance(owner, SheetIndex) else None
        self.ends = ChartEnds(charts, owner)
        self._photographs = photographs

    @property
    def practice(self) -> bool:
        return self._owner is None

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

    def names(self, table_id: str) -> tuple[str, ...]:
        """A table's rows, or the names of a family's sheets."""
        added = self._owner.names(table_id) if self._owner else []
        return tuple(dict.fromkeys([*self._shipped_names(table_id), *added]))

    def known_name(self, table_id: str, name: str) -> str | None:
        """A row's id or a sheet's name as the book spells it, however it was typed."""
        table = self.charts.table(table_id)
        if table.family:
            return self._known_sheet(table_id, name)
        if name in (names := self.names(table_id)):
            return name
        if table.naming and row_meaning(table, name):
            return next(iter(rows_meaning(table, names, name)), None)
        spellings = [(known, known) for known in names] + [
            (label, row.id) for row in table.rows for label in (row.label, *row.also_called)
        ]
        wanted = loosely(name)
        return next((row for spelling, row in spellings if loosely(spelling) == wanted), None)

    def why_unused(self, table_id: str, name: str) -> str | None:
        """Why the rules could never use a new row of this name, with the form that they need."""
        table = self.charts.table(table_id)
        return table.naming.form if table.naming and row_meaning(table, name) is None else None

    def add_usable_name(self, table_id: str, name: str) -> str:
        """For a name being typed, which can be put right at once."""
        if not self.known_name(table_id, name) and (reason := self.why_unused(table_id, name)):
            raise BadCell(reason)
        return self.add_name(table_id, name)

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

    def add_sheets(self, family: str, names: Iterable[str]) -> dict[str, str]:
        """Add those that the book lacks, and map each name to the book's spelling."""
        spelt = {name: self.known_name(family, name) for name in names}
        added: dict[str, str] = {}
        for name in (name for name, known in spelt.items() if not known):
            check_name(tidy := " ".join(name.split()), LONGEST_SHEET_NAME)
            spelt[name] = added.setdefault(tidy.casefold(), tidy)
        for name in added.values():
            self._writable().add_name(family, name)
        return {name: known or name for name, known in spelt.items()}

    def was_added(self, table_id: str, name: str) -> bool:
        """Whether a row or a sheet is the owner's own."""
        return name not in self._shipped_names(table_id)

    def remove_name(self, table_id: str, name: str) -> None:
        """Remove a row or a sheet that the owner added, with its cells."""
        if not self.was_added(table_id, name):
            raise BadCell(f"{name} comes with the game, and cannot be removed.")
        with self.together():
            self._writable().remove_name(table_id, name)
            self.ends.mark(table_id, name, None)
            self.ends.forget(sheet_id(table_id, name))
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

    def as_kept(self, cell: Cell) -> Cell:
        """Rules may ask for `iron 5 rough` where the owner has named that row `Iron 5 Rough`."""
        family, _, sheet = cell.table.partition(":")
        table = next((each for each in self.charts.tables if each.id == family), None)
        if table and sheet:
            cell = cell._replace(table=sheet_id(family, self.known_name(family, sheet) or sheet))
        if table and table.open and all(row.id != cell.row for row in table.rows):
            cell = cell._replace(row=self.known_name(cell.table, cell.row) or cell.row)
        return cell

    def _known_sheet(self, family: str, name: str) -> str | None:
        listed = self._shipped_names(family) if self._index else self.names(family)
        if name in listed:
            return name
        tidy = " ".join(name.split())
        found = next((known for known in listed if known.casefold() == tidy.casefold()), None)
        return found or (self._index.sheet_named(family, tidy) if self._index else None)

    def _shipped_names(self, table_id: str) -> list[str]:
        table = self.charts.table(table_id)
        rows = [] if table.family else [row.id for row in table.rows]
        shipped = self.charts.practice_names if self.practice else self.charts.printed_names
        return rows + shipped.get(table_id, [])

    def _writable(self) -> OwnerCells:
        if self._owner is None:
            raise BadCell("The practice charts cannot be changed.")
        return self._owner
