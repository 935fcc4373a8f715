"""A match of a knock-out or a cup: the play screen, which ends by leading back to the draw."""

from __future__ import annotations

from functools import partial

from companion.round.overrides import PlayOut
from companion.table.table import Table
from companion.table.view import View
from companion.ui.context import Context
from companion.ui.kit import Button, Column, Element, Row, Text, theme
from companion.ui.screens.play.screen import PlayScreen


class MatchPlay(PlayScreen):
    """It lies over the contest's screen, so leaving it shows the draw."""

    def __init__(self, context: Context, table: Table, way_back: str) -> None:
        super().__init__(context, table)
        self._way_back = way_back

    def _lower_half(self, view: View) -> Element:
        if not view.finished or view.stuck:
            return super()._lower_half(view)
        headline = self.table.outcome.headline
        words = Text(headline, 40, theme.GOLD, font=theme.SLAB, align="centre", may_cut=True)
        play_out = partial(self.table.override, view.token, PlayOut())
        buttons = [
            Button("Play it out", play_out, size=24, note="For the handicap")
            if view.can_play_out
            else None,
            Button("See the result", self._open_result, size=24),
            Button(self._way_back, self.close, theme.PRIMARY, size=theme.LARGE, likely=True),
        ]
        return Column([words, Row(buttons, span=80)])
