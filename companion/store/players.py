"""The players, known by name whatever its capitals, and their starting handicaps."""

from collections.abc import Iterable
from decimal import Decimal

from companion.golf.errors import CompanionError
from companion.golf.names import is_legible, name_key, tidy_name
from companion.golf.setup import check_name
from companion.store.contestants import Contestants
from companion.store.database import Database
from companion.store.tournaments import StoredTournaments

_ID = "SELECT id FROM players WHERE key = ?"


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._tournaments = StoredTournaments(database)

    def names(self, game: str | None = None) -> list[str]:
        """The most recent first. With a game, only those who have a book in it.

        Those who have played only in tournaments come last, or one field would bury the family.
        """
        seated = "SELECT 1 FROM seats WHERE player = players.id"
        only_in_tournaments = (
            f"EXISTS ({seated})"
            f" AND NOT EXISTS ({seated} AND seats.round NOT IN (SELECT round FROM starts))"
        )
        has_book = (
            "EXISTS (SELECT 1 FROM seats JOIN rounds ON rounds.id = round WHERE player = players.id"
            " AND game = ?1 AND finish_order AND NOT practice)"
            " OR id IN (SELECT player FROM starting_handicaps WHERE game = ?1)"
        )
        sql = (
            f"SELECT name FROM players WHERE ?1 IS NULL OR {has_book}"
            f" ORDER BY {only_in_tournaments}, seen DESC"
        )
        return [name for (name,) in self._database.query(sql, game)]

    def spelt(self, name: str) -> str | None:
        """A known player's name as the book spells it."""
        if not is_legible(name_key(name)):
            return None
        found = self._database.query("SELECT name FROM players WHERE key = ?", name_key(name))
        return str(found[0][0]) if found else None

    def require(self, name: str) -> str:
        spelt = self.spelt(name)
        if spelt is None:
            raise CompanionError(f"There is no player {_quoted(name)}.")
        return spelt

    def add(self, name: str) -> str:
        """Make a player the most recent, creating them if need be, and return their name."""
        check_name(name)
        [(spelt,)] = self._database.query(
            "INSERT INTO players (name, key, seen)"
            " VALUES (?, ?, (SELECT coalesce(max(seen), 0) + 1 FROM players))"
            " ON CONFLICT (key) DO UPDATE SET seen = excluded.seen RETURNING name",
            tidy_name(name),
            name_key(name),
        )
        self._database.query(f"DELETE FROM professionals WHERE player = ({_ID})", name_key(name))
        return str(spelt)

    def professionals(self) -> list[str]:
        """Players who belong to a tour, until `add` makes them one of the family."""
        sql = "SELECT name FROM players JOIN professionals ON id = player ORDER BY key"
        return [name for (name,) in self._database.query(sql)]

    def is_professional(self, name: str) -> bool:
        sql = f"SELECT 1 FROM professionals WHERE player = ({_ID})"
        return bool(self._database.query(sql, name_key(name)))

    def set_professional(self, names: Iterable[str]) -> None:
        for name in names:
            self._database.query(f"INSERT OR IGNORE INTO professionals {_ID}", name_key(name))

    def count_rounds(self, name: str) -> int:
        sql = (
            "SELECT count(*) FROM seats JOIN rounds ON id = round WHERE player = ? AND NOT practice"
        )
        return int(self._database.query(sql, self._id(name))[0][0])

    def rename(self, name: str, new_name: str) -> None:
        check_name(new_name)
        with self._database.transaction():
            player, taken = self._id(name), self.spelt(new_name)
            if taken and self._id(taken) != player:
                raise CompanionError(f"There is already a player “{taken}”. Merge them instead.")
            self._write_on_cards(player, tidy_name(new_name))
            sql = "UPDATE players SET name = ?, key = ? WHERE id = ?"
            self._database.query(sql, tidy_name(new_name), name_key(new_name), player)

    def merge(self, name: str, into: str) -> None:
        """Give one player's rounds to another, whose own starting handicaps prevail."""
        with self._database.transaction():
            player, kept = self._id(name), self._id(into)
            if player == kept:
                raise CompanionError("A player cannot be merged with themselves.")
            self._write_on_cards(player, self.require(into))
            for table in ("seats", "starting_handicaps"):
                sql = f"UPDATE OR IGNORE {table} SET player = ? WHERE player = ?"
                self._database.query(sql, kept, player)
            self._database.query("DELETE FROM players WHERE id = ?", player)

    def remove(self, name: str) -> None:
        """Their books go, and the rounds that nobody else played. Others' cards keep the name."""
        with self._database.transaction():
            player = self._id(name)
            self._tournaments.withdraw_everywhere(name_key(name))
            self._database.query(
                "DELETE FROM rounds WHERE id IN (SELECT round FROM seats WHERE player = ?1)"
                " AND NOT EXISTS (SELECT 1 FROM seats WHERE round = id AND player != ?1)",
                player,
            )
            self._database.query("DELETE FROM players WHERE id = ?", player)

    def starting_handicap(self, name: str, game: str) -> Decimal | None:
        sql = (
            "SELECT handicap FROM starting_handicaps JOIN players ON id = player"
            " WHERE key = ? AND game = ?"
        )
        found = self._database.query(sql, name_key(name), game)
        return Decimal(found[0][0]) if found else None

    def set_starting_handicap(self, name: str, game: str, handicap: Decimal | None) -> None:
        if handicap is None:
            sql = "DELETE FROM starting_handicaps WHERE player = ? AND game = ?"
            self._database.query(sql, self._id(name), game)
        else:
            sql = "INSERT OR REPLACE INTO starting_handicaps VALUES (?, ?, ?)"
            self._database.query(sql, self._id(name), game, str(handicap))

    def _id(self, name: str) -> int:
        sql = "SELECT id FROM players WHERE name = ?"
        return int(self._database.query(sql, self.require(name))[0][0])

    def _write_on_cards(self, player: int, name: str) -> None:
        others = self._database.query(
            "SELECT played_on, json_extract(other.value, '$.name')"
            " FROM seats JOIN rounds ON rounds.id = round,"
            " json_each(setup, '$.players') AS other WHERE player = ? AND other.key != seat",
            player,
        )
        for played_on, other in others:
            if name_key(other) == name_key(name):
                raise CompanionError(f"“{other}” is already on their card of {played_on}.")
        [(key,)] = self._database.query("SELECT key FROM players WHERE id = ?", player)
        self._tournaments.rename_everywhere(key, name, name_key(name))
        Contestants(self._database).rename_everywhere(key, name)
        self._database.query(
            "UPDATE rounds SET setup = json_set(setup, '$.players[' || seat || '].name', ?)"
            " FROM seats WHERE round = id AND player = ?",
            name,
            player,
        )


def _quoted(name: str) -> str:
    return f"“{name}”" if is_legible(name) else ascii(name)
