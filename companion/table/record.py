"""One open round and its journal: whatever changes the round is committed before it is seen."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial

from companion.charts.book import ChartBook
from companion.games.game import Game
from companion.golf.journal import Entry, Source, Step, facts_of
from companion.golf.prompts import LookUp
from companion.golf.setup import Setup
from companion.round.amend import settle
from companion.round.driver import Mismatch, Round, tee_position
from companion.round.state import State
from companion.store.database import Database
from companion.store.rounds import RoundLock, Rounds
from companion.table.automatic import automatic_answer
from companion.table.describing import first_shown
from companion.table.history import History

log = logging.getLogger(__name__)


class Record:
    history: History
    _journalled: int
    play: Round
    stuck: str | None
    """Set when the hole cannot be replayed. `play` then stands on that hole's tee."""

    def __init__(
        self,
        database: Database,
        round_id: int,
        game: Game,
        book: ChartBook,
        correcting: Callable[[], AbstractContextManager[None]],
    ) -> None:
        """`correcting` gives the transaction for a change to a finished round."""
        self._correcting = correcting
        self.id = round_id
        self.book = book
        self._database = database
        self._rounds = Rounds(database)
        self._game = game
        self._setup = self._rounds.get(round_id).setup
        self.automatic = partial(automatic_answer, book, self._setup.read_myself)
        self._lock = RoundLock(database, round_id)
        try:
            steps, standing = self._rounds.steps(round_id)
            self._adopt(History(tuple(steps), standing))
            self.catch_up()
        except BaseException:
            self.close()
            raise

    @contextmanager
    def step(self, label: str, keep: int | None = None) -> Iterator[None]:
        """Journal what the block does to `play`, with all that follows by itself, or nothing."""
        before = self.history
        keep = self._journalled if keep is None else keep
        try:
            with self._transaction():
                yield
                settle(self.play, self.automatic)
                step = Step(label, keep, tuple(self.play.entries[keep:]))
                self._rounds.append(self.id, before.standing, step)
                self._note_skipped_cells(keep)
                self._note_progress()
        except BaseException:
            self._adopt(before)
            raise
        self.history, self.stuck = before.with_step(step), None
        self._journalled = len(self.play.entries)

    def undo(self) -> None:
        self._travel(History.undone, lambda: self.history.undo_label is not None)

    def redo(self) -> None:
        self._travel(History.redone, lambda: self.history.redo_label is not None)

    def catch_up(self) -> None:
        """Go past a cell that has been filled since it was asked for."""
        if self._needs_nobody():
            with self.step(label=""):
                pass

    def close(self) -> None:
        self._lock.close()

    def _travel(self, move: Callable[[History], History], can_move: Callable[[], bool]) -> None:
        before, transaction = self.history, self._transaction()
        try:
            self._adopt(move(self.history))
            while self._needs_nobody() and can_move():
                self._adopt(move(self.history))
            with transaction:
                self._rounds.stand_at(self.id, self.history.standing)
                self._note_progress()
        except BaseException:
            self._adopt(before)
            raise
        self.catch_up()

    def _transaction(self) -> AbstractContextManager[None]:
        return self._correcting() if self.play.prompt is None else self._database.transaction()

    def _needs_nobody(self) -> bool:
        prompt = self.play.prompt
        return not self.stuck and prompt is not None and self.automatic(prompt) is not None

    def _adopt(self, history: History) -> None:
        self.history, self.stuck = history, None
        entries = history.entries
        self._journalled = len(entries)
        try:
            self.play = _resume(self._game, self._setup, entries)
        except Exception as failure:
            self.stuck = str(failure)
            if not isinstance(failure, Mismatch):
                log.exception("Round %d cannot be replayed", self.id)
                self.stuck = "This hole no longer plays as it did."
            tee = tee_position(entries)
            self.play = Round(self._game, self._setup, entries[:tee], tee)

    def _note_skipped_cells(self, first: int) -> None:
        for position in range(first, len(self.play.entries)):
            prompt = self.play.prompts.get(position)
            if isinstance(prompt, LookUp) and self.play.entries[position].source is Source.SKIPPED:
                self.book.skip(prompt.cell)

    def _note_progress(self) -> None:
        state, finished = self.play.state, self.play.prompt is None and not self.stuck
        self._rounds.note_progress(self.id, state.hole, finished, state.card)


def _resume(game: Game, setup: Setup, entries: Sequence[Entry]) -> Round:
    """Only a hole in progress must replay. Strokes before it do so that they can be amended."""
    tee = tee_position(entries)
    with suppress(Exception):
        return Round(game, setup, entries, min(tee, first_shown(entries)))
    finished = not State(game, setup, facts_of(entries)).in_play
    return Round(game, setup, entries, len(entries) if finished else tee)
