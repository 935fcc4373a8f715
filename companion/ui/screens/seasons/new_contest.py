"""Setting up a knock-out or a cup: who plays, and the terms of every match."""

from __future__ import annotations

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

from companion.clubhouse.field_doubts import unhandicapped
from companion.golf.setup import LONGEST_NAME, Player, check_name
from companion.scoring.presentation.words import counted
from companion.scoring.seasons.bracket import MOST_IN_A_KNOCK_OUT
from companion.scoring.seasons.cup import MOST_IN_A_TEAM, SESSIONS
from companion.scoring.seasons.standings import Standings
from companion.scoring.seasons.words import some_of
from companion.scoring.tournaments.event import LONGEST_TITLE
from companion.ui.context import Context
from companion.ui.kit import (
    Action,
    Button,
    Column,
    Dialogue,
    Element,
    Grid,
    Item,
    Keyboard,
    Row,
    segmented,
    theme,
)
from companion.ui.screens.seasons.contest import ContestScreen
from companion.ui.screens.seasons.picking import GolferPicker
from companion.ui.screens.seasons.season_form import unused_name
from companion.ui.screens.seasons.sheets import ask_name
from companion.ui.screens.setup.form import SetupForm

_USES = {False: "Guided", True: "Score only"}
_STROKES = {False: "Gross", True: "Net"}
_STROKES_HELP = "In a net match, strokes are given from the handicaps in the book on that day."
_COUNTS = {True: "Counts", False: "Does not count"}
_SEEDS_HELP = "The first seed meets the last, and the top seeds get any byes."
_SESSIONS_HELP = "The teams are paired off in their order. You can change pairs and add more later."
_QUALIFIERS = 8


class _NewContest(SetupForm, ABC):
    kind: str

    def __init__(self, context: Context) -> None:
        super().__init__(context, context.club.tournaments.draft)
        self._contests = context.club.seasons.contests
        taken = [one.terms.name for one in self._contests.every()]
        self._name = unused_name(self.kind.capitalize(), taken)

    def build(self) -> Element:
        setup, option = self._setup, self._option
        naming = partial(ask_name, self.stage, self._set_name)
        start = self._start if self._can_start() else None
        left = [
            Button(
                self._name, naming, note="Name", name="Name", align="left", may_cut=True, span=76
            ),
            self._entrants(),
            segmented(_USES, setup.score_only, partial(self._set, "score_only"), span=54),
            Button("Start", start, theme.PRIMARY, size=32, span=76, likely=True),
        ]
        options = [
            *self._where(),
            option("Scoring", _STROKES, setup.net, partial(self._set, "net"), _STROKES_HELP),
            *self._own_options(),
        ]
        if not setup.practice:
            counts = partial(self._set, "counts")
            options.append(option("Handicap book", _COUNTS, setup.counts, counts))
        body = Row([Column(left), Grid(options, 2, row_height=76, weight=1.25)], gap=16)
        return self.page(f"New {self.kind}", body, practice=setup.practice)

    def back(self) -> None:
        if not self._everyone():
            self.close()
            return
        answers = [Item("Stay", self.stage.refresh), Item("Leave", self.close)]
        self.stage.open(
            Dialogue("Leave without starting?", "Nothing is kept until Start.", answers)
        )

    def _set_name(self, name: str) -> None:
        check_name(name, LONGEST_TITLE)
        self._name = name

    def _start(self) -> None:
        begin = partial(self._once_dated, self._begin)
        field = list(map(Player, self._everyone()))
        if doubt := unhandicapped(self._club, self._setup, field, self.kind):
            answers = [Item("Not yet", self.stage.refresh), Item("Start anyway", begin)]
            where = "A starting handicap is given in the Handicap book."
            self.stage.open(Dialogue("No handicap", f"{doubt}\n{where}", answers))
        else:
            begin()

    def _begin(self) -> None:
        self.stage.replace(self, ContestScreen(self._context, self._create()))

    @abstractmethod
    def _entrants(self) -> Element: ...

    @abstractmethod
    def _own_options(self) -> list[Element]: ...

    @abstractmethod
    def _everyone(self) -> list[str]: ...

    @abstractmethod
    def _can_start(self) -> bool: ...

    @abstractmethod
    def _create(self) -> int: ...


