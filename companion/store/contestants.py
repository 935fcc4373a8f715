"""The golfers of each knock-out and cup, whose names follow the players'."""

from typing import NamedTuple

from companion.golf.errors import CompanionError
from companion.golf.names import name_key
from companion.store.database import Database


class Contestant(NamedTuple):
    name: str
    team: int


class Contestants:
    def __init__(self, database: Database) -> None:
        self._database = database

    def enter(self, contest: int, name: str, team: int) -> None:
        self._database.query(
            "INSERT INTO contestants (contest, number, name, key, team)"
            " SELECT ?1, count(*), ?2, ?3, ?4 FROM contestants WHERE contest = ?1",
            contest,
            name,
            name_key(name),
            team,
        )

    def of(self, contest: int) -> list[Contestant]:
        """A golfer's number is their place in this list."""
        sql = "SELECT name, team FROM contestants WHERE contest = ? ORDER BY number"
        return [Contestant(*row) for row in self._database.query(sql, contest)]

    def clear(self, contest: int) -> None:
        self._database.query("DELETE FROM contestants WHERE contest = ?", contest)

    def rename_everywhere(self, key: str, name: str) -> None:
        """Refused if that would enter one golfer twice."""
        shared = self._database.query(
            "SELECT json_extract(terms, '$.name') FROM contestants JOIN contests ON id = contest"
            " WHERE key IN (?, ?) GROUP BY contest HAVING count(*) > 1",
            key,
            name_key(name),
        )
        if shared:
            raise CompanionError(f"“{name}” is another golfer in “{shared[0][0]}”.")
        sql = "UPDATE contestants SET name = ?, key = ? WHERE key = ?"
        self._database.query(sql, name, name_key(name), key)
