"""Knock-outs and cups: their terms, and the round or the walkover that settles each match."""

from datetime import date
from typing import NamedTuple

import msgspec

from companion.golf.errors import CompanionError, Damaged
from companion.scoring.seasons.matches import ContestTerms, Pairing
from companion.store.database import Database
from companion.store.seasons import as_json


class StoredContest(NamedTuple):
    id: int
    season: int | None
    begun_on: date
    terms: ContestTerms


class Settled(NamedTuple):
    """A round, with the sides on its card that the match's two sides are. Or else a walkover."""

    round_id: int | None = None
    first_side: int = 0
    second_side: int = 1
    given_to: int = 0
    margin: str = ""
    """Of a match that was played without a card, such as "3 and 2"."""


class StoredContests:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create(self, terms: ContestTerms, season: int | None, begun_on: date) -> int:
        sql = "INSERT INTO contests (season, begun_on, terms) VALUES (?, ?, ?) RETURNING id"
        return int(self._database.query(sql, season, begun_on.isoformat(), as_json(terms))[0][0])

    def set_terms(self, contest: int, terms: ContestTerms) -> None:
        self._database.query("UPDATE contests SET terms = ? WHERE id = ?", as_json(terms), contest)

    def delete(self, contest: int) -> None:
        """Its rounds stay, as ordinary ones."""
        self._database.query("DELETE FROM contests WHERE id = ?", contest)

    def get(self, contest: int) -> StoredContest:
        found = self._select("WHERE id = ?", contest)
        if not found:
            raise CompanionError(f"There is no knock-out or cup {contest}.")
        return found[0]

    def every(self) -> list[StoredContest]:
        """The newest first."""
        return self._select("ORDER BY id DESC")

    def settled(self, contest: int) -> dict[tuple[int, Pairing], Settled]:
        """By the match's number and who played it, since a correction can change who is due."""
        rows = self._database.query(
            "SELECT number, pairing, round, first_side, second_side, given_to, margin"
            " FROM contest_matches WHERE contest = ? ORDER BY number",
            contest,
        )
        read = msgspec.json.Decoder(Pairing).decode
        return {(number, read(pairing)): Settled(*rest) for number, pairing, *rest in rows}

    def settle(self, contest: int, number: int, pairing: Pairing, how: Settled) -> None:
        sql = "INSERT OR REPLACE INTO contest_matches VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        self._database.query(sql, contest, number, as_json(pairing), *how)

    def unsettle(self, contest: int, number: int) -> None:
        sql = "DELETE FROM contest_matches WHERE contest = ? AND number = ?"
        self._database.query(sql, contest, number)

    def of_round(self, round_id: int) -> tuple[int, int] | None:
        """The contest and the number of the match that a round was played for."""
        sql = "SELECT contest, number FROM contest_matches WHERE round = ? ORDER BY contest"
        return next(iter(self._database.query(sql, round_id)), None)

    def rounds_with(self, game: str, practice: bool, players: int) -> list[int]:
        """Those of a game with at least so many players, the latest first."""
        rows = self._database.query(
            "SELECT id FROM rounds WHERE game = ? AND practice = ? AND NOT imported"
            " AND json_array_length(setup, '$.players') >= ? ORDER BY played_on DESC, id DESC",
            game,
            practice,
            players,
        )
        return [round_id for (round_id,) in rows]

    def _select(self, condition: str, *values: object) -> list[StoredContest]:
        sql = f"SELECT id, season, begun_on, terms FROM contests {condition}"
        read = msgspec.json.Decoder(ContestTerms).decode
        try:
            return [
                StoredContest(contest, season, date.fromisoformat(day), read(terms))
                for contest, season, day, terms in self._database.query(sql, *values)
            ]
        except ValueError as error:
            raise Damaged(f"The record of a knock-out or a cup is damaged: {error}.") from error
