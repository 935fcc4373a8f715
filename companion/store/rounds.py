"""Stored rounds, and the journal of steps behind each."""

import fcntl
import uuid
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

import msgspec

from companion.golf.errors import CompanionError, Damaged, InUse, NotSaved
from companion.golf.journal import Step, facts_of, timeline
from companion.golf.names import name_key
from companion.golf.setup import Setup
from companion.scoring.card import Card
from companion.scoring.summary import Summary, summarise
from companion.store.database import Database
from companion.store.players import Players

_read_step = msgspec.json.Decoder(Step).decode
_read_setup = msgspec.json.Decoder(Setup).decode
_read_summary = msgspec.json.Decoder(Summary).decode


def _as_json(value: Setup | Step | Summary) -> str:
    return msgspec.json.encode(value).decode()


@dataclass(frozen=True)
class StoredRound:
    id: int
    played_on: date
    setup: Setup
    hole: int
    finished: bool
    summary: Summary
    """The card in brief, as of the latest step."""
    imported: bool


class Rounds:
    """Rounds are ordered by row, never by time: an offline Pi's clock is often wrong."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def create(
        self, setup: Setup, played_on: date, opening: Step, imported: bool = False, uid: str = ""
    ) -> int:
        """Its players are created too, unless it is only practice."""
        with self._database.transaction():
            [(round_id,)] = self._database.query(
                "INSERT INTO rounds"
                " (uid, game, practice, played_on, setup, hole, imported, summary)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
                # The letter keeps a spreadsheet from taking it for a number.
                uid or f"r{uuid.uuid4().hex}",
                setup.game,
                setup.practice,
                played_on.isoformat(),
                _as_json(setup),
                setup.holes[0],
                imported,
                _as_json(summarise(Card(setup, facts_of(opening.entries)))),
            )
            self.append(round_id, 0, opening)
            self._seat_players(round_id, setup)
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

    def last_played(self) -> int | None:
        """The round that last had a step at this table, finished or not."""
        sql = "SELECT round FROM steps JOIN rounds ON id = round WHERE NOT imported"
        found = self._database.query(f"{sql} ORDER BY steps.rowid DESC LIMIT 1")
        return found[0][0] if found else None

    def several(self, round_ids: Iterable[int]) -> list[StoredRound]:
        """Many rounds in one query, oldest first."""
        wanted = msgspec.json.encode(list(round_ids)).decode()
        return self._select("WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id", wanted)

    def finished_ids(self) -> list[int]:
        """The latest date first."""
        sql = "SELECT id FROM rounds WHERE finish_order ORDER BY played_on DESC, finish_order DESC"
        return [round_id for (round_id,) in self._database.query(sql)]

    def latest(self, game: str | None = None) -> StoredRound | None:
        """The last round begun at this table."""
        played_here = "game = coalesce(?, game) AND NOT imported"
        found = self._select(f"WHERE {played_here} ORDER BY id DESC LIMIT 1", game)
        return found[0] if found else None

    def latest_outside_tournaments(self, game: str | None = None) -> StoredRound | None:
        apart = "game = coalesce(?, game) AND NOT imported AND id NOT IN (SELECT round FROM starts)"
        found = self._select(f"WHERE {apart} ORDER BY id DESC LIMIT 1", game)
        return found[0] if found else None

    def recent(self, game: str, most: int = 30, practice_too: bool = True) -> list[StoredRound]:
        """The last rounds begun at this table outside tournaments, the latest first."""
        apart = "game = ? AND NOT imported AND id NOT IN (SELECT round FROM starts)"
        condition = f"WHERE {apart} AND (? OR NOT practice) ORDER BY id DESC LIMIT ?"
        return self._select(condition, game, practice_too, most)

    def any_played(self, game: str) -> bool:
        sql = "SELECT 1 FROM rounds WHERE game = ? AND NOT practice AND NOT imported LIMIT 1"
        return bool(self._database.query(sql, game))

    def uids(self) -> set[str]:
        return {uid for (uid,) in self._database.query("SELECT uid FROM rounds")}

    def set_date(self, round_id: int, played_on: date) -> None:
        sql = "UPDATE rounds SET played_on = ? WHERE id = ?"
        self._database.query(sql, played_on.isoformat(), round_id)

    def set_setup(self, round_id: int, setup: Setup) -> None:
        """Only for what changes no stroke in a replay."""
        self._database.query("UPDATE rounds SET setup = ? WHERE id = ?", _as_json(setup), round_id)

    def delete(self, round_id: int) -> None:
        self._database.query("DELETE FROM rounds WHERE id = ?", round_id)

    def steps(self, round_id: int) -> tuple[list[Step], int]:
        """Every step, and how many of them stand. The rest were undone and can be redone."""
        self._database.check_part("steps", round_id)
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

    def card(self, round_id: int) -> Card:
        steps, standing = self.steps(round_id)
        return Card(self.get(round_id).setup, facts_of(timeline(steps[:standing])))

    def note_progress(
        self, round_id: int, hole: int, finished: bool, card: Card | None = None
    ) -> None:
        """Belongs in the transaction of the step that changed the card."""
        next_in_order = "SELECT coalesce(max(finish_order), 0) + 1 FROM rounds"
        self._database.query(
            "UPDATE rounds SET hole = ?, summary = coalesce(?, summary),"
            f" finish_order = CASE WHEN ? THEN coalesce(finish_order, ({next_in_order})) END"
            " WHERE id = ?",
            hole,
            card and _as_json(summarise(card)),
            finished,
            round_id,
        )

    def rebuild_summaries(self) -> int:
        """Make every summary again from its round's facts, and say how many were out of step."""
        mended = 0
        with self._database.transaction():
            for round_id, setup, kept in self._database.query(
                "SELECT id, setup, summary FROM rounds"
            ):
                steps, standing = self.steps(round_id)
                card = Card(_read_setup(setup), facts_of(timeline(steps[:standing])))
                if (summary := _as_json(summarise(card))) != kept:
                    sql = "UPDATE rounds SET summary = ? WHERE id = ?"
                    self._database.query(sql, summary, round_id)
                    mended += 1
        return mended

    def _seat_players(self, round_id: int, setup: Setup) -> None:
        for seat, player in reversed(list(enumerate(setup.players))):
            if not setup.practice:
                Players(self._database).add(player.name)
            sql = (
                "INSERT INTO seats (round, seat, player) SELECT ?, ?, id FROM players WHERE key = ?"
            )
            self._database.query(sql, round_id, seat, name_key(player.name))

    def _select(self, condition: str, *values: object) -> list[StoredRound]:
        columns = "id, played_on, setup, hole, finish_order, summary, imported"
        rows = self._database.query(f"SELECT {columns} FROM rounds {condition}", *values)
        try:
            return [
                StoredRound(
                    round_id,
                    date.fromisoformat(day),
                    _read_setup(setup),
                    hole,
                    bool(order),
                    _read_summary(summary),
                    bool(imported),
                )
                for round_id, day, setup, hole, order, summary, imported in rows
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

    def close(self) -> None:
        self._file.close()
