"""Stored rounds, and the journal of steps behind each."""

import fcntl
import uuid
from dataclasses import dataclass
from datetime import date

import msgspec

from companion.golf.errors import CompanionError
from companion.golf.journal import Step
from companion.golf.setup import Setup
from companion.store.database import Database
from companion.store.errors import Damaged, InUse, NotSaved

_read_step = msgspec.json.Decoder(Step).decode
_read_setup = msgspec.json.Decoder(Setup).decode


def _as_json(value: Setup | Step) -> str:
    return msgspec.json.encode(value).decode()


@dataclass(frozen=True)
class StoredRound:
    id: int
    played_on: date
    setup: Setup
    hole: int
    finished: bool


class Rounds:
    """Rounds are ordered by row, never by time: an offline Pi's clock is often wrong."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def create(self, setup: Setup, played_on: date, opening: Step) -> int:
        with self._database.transaction():
            [(round_id,)] = self._database.query(
                "INSERT INTO rounds (uid, game, practice, played_on, setup, hole)"
                " VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
                uuid.uuid4().hex,
                setup.game,
                setup.practice,
                played_on.isoformat(),
                _as_json(setup),
                setup.holes[0],
            )
            self.append(round_id, 0, opening)
        return int(round_id)

    def get(self, round_id: int) -> StoredRound:
        found = self._select("WHERE id = ?", round_id)
        if not found:
            raise CompanionError(f"There is no round {round_id}.")
        return found[0]

    def unfinished(self) -> list[StoredRound]:
        """The most recently played first."""
        last_step = "SELECT max(rowid) FROM steps WHERE round = id"
        return self._select(f"WHERE finish_order IS NULL ORDER BY ({last_step}) DESC")

    def latest(self, game: str | None = None) -> StoredRound | None:
        found = self._select("WHERE game = coalesce(?, game) ORDER BY id DESC LIMIT 1", game)
        return found[0] if found else None

    def any_played(self, game: str) -> bool:
        sql = "SELECT 1 FROM rounds WHERE game = ? AND NOT practice LIMIT 1"
        return bool(self._database.query(sql, game))

    def delete(self, round_id: int) -> None:
        self._database.query("DELETE FROM rounds WHERE id = ?", round_id)

    def steps(self, round_id: int) -> tuple[list[Step], int]:
        """Every step, and how many of them stand. The rest were undone and can be redone."""
        sql = "SELECT step, undone FROM steps WHERE round = ? ORDER BY number"
        rows = self._database.query(sql, round_id)
        try:
            return [_read_step(step) for step, _ in rows], sum(not undone for _, undone in rows)
        except msgspec.DecodeError as error:
            raise Damaged(f"The record of round {round_id} is damaged: {error}.") from error

    def append(self, round_id: int, number: int, step: Step) -> None:
        self._database.query("DELETE FROM steps WHERE round = ? AND undone", round_id)
        sql = "INSERT INTO steps (round, number, step) VALUES (?, ?, ?)"
        self._database.query(sql, round_id, number, _as_json(step))

    def stand_at(self, round_id: int, standing: int) -> None:
        """Undo or redo, so that the first `standing` steps stand."""
        sql = "UPDATE steps SET undone = NOT undone WHERE round = ? AND undone != (number >= ?)"
        self._database.query(sql, round_id, standing)

    def note_progress(self, round_id: int, hole: int, finished: bool) -> None:
        next_in_order = "SELECT coalesce(max(finish_order), 0) + 1 FROM rounds"
        self._database.query(
            "UPDATE rounds SET hole = ?,"
            f" finish_order = CASE WHEN ? THEN coalesce(finish_order, ({next_in_order})) END"
            " WHERE id = ?",
            hole,
            finished,
            round_id,
        )

    def _select(self, condition: str, *values: object) -> list[StoredRound]:
        sql = f"SELECT id, played_on, setup, hole, finish_order FROM rounds {condition}"
        try:
            return [
                StoredRound(id_, date.fromisoformat(day), _read_setup(setup), hole, bool(order))
                for id_, day, setup, hole, order in self._database.query(sql, *values)
            ]
        except ValueError as error:
            raise Damaged(f"The record of a round is damaged: {error}.") from error


class RoundLock:
    """One process at a time owns a round. The system lets go when that process dies."""

    def __init__(self, database: Database, round_id: int) -> None:
        path = database.folder / "locks" / f"round-{round_id}"
        try:
            path.parent.mkdir(exist_ok=True)
            self._file = path.open("a")
        except OSError as error:
            raise NotSaved(f"Cannot write in {database.folder}: {error.strerror}.") from error
        try:
            fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as error:
            self._file.close()
            raise InUse("This round is open in another copy of Golf Companion.") from error

    def release(self) -> None:
        self._file.close()
