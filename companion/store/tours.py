"""The computer's golfers and their cards, which are kept apart from every played round."""

from typing import TypeVar

import msgspec

from companion.golf.errors import Damaged
from companion.scoring.tournaments.tour import SimulatedDay, Tour
from companion.store.database import Database

_Record = TypeVar("_Record", Tour, SimulatedDay)


class StoredTours:
    """A whole day is one row, so that a season of big fields opens quickly."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, tournament: int) -> Tour | None:
        """None unless a golfer has been given an average."""
        found = self._database.query("SELECT tour FROM tours WHERE tournament = ?", tournament)
        return _read(found[0][0], Tour) if found else None

    def put(self, tournament: int, tour: Tour) -> None:
        sql = "INSERT OR REPLACE INTO tours (tournament, tour) VALUES (?, ?)"
        self._database.query(sql, tournament, _as_json(tour))

    def days(self, tournament: int) -> dict[int, SimulatedDay]:
        sql = "SELECT day, scores FROM simulated_days WHERE tournament = ? ORDER BY day"
        rows = self._database.query(sql, tournament)
        return {day: _read(scores, SimulatedDay) for day, scores in rows}

    def put_day(self, tournament: int, day: int, simulated: SimulatedDay) -> None:
        if not simulated.cards:
            self.delete_day(tournament, day)
            return
        sql = "INSERT OR REPLACE INTO simulated_days (tournament, day, scores) VALUES (?, ?, ?)"
        self._database.query(sql, tournament, day, _as_json(simulated))

    def delete_day(self, tournament: int, day: int) -> None:
        sql = "DELETE FROM simulated_days WHERE tournament = ? AND day = ?"
        self._database.query(sql, tournament, day)


def _read(text: str, kind: type[_Record]) -> _Record:
    try:
        return msgspec.json.decode(text, type=kind)
    except ValueError as error:
        raise Damaged(f"The record of a tournament is damaged: {error}.") from error


def _as_json(value: Tour | SimulatedDay) -> str:
    return msgspec.json.encode(value).decode()
