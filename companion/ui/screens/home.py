"""Home: the round to resume comes first. To add a screen, add a line to `PLACES`."""

from __future__ import annotations

import math
from collections.abc import Hashable
from functools import partial
from pkgutil import resolve_name
from typing import NamedTuple

from companion.clubhouse.round_list import StoredRound
from companion.games import GAMES, find_game
from companion.games.game import Game
from companion.golf.setup import Player, Setup
from companion.table.table import Table
from companion.ui.context import Context
from companion.ui.kit import (
    Box,
    Button,
    Column,
    Drawing,
    Element,
    Item,
    Menu,
    PagedList,
    Pager,
    Painter,
    Panel,
    Row,
    Screen,
    Text,
    theme,
)
from companion.ui.parts.crest import Crest, SmallCrest
from companion.ui.screens.welcome.shelf import readiness_in, shelf


class Destination(NamedTuple):
    label: str
    note: str
    screen: str
    """The module in this package and its class, which takes a Context. Imported when opened."""


LIST_HEIGHT = 340
MOST_ROWS = 5
SIDE = 280
_UNREADABLE = "Your list of boxes cannot be read. Choose them again in My boxes."
PLACES = (
    Destination("New round", "Guided or score only", "setup.new_round:NewRound"),
    Destination("Competitions", "Tournaments, seasons, cups", "seasons.competitions:Competitions"),
    Destination("Handicap book", "Players and past rounds", "handicaps.book:HandicapBook"),
    Destination("Look-up", "Throw and read a chart", "charts.look_up:LookUpScreen"),
    Destination("Chart book", "Fill in charts and courses", "charts.book:ChartBookScreen"),
    Destination("Phones", "The live card, and files", "system.phones:PhonesScreen"),
    Destination("Settings", "Dice, buttons, house rules", "system.settings:SettingsScreen"),
)
POWER = Destination("Switch off", "", "system.power:PowerMenu")
BOXES = Destination("My boxes", "", "welcome.choosing:MyBoxes")
WELCOME = Destination("Welcome", "", "welcome.choosing:Welcome")


