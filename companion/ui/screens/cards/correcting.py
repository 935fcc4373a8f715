"""The sheets that correct a cell of the card, in a round in play or a finished one."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from companion.charts.doubts import typing_doubt
from companion.charts.tables import COURSE, INDEX, PAR, sheet_id
from companion.golf.prompts import Answer, Cell, Number
from companion.golf.setup import ALL_HOLES, HOLES, MOST_STROKES
from companion.round.overrides import CorrectHole, CorrectScore, Override
from companion.round.paper import PaperScore
from companion.round.turns import PICKED_UP
from companion.table.table import Table
from companion.ui.kit import Action, Item, Menu, Stage
from companion.ui.parts.answers import AnswerSheet
from companion.ui.parts.query import Query


class Correcting:
    """Each method gives what a touch on that cell does, or None if there is nothing to correct."""

    def __init__(self, stage: Stage, table: Table) -> None:
        self._stage = stage
        self._table = table
        self._card = table.card
        self._token = table.token

    def score(self, ball: int, hole: int) -> Action | None:
        card = self._card
        # A paper card can run on past the hole that play has reached.
        written = CorrectScore if hole in card.holes_begun else PaperScore
        if hole not in card.holes_begun and not card.score(ball, hole).finish:
            return None
        text = f"{self._cell(ball, hole)}: strokes"
        asked = Number("score", text, 1, MOST_STROKES, card.hole(hole).par, instead=(PICKED_UP,))
        gross = card.score(ball, hole).gross
        return self._ask(asked, gross, lambda strokes: written(hole, ball, strokes))

    def putts_and_penalties(self, ball: int, hole: int) -> Action | None:
        score, cell = self._card.score(ball, hole), self._cell(ball, hole)
        if score.gross is None or hole not in self._card.holes_begun:
            return None
        corrected = partial(CorrectScore, hole, ball, score.gross)
        putts = Number("putts", f"{cell}: putts", 0, score.gross - score.penalties)
        penalties = Number("penalties", f"{cell}: penalties", 0, score.gross - (score.putts or 0))
        items = [
            Item("Putts", self._ask(putts, score.putts, lambda count: corrected(putts=count))),
            Item(
                "Penalties",
                self._ask(penalties, score.penalties, lambda count: corrected(penalties=count)),
            ),
        ]
        note = f"Both are part of the score, which stays {score.gross}."
        return partial(self._stage.open, Menu(cell, items, note))

    def par_and_index(self, played_as: int) -> Action:
        hole = self._card.setup.course_hole(played_as)
        known = self._card.hole(hole)
        par = Number(PAR, f"Hole {hole}: par", 2, 7)
        index = Number(INDEX, f"Hole {hole}: stroke index", 1, HOLES)
        items = [
            Item("Par", self._ask(par, known.par, lambda par: CorrectHole(hole, par=par), hole)),
            Item(
                "Stroke index",
                self._ask(index, known.index, lambda index: CorrectHole(hole, index=index), hole),
            ),
        ]
        note = "This corrects this round's card. The course is changed in the chart book."
        return partial(self._stage.open, Menu(f"Hole {hole}", items, note))

    def _cell(self, ball: int, hole: int) -> str:
        setup = self._card.setup
        where = f"hole {hole}" if hole <= HOLES else f"extra hole {hole - HOLES}"
        return f"{setup.ball_name(ball)}, {where}"

    def _ask(
        self,
        asked: Number,
        now: int | None,
        correction: Callable[[int | None], Override],
        course_hole: int = 0,
    ) -> Action:
        """A par or an index, which has a `course_hole`, is queried if it upsets the card."""

        def correct(answer: Answer) -> None:
            number = answer if isinstance(answer, int) else None
            keep = partial(self._keep, correction(number))
            if course_hole and (doubt := self._doubt(asked.key, course_hole, str(number))):
                # The sheet of numbers closes first, and would take the query with it.
                query = Query(asked.text, doubt, str(number), keep)
                self._stage.post(partial(self._stage.open, query))
            else:
                keep()

        return partial(self._stage.open, AnswerSheet(asked, correct, now))

    def _keep(self, correction: Override) -> None:
        was_finished = self._table.view.finished
        self._table.override(self._token, correction)
        if was_finished and not self._table.view.finished:
            self._stage.toast("That puts the round back in play. It is in no book until it ends.")

    def _doubt(self, row: str, hole: int, value: str) -> str | None:
        course, on_the_card = sheet_id(COURSE, self._card.setup.course), {}
        for each in ALL_HOLES:
            known = self._card.hole(each)
            if number := known.par if row == PAR else known.index:
                on_the_card[Cell(course, row, str(each))] = str(number)
        return typing_doubt(self._table.book, Cell(course, row, str(hole)), value, on_the_card)
