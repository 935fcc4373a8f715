"""Copying paper cards into a round: a player at a time, at one touch a hole."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import partial

from companion.golf.setup import HOLES, MOST_STROKES
from companion.round.paper import PaperScore, hole_to_copy, last_from_paper
from companion.round.turns import PICKED_UP
from companion.scoring.card import Finish
from companion.scoring.tournaments.model import ASSUMED_PAR
from companion.table.table import Table
from companion.ui.context import Context
from companion.ui.kit import (
    Button,
    Column,
    Element,
    Grid,
    Group,
    Keypad,
    Row,
    Screen,
    Text,
    theme,
    whole_number,
)
from companion.ui.parts.paper_grid import PaperGrid
from companion.ui.parts.short_names import short_names
from companion.ui.screens.cards.result import ResultScreen

_KEYS = 136
_MOST_ON_A_KEY = 12


class PaperCards(Screen):
    """Owns its table. Every score is a step of the round, so it is on disk before it is shown."""

    _finishing_words = "See the result"

    def __init__(
        self,
        context: Context,
        table: Table,
        play_screen: Callable[[Context, Table], Screen],
        ball: int | None = None,
        is_new: bool = False,
    ) -> None:
        """A round that `is_new` was begun for these cards, and is not kept without a score."""
        self.table = table
        self._context = context
        self._play_screen = play_screen
        self._is_new = is_new
        last = last_from_paper(table.play.entries)
        self._turn_to((last.ball if last else 0) if ball is None else ball)

    def question(self) -> Hashable:
        return self.table.token, self._ball, self._hole

    def reload(self) -> None:
        self.table.refresh()

    def closed(self) -> None:
        self.table.close()

    def pressed(self, button: str) -> bool:
        undoes = button == "undo" and bool(last_from_paper(self.table.play.entries))
        if undoes:
            self._undo()
            self.stage.refresh()
        return undoes

    def typed(self, key: str) -> bool:
        is_score = self._hole is not None and key in {*"123456789xX"}
        if is_score:
            self._write(int(key) if key.isdigit() else None)
        return is_score

    def back(self) -> None:
        card = self.table.card
        scores = (card.score(ball, hole) for ball in card.balls for hole in card.setup.holes)
        self.close()
        if self._is_new and not any(score.finish for score in scores):
            self._context.club.delete_round(self.table.id)

    def build(self) -> Element:
        card, view = self.table.card, self.table.view
        undo = self._undo if last_from_paper(self.table.play.entries) else None
        has_stopped_early = view.finished and self._hole is not None
        tools = [
            Button("Undo", undo, theme.QUIET, span=76),
            None if view.finished else Button("Hole by hole", self._play_on, theme.QUIET, span=136),
            Button("Result", self._finish, theme.PRIMARY, span=96) if has_stopped_early else None,
        ]
        parts = [
            self._players() if len(card.balls) > 1 else None,
            PaperGrid(card, self._ball, self._hole, self._mark),
            self._checking() if self._hole is None else self._keys(self._hole),
        ]
        title = f"{card.setup.ball_name(self._ball)}: paper card"
        return self.page(title, Column(parts), tools, card.setup.practice)

    def _players(self) -> Element:
        card, names = self.table.card, short_names(self.table.view.names)
        tabs = [
            Button(
                names[ball],
                partial(self._turn_to, ball),
                theme.CHOSEN if ball == self._ball else theme.NORMAL,
                value=str(card.total(ball) or ""),
                name=card.setup.ball_name(ball),
                align="left",
                may_cut=True,
            )
            for ball in card.balls
        ]
        return Row(tabs, span=theme.TOUCH)

    def _keys(self, hole: int) -> Element:
        """Each keeps its place, and takes a quick second touch, since 4, 4, 4 is common."""
        score = self.table.card.score(self._ball, hole)
        likely = score.gross or self.table.card.hole(hole).par or ASSUMED_PAR
        keys = [
            Button(
                str(strokes),
                partial(self._write, strokes),
                theme.PRIMARY if strokes == likely else theme.NORMAL,
                size=30,
                likely=strokes == likely,
                repeats=True,
            )
            for strokes in range(1, _MOST_ON_A_KEY + 1)
        ]
        keypad = Keypad(
            f"Hole {hole}: strokes", lambda text: self._write(whole_number(text, 1, MOST_STROKES))
        )
        keys.append(Button("Other", partial(self.stage.open, keypad), theme.QUIET))
        if score.finish is Finish.GIVEN:
            keys.append(Button("Given", partial(self._move_on, hole)))
        else:
            keys.append(Button(PICKED_UP.label, partial(self._write, None), size=20))
        return Group(Grid(keys, len(keys) // 2), "Strokes", span=_KEYS)

    def _checking(self) -> Element:
        """The sum is the best check against the paper."""
        card, ball = self.table.card, self._ball
        is_whole = all(card.score(ball, hole).gross for hole in card.setup.holes)
        total = f"Total {card.total(ball)}" + " on the holes with a score" * (not is_whole)
        hint = "Check it against the paper. Touch a hole to change it."
        words = [
            Text(total, 36 if is_whole else 26, theme.GOLD, font=theme.SLAB),
            Text(hint, 20, theme.MUTED),
        ]
        return Row([Column(words, gap=0), self._onward()], gap=12, span=_KEYS)

    def _onward(self) -> Element:
        card = self.table.card
        button = partial(Button, look=theme.PRIMARY, size=28, likely=True, may_cut=True, span=280)
        waiting = [ball for ball in card.balls if hole_to_copy(card, ball, after=HOLES)]
        if self.table.view.finished:
            return button(self._finishing_words, self._finish)
        if waiting:
            name = card.setup.ball_name(waiting[0])
            return button("Next card", partial(self._turn_to, waiting[0]), note=name)
        return button("Play off", self._play_on, note="The scores are level")

    def _finish(self) -> None:
        self.stage.open(ResultScreen(self._context, self.table))

    def _turn_to(self, ball: int) -> None:
        self._ball, self._hole = ball, hole_to_copy(self.table.card, ball)

    def _mark(self, hole: int) -> None:
        self._hole = hole

    def _write(self, strokes: int | None) -> None:
        if (hole := self._hole) is not None:
            self.table.override(self.table.token, PaperScore(hole, self._ball, strokes))
            self._move_on(hole)

    def _move_on(self, hole: int) -> None:
        self._hole = hole_to_copy(self.table.card, self._ball, after=hole)

    def _undo(self) -> None:
        if last := last_from_paper(self.table.play.entries):
            self.table.undo(self.table.token)
            self._ball, self._hole = last.ball, last.hole

    def _play_on(self) -> None:
        self.close()
        table = self._context.club.open_round(self.table.id)
        self.stage.open(self._play_screen(self._context, table))
