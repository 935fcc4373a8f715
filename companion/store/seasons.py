"""Seasons, their events, and each tournament's result while nothing has changed it."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

import msgspec

from companion.golf.errors import CompanionError, Damaged
from companion.scoring.seasons.evenings import EventTerms
from companion.scoring.seasons.results import VERSION, EventResult
from companion.scoring.seasons.terms import SeasonTerms
from companion.store.database import Database


class StoredSeason(NamedTuple):
    id: int
    closed: bool
    terms: SeasonTerms
    events: int


class StoredEvent(NamedTuple):
    id: int
    played_on: date
    tournament: int | None
    terms: EventTerms


class Seated(NamedTuple):
    """A player in one of a day's rounds."""

    name: str
    round_id: int
    finished: bool
    shared_ball: bool
    tournament: int | None


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


class StoredSeasons:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create(self, terms: SeasonTerms) -> int:
        sql = "INSERT INTO seasons (terms) VALUES (?) RETURNING id"
        return int(self._database.query(sql, as_json(terms))[0][0])

    def set_terms(self, season: int, terms: SeasonTerms) -> None:
        self._database.query("UPDATE seasons SET terms = ? WHERE id = ?", as_json(terms), season)

    def set_closed(self, season: int, closed: bool) -> None:
        self._database.query("UPDATE seasons SET closed = ? WHERE id = ?", closed, season)

    def delete(self, season: int) -> None:
        self._database.query("DELETE FROM seasons WHERE id = ?", season)

    def get(self, season: int) -> StoredSeason:
        found = self._select("WHERE id = ?", season)
        if not found:
            raise CompanionError(f"There is no season {season}.")
        return found[0]

    def every(self) -> list[StoredSeason]:
        """Those still open first, and then the newest first."""
        return self._select("ORDER BY closed, id DESC")

    def add_event(self, season: int, day: date, tournament: int | None, terms: EventTerms) -> int:
        [(event,)] = self._database.query(
            "INSERT INTO season_events (season, played_on, tournament, terms)"
            " VALUES (?, ?, ?, ?) RETURNING id",
            season,
            day.isoformat(),
            tournament,
            as_json(terms),
        )
        return int(event)

    def set_event_terms(self, event: int, terms: EventTerms) -> None:
        sql = "UPDATE season_events SET terms = ? WHERE id = ?"
        self._database.query(sql, as_json(terms), event)

    def remove_event(self, event: int) -> None:
        self._database.query("DELETE FROM season_events WHERE id = ?", event)

    def events(self, season: int) -> list[StoredEvent]:
        """By date, and then in the order added."""
        rows = self._database.query(
            "SELECT id, played_on, tournament, terms FROM season_events"
            " WHERE season = ? ORDER BY played_on, id",
            season,
        )
        read = msgspec.json.Decoder(EventTerms).decode
        try:
            return [
                StoredEvent(event, date.fromisoformat(day), tournament, read(terms))
                for event, day, tournament, terms in rows
            ]
        except ValueError as error:
            raise Damaged(f"The record of a season is damaged: {error}.") from error

    def seated_on(self, game: str, day: date) -> list[Seated]:
        """Practice is left out, and so are a tour's professionals."""
        rows = self._database.query(
            "SELECT name, rounds.id, finish_order IS NOT NULL,"
            " json_extract(setup, '$.shared_ball'),"
            " (SELECT tournament FROM starts WHERE starts.round = rounds.id)"
            " FROM rounds JOIN seats ON seats.round = rounds.id JOIN players ON players.id = player"
            " WHERE played_on = ? AND game = ? AND NOT practice AND player NOT IN professionals"
            " ORDER BY rounds.id, seat",
            day.isoformat(),
            game,
        )
        return [Seated(*row) for row in rows]

    def days_played(self, game: str, season: int | None = None) -> dict[date, int]:
        """How many golfers finished a round on each day, the latest first.

        Rounds of the season's tournaments are left out.
        """
        rows = self._database.query(
            "SELECT played_on, count(DISTINCT player) FROM rounds JOIN seats ON round = id"
            " WHERE game = ? AND finish_order AND NOT practice AND player NOT IN professionals"
            " AND id NOT IN"
            " (SELECT round FROM starts JOIN season_events USING (tournament) WHERE season = ?)"
            " GROUP BY 1 ORDER BY 1 DESC",
            game,
            season,
        )
        return {date.fromisoformat(day): golfers for day, golfers in rows}

    def results(self, tournaments: Iterable[int]) -> dict[int, EventResult]:
        """Those that are stored. `stale_results` drops one as soon as it may be wrong."""
        rows = self._database.query(
            "SELECT tournament, result FROM tournament_results"
            " WHERE version = ? AND tournament IN (SELECT value FROM json_each(?))",
            VERSION,
            as_json(list(tournaments)),
        )
        read = msgspec.json.Decoder(EventResult).decode
        try:
            return {tournament: read(result) for tournament, result in rows}
        except ValueError as error:
            raise Damaged(f"The result of a tournament is damaged: {error}.") from error

    def without_results(self) -> list[int]:
        kept = "SELECT tournament FROM tournament_results WHERE version = ?"
        rows = self._database.query(f"SELECT id FROM tournaments WHERE id NOT IN ({kept})", VERSION)
        return [tournament for (tournament,) in rows]

    def keep_result(self, tournament: int, result: EventResult) -> None:
        sql = "INSERT OR REPLACE INTO tournament_results VALUES (?, ?, ?)"
        self._database.query(sql, tournament, VERSION, as_json(result))

    def _select(self, condition: str, *values: object) -> list[StoredSeason]:
        events = "SELECT count(*) FROM season_events WHERE season = seasons.id"
        sql = f"SELECT id, closed, terms, ({events}) FROM seasons {condition}"
        read = msgspec.json.Decoder(SeasonTerms).decode
        try:
            return [
                StoredSeason(season, bool(closed), read(terms), events)
                for season, closed, terms, events in self._database.query(sql, *values)
            ]
        except ValueError as error:
            raise Damaged(f"The record of a season is damaged: {error}.") from error
