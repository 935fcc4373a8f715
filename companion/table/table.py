"""The table: the one door through which touch, buttons, camera, terminal and bots play a round.

A method that takes a token does nothing when that token is out of date. One that raises has
changed nothing.
"""

import random
from collections.abc import Callable
from functools import wraps
from itertools import count
from typing import Concatenate, ParamSpec

from companion.golf.dice import Scheme
from companion.golf.errors import BadAnswer
from companion.golf.journal import Source
from companion.golf.prompts import Answer, Cell, Choose, LookUp, Prompt, Throw
from companion.round.amend import Amended, amend
from companion.round.driver import Round
from companion.round.overrides import Override, PlayNext
from companion.round.turns import PLAYER
from companion.scoring.card import Card
from companion.scoring.formats import Outcome
from companion.table import describing, reading
from companion.table.annotating import with_notes
from companion.table.held_throws import (
    HeldThrows,
    awaits,
    disagreement,
    let_next_ball_play,
    spare_throws,
    spell,
)
from companion.table.learning import Learner, Lessons
from companion.table.record import Record
from companion.table.rewriting import add_option, restart_hole
from companion.table.showing import view_of
from companion.table.throw_pictures import after_amending, with_throw
from companion.table.view import Pictures, SeenThrow, View

Arguments = ParamSpec("Arguments")

_tokens = count(1)


def _once(
    method: Callable[Concatenate["Table", Arguments], None],
) -> Callable[Concatenate["Table", int, Arguments], None]:
    """Put a token before a method's arguments, so that one showing gets one answer."""

    @wraps(method)
    def guarded(
        table: "Table", token: int, /, *args: Arguments.args, **kw: Arguments.kwargs
    ) -> None:
        if token == table.token:
            table.notice, table.replayed = "", False
            method(table, *args, **kw)
            table.refresh()

    return guarded


def _cell_of(prompt: Prompt) -> Cell | None:
    return prompt.cell if isinstance(prompt, LookUp) else None


