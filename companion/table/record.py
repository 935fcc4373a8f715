"""One open round and its journal: whatever changes the round is committed before it is seen."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager

from msgspec import structs

from companion.charts.book import ChartBook
from companion.games.game import Game
from companion.golf.facts import Rescored
from companion.golf.journal import CellChange, Entry, Source, Step, facts_of
from companion.golf.prompts import Answer, Cell, LookUp, Prompt
from companion.golf.setup import Setup
from companion.round.amend import settle
from companion.round.driver import Mismatch, Round, tee_position
from companion.round.following import consequences
from companion.round.resuming import resume
from companion.store.database import Database
from companion.store.rounds import RoundLock, Rounds
from companion.table.automatic import automatic_answer
from companion.table.chart_steps import news_of_the_course, take_chart_book_along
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
        self._lock = RoundLock(database, round_id)
        try:
            steps, standing = self._rounds.steps(round_id)
            history = History(tuple(steps), standing)
            self._setup = _as_begun(self._setup, history.entries)
            self._adopt(history)
            self._follow_old_corrections()
            self.catch_up()
        except BaseException:
            self.close()
            raise

    @contextmanager
    def step(
        self,
        label: str,
        keep: int | None = None,
        cell: Cell | None = None,
        added: tuple[str, str] | None = None,
    ) -> Iterator[None]:
        """Journal what the block does to `play`, with all that follows by itself, or nothing.

        `cell` is one that the block may write in the chart book, and `added` as in `Step`.
        """
        before = self.history
        keep = self._journalled if keep is None else min(keep, self._journalled)
        try:
            with self._transaction():
                was = cell and self.book.state_of(cell)
                yield
                self._advance()
                self._note_skipped_cells(keep)
                wrote = CellChange(cell, was, self.book.state_of(cell)) if cell and was else None
                step = Step(label, keep, tuple(self.play.entries[keep:]), wrote, added)
                self._rounds.append(self.id, before.standing, step)
                self._note_progress()
        except BaseException:
            self._return_to(before)
            raise
        self.history, self.stuck = before.with_step(step), None
        self._journalled = len(self.play.entries)

    def automatic(self, prompt: Prompt) -> tuple[Answer, Source] | None:
        return automatic_answer(self.book, self.play.state.setup.read_myself, prompt)

    def undo(self) -> None:
        self._travel(self.history.undone())

    def redo(self) -> None:
        self._travel(self.history.redone())

    def catch_up(self) -> None:
        """Take in what the chart book has gained: a cell that was asked for, a par or an index."""
        if self.stuck or not (
            self._needs_nobody() or news_of_the_course(self.book, self.play.state)
        ):
            return
        if self.history.redo_label and self.play.prompt:
            # A step would cost the players their Redo, so this waits to be written with the next.
            self._advance()
            if self.play.prompt:
                return
            self._adopt(self.history)
        with self.step(label=""):
            pass

    def close(self) -> None:
        self._lock.close()

    def _advance(self) -> None:
        settle(self.play, self.automatic)
        while news := news_of_the_course(self.book, self.play.state):
            self.play.learn(news)
            settle(self.play, self.automatic)

    def _follow_old_corrections(self) -> None:
        """Version 0.1.0 left a corrected round to play on as it had been going."""
        state = self.play.state
        if self.play.prompt and not self.stuck and not self.history.redo_label:
            was_corrected = any(entry.override for entry in self.play.entries)
            if was_corrected and consequences(state, mid_stroke=True):
                with self.step(label=""):
                    self.play.follow_card()

    def _travel(self, there: History) -> None:
        before, transaction = self.history, self._transaction()
        try:
            self._adopt(there)
            with transaction:
                take_chart_book_along(self.book, before, there)
                self._rounds.stand_at(self.id, there.standing)
                self._note_progress()
        except BaseException:
            self._return_to(before)
            raise
        self.catch_up()

    def _return_to(self, history: History) -> None:
        """After a failure: stand where the players were, with what was still to be journalled."""
        self._adopt(history)
        if history.redo_label and not self.stuck:
            self._advance()

    def _transaction(self) -> AbstractContextManager[None]:
        return self._correcting() if self.play.prompt is None else self._database.transaction()

    def _needs_nobody(self) -> bool:
        prompt = self.play.prompt
        return prompt is not None and self.automatic(prompt) is not None

    def _adopt(self, history: History) -> None:
        self.history, self.stuck = history, None
        entries = history.entries
        self._journalled = len(entries)
        try:
            shown = first_shown(entries)
            self.play, self._journalled = resume(self._game, self._setup, entries, shown)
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
        stored, now = self._rounds.get(self.id).setup, state.card.setup
        if stored.net != now.net:
            scored = structs.replace(stored, net=now.net, allowances=now.allowances)
            self._rounds.set_setup(self.id, scored)


def _as_begun(stored: Setup, entries: Sequence[Entry]) -> Setup:
    """The store says whether a round is net now, but a replay starts from the first tee."""
    first = next((fact for fact in facts_of(entries) if isinstance(fact, Rescored)), None)
    return stored if first is None else structs.replace(stored, net=not first.net)
