"""Setting up a tournament: its terms here, and its field on a screen of its own."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from msgspec import structs

from companion.charts.book import LONGEST_SHEET_NAME
from companion.charts.tables import COURSE
from companion.games import GAMES
from companion.golf.setup import ALL_HOLES, BACK_NINE, FRONT_NINE, MOST_PLAYERS, Player, check_name
from companion.scoring.formats import FORMATS
from companion.scoring.tournaments.event import (
    FORMAT_IDS,
    LONGEST_TITLE,
    MOST_GOLFERS,
    MOST_ROUNDS,
    Cut,
)
from companion.scoring.words import counted
from companion.ui.context import Context
from companion.ui.kit import (
    Button,
    Column,
    Dialogue,
    Element,
    Grid,
    Item,
    Keyboard,
    Keypad,
    Menu,
    Row,
    Screen,
    segmented,
    theme,
    whole_number,
)
from companion.ui.parts.dates import confirm_date
from companion.ui.screens.tournament_board import LeaderboardScreen
from companion.ui.screens.tournament_field import FieldScreen

Value = TypeVar("Value")

_HOLES = {ALL_HOLES: "All 18", FRONT_NINE: "Front nine", BACK_NINE: "Back nine"}
_CHARTS = {"ask": "Mine, ask for blanks", "read": "Mine, I read blanks", "practice": "Practice"}
_SCORING = {
    (form, net): f"{FORMATS[form].title}, {'net' if net else 'gross'}"
    for form in FORMAT_IDS
    for net in (False, True)
}
_TIES = {"sudden-death": "Play-off", "countback": "Countback", "stand": "Stand"}
_TIES_HELP = (
    "A play-off for first place goes on from the first hole until one is won. "
    "Countback compares the last 9, 6, 3 and 1 holes of the last round, for every place."
)
_COUNTS = {True: "Counts", False: "Does not count"}
_NAMES_SHOWN = 6


class NewTournament(Screen):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._club = context.club
        last = self._club.rounds.latest()
        practice = context.demo or bool(last and last.setup.practice)
        self._terms = self._club.tournaments.draft(practice=practice)
        self._field: list[Player] = []

    def build(self) -> Element:
        terms, field = self._terms, self._field
        naming = Keyboard("The tournament's name", self._name, longest=LONGEST_TITLE)
        names = [golfer.name for golfer in field[:_NAMES_SHOWN]]
        names += ["…"] * (len(field) > _NAMES_SHOWN)
        uses = {False: "Guided", True: "Score only"}
        left = [
            self._tile(terms.name, "Name", naming, span=76),
            Button(
                counted(len(field), "golfer") if field else "Enter the golfers",
                self._open_field,
                theme.CHOSEN if field else theme.PRIMARY,
                note=", ".join(names),
                name="Golfers",
                size=theme.LARGE,
                likely=not field,
                may_cut=True,
            ),
            segmented(uses, terms.setup.score_only, partial(self._set, "score_only"), span=54),
            Button(
                "Start",
                self._start if field else None,
                theme.PRIMARY,
                size=32,
                span=76,
                likely=True,
            ),
        ]
        options = Grid([*self._where(), *self._how()], 2, row_height=76, weight=1.25)
        body = Row([Column(left), options], gap=16)
        return self.page("New tournament", body, practice=terms.setup.practice)

    def back(self) -> None:
        if not self._field:
            self.close()
            return
        message = f"Nothing is kept until Start: {counted(len(self._field), 'golfer')} would go."
        answers = [Item("Stay", self.stage.refresh), Item("Leave", self.close)]
        self.stage.open(Dialogue("Leave without starting?", message, answers))

    def _where(self) -> list[Element]:
        setup, option = self._terms.setup, self._option
        games = {game.id: game.title for game in GAMES.values()}
        names = [*self._club.book(setup.game, setup.practice).names(COURSE), setup.course]
        courses = {name: name for name in names}
        keyboard = Keyboard("The course's name", self._name_course, longest=LONGEST_SHEET_NAME)
        another = [] if setup.practice else [Item("Another…", partial(self.stage.open, keyboard))]
        charts = "practice" if setup.practice else "read" if setup.read_myself else "ask"
        offered = {"practice": _CHARTS["practice"]} if self._context.demo else _CHARTS
        return [
            option("Game", games, setup.game, partial(self._redraft, practice=setup.practice)),
            option("Charts", offered, charts, self._set_charts),
            option("Course", courses, setup.course, partial(self._set, "course"), more=another),
            option("Holes", _HOLES, setup.holes, partial(self._set, "holes")),
        ]

    def _how(self) -> list[Element]:
        terms, setup, option = self._terms, self._terms.setup, self._option
        rounds = {count: counted(count, "round") for count in range(1, MOST_ROUNDS + 1)}
        sizes = {size: f"Up to {size}" for size in range(2, MOST_PLAYERS + 1)}
        options = [
            option("Rounds", rounds, terms.rounds, self._set_rounds),
            self._cut(),
            option("Scoring", _SCORING, (setup.format, setup.net), self._set_scoring),
            option("Ties", _TIES, setup.ties, partial(self._set, "ties"), _TIES_HELP),
            option("Groups", {1: "One at a time", **sizes}, terms.group_size, self._set_size),
        ]
        if not setup.practice:
            counts = partial(self._set, "counts")
            options.append(option("Handicap book", _COUNTS, setup.counts, counts))
        return options

    def _cut(self) -> Element:
        cut, rounds = self._terms.cut, self._terms.rounds
        items = [Item("No cut", partial(self._change, cut=None), chosen=cut is None)]
        for after in range(1, rounds):
            chosen = cut is not None and cut.after == after
            items.append(Item(f"After round {after}", partial(self._ask_top, after), chosen=chosen))
        about = "Ties for the last place play on." if rounds > 1 else "A cut needs two rounds."
        shown = f"Top {cut.top} after R{cut.after}" if cut else "No cut"
        return self._tile(shown, "Cut", Menu("Cut", items, about))

    def _option(
        self,
        label: str,
        choices: Mapping[Value, str],
        chosen: Value,
        choose: Callable[[Value], object],
        help_text: str = "",
        more: Sequence[Item] = (),
    ) -> Element:
        items = [
            Item(words, partial(choose, value), chosen=value == chosen)
            for value, words in choices.items()
        ]
        return self._tile(choices[chosen], label, Menu(label, [*items, *more], help_text))

    def _tile(self, shown: str, label: str, sheet: Screen, span: float | None = None) -> Element:
        change = partial(self.stage.open, sheet)
        return Button(shown, change, note=label, name=label, align="left", may_cut=True, span=span)

    def _change(self, **fields: Any) -> None:
        self._terms = structs.replace(self._terms, **fields)

    def _set(self, field: str, value: Any) -> None:
        self._change(setup=structs.replace(self._terms.setup, **{field: value}))

    def _name(self, name: str) -> None:
        check_name(name, LONGEST_TITLE)
        self._change(name=name)

    def _name_course(self, name: str) -> None:
        check_name(name, LONGEST_SHEET_NAME)
        self._set("course", name)

    def _set_rounds(self, rounds: int) -> None:
        cut = self._terms.cut
        self._change(rounds=rounds, cut=cut if cut and cut.after < rounds else None)

    def _set_size(self, size: int) -> None:
        self._change(group_size=size)

    def _set_scoring(self, scoring: tuple[str, bool]) -> None:
        self._set("format", scoring[0])
        self._set("net", scoring[1])

    def _ask_top(self, after: int) -> None:
        def accept(typed: str) -> None:
            self._change(cut=Cut(after, whole_number(typed, 1, MOST_GOLFERS)))

        self.stage.open(Keypad("How many make the cut?", accept))

    def _set_charts(self, charts: str) -> None:
        if self._terms.setup.practice != (charts == "practice"):
            self._redraft(self._terms.setup.game, practice=charts == "practice")
        self._set("read_myself", charts == "read")

    def _redraft(self, game: str, practice: bool) -> None:
        course = self._club.draft(game, practice).course
        setup = structs.replace(self._terms.setup, game=game, practice=practice, course=course)
        self._change(setup=setup)

    def _open_field(self) -> None:
        self.stage.open(FieldScreen(self._context, self._terms.setup, self._field))

    def _start(self) -> None:
        if self._terms.setup.practice:
            self._begin()
        else:
            confirm_date(self.stage, self._club, self._begin)

    def _begin(self) -> None:
        tournament = self._club.tournaments.create(self._terms, self._field)
        self.stage.replace(self, LeaderboardScreen(self._context, tournament))
