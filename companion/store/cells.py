"""The cells, rows and sheets that the owner has typed for one game."""

from contextlib import AbstractContextManager

from companion.charts.tables import sheet_id
from companion.golf.names import is_legible
from companion.golf.prompts import Cell
from companion.store.database import Database

_THIS_CELL = "game = ? AND chart = ? AND row = ? AND col = ?"


class StoredCells:
    """What another process imports is seen at once."""

    def __init__(self, database: Database, game: str) -> None:
        self._database = database
        self._game = game
        self._folded: tuple[object, dict[str, str]] = (None, {})
        """A family's names in small letters, after the state of the database that they suit."""

    def get(self, cell: Cell) -> str | None:
        rows = self._query(f"SELECT value FROM cells WHERE {_THIS_CELL}", *cell)
        return rows[0][0] if rows else None

    def put(self, cell: Cell, value: str) -> None:
        self._query("INSERT OR REPLACE INTO cells VALUES (?, ?, ?, ?, ?)", *cell, value)

    def erase(self, cell: Cell) -> None:
        self._query(f"DELETE FROM cells WHERE {_THIS_CELL}", *cell)

    def names(self, table: str) -> list[str]:
        sql = "SELECT name FROM chart_names WHERE game = ? AND chart = ? ORDER BY rowid"
        return [name for (name,) in self._query(sql, table)]

    def sheet_named(self, family: str, name: str) -> str | None:
        if self._has_name(family, name):
            return name
        sql = "SELECT total_changes(), data_version FROM pragma_data_version"
        if (state := (family, self._database.query(sql))) != self._folded[0]:
            self._folded = state, {kept.casefold(): kept for kept in reversed(self.names(family))}
        found = self._folded[1].get(name.casefold())
        # A rollback takes names away without counting as a change.
        return found if found and self._has_name(family, found) else None

    def add_name(self, table: str, name: str) -> None:
        self._query("INSERT OR IGNORE INTO chart_names VALUES (?, ?, ?)", table, name)

    def remove_name(self, table: str, name: str) -> None:
        """A row of `table`, or a sheet of it if it is a family."""
        sheet = sheet_id(table, name)
        with self.together():
            for kept_in, column in (
                ("cells", "row"),
                ("skipped_cells", "row"),
                ("chart_names", "name"),
            ):
                where = f"game = ? AND (chart = ? OR chart = ? AND {column} = ?)"
                self._query(f"DELETE FROM {kept_in} WHERE {where}", sheet, table, name)

    def together(self) -> AbstractContextManager[None]:
        return self._database.transaction()

    def skip(self, cell: Cell) -> None:
        self._query(
            "INSERT INTO skipped_cells VALUES (?, ?, ?, ?, 1)"
            " ON CONFLICT DO UPDATE SET times = times + 1",
            *cell,
        )

    def unskip(self, cell: Cell) -> None:
        self._query(f"DELETE FROM skipped_cells WHERE {_THIS_CELL}", *cell)

    def was_skipped(self, cell: Cell) -> bool:
        return bool(self._query(f"SELECT times FROM skipped_cells WHERE {_THIS_CELL}", *cell))

    def skipped(self) -> dict[Cell, int]:
        rows = self._query("SELECT chart, row, col, times FROM skipped_cells WHERE game = ?")
        return {Cell(table, row, column): int(times) for table, row, column, times in rows}

    def _has_name(self, table: str, name: str) -> bool:
        sql = "SELECT name FROM chart_names WHERE game = ? AND chart = ? AND name = ?"
        return is_legible(name) and bool(self._query(sql, table, name))

    def _query(self, sql: str, *values: str) -> list[tuple[str, ...]]:
        return self._database.query(sql, self._game, *values)