class NewKnockOut(_NewContest):
    kind = "knock-out"

    def __init__(self, context: Context, season: Standings | None = None) -> None:
        """From a season, it starts with the leaders whom the computer does not play."""
        super().__init__(context)
        self._season = season
        self._golfers: list[str] = []
        self._seeding = "As entered"
        if season:
            self._redraft(season.terms.game, season.terms.practice)
            self._change(net=season.terms.net)
            self._golfers = [one.name for one in season.lines if not one.simulated][:_QUALIFIERS]
            self._seeding = _by_merit(season.name)

    def _seedings(self) -> dict[str, Callable[[Sequence[str]], list[str]]]:
        seasons, setup = self._club.seasons, self._setup

        def in_season(season: int, names: Sequence[str]) -> list[str]:
            return seasons.standings(season).seeded(names)

        return {
            "As entered": list,
            "By handicap": partial(self._contests.by_handicap, setup.game),
            "By lot": lambda names: random.sample(names, len(names)),
            **{
                _by_merit(one.terms.name): partial(in_season, one.id)
                for one in seasons.every()
                if (one.terms.game, one.terms.practice) == (setup.game, setup.practice)
            },
        }

    def _entrants(self) -> Element:
        picker = partial(GolferPicker, self._context, "Golfers", self._golfers, MOST_IN_A_KNOCK_OUT)
        title = counted(len(self._golfers), "golfer") if self._golfers else "Enter the golfers"
        return _golfers_button(title, "Golfers", self._golfers, lambda: self.stage.open(picker()))

    def _own_options(self) -> list[Element]:
        ways = {way: way for way in self._seedings()}
        self._seeding = self._seeding if self._seeding in ways else next(iter(ways))
        return [self._option("Seeds", ways, self._seeding, self._set_seeding, _SEEDS_HELP)]

    def _set_seeding(self, way: str) -> None:
        self._seeding = way

    def _everyone(self) -> list[str]:
        return self._golfers

    def _can_start(self) -> bool:
        return len(self._golfers) > 1

    def _create(self) -> int:
        seeds, season = self._seedings()[self._seeding](self._golfers), self._season
        within = season.id if season and season.terms.game == self._setup.game else None
        return self._contests.create_knock_out(self._name, self._setup, seeds, within)


class NewCup(_NewContest):
    kind = "cup"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._team_names = ["Reds", "Blues"]
        self._teams: tuple[list[str], list[str]] = [], []
        self._sessions: tuple[str, ...] = tuple(SESSIONS)

    def _entrants(self) -> Element:
        return Column(
            [
                _golfers_button(name, f"Team {at + 1}", self._teams[at], partial(self._pick, at))
                for at, name in enumerate(self._team_names)
            ]
        )

    def _pick(self, team: int) -> None:
        name, own, others = self._team_names[team], self._teams[team], self._teams[1 - team]
        self.stage.open(GolferPicker(self._context, name, own, MOST_IN_A_TEAM, others))

    def _own_options(self) -> list[Element]:
        ways: dict[tuple[str, ...], str] = {
            tuple(SESSIONS): "All three kinds",
            **{(line_up,): f"{title} only" for line_up, title in SESSIONS.items()},
        }
        renames = [
            Item(f"Rename {name}", partial(self._ask_team_name, at))
            for at, name in enumerate(self._team_names)
        ]
        return [
            self._option("Sessions", ways, self._sessions, self._set_sessions, _SESSIONS_HELP),
            self._tile(" v ".join(self._team_names), "Team names", renames),
        ]

    def _set_sessions(self, sessions: tuple[str, ...]) -> None:
        self._sessions = sessions

    def _ask_team_name(self, team: int) -> None:
        def accept(name: str) -> None:
            check_name(name)
            self._team_names[team] = name

        self.stage.open(Keyboard("The team's name", accept, longest=LONGEST_NAME))

    def _everyone(self) -> list[str]:
        return [name for team in self._teams for name in team]

    def _can_start(self) -> bool:
        return all(self._teams)

    def _create(self) -> int:
        """Of all three kinds, it takes those that the teams can fill."""
        teams = list(zip(self._team_names, self._teams, strict=True))
        sessions = None if self._sessions == tuple(SESSIONS) else self._sessions
        return self._contests.create_cup(self._name, self._setup, teams, sessions)


def _by_merit(season: str) -> str:
    return f"By {season}"


def _golfers_button(title: str, name: str, golfers: Sequence[str], pick: Action) -> Button:
    return Button(
        title,
        pick,
        theme.CHOSEN if golfers else theme.PRIMARY,
        note=some_of(golfers, 6) or "Touch to choose them",
        name=name,
        size=theme.LARGE,
        likely=not golfers,
        may_cut=True,
    )
