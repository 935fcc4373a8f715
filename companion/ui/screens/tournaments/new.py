"""Setting up a tournament: its terms here, and its field on a screen of its own."""

from __future__ import annotations

from functools import partial
from typing import Any

from msgspec import structs

from companion.clubhouse.field_doubts import unhandicapped
from companion.golf.setup import MOST_PLAYERS, Player, check_name
from companion.scoring.formats import FORMATS
from companion.scoring.presentation.words import counted
from companion.scoring.tournaments.event import (
    FORMAT_IDS,
    LONGEST_TITLE,
    MOST_GOLFERS,
    MOST_ROUNDS,
    Cut,
    Terms,
)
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
    Row,
    segmented,
    theme,
    whole_number,
)
from companion.ui.screens.setup.form import SetupForm
from companion.ui.screens.tournaments.field import FieldScreen
from companion.ui.screens.tournaments.leaderboard import LeaderboardScreen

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


class NewTournament(SetupForm):
    def __init__(self, context: Context) -> None:
        tournaments = context.club.tournaments
        super().__init__(context, tournaments.draft)
        self._terms = Terms(name=f"Tournament {len(tournaments.every()) + 1}", setup=self._setup)
        self._field: list[Player] = []

    def build(self) -> Element:
        terms, field = self._terms, self._field
        naming = Keyboard("The tournament's name", self._name, longest=LONGEST_TITLE)
        names = [golfer.name for golfer in field[:_NAMES_SHOWN]]
        names += ["…"] * (len(field) > _NAMES_SHOWN)
        uses = {False: "Guided", True: "Score only"}
        left = [
            Button(
                terms.name,
                partial(self.stage.open, naming),
                note="Name",
                name="Name",
                align="left",
                may_cut=True,
                span=76,
            ),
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
            segmented(uses, self._setup.score_only, partial(self._set, "score_only"), span=54),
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
        return self.page("New tournament", body, practice=self._setup.practice)

    def back(self) -> None:
        if not self._field:
            self.close()
            return
        message = f"Nothing is kept until Start: {counted(len(self._field), 'golfer')} would go."
        answers = [Item("Stay", self.stage.refresh), Item("Leave", self.close)]
        self.stage.open(Dialogue("Leave without starting?", message, answers))

    def _how(self) -> list[Element]:
        terms, setup, option = self._terms, self._setup, self._option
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
        items = [Item("No cut", partial(self._agree, cut=None), chosen=cut is None)]
        for after in range(1, rounds):
            chosen = cut is not None and cut.after == after
            items.append(Item(f"After round {after}", partial(self._ask_top, after), chosen=chosen))
        about = "Ties for the last place play on." if rounds > 1 else "A cut needs two rounds."
        shown = f"Top {cut.top} after R{cut.after}" if cut else "No cut"
        return self._tile(shown, "Cut", items, about)

    def _agree(self, **fields: Any) -> None:
        self._terms = structs.replace(self._terms, **fields)

    def _name(self, name: str) -> None:
        check_name(name, LONGEST_TITLE)
        self._agree(name=name)

    def _set_rounds(self, rounds: int) -> None:
        cut = self._terms.cut
        self._agree(rounds=rounds, cut=cut if cut and cut.after < rounds else None)

    def _set_size(self, size: int) -> None:
        self._agree(group_size=size)

    def _set_scoring(self, scoring: tuple[str, bool]) -> None:
        self._change(format=scoring[0], net=scoring[1])

    def _ask_top(self, after: int) -> None:
        def accept(typed: str) -> None:
            self._agree(cut=Cut(after, whole_number(typed, 1, MOST_GOLFERS)))

        self.stage.open(Keypad("How many make the cut?", accept))

    def _open_field(self) -> None:
        self.stage.open(FieldScreen(self._context, self._setup, self._field))

    def _start(self) -> None:
        begin = partial(self._once_dated, self._begin)
        if doubt := unhandicapped(self._club, self._setup, self._field):
            answers = [Item("Give handicaps", self._open_field), Item("Start anyway", begin)]
            self.stage.open(Dialogue("No handicap", doubt, answers))
        else:
            begin()

    def _begin(self) -> None:
        terms = structs.replace(self._terms, setup=self._setup)
        tournament = self._club.tournaments.create(terms, self._field)
        self.stage.replace(self, LeaderboardScreen(self._context, tournament))
