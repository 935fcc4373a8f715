"""The big board in the middle of the play screen, as the table's view says that it should be."""

from __future__ import annotations

from functools import partial

from companion.scoring.presentation.holes import standing_words
from companion.table.table import Table
from companion.table.view import Result, View
from companion.ui.context import Context
from companion.ui.kit import Element, Row, Stage, Touchable
from companion.ui.parts.result_board import HEIGHT, ResultBoard, Throws
from companion.ui.parts.short_names import shortened
from companion.ui.screens.play import bags
from companion.ui.screens.play.amending import Amending
from companion.ui.screens.play.hole_board import HoleBoard

_MOST_SCORES_BESIDE_A_BAG = 2


class Boards:
    def __init__(self, stage: Stage, table: Table, view: View, context: Context) -> None:
        self._stage = stage
        self._table = table
        self._view = view
        self._amending = Amending(stage, table, view, context)

    def element(self) -> Element:
        return Row([self._board(), self._bag()], span=HEIGHT)

    def _board(self) -> Element:
        view, board = self._view, self._view.board
        result, names = board.result, view.names
        if result is None:
            if board.summary:
                return HoleBoard(board.summary, names, ends_round=view.finished)
            words = (view.length, standing_words(self._table.card) or view.setup.course)
            return ResultBoard(view.hole, " · ".join(filter(None, words)))
        change = partial(self._amending.open_result, view.results.index(result))
        throws = self._throws(result)
        in_full = " · ".join(filter(None, (result.headline, result.working)))
        if board.summary:
            last_stroke = shortened(f"{result.name}: {in_full}", names)
            return HoleBoard(board.summary, names, last_stroke, throws, change, view.finished)
        if score := board.score:
            called = score.called.capitalize() + "!" * bool(score.feat)
            whose = " · ".join(filter(None, (f"{score.name} holes out", score.net, score.earned)))
            headline = called or f"Holed in {score.strokes}"
            return ResultBoard(headline, in_full, throws, change, whose, score)
        working = ": ".join(filter(None, ("" if board.whose else result.name, result.working)))
        return ResultBoard(result.headline, working, throws, change, board.whose)

    def _throws(self, result: Result) -> Throws:
        throws = [
            (dice, self._amending.opener(given))
            for given in result.given
            if (dice := self._amending.dice(given))
        ]
        # The throws that set a round up each have a result of their own.
        return throws[-3:] if result.name else throws[-1:]

    def _bag(self) -> Element | None:
        view, summary = self._view, self._view.board.summary
        ball = None if view.up is None or view.finished else view.balls[view.up]
        if not (ball and ball.kit) or (summary and len(summary.scores) > _MOST_SCORES_BESIDE_A_BAG):
            return None
        in_full = partial(self._stage.open, bags.BagsSheet(view.balls))
        return Touchable(bags.BagPanel(ball.name, ball.kit), "Bags", in_full, span=bags.WIDTH)