class Home(Screen):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._pager = Pager()
        self._readiness = readiness_in(context)
        self.notice = ""
        """Said under the boxes, until another screen is opened."""
        self.warning = ""
        """Said there for as long as it is set."""

    def opened(self) -> None:
        boxes = self._context.club.boxes
        if boxes.is_first_start and self._context.demo:
            boxes.put_off_the_question()
        elif boxes.is_first_start:
            self._open(WELCOME)

    def question(self) -> Hashable:
        """After any play, the focus goes back to the top."""
        return self._context.club.round_list.last_played()

    def build(self) -> Element:
        demo = self._context.demo
        unfinished = self._context.club.round_list.unfinished()
        rounds = [stored for stored in unfinished if stored.setup.practice or not demo]
        places = [
            *self._rounds_to_open(rounds),
            *(Button(each.label, partial(self._open, each), note=each.note) for each in PLACES),
            *self._earlier_rounds(rounds),
        ]
        first = places.pop(0)
        first.look, first.size, first.span, first.likely = theme.PRIMARY, 40, 100, True
        for button in places:
            button.size = 26
        columns = 1 if len(places) <= 3 else 2
        rows = min(MOST_ROWS, math.ceil(len(places) / columns))
        height = (LIST_HEIGHT - theme.GAP * (rows - 1)) // rows
        listed = PagedList(places, self._pager, columns=columns, row_height=height)
        menu = Panel(Column([first, listed], gap=12), pad=(14, 14))
        side = Drawing(self._paint_demo_crest, span=SIDE) if demo else self._boxes()
        return Row([side, menu], gap=0)

    def _boxes(self) -> Element:
        said = self.warning or self.notice or _UNREADABLE * self._context.club.boxes.is_unreadable
        colour = theme.GOLD if self.warning else theme.MUTED
        parts = [
            SmallCrest(),
            shelf(self._context.games, self._readiness, self._open_box),
            Text(said, theme.SMALL, colour, align="centre", may_cut=True, span=66)
            if said
            else None,
            Row([self._small_button(POWER), self._small_button(BOXES)], span=theme.TOUCH),
        ]
        return Panel(Column(parts), fill=theme.DEEP, pad=(8, 6), radius=0, span=SIDE)

    def _paint_demo_crest(self, painter: Painter, box: Box) -> None:
        Crest("Demo", self.notice, self.warning).paint(painter, box)
        self._small_button(POWER).paint(painter, Box(box.x + 6, box.y + 6, 88, theme.TOUCH))

    def _small_button(self, place: Destination) -> Button:
        return Button(place.label, partial(self._open, place), theme.BARE, size=theme.SMALL)

    def _rounds_to_open(self, rounds: list[StoredRound]) -> list[Button]:
        buttons = []
        if rounds:
            resume = partial(self._resume, rounds[0])
            buttons.append(Button("Resume", resume, note=_describe(rounds[0]), may_cut=True))
        elif self._context.demo:
            note = "Practice charts and a simulated dice tray"
            buttons.append(Button("Play the demo", self._offer_demos, note=note))
        return buttons

    def _earlier_rounds(self, rounds: list[StoredRound]) -> list[Button]:
        """One button at most, so that Home keeps to one page."""
        last = self._last_finished()
        if len(rounds) > 1:
            others = partial(self._list_rounds, last, rounds[1:])
            return [Button("Other rounds", others, note=f"{len(rounds) - 1} unfinished")]
        if last:
            return [Button("Last round", partial(self._resume, last), note="Result and card")]
        return []

    def _last_finished(self) -> StoredRound | None:
        last = self._context.club.round_list.latest()
        offered = last and last.finished and (last.setup.practice or not self._context.demo)
        return last if offered else None

    def _open(self, place: Destination) -> None:
        screen = resolve_name(f"{__package__}.{place.screen}")
        self.notice = ""
        self.stage.open(screen(self._context))

    def _open_box(self, game: Game) -> None:
        from companion.ui.screens.welcome.box import BoxScreen

        self.notice = ""
        self.stage.open(BoxScreen(self._context, game))

    def _list_rounds(self, last: StoredRound | None, unfinished: list[StoredRound]) -> None:
        items = [Item("Last round", partial(self._resume, last), "Result and card")] if last else []
        items += [
            Item(
                f"{stored.played_on:%-d %B %Y}",
                partial(self._resume, stored),
                _describe(stored, " · "),
            )
            for stored in unfinished
        ]
        self.stage.open(Menu("Other rounds", items))

    def _resume(self, stored: StoredRound) -> None:
        self._play(self._context.club.open_round(stored.id))

    def _offer_demos(self) -> None:
        items = [Item(game.title, partial(self._start_demo, game.id)) for game in GAMES.values()]
        self.stage.open(Menu("Which game?", items))

    def _start_demo(self, game: str) -> None:
        club = self._context.club
        players = (Player("Ann"), Player("Bob"))
        draft = club.draft(game, practice=True)
        net = find_game(game).plays_net
        setup = Setup(game=game, course=draft.course, players=players, net=net, practice=True)
        self._play(club.new_round(setup))

    def _play(self, table: Table) -> None:
        from companion.ui.screens.seasons.contest import open_to_play

        self.notice = ""
        open_to_play(self.stage, self._context, table)

    def back(self) -> None:
        """There is nothing behind Home."""


def _describe(stored: StoredRound, before_names: str = "\n") -> str:
    setup = stored.setup
    where = [find_game(setup.game).title, f"hole {stored.hole}", "Practice" * setup.practice]
    names = ", ".join(player.name for player in setup.players)
    return f"{' · '.join(filter(None, where))}{before_names}{names}"
