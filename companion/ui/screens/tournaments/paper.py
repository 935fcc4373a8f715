"""Handing in a tournament's paper cards, one golfer after another."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from companion.scoring.tournaments.draw import Group, cards_wanted
from companion.table.table import Table
from companion.ui.context import Context
from companion.ui.kit import Button, Element, Row, Screen, Text, theme
from companion.ui.parts.cached import when_shown
from companion.ui.parts.dates import confirm_date
from companion.ui.screens.cards.paper import PaperCards
from companion.ui.screens.tournaments.choosing import AmongTheField


class WhoseCard(AmongTheField):
    """It comes back after each card, for as long as one is wanted."""

    def __init__(
        self, context: Context, tournament: int, play_screen: Callable[[Context, Table], Screen]
    ) -> None:
        super().__init__(context, tournament)
        self._context = context
        self._play_screen = play_screen

    def tick(self) -> None:
        if not cards_wanted(self._progress()):
            self.close()

    def build(self) -> Element:
        lines = [when_shown(self._line, one) for one in cards_wanted(self._progress())]
        hint = Text("Touch a golfer, and then their score on each hole.", theme.SMALL, theme.MUTED)
        board = Button("Leaderboard", self.close, theme.PRIMARY, span=180)
        foot = Row([self._late_entry(), hint, board], gap=12, span=theme.TOUCH)
        return self._page("Whose card?", lines, foot)

    def _line(self, wanted: tuple[Group, int]) -> Element:
        group, seat = wanted
        about = self._progress().terms.day_title(group.day) + " · begun" * bool(group.round_id)
        copy = partial(self._copy, group, seat)
        if not (group.round_id or self._progress().terms.setup.practice):
            copy = partial(confirm_date, self.stage, self._club, copy)
        name = group.golfers[seat].name
        return Button(name, copy, note=about, align="left", likely=True, may_cut=True)

    def _copy(self, group: Group, seat: int) -> None:
        table = self._club.tournaments.play(self._id, group, score_only=True)
        is_new = group.round_id is None
        self.stage.open(_HandedIn(self._context, table, self._play_screen, seat, is_new))


class _HandedIn(PaperCards):
    _finishing_words = "Done"

    def _finish(self) -> None:
        self.close()
