"""Where the owner's printed chart stops short of the app's table, so that the rest is not wanted.

Each end is kept as a name, "row|column", under "ends/" and its table's id. The column is the first
that the chart lacks, and an empty row stands for every row.
"""

from collections.abc import Iterable
from functools import cache

from companion.charts.owner import OwnerCells
from companion.charts.tables import Charts
from companion.golf.prompts import Cell

EVERY_ROW = ""


class ChartEnds:
    def __init__(self, charts: Charts, owner: OwnerCells | None) -> None:
        self._charts = charts
        self._owner = owner

    def of(self, table_id: str) -> dict[str, str]:
        """The first column that is missing, for each row that has an end."""
        names = self._owner.names(_key(table_id)) if self._owner else []
        return {row: column for row, _, column in (name.rpartition("|") for name in names)}

    def mark(self, table_id: str, row: str, first_missing: str | None) -> None:
        """None takes the end away."""
        if self._owner is None:
            return
        with self._owner.together():
            if old := self.of(table_id).get(row):
                self._owner.remove_name(_key(table_id), f"{row}|{old}")
            if first_missing:
                self._owner.add_name(_key(table_id), f"{row}|{first_missing}")

    def forget(self, table_id: str) -> None:
        for row in self.of(table_id):
            self.mark(table_id, row, None)

    def within(self, cells: Iterable[Cell]) -> list[Cell]:
        """Those that are on the owner's chart."""
        ends_of = cache(self.of)

        @cache
        def missing(table_id: str, row: str) -> tuple[str, ...]:
            first = ends_of(table_id).get(row) or ends_of(table_id).get(EVERY_ROW)
            columns = self._charts.table(table_id).columns_of(row) if first else ()
            return columns[columns.index(first) :] if first in columns else ()

        return [cell for cell in cells if cell.column not in missing(cell.table, cell.row)]


def _key(table_id: str) -> str:
    return f"ends/{table_id}"
