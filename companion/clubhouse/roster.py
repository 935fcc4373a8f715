"""The club's players: who they are, and adding, renaming, merging and removing them."""

from contextlib import ExitStack, closing
from decimal import Decimal

from companion.clubhouse.handicaps import Handicaps
from companion.golf.names import name_key
from companion.store.database import Database
from companion.store.players import Players
from companion.store.rounds import RoundLock, Rounds


class Roster:
    def __init__(self, database: Database, handicaps: Handicaps) -> None:
        self._database = database
        self._handicaps = handicaps
        self._players = Players(database)

    def names(self, game: str | None = None) -> list[str]:
        """The most recent first. With a game, only those who have a book in it.

        A tour's professionals are left out.
        """
        professionals = set(self._players.professionals())
        return [name for name in self._players.names(game) if name not in professionals]

    def professionals(self, game: str | None = None) -> list[str]:
        """Those of a tour whom a person has played, by name. `add` makes one a player.

        With a game, only those who have a book in it.
        """
        wanted = set(self._players.names(game))
        return [name for name in self._players.professionals() if name in wanted]

    def spelt(self, name: str) -> str | None:
        """The name as the book spells it, or None for a stranger."""
        return self._players.spelt(name)

    def require(self, name: str) -> str:
        return self._players.require(name)

    def count_rounds(self, name: str) -> int:
        return self._players.count_rounds(name)

    def starting_handicap(self, name: str, game: str) -> Decimal | None:
        return self._players.starting_handicap(name, game)

    def add(self, name: str) -> str:
        return self._players.add(name)

    def start_book(self, game: str, name: str, typed: str) -> str:
        """Set a starting handicap, adding a stranger who is given one. Returns the name."""
        with self._database.transaction():
            name = self.add(name) if typed and not self.spelt(name) else self.require(name)
            self._handicaps.set_starting(game, name, typed)
        return name

    def rename(self, name: str, new_name: str) -> None:
        self._players.rename(name, new_name)

    def merge(self, name: str, into: str) -> None:
        self._players.merge(name, into)

    def remove(self, name: str) -> None:
        """Refused while they are playing, since their round may go with them."""
        with ExitStack() as locks:
            for stored in Rounds(self._database).unfinished():
                if name_key(name) in (name_key(player.name) for player in stored.setup.players):
                    locks.enter_context(closing(RoundLock(self._database, stored.id)))
            self._players.remove(name)
