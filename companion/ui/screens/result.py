"""How the round ended."""

from __future__ import annotations

from functools import partial

from companion.scoring.formats import Standing
from companion.table.table import Table
from companion.ui.kit import Button, Column, Element, Panel, Row, Screen, Space, Text, theme
from companion.ui.screens.scorecard import Scorecard


class ResultScreen(Screen):
    def __init__(self, table: Table) -> None:
        self._table = table

    def tick(self) -> None:
        """A correction on the card can put the round back in play."""
        if not self._table.view.finished:
            self.close()

    def build(self) -> Element:
        view, outcome = self._table.view, self._table.outcome
        headline = "Round abandoned" if self._table.card.abandoned else outcome.headline
        buttons = [
            Button("Card", partial(self.stage.open, Scorecard(self._table)), size=26),
            Button("Home", self.stage.go_home, theme.PRIMARY, size=26, likely=True),
        ]
        body = [
            Text(headline, theme.RESULT, theme.GOLD, font=theme.SLAB, align="centre", span=80),
            *map(_line, outcome.standings),
            Text(outcome.working, 20, theme.MUTED, align="centre", may_cut=True),
            Row(buttons, span=56),
        ]
        return self.page(view.title, Column(body, gap=4), practice=view.setup.practice)


def _line(standing: Standing) -> Element:
    look = theme.CHOSEN if standing.place == 1 else theme.QUIET
    parts = [
        Text(str(standing.place), theme.LARGE, look.note, font=theme.BOLD, span=36),
        Text(standing.name, theme.LARGE, look.ink, font=theme.BOLD, may_cut=True),
        Text(standing.detail, theme.BODY, look.note, align="right"),
        Space(span=12),
        Text(standing.figure, 36, look.ink, font=theme.BOLD, align="right", span=110),
    ]
    return Panel(Row(parts), fill=look.fill, pad=(18, 2), span=52)