class Table:
    def __init__(
        self, record: Record, chance: random.Random | None = None, learner: Learner | None = None
    ) -> None:
        self.id = record.id
        self.book = record.book
        self.notice = ""
        self.replayed = True
        """Whether what is on show came of resuming, undoing or redoing, and not of new play."""
        self.token = next(_tokens)
        self.throw_token = next(_tokens)
        """Changes when the awaited throw becomes another, but not with its player or club."""
        self.on_change: Callable[[], object] | None = None
        self._record = record
        self._chance = chance or random.SystemRandom()
        self._held = HeldThrows()
        self._lessons = Lessons(learner, record.id, record.play.state.game.special_dice)
        self._pictures: dict[int, Pictures] = {}
        self._view: View | None = None
        self._shortcut: Choose | None = None

    @property
    def play(self) -> Round:
        """For reading only."""
        return self._record.play

    @property
    def prompt(self) -> Prompt | None:
        return None if self._record.stuck else self.play.prompt

    @property
    def card(self) -> Card:
        return self.play.state.card

    @property
    def outcome(self) -> Outcome:
        return self.play.state.format.outcome(self.card)

    @property
    def dice(self) -> Scheme:
        """The dice to expect in the tray."""
        if isinstance(self.prompt, Throw):
            return self.prompt.scheme
        return self.play.state.game.usual_dice(self.play.state.scene())

    @property
    def view(self) -> View:
        if self._view is None:
            view = view_of(self._record, self._held, self._pictures, self.token, self.notice)
            self._view = with_notes(view, self.book)
        return self._view

    @property
    def shortcut(self) -> Choose | None:
        """What `answer` takes in place of a throw whose result the players read for themselves."""
        if self._shortcut is None:
            self._shortcut = reading.shortcut(self._record)
        return self._shortcut

    def refresh(self) -> None:
        """Show the round afresh, for instance after the chart book was edited."""
        self._record.catch_up()
        self.token, self._view, self._shortcut = next(_tokens), None, None
        if self.on_change:
            self.on_change()

    def close(self) -> None:
        self._record.close()

    @_once
    def answer(self, answer: Answer) -> None:
        """For a blank cell, give what was typed, or None for "Read it myself"."""
        is_throw = isinstance(self.prompt, Throw)
        pictures = self._lessons.fresh(self._held.throws, self.throw_token) if is_throw else ()
        self._answer(answer, Source.PLAYER, pictures)
        self._lessons.label(pictures, answer, self._record.history)

    @_once
    def throw_virtually(self) -> None:
        if not isinstance(self.prompt, Throw) or not self.prompt.scheme.faces_known:
            raise BadAnswer("Virtual dice need a throw whose dice have known faces.")
        faces = tuple(self._chance.choice(die.faces) for die in self.prompt.scheme.dice)
        self._answer(faces, Source.VIRTUAL)

    @_once
    def amend(self, position: int, answer: Answer) -> None:
        """Change an answer on show. For a chart cell this corrects the chart book too."""
        self._amend(position, answer)
        self._lessons.label(self._pictures.get(position, ()), answer, self._record.history)

    @_once
    def override(self, override: Override) -> None:
        self._override(override)

    @_once
    def pick_ball(self, ball: int) -> None:
        """Have another ball play: with the dice thrown so far, or before a lie is given."""
        player = next((given for given in self.view.standing if given.prompt.key == PLAYER), None)
        if player is None or ball not in self.play.state.in_play:
            self._override(PlayNext(ball))
        elif player.answer != str(ball):
            self._amend(player.position, str(ball))

    @_once
    def add_option(self, name: str, position: int | None = None) -> None:
        """Add a row or sheet to the chart behind a choice, now or standing, and choose it."""
        self._follow(*add_option(self._record, name, position))

    @_once
    def undo(self) -> None:
        if label := self._record.history.undo_label:
            self._travel(self._record.undo)
            self._travelled(f"Undone: {label}")

    @_once
    def redo(self) -> None:
        if label := self._record.history.redo_label:
            self._travel(self._record.redo)
            self._travelled(f"Redone: {label}")

    @_once
    def restart_hole(self, score_only: bool) -> None:
        """Get past a hole that cannot be replayed: play it again, or take its scores."""
        restart_hole(self._record, score_only)
        self._travelled("")

    def see(self, throw: SeenThrow, throw_token: int, second_look: bool = False) -> None:
        """Take a throw from the camera. `throw_token` is the one that stood when it began."""
        self.notice, self.replayed = "", False
        self._lessons.saw(throw, throw_token)
        if played := self._held.played_already(throw_token, second_look):
            self.notice = disagreement(throw, played)
        else:
            self._held.make_room(self.prompt, second_look)
            awaited = throw_token == self.throw_token and awaits(self.play, throw) and self.prompt
            if awaited and throw.faces and not throw.doubt and not self._held.throws:
                self._answer(throw.faces, Source.CAMERA, throw.pictures)
            else:
                self._held.hold(throw)
        self.refresh()

    @_once
    def use_offer(self) -> None:
        offer = self.view.offer
        if offer is None or not offer.usable:
            raise BadAnswer("No throw is on offer.")
        with self._record.step(f"Use {spell(offer.throws)}"):
            let_next_ball_play(self.play, self._record.automatic)
            played = self._held.play_into(self.play, self._record.automatic)
        self._held.used(len(played), self.throw_token)
        for position, throw in played.items():
            self._pictures = with_throw(self._pictures, position, throw.pictures)
            self._lessons.label(throw.pictures, throw.faces, self._record.history)
        self.throw_token = next(_tokens)

    @_once
    def dismiss_offer(self) -> None:
        """Forget the oldest held throw."""
        del self._held.throws[:1]

    def _answer(self, answer: Answer, source: Source, pictures: Pictures = ()) -> None:
        prompt, position = self.prompt, len(self.play.entries)
        if prompt is None:
            raise BadAnswer(self._record.stuck or "The round is over.")
        shortcut = None if isinstance(answer, tuple) else self.shortcut
        label = describing.step_label(self.play.state, shortcut or prompt, answer, source)
        if (told := reading.look_up_answered_by(self._record, answer)) is not None:
            self._amend(told, str(answer), label)
            return
        with self._record.step(label, cell=_cell_of(prompt)):
            if shortcut:
                reading.pass_over_dice(self.play, self._record.automatic)
            self.play.answer(*self._through_book(prompt, answer, source))
        if isinstance(prompt, Throw):
            self._held.answered_otherwise(self.throw_token, answer, source)
            self._pictures = with_throw(self._pictures, position, pictures)
        turn_ended = any(entry.ends_turn for entry in self.play.entries[position:])
        if isinstance(prompt, Throw) or turn_ended:
            self.throw_token = next(_tokens)

    def _through_book(
        self, prompt: Prompt, answer: Answer, source: Source
    ) -> tuple[Answer, Source]:
        if not isinstance(prompt, LookUp):
            return answer, source
        if answer is None:
            return None, Source.SKIPPED
        self.book.put(prompt.cell, str(answer))
        return self._record.automatic(prompt) or (None, Source.SKIPPED)

    def _amend(self, position: int, answer: Answer, label: str = "") -> None:
        old, prompt = self.play, self.play.prompts.get(position)
        if prompt is None or self._record.stuck:
            raise BadAnswer("That can no longer be changed. Correct the score on the card.")
        words = describing.answer_words(prompt, answer, Source.PLAYER)
        told = reading.told_for(self._record, position, answer)
        cell = told.cell if told else _cell_of(prompt)
        with self._record.step(label or f"Change to {words}", position, cell):
            if told:
                self.book.put_back(told.cell, told.after, told.before)
            answer, source = self._through_book(prompt, answer, Source.PLAYER)
            amended = amend(old, position, answer, source, self._record.automatic)
            self._record.play = amended.round
        self._follow(old, position, amended)
        if isinstance(prompt, Throw | LookUp) and self.prompt != old.prompt:
            self.throw_token = next(_tokens)

    def _follow(self, old: Round, position: int, amended: Amended) -> None:
        """After an amendment: move the pictures, say what was dropped, and hold its spare dice."""
        pictures = self._pictures
        self._pictures = after_amending(pictures, position, amended.moved)
        if amended.dropped:
            self.notice = describing.dropped(old, amended.dropped)
            if not any(entry.ends_turn for entry in self.play.entries[position + 1 :]):
                self._held.throws = spare_throws(old, position, amended.dropped, pictures)
        if amended.dropped or old.prompt is None or self.prompt is None:
            self.throw_token = next(_tokens)

    def _override(self, override: Override) -> None:
        if self._record.stuck:
            raise BadAnswer(self._record.stuck)
        override.check(self.play.state)
        with self._record.step(override.label(self.play.state)):
            self.play.override(override)
        self.throw_token = next(_tokens)

    def _travel(self, move: Callable[[], None]) -> None:
        before = self._record.history
        move()
        self._lessons.travelled(before, self._record.history)

    def _travelled(self, notice: str) -> None:
        self.notice, self.replayed, self.throw_token = notice, True, next(_tokens)
        self._held.throws.clear()
        self._pictures.clear()
