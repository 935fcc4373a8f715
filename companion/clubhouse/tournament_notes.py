"""What a group takes over from earlier ones: the day's conditions, and each golfer's character."""

from collections.abc import Sequence
from contextlib import closing

from msgspec import structs

from companion.games import find_game
from companion.games.game import DAY, DRAWN, Game
from companion.golf.facts import Note, Noted, ToPlay
from companion.golf.journal import Entry, Step, facts_of, timeline
from companion.golf.setup import Setup
from companion.round.driver import Mismatch, Round, tee_position
from companion.scoring.tournaments.event import Terms
from companion.store.database import Database
from companion.store.rounds import RoundLock, Rounds
from companion.store.tournaments import Start, StoredTournaments


class SharedNotes:
    """The first group to settle a note settles it for all."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._rounds = Rounds(database)
        self._tournaments = StoredTournaments(database)

    def for_group(self, tournament: int, day: int, golfers: Sequence[int]) -> dict[str, Note]:
        terms = self._tournaments.get(tournament).terms
        game, starts = find_game(terms.setup.game), self._tournaments.starts(tournament)
        notes = {DRAWN: 1} | self._of_day(game, terms, starts, min(day, terms.rounds))
        for seat, golfer in enumerate(golfers):
            kept = self._of_golfer(game, [start for start in starts if start.golfer == golfer])
            if kept is not None:
                notes[f"{game.golfer_note} {seat}"] = kept
        return notes

    def catch_up(self, round_id: int) -> None:
        """Give a round left open the conditions that another group has settled meanwhile."""
        seated = self._tournaments.starts_in(round_id)
        if not seated or (stored := self._rounds.get(round_id)).finished:
            return
        tournament, setup = seated[0].tournament, stored.setup
        terms, game = self._tournaments.get(tournament).terms, find_game(setup.game)
        day = min(seated[0].day, terms.rounds)
        settled = self._of_day(game, terms, self._tournaments.starts(tournament), day)
        steps, standing = self._rounds.steps(round_id)
        entries = timeline(steps[:standing])
        own = setup.notes | _first_notes(entries)
        news = {key: value for key, value in settled.items() if key not in own}
        if not news:
            return
        setup, tee = structs.replace(setup, notes=setup.notes | news), tee_position(entries)
        with closing(RoundLock(self._database, round_id)), self._database.transaction():
            if not _replays(game, setup, entries):
                if _play_has_begun(entries[tee:]):
                    return
                # It stopped on the tee, at the very question that is now settled.
                self._rounds.append(round_id, standing, Step("", tee, ()))
            self._rounds.set_setup(round_id, setup)

    def _of_day(self, game: Game, terms: Terms, starts: list[Start], day: int) -> dict[str, Note]:
        rounds = {start.round_id for start in starts if min(start.day, terms.rounds) == day}
        keys = game.day_notes(game.rules(terms.setup.rules))
        found = {key: self._first(sorted(rounds), key) for key in keys}
        return {DAY: day} | {key: value for key, value in found.items() if value is not None}

    def _of_golfer(self, game: Game, starts: Sequence[Start]) -> Note | None:
        if game.golfer_note is None:
            return None
        found = (self._first([one.round_id], f"{game.golfer_note} {one.seat}") for one in starts)
        return next((note for note in found if note is not None), None)

    def _first(self, round_ids: Sequence[int], key: str) -> Note | None:
        """What any of these rounds was given, or else what the earliest noted for itself."""
        for stored in self._rounds.several(round_ids):
            if key in stored.setup.notes:
                return stored.setup.notes[key]
        for round_id in self._tournaments.rounds_noting(round_ids, key):
            steps, standing = self._rounds.steps(round_id)
            if key in (notes := _first_notes(timeline(steps[:standing]))):
                return notes[key]
        return None


def _first_notes(entries: Sequence[Entry]) -> dict[str, Note]:
    noted = [fact for fact in facts_of(entries) if isinstance(fact, Noted)]
    return {fact.key: fact.value for fact in reversed(noted)}


def _replays(game: Game, setup: Setup, entries: Sequence[Entry]) -> bool:
    try:
        Round(game, setup, entries, tee_position(entries))
    except Mismatch:
        return False
    return True


def _play_has_begun(entries: Sequence[Entry]) -> bool:
    overridden = any(entry.override for entry in entries)
    return overridden or any(isinstance(fact, ToPlay) for fact in facts_of(entries))
