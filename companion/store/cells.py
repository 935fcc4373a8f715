"""The cells, rows and sheets that the owner has typed for one game."""

from contextlib import AbstractContextManager

from companion.charts.tables import sheet_id
from companion.golf.prompts import Cell
from companion.store.database import Database

_THIS_CELL = "game = ? AND chart = ? AND row = ? AND col = ?"


class StoredCells:
    """Nothing is cached, so what another process imports is seen at once."""

    def __init__(self, database: Database, game: str) -> None:
        self._database = database
        self._game = game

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

    def _query(self, sql: str, *values: str) -> list[tuple[str, ...]]:
        return self._database.query(sql, self._game, *values)
