"""What setting up a round and setting up a tournament have in common."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from msgspec import structs

from companion.charts.book import LONGEST_SHEET_NAME
from companion.charts.tables import COURSE
from companion.games import GAMES
from companion.golf.setup import ALL_HOLES, BACK_NINE, FRONT_NINE, Setup, check_name, eighteen_from
from companion.scoring.presentation.words import name_holes, ordinal
from companion.ui.context import Context
from companion.ui.kit import Button, Element, Item, Keyboard, Menu, Screen
from companion.ui.kit.sheets import items_for
from companion.ui.parts.dates import confirm_date

Value = TypeVar("Value")

_SHOTGUN_HELP = "All eighteen holes are played: on to the 18th, and then from the 1st."
_HIDDEN_HELP = "To add another game, touch My boxes on Home."
_CHARTS = {"ask": "Mine, ask for blanks", "read": "Mine, I read blanks", "practice": "Practice"}
_CHARTS_HELP = (
    "The rulebook prints only part of the charts. A blank cell is asked for once and remembered, "
    "or left for you to read from your own sheet. The practice charts are made up and complete."
)


class SetupForm(Screen):
    """Tiles that each show one choice, starting with the game, the charts and the course."""

    def __init__(self, context: Context, draft: Callable[[str | None, bool], Setup]) -> None:
        """`draft` gives a set-up to start from, for a game and whether it is practice."""
        self._context = context
        self._club = context.club
        last = self._club.round_list.latest()
        practice = context.demo or bool(last and last.setup.practice)
        self._setup = draft(None, practice)
        if GAMES[self._setup.game] not in context.games:
            self._setup = draft(context.games[0].id, practice)
        self._setup = structs.replace(self._setup, read_myself=self._reads_blanks(practice))
        if GAMES[self._setup.game].plays_net:
            self._setup = structs.replace(self._setup, net=True)

    def _where(self) -> list[Element]:
        setup, option = self._setup, self._option
        games = {game.id: game.title for game in self._context.games}
        names = [*self._club.book(setup.game, setup.practice).names(COURSE), setup.course]
        courses = {name: name for name in names}
        keyboard = Keyboard("The course's name", self._name_course, longest=LONGEST_SHEET_NAME)
        another = [] if setup.practice else [Item("Another…", partial(self.stage.open, keyboard))]
        charts = "practice" if setup.practice else "read" if setup.read_myself else "ask"
        offered = {"practice": _CHARTS["practice"]} if self._context.demo else _CHARTS
        redraft = partial(self._redraft, practice=setup.practice)
        hidden = _HIDDEN_HELP * (len(games) < len(GAMES))
        return [
            option("Game", games, setup.game, redraft, hidden),
            option("Charts", offered, charts, self._set_charts, _CHARTS_HELP),
            option("Course", courses, setup.course, partial(self._set, "course"), more=another),
            self._holes(),
        ]

    def _holes(self) -> Element:
        holes, choose = self._setup.holes, partial(self._set, "holes")
        named = {each: name_holes(each).capitalize() for each in (ALL_HOLES, FRONT_NINE, BACK_NINE)}
        tees = {eighteen_from(tee): ordinal(tee) for tee in ALL_HOLES}
        menu = Menu("Start on which tee?", items_for(tees, holes, choose), _SHOTGUN_HELP)
        shotgun = holes in tees and holes != ALL_HOLES
        other = Item("From another tee…", partial(self.stage.open, menu), chosen=shotgun)
        items = [*items_for(named, holes, choose), other]
        return self._tile(name_holes(holes).capitalize() or "Other", "Holes", items)

    def _option(
        self,
        label: str,
        choices: Mapping[Value, str],
        chosen: Value,
        choose: Callable[[Value], object],
        help_text: str = "",
        more: Sequence[Item] = (),
    ) -> Element:
        items = items_for(choices, chosen, choose)
        return self._tile(choices.get(chosen, "Other"), label, [*items, *more], help_text)

    def _once_dated(self, begin: Callable[[], None]) -> None:
        """Practice enters no book, so its date does not matter."""
        if self._setup.practice:
            begin()
        else:
            confirm_date(self.stage, self._club, begin)

    def _tile(self, shown: str, label: str, items: Sequence[Item], help_text: str = "") -> Element:
        choose = partial(self.stage.open, Menu(label, items, help_text))
        return Button(shown, choose, note=label, name=label, align="left", may_cut=True)

    def _change(self, **fields: Any) -> None:
        self._setup = structs.replace(self._setup, **fields)

    def _set(self, field: str, value: Any) -> None:
        self._change(**{field: value})

    def _name_course(self, name: str) -> None:
        check_name(name, LONGEST_SHEET_NAME)
        self._change(course=name)

    def _set_charts(self, charts: str) -> None:
        if self._setup.practice != (charts == "practice"):
            self._redraft(self._setup.game, practice=charts == "practice")
        self._change(read_myself=charts == "read")

    def _redraft(self, game: str, practice: bool) -> None:
        """Another game or set of charts has other courses."""
        if (game, practice) == (self._setup.game, self._setup.practice):
            return
        draft = self._club.draft(game, practice)
        if GAMES[game].plays_net != GAMES[self._setup.game].plays_net:
            last = self._club.round_list.latest(game)
            self._change(net=GAMES[game].plays_net or bool(last and last.setup.net))
        self._change(game=game, practice=practice, course=draft.course)
        self._change(read_myself=self._reads_blanks(practice))

    def _reads_blanks(self, practice: bool) -> bool:
        """The game's own way with blank cells. A practice set has none."""
        return not practice and self._club.draft(self._setup.game).read_myself
