"""The tournaments, newest first, and the way to a new one."""

from __future__ import annotations

from functools import partial

from companion.clubhouse.tournaments import StoredTournament
from companion.games import find_game
from companion.scoring.presentation.words import counted
from companion.ui.context import Context
from companion.ui.kit import Button, Column, Element, PagedList, Pager, Screen, Text, theme
from companion.ui.parts.cached import Cached, when_shown
from companion.ui.screens.tournaments.leaderboard import LeaderboardScreen
from companion.ui.screens.tournaments.new import NewTournament

_NONE_YET = (
    "Up to 160 golfers over one to four rounds, with a leaderboard, a cut and a play-off.\n"
    "Play a group at a time, over as many evenings as you like.\n"
    "On your own, play the golfers that you care about, and the computer plays the rest."
)


class TournamentList(Screen):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._pager = Pager()
        self._headlines: Cached[dict[int, str]] = Cached(context.club, dict)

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
            self._headline(stored.id),
            terms.scoring,
            find_game(terms.setup.game).title,
            counted(stored.golfers, "golfer"),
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

    def _headline(self, tournament: int) -> str:
        """Who won, or how far it has come. It is worked out only for the lines on show."""
        known = self._headlines()
        if tournament not in known:
            board = self._context.club.tournaments.leaderboard(tournament)
            known[tournament] = board.marked_headline
        return known[tournament]

    def _show(self, tournament: int) -> None:
        self.stage.open(LeaderboardScreen(self._context, tournament))

    def _begin(self) -> None:
        self.stage.open(NewTournament(self._context))
