"""Setting up a round, starting from the last one's players and options."""

from __future__ import annotations

from functools import partial
from typing import Any

from msgspec import structs

from companion.charts.book import LONGEST_SHEET_NAME
from companion.charts.tables import COURSE
from companion.games import GAMES, find_game
from companion.golf.errors import BadAnswer
from companion.golf.setup import (
    ALL_HOLES,
    BACK_NINE,
    FRONT_NINE,
    LONGEST_NAME,
    MOST_PLAYERS,
    Player,
    check_name,
)
from companion.scoring.formats import FORMATS, format_of
from companion.ui.context import Context
from companion.ui.kit import (
    Button,
    Column,
    Dialogue,
    Element,
    Item,
    Keyboard,
    PagedList,
    Pager,
    Row,
    Screen,
    Space,
    chooser,
    segmented,
    theme,
)
from companion.ui.screens.fill_cells import FillCells
from companion.ui.screens.play import PlayScreen

ROW = 54
_HOLES = {ALL_HOLES: "All 18", FRONT_NINE: "Front nine", BACK_NINE: "Back nine"}
_CHARTS = {"ask": "Mine, ask for blanks", "read": "Mine, I read blanks", "practice": "Practice"}
_CHARTS_HELP = (
    "The rulebook prints only part of the charts. A blank cell is asked for once and remembered, "
    "or left for you to read from your own sheet. The practice charts are made up and complete."
)
_TIES = {"stand": "Halved", "sudden-death": "Sudden death"}


class NewRound(Screen):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._club = context.club
        last = self._club.rounds.latest()
        self._setup = self._club.draft(practice=context.demo or bool(last and last.setup.practice))
        self._pager = Pager()

    def build(self) -> Element:
        setup = self._setup
        uses = {False: "Guided", True: "Score only"}
        left = [
            *(self._player(place) for place in range(len(setup.players))),
            Button("+ Add a player", self._add_player, theme.QUIET, name="Add a player", span=ROW)
            if len(setup.players) < MOST_PLAYERS
            else None,
            Space(),
            segmented(uses, setup.score_only, partial(self._set, "score_only"), span=ROW),
            Button("Start", self._start, theme.PRIMARY, size=32, span=76, likely=True),
        ]
        options = PagedList(self._options(), self._pager, row_height=60, weight=1.25)
        return self.page("New round", Row([Column(left), options], gap=16), practice=setup.practice)

    def _options(self) -> list[Element]:
        setup, line = self._setup, partial(chooser, self.stage)
        games = {game.id: game.title for game in GAMES.values()}
        courses = {name: name for name in self._club.book(setup.game, setup.practice).names(COURSE)}
        keyboard = Keyboard("The course's name", self._name_course, longest=LONGEST_SHEET_NAME)
        new_course = (
            [] if setup.practice else [Item("Another…", partial(self.stage.open, keyboard))]
        )
        formats = {form.id: form.title for form in FORMATS.values()}
        charts = "practice" if setup.practice else "read" if setup.read_myself else "ask"
        offered = {"practice": _CHARTS["practice"]} if self._context.demo else _CHARTS
        options: list[Element] = [
            line("Game", games, setup.game, partial(self._redraft, practice=setup.practice)),
            line("Charts", offered, charts, self._set_charts, _CHARTS_HELP),
            line("Course", courses, setup.course, partial(self._set, "course"), more=new_course),
            line("Holes", _HOLES, setup.holes, partial(self._set, "holes")),
            line("Format", formats, setup.format, partial(self._set, "format")),
        ]
        if format_of(setup).by_holes:
            options.append(line("If all square", _TIES, setup.ties, partial(self._set, "ties")))
        return options

    def _player(self, place: int) -> Element:
        players = self._setup.players
        name = players[place].name
        typed = "" if name == f"Player {place + 1}" else name
        keyboard = Keyboard("Name", partial(self._name_player, place), typed, LONGEST_NAME)
        others = players[:place] + players[place + 1 :]
        remove = partial(self._set, "players", others) if others else None
        rename = partial(self.stage.open, keyboard)
        parts = [
            Button(name, rename, theme.CHOSEN, size=26, align="left", may_cut=True),
            Button("×", remove, theme.QUIET, name=f"Remove {name}", size=32, span=ROW),
        ]
        return Row(parts, span=ROW)

    def _set(self, field: str, value: Any) -> None:
        self._setup = structs.replace(self._setup, **{field: value})

    def _add_player(self) -> None:
        name = partial(self._name_player, len(self._setup.players))
        self.stage.open(Keyboard("Name", name, longest=LONGEST_NAME))

    def _name_player(self, place: int, name: str) -> None:
        check_name(name)
        before, after = self._setup.players[:place], self._setup.players[place + 1 :]
        if any(other.name.casefold() == name.casefold() for other in before + after):
            raise BadAnswer("Someone in this round has that name.")
        self._set("players", (*before, Player(name), *after))

    def _name_course(self, name: str) -> None:
        check_name(name, LONGEST_SHEET_NAME)
        self._set("course", name)

    def _set_charts(self, charts: str) -> None:
        if self._setup.practice != (charts == "practice"):
            self._redraft(self._setup.game, practice=charts == "practice")
        self._set("read_myself", charts == "read")

    def _redraft(self, game: str, practice: bool) -> None:
        """Another game or set of charts has other courses."""
        course = self._club.draft(game, practice).course
        self._setup = structs.replace(self._setup, game=game, practice=practice, course=course)

    def _start(self) -> None:
        setup = self._setup
        setup.check()
        format_of(setup).check(setup)
        blanks = [] if setup.read_myself else self._club.blanks_to_offer(setup)
        if not blanks:
            self._tee_off()
            return
        sheet, rows = find_game(setup.game).charts.sheet_name, len({cell[:2] for cell in blanks})
        filling = FillCells(self._club.book(setup.game), blanks, then=self._tee_off)
        message = (
            f"The rulebook prints only part of the {sheet}: {len(blanks)} cells in {rows} rows are "
            "only in your box. Copy them in now, about a touch each, and play never stops for one."
        )
        answers = [
            Item("Copy them now", partial(self.stage.open, filling)),
            Item("Ask as we play", self._tee_off),
            Item("Read it myself", self._tee_off_reading),
        ]
        self.stage.open(Dialogue(f"Have your {sheet} to hand", message, answers))

    def _tee_off_reading(self) -> None:
        self._set("read_myself", True)
        self._tee_off()

    def _tee_off(self) -> None:
        self.stage.replace(self, PlayScreen(self._context, self._club.new_round(self._setup)))
