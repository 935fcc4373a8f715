"""The tournaments, newest first, and the way to a new one."""

from __future__ import annotations

from functools import partial

from companion.clubhouse.tournaments import StoredTournament
from companion.games import find_game
from companion.scoring.presentation.words import counted
from companion.ui.context import Context
from companion.ui.kit import Button, Column, Element, PagedList, Pager, Screen, Text, theme
from companion.ui.parts.cached import when_shown
from companion.ui.screens.tournaments.leaderboard import LeaderboardScreen
from companion.ui.screens.tournaments.new import NewTournament

_NONE_YET = (
    "Up to 160 golfers over one to four rounds, with a leaderboard, a cut and a play-off.\n"
    "Play a group at a time, over as many evenings as you like."
)


class TournamentList(Screen):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._pager = Pager()

    def build(self) -> Element:
        every = self._context.club.tournaments.every()
        shown = [one for one in every if one.terms.setup.practice or not self._context.demo]
        lines = [when_shown(partial(self._line, likely=one is shown[0]), one) for one in shown]
        listed = PagedList(lines, self._pager, row_height=62)
        none_yet = Text(_NONE_YET, theme.BODY, theme.MUTED, align="centre")
        look = theme.NORMAL if shown else theme.PRIMARY
        new = Button("New tournament", self._begin, look, size=26, likely=not shown, span=60)
        return self.page("Tournaments", Column([listed if shown else none_yet, new]))

    def _line(self, stored: StoredTournament, likely: bool) -> Element:
        terms = stored.terms
        about = (
            find_game(terms.setup.game).title,
            counted(stored.golfers, "golfer"),
            counted(terms.rounds, "round"),
            "Practice" * terms.setup.practice,
        )
        return Button(
            terms.name,
            partial(self._show, stored.id),
            note=" · ".join(filter(None, about)),
            value=f"{stored.begun_on:%-d %b %Y}",
            align="left",
            likely=likely,
            may_cut=True,
        )

    def _show(self, tournament: int) -> None:
        self.stage.open(LeaderboardScreen(self._context, tournament))

    def _begin(self) -> None:
        self.stage.open(NewTournament(self._context))
