"""The one way from Home to every kind of competition."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from companion.ui.context import Context
from companion.ui.kit import Button, Element, Grid, Screen
from companion.ui.screens.seasons.honours import HonoursBoard
from companion.ui.screens.seasons.lists import CupList, KnockOutList, SeasonList
from companion.ui.screens.seasons.records import RecordsScreen
from companion.ui.screens.tournaments.listing import TournamentList

_PLACES: tuple[tuple[str, str, Callable[[Context], Screen]], ...] = (
    ("Tournaments", "A leaderboard over one to four rounds", TournamentList),
    ("Seasons", "A league or a tour, with an order of merit", SeasonList),
    ("Knock-outs", "Match play, with a seeded bracket", KnockOutList),
    ("Cups", "Two teams: foursomes, four-balls, singles", CupList),
    ("Honours", "Who has won what", HonoursBoard),
    ("Records", "The best scores, by course and by hole", RecordsScreen),
)


class Competitions(Screen):
    def __init__(self, context: Context) -> None:
        self._context = context

    def build(self) -> Element:
        buttons = [
            Button(title, partial(self._open, screen), note=note, size=32, likely=at == 0)
            for at, (title, note, screen) in enumerate(_PLACES)
        ]
        return self.page("Competitions", Grid(buttons, 2))

    def _open(self, screen: Callable[[Context], Screen]) -> None:
        self.stage.open(screen(self._context))
