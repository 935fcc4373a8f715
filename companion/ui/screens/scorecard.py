"""The card, nine holes at a time. A touch on a score corrects it."""

from __future__ import annotations

from functools import partial

from companion.golf.prompts import Answer, Number
from companion.golf.setup import HOLES, MOST_STROKES
from companion.round.overrides import CorrectHole, CorrectScore
from companion.round.turns import PICKED_UP
from companion.table.table import Table
from companion.ui.kit import (
    Button,
    Column,
    Element,
    Item,
    Menu,
    Row,
    Screen,
    Text,
    segmented,
    theme,
)
from companion.ui.parts.answers import AnswerSheet
from companion.ui.parts.card_grid import CardGrid, nines

_TABS = {"Out": "Front nine", "In": "Back nine", "Extra": "Play-off"}


class Scorecard(Screen):
    def __init__(self, table: Table) -> None:
        self._table = table
        pages, hole = nines(table.card), table.card.holes_begun[-1]
        self._nine = next(heading for heading, holes in pages.items() if hole in holes)

    def build(self) -> Element:
        view, card = self._table.view, self._table.card
        tabs = {heading: _TABS[heading] for heading in nines(card)}
        if self._nine not in tabs:
            self._nine = next(iter(tabs))
        current = None if view.finished else card.holes_begun[-1]
        begun = any(card.is_complete(hole) for hole in card.holes_begun)
        foot = [
            Text(self._table.outcome.headline if begun else "", 24, theme.GOLD, may_cut=True),
            Text("Touch a score to correct it", theme.SMALL, theme.MUTED, align="right", span=220),
            Button("Par or index", self._pick_hole, theme.QUIET, size=20, span=130),
        ]
        grid = CardGrid(card, self._nine, self._correct, current)
        turn = segmented(tabs, self._nine, self._show, 116 * len(tabs)) if len(tabs) > 1 else None
        body = Column([grid, Row(foot, gap=12, span=theme.TOUCH)])
        return self.page(view.setup.course, body, [turn], view.setup.practice)

    def _show(self, nine: str) -> None:
        self._nine = nine

    def _correct(self, ball: int, hole: int) -> None:
        card, token = self._table.card, self._table.token

        def write(answer: Answer) -> None:
            strokes = answer if isinstance(answer, int) else None
            self._table.override(token, CorrectScore(hole, ball, strokes))

        text = f"{card.setup.ball_name(ball)}, hole {hole}: strokes"
        asked = Number("score", text, 1, MOST_STROKES, card.hole(hole).par, instead=(PICKED_UP,))
        self.stage.open(AnswerSheet(asked, write, card.score(ball, hole).gross))

    def _pick_hole(self) -> None:
        card = self._table.card
        holes = dict.fromkeys(map(card.setup.course_hole, nines(card)[self._nine]))
        items = [Item(f"Hole {hole}", partial(self._pick_figure, hole)) for hole in holes]
        self.stage.open(Menu("Correct which hole?", items))

    def _pick_figure(self, hole: int) -> None:
        known = self._table.card.hole(hole)
        par = Number("par", f"Hole {hole}: par", 2, 7, known.par)
        index = Number("index", f"Hole {hole}: stroke index", 1, HOLES, known.index)
        items = [
            Item(
                label, partial(self.stage.open, AnswerSheet(asked, partial(self._set, hole, asked)))
            )
            for label, asked in (("Par", par), ("Stroke index", index))
        ]
        self.stage.open(Menu(f"Hole {hole}", items))

    def _set(self, hole: int, asked: Number, answer: Answer) -> None:
        assert isinstance(answer, int)
        self._table.override(self._table.token, CorrectHole(hole, **{asked.key: answer}))
