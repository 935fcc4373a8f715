"""The seasons, the knock-outs and the cups, each with how it stands and the way to a new one."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from companion.games import find_game
from companion.scoring.presentation.words import counted
from companion.ui.context import Context
from companion.ui.kit import Button, Column, Element, PagedList, Pager, Screen, theme
from companion.ui.parts.cached import Cached, when_shown
from companion.ui.screens.seasons.contest import ContestScreen
from companion.ui.screens.seasons.new_contest import NewCup, NewKnockOut
from companion.ui.screens.seasons.season import SeasonScreen
from companion.ui.screens.seasons.season_form import SeasonForm
from companion.ui.screens.seasons.table import nothing_yet


class _Line(NamedTuple):
    id: int
    name: str
    game: str
    practice: bool
    value: str


class _CompetitionList(Screen, ABC):
    kind: str
    none_yet: str

    def __init__(self, context: Context) -> None:
        self._context = context
        self._seasons = context.club.seasons
        self._pager = Pager()
        self._headlines: Cached[Callable[[int], str]] = Cached(
            context.club, lambda: cache(self._headline)
        )

    def build(self) -> Element:
        shown = [line for line in self._lines() if line.practice or not self._context.demo]
        lines = [when_shown(partial(self._button, likely=one is shown[0]), one) for one in shown]
        listed = PagedList(lines, self._pager, row_height=62)
        look = theme.NORMAL if shown else theme.PRIMARY
        new = Button(f"New {self.kind}", self._begin, look, size=26, likely=not shown, span=60)
        body = Column([listed if shown else nothing_yet(self.none_yet), new])
        return self.page(f"{self.kind.capitalize()}s", body)

    def _button(self, line: _Line, likely: bool) -> Element:
        game, headline = find_game(line.game).title, self._headlines()(line.id)
        return Button(
            line.name,
            partial(self._show, line.id),
            note=" · ".join(filter(None, (game, "Practice" * line.practice, headline))),
            value=line.value,
            align="left",
            likely=likely,
            may_cut=True,
        )

    @abstractmethod
    def _lines(self) -> list[_Line]: ...

    @abstractmethod
    def _headline(self, number: int) -> str: ...

    @abstractmethod
    def _show(self, number: int) -> None: ...

    @abstractmethod
    def _begin(self) -> None: ...


class SeasonList(_CompetitionList):
    kind = "season"
    none_yet = (
        "A season adds up points or prize money over many events.\n"
        "An event is one evening's cards, or a tournament."
    )

    def _lines(self) -> list[_Line]:
        return [
            _Line(
                one.id,
                one.terms.name,
                one.terms.game,
                one.terms.practice,
                "Closed" if one.closed else counted(one.events, "event"),
            )
            for one in self._seasons.every()
        ]

    def _headline(self, number: int) -> str:
        return self._seasons.standings(number).headline

    def _show(self, number: int) -> None:
        self.stage.open(SeasonScreen(self._context, number))

    def _begin(self) -> None:
        self.stage.open(SeasonForm(self._context, then=self._show))


class _ContestList(_CompetitionList):
    has_teams: bool

    def _lines(self) -> list[_Line]:
        return [
            _Line(
                one.id,
                one.terms.name,
                one.terms.setup.game,
                one.terms.setup.practice,
                f"{one.begun_on:%-d %b %Y}",
            )
            for one in self._seasons.contests.every()
            if bool(one.terms.teams) == self.has_teams
        ]

    def _headline(self, number: int) -> str:
        return self._seasons.contests.get(number).headline

    def _show(self, number: int) -> None:
        self.stage.open(ContestScreen(self._context, number))


class KnockOutList(_ContestList):
    kind, has_teams = "knock-out", False
    none_yet = (
        "Match play for 2 to 64 golfers. The winner of each match goes through.\n"
        "The top seeds are kept apart, and get any byes."
    )

    def _begin(self) -> None:
        self.stage.open(NewKnockOut(self._context))


class CupList(_ContestList):
    kind, has_teams = "cup", True
    none_yet = (
        "Two teams play sessions of foursomes, four-balls and singles.\n"
        "Each match is worth a point."
    )

    def _begin(self) -> None:
        self.stage.open(NewCup(self._context))
