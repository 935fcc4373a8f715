"""The stored rounds, for reading only."""

from companion.store.database import Database
from companion.store.rounds import Rounds, StoredRound

__all__ = ["RoundList", "StoredRound"]


class RoundList:
    def __init__(self, database: Database) -> None:
        self._rounds = Rounds(database)

    def get(self, round_id: int) -> StoredRound:
        return self._rounds.get(round_id)

    def unfinished(self) -> list[StoredRound]:
        """The one that was played last comes first."""
        return self._rounds.unfinished()

    def finished_ids(self) -> list[int]:
        """The latest first."""
        return self._rounds.finished_ids()

    def finished(self, most: int | None = None) -> list[StoredRound]:
        """The latest rounds, in the order that they were begun."""
        return self._rounds.several(self.finished_ids()[:most])

    def latest(self, game: str | None = None) -> StoredRound | None:
        """The round that was begun here last."""
        return self._rounds.latest(game)

    def last_played(self) -> int | None:
        return self._rounds.last_played()
