"""What statistics need of each finished round, stored so that they need not read its journal.

A digest names the checksum of the steps that it was made from, so any later step makes it void.
"""

from collections.abc import Callable
from typing import TypeVar

import msgspec

from companion.golf.errors import Damaged
from companion.golf.names import name_key
from companion.scoring.dice import RoundDice
from companion.scoring.trails import Trails
from companion.store.database import Database

VERSION = 2
"""Raise this whenever the same journal would give another digest."""

Part = TypeVar("Part")

_STEPS = "(SELECT total FROM checksums WHERE name = 'steps' AND part = rounds.id)"
_ROUNDS = (
    "rounds LEFT JOIN round_digests"
    f" ON round_digests.round = rounds.id AND version = {VERSION}"
    f" AND steps_checksum = {_STEPS}"
)
# An imported card has no lies and no dice.
_PLAYED = "finish_order AND NOT practice AND NOT imported"


class Digests:
    def __init__(self, database: Database) -> None:
        self._database = database

    def trails(self, game: str, player: str) -> dict[int, tuple[int, Trails | None]]:
        """By round, the player's seat and everyone's trails. None where there is no digest."""
        rows = self._database.query(
            f"SELECT rounds.id, seat, trails FROM {_ROUNDS}"
            " JOIN seats ON seats.round = rounds.id JOIN players ON players.id = player"
            f" WHERE {_PLAYED} AND game = ? AND key = ?",
            game,
            name_key(player),
        )
        read = msgspec.json.Decoder(Trails).decode
        return {round_id: (seat, _read(read, trails)) for round_id, seat, trails in rows}

    def dice(self, game: str) -> dict[int, RoundDice | None]:
        sql = f"SELECT rounds.id, dice FROM {_ROUNDS} WHERE {_PLAYED} AND game = ?"
        read = msgspec.json.Decoder(RoundDice).decode
        return {round_id: _read(read, dice) for round_id, dice in self._database.query(sql, game)}

    def seats(self, game: str) -> dict[tuple[int, int], str]:
        """By round and seat, the name of each player who is still in the book."""
        rows = self._database.query(
            "SELECT round, seat, name FROM seats JOIN players ON players.id = player"
            f" JOIN rounds ON rounds.id = round WHERE {_PLAYED} AND game = ?",
            game,
        )
        return {(round_id, seat): name for round_id, seat, name in rows}

    def missing(self, most: int) -> list[int]:
        """The latest first."""
        sql = f"SELECT rounds.id FROM {_ROUNDS} WHERE {_PLAYED} AND version IS NULL"
        rows = self._database.query(f"{sql} ORDER BY rounds.id DESC LIMIT ?", most)
        return [round_id for (round_id,) in rows]

    def keep(self, round_id: int, trails: Trails, dice: RoundDice) -> None:
        """Belongs in the transaction that read the journal."""
        self._database.query(
            "INSERT OR REPLACE INTO round_digests"
            f" SELECT id, {VERSION}, {_STEPS}, ?, ? FROM rounds WHERE id = ?",
            msgspec.json.encode(trails).decode(),
            msgspec.json.encode(dice).decode(),
            round_id,
        )


def _read(decode: Callable[[str], Part], stored: str | None) -> Part | None:
    try:
        return None if stored is None else decode(stored)
    except ValueError as error:
        raise Damaged(f"The statistics of a round are damaged: {error}.") from error
