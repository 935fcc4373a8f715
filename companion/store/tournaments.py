"""Tournaments: their terms, their fields, and which round holds each golfer's card of a day."""

from collections.abc import Iterable, Sequence
from datetime import date
from decimal import Decimal
from typing import NamedTuple

import msgspec

from companion.golf.errors import CompanionError, Damaged
from companion.scoring.tournaments.event import Terms
from companion.store.database import Database

_read_terms = msgspec.json.Decoder(Terms).decode


class StoredTournament(NamedTuple):
    id: int
    begun_on: date
    terms: Terms
    golfers: int


class FieldEntry(NamedTuple):
    number: int
    name: str
    handicap: Decimal | None
    withdrawn_on: int | None


class Start(NamedTuple):
    """A golfer's seat in a round."""

    tournament: int
    golfer: int
    day: int
    round_id: int
    seat: int


class StoredTournaments:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create(self, terms: Terms, begun_on: date) -> int:
        sql = "INSERT INTO tournaments (begun_on, terms) VALUES (?, ?) RETURNING id"
        return int(self._database.query(sql, begun_on.isoformat(), _as_json(terms))[0][0])

    def set_terms(self, tournament: int, terms: Terms) -> None:
        sql = "UPDATE tournaments SET terms = ? WHERE id = ?"
        self._database.query(sql, _as_json(terms), tournament)

    def delete(self, tournament: int) -> None:
        """Its rounds stay, as ordinary ones."""
        self._database.query("DELETE FROM tournaments WHERE id = ?", tournament)

    def get(self, tournament: int) -> StoredTournament:
        found = self._select("WHERE id = ?", tournament)
        if not found:
            raise CompanionError(f"There is no tournament {tournament}.")
        return found[0]

    def every(self) -> list[StoredTournament]:
        """The newest first."""
        return self._select("ORDER BY id DESC")

    def latest(self) -> int | None:
        [(tournament,)] = self._database.query(
            "SELECT coalesce((SELECT tournament FROM starts ORDER BY round DESC LIMIT 1), max(id))"
            " FROM tournaments"
        )
        return int(tournament) if tournament else None

    def enter(self, tournament: int, name: str, key: str, handicap: Decimal | None) -> None:
        self._database.query(
            "INSERT INTO entries (tournament, number, name, key, handicap)"
            " SELECT ?1, count(*), ?2, ?3, ?4 FROM entries WHERE tournament = ?1",
            tournament,
            name,
            key,
            None if handicap is None else str(handicap),
        )

    def entries(self, tournament: int) -> list[FieldEntry]:
        rows = self._database.query(
            "SELECT number, name, handicap, withdrawn_on FROM entries"
            " WHERE tournament = ? ORDER BY number",
            tournament,
        )
        return [
            FieldEntry(number, name, None if handicap is None else Decimal(handicap), withdrawn_on)
            for number, name, handicap, withdrawn_on in rows
        ]

    def withdraw(self, tournament: int, golfer: int) -> None:
        self._withdraw("tournament = ? AND number = ?", tournament, golfer)

    def reinstate(self, tournament: int, golfer: int) -> None:
        sql = "UPDATE entries SET withdrawn_on = NULL WHERE tournament = ? AND number = ?"
        self._database.query(sql, tournament, golfer)

    def withdraw_everywhere(self, key: str) -> None:
        self._withdraw("key = ?", key)

    def rename_everywhere(self, key: str, name: str, new_key: str) -> None:
        """Refused if that would enter one golfer twice."""
        shared = self._database.query(
            "SELECT tournament FROM entries WHERE key IN (?, ?)"
            " GROUP BY tournament HAVING count(*) > 1",
            key,
            new_key,
        )
        if shared:
            title = self.get(shared[0][0]).terms.name
            raise CompanionError(f"“{name}” is another golfer in the tournament “{title}”.")
        sql = "UPDATE entries SET name = ?, key = ? WHERE key = ?"
        self._database.query(sql, name, new_key, key)

    def add_start(self, start: Start) -> None:
        sql = "INSERT INTO starts (tournament, golfer, day, round, seat) VALUES (?, ?, ?, ?, ?)"
        self._database.query(sql, *start)

    def starts(self, tournament: int) -> list[Start]:
        """In the order that their rounds were begun."""
        return self._starts("tournament = ?", tournament)

    def starts_in(self, round_id: int) -> list[Start]:
        """None unless the round is part of a tournament."""
        return self._starts("round = ?", round_id)

    def rounds_noting(self, round_ids: Iterable[int], key: str) -> list[int]:
        """Those whose journal may hold a note, oldest first. It spares decoding the others."""
        round_ids = list(round_ids)
        for round_id in round_ids:
            self._database.check_part("steps", round_id)
        rows = self._database.query(
            "SELECT value FROM json_each(?)"
            " WHERE EXISTS (SELECT 1 FROM steps WHERE round = value AND instr(step, ?))"
            " ORDER BY value",
            _as_json(round_ids),
            f'"fact":"noted","key":{_as_json(key)}',
        )
        return [round_id for (round_id,) in rows]

    def _withdraw(self, condition: str, *values: object) -> None:
        """From the day after their last finished round, so that those cards still count."""
        finished = (
            "SELECT count(*) FROM starts JOIN rounds ON id = round"
            " WHERE starts.tournament = entries.tournament AND golfer = number AND finish_order"
        )
        simulated = (
            "SELECT count(*) FROM simulated_days WHERE tournament = entries.tournament"
            " AND json_type(scores, '$.cards.' || number) IS NOT NULL"
        )
        self._database.query(
            "UPDATE entries"
            f" SET withdrawn_on = coalesce(withdrawn_on, 1 + ({finished}) + ({simulated}))"
            f" WHERE {condition}",
            *values,
        )

    def _starts(self, condition: str, value: int) -> list[Start]:
        columns = "tournament, golfer, day, round, seat"
        sql = f"SELECT {columns} FROM starts WHERE {condition} ORDER BY round, seat"
        return [Start(*row) for row in self._database.query(sql, value)]

    def _select(self, condition: str, *values: object) -> list[StoredTournament]:
        golfers = "SELECT count(*) FROM entries WHERE tournament = id"
        sql = f"SELECT id, begun_on, terms, ({golfers}) FROM tournaments {condition}"
        try:
            return [
                StoredTournament(number, date.fromisoformat(day), _read_terms(terms), golfers)
                for number, day, terms, golfers in self._database.query(sql, *values)
            ]
        except ValueError as error:
            raise Damaged(f"The record of a tournament is damaged: {error}.") from error


def _as_json(value: Terms | Sequence[int] | str) -> str:
    return msgspec.json.encode(value).decode()
