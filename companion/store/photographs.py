"""One game's photographed cells, and where the owner has said that its headings belong."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import msgspec

from companion.charts.owner import Corners, PhotographedCell, Trust
from companion.charts.tables import sheet_id
from companion.golf.errors import NotSaved
from companion.golf.prompts import Cell
from companion.store.database import Database
from companion.store.pictures import PictureFolder

_THIS_CELL = "game = ? AND chart = ? AND row = ? AND col = ?"


class StoredPhotographs:
    def __init__(self, database: Database, game: str) -> None:
        self._database = database
        self._game = game

    def get(self, cell: Cell) -> PhotographedCell | None:
        sql = f"SELECT picture, corners, guess, trust FROM photographed_cells WHERE {_THIS_CELL}"
        for picture, corners, guess, trust in self._query(sql, *cell):
            points = msgspec.json.decode(corners, type=Corners)
            return PhotographedCell(picture, points, guess, Trust(trust))
        return None

    def put(self, cell: Cell, seen: PhotographedCell) -> None:
        corners = msgspec.json.encode(seen.corners).decode()
        self._query(
            "INSERT OR REPLACE INTO photographed_cells"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, (SELECT coalesce(max(id), 0) FROM rounds))",
            *(*cell, seen.picture, corners, seen.guess, seen.trust.value),
        )

    def unsure(self) -> list[Cell]:
        sql = "SELECT chart, row, col FROM photographed_cells WHERE game = ? AND trust IN (?, ?)"
        return [Cell(*row) for row in self._query(sql, Trust.UNSURE.value, Trust.DISPUTED.value)]

    def latest_rounds(self) -> dict[str, int]:
        """For each photographed table, the last round that was begun before its photograph."""
        sql = "SELECT chart, max(after_round) FROM photographed_cells WHERE game = ? GROUP BY chart"
        return dict(self._query(sql))

    def settle(self, cell: Cell) -> None:
        self.set_trust(cell, Trust.SETTLED)

    def set_trust(self, cell: Cell, trust: Trust) -> None:
        sql = f"UPDATE photographed_cells SET trust = '{trust}' WHERE {_THIS_CELL}"
        self._query(sql, *cell)

    def forget(self, cell: Cell) -> None:
        self._query(f"DELETE FROM photographed_cells WHERE {_THIS_CELL}", *cell)
        self._database.after_commit(self.drop_unused_pictures)

    def forget_name(self, table: str, name: str) -> None:
        """A row of `table`, or a sheet of it if it is a family."""
        where = "game = ? AND (chart = ? OR chart = ? AND row = ?)"
        sheet = sheet_id(table, name)
        self._query(f"DELETE FROM photographed_cells WHERE {where}", sheet, table, name)
        self._database.after_commit(self.drop_unused_pictures)

    def drop_unused_pictures(self) -> None:
        # The lock keeps this from a picture whose cells another process has yet to commit.
        with suppress(NotSaved), self._database.transaction():
            used = self._database.query("SELECT DISTINCT picture FROM photographed_cells")
            PictureFolder(self._database.folder).keep_only([name for (name,) in used])

    def answers(self) -> dict[str, str]:
        return dict(self._query("SELECT question, answer FROM placings WHERE game = ?"))

    def remember(self, answers: Mapping[str, str]) -> None:
        for question, answer in answers.items():
            self._query("INSERT OR REPLACE INTO placings VALUES (?, ?, ?)", question, answer)

    def _query(self, sql: str, *values: str) -> list[Any]:
        return self._database.query(sql, self._game, *values)
