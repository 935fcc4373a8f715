"""The honours board: every winner, the latest first. A touch opens what they won."""

from __future__ import annotations

from functools import partial

from companion.files.seasons.reports import honours_report
from companion.games import find_game
from companion.scoring.seasons.honours import Honour
from companion.scoring.seasons.words import marked
from companion.ui.context import Context
from companion.ui.kit import Button, Element, Menu, PagedList, Pager, Screen, theme
from companion.ui.kit.sheets import items_for
from companion.ui.parts.cached import Cached, when_shown
from companion.ui.screens.seasons.contest import ContestScreen
from companion.ui.screens.seasons.season import SeasonScreen
from companion.ui.screens.seasons.sheets import offer_export
from companion.ui.screens.seasons.table import nothing_yet
from companion.ui.screens.tournaments.leaderboard import LeaderboardScreen

_NONE_YET = (
    "Nothing has been won yet.\n"
    "The winners of tournaments, knock-outs, cups and closed seasons are listed here.\n"
    "Practice wins nothing."
)
_EVERY_GAME = "All games"


class HonoursBoard(Screen):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._honours = Cached(context.club, context.club.seasons.honours)
        self._game = ""
        self._pager = Pager()

    def build(self) -> Element:
        every = self._honours()
        games = {"": _EVERY_GAME} | {one.game: find_game(one.game).title for one in every}
        self._game = self._game if self._game in games else ""
        shown = [one for one in every if self._game in ("", one.game)]
        if not shown:
            return self.page("Honours", nothing_yet(_NONE_YET))
        choices = items_for(games, self._game, self._choose)
        choose = partial(self.stage.open, Menu("Game", choices))
        export = partial(offer_export, self.stage, self._context, "Honours", honours_report(shown))
        has_several = len(games) > 2
        tools = [
            Button(games[self._game], choose, theme.QUIET, name="Game", span=190)
            if has_several
            else None,
            Button("Export", export, theme.QUIET, span=92),
        ]
        line = partial(self._line, names_game=has_several and not self._game)
        lines = [when_shown(line, one) for one in shown]
        return self.page("Honours", PagedList(lines, self._pager, row_height=62), tools)

    def _choose(self, game: str) -> None:
        self._game, self._pager.page = game, 0

    def _line(self, honour: Honour, names_game: bool) -> Element:
        game = find_game(honour.game).title * names_game
        about = (honour.title, honour.detail, "* simulated" * honour.simulated, game)
        return Button(
            marked(honour.who, honour.simulated),
            partial(self._open, honour),
            note=" · ".join(filter(None, about)),
            value=f"{honour.kind}, {honour.day:%b %Y}",
            name=honour.title,
            size=24,
            align="left",
            may_cut=True,
        )

    def _open(self, honour: Honour) -> None:
        if self._context.demo:
            self.stage.toast("The demo opens only practice competitions.")
        elif honour.kind == "Season":
            self.stage.open(SeasonScreen(self._context, honour.id))
        elif honour.kind == "Tournament":
            self.stage.open(LeaderboardScreen(self._context, honour.id))
        else:
            self.stage.open(ContestScreen(self._context, honour.id))
