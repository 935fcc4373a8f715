"""Makes a round's digest from its journal: for a reader that finds none stored, or to keep."""

from companion.games import find_game
from companion.golf.journal import Entry, facts_of, timeline
from companion.golf.setup import Setup
from companion.round.throws import dice_of
from companion.scoring.dice import RoundDice
from companion.scoring.trails import Trails, trails_of
from companion.store.database import Database
from companion.store.digests import Digests
from companion.store.rounds import Rounds


class Digester:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._rounds, self._digests = Rounds(database), Digests(database)

    def trails(self, round_id: int) -> Trails:
        return _trails(*self._journal(round_id))

    def dice(self, round_id: int) -> RoundDice:
        return _dice(*self._journal(round_id))

    def keep(self, most: int) -> int:
        """Store the digests of the latest rounds that lack one, and say how many there were.

        It changes nothing that anyone sees, and makes statistics quick to open.
        """
        missing = self._digests.missing(most)
        for round_id in missing:
            with self._database.transaction():
                journal = self._journal(round_id)
                self._digests.keep(round_id, _trails(*journal), _dice(*journal))
        return len(missing)

    def _journal(self, round_id: int) -> tuple[Setup, list[Entry]]:
        steps, standing = self._rounds.steps(round_id)
        return self._rounds.get(round_id).setup, timeline(steps[:standing])


def _trails(setup: Setup, entries: list[Entry]) -> Trails:
    return trails_of(setup, facts_of(entries), find_game(setup.game).grounds)


def _dice(setup: Setup, entries: list[Entry]) -> RoundDice:
    return dice_of(find_game(setup.game), setup, entries)
