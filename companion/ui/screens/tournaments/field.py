"""Entering a tournament's field: known players, golfer cards, typed names, or a list in a file."""

from __future__ import annotations

import random
from collections.abc import Sequence
from decimal import Decimal
from functools import partial

from msgspec import structs

from companion.clubhouse.handicaps import system_of
from companion.clubhouse.tournaments import check_field
from companion.files.sheets.limits import MOST_FILLED_CELLS
from companion.files.sheets.spreadsheet import SUFFIXES, read_sheets
from companion.files.tournaments.field import FieldList, read_field_list
from companion.games import find_game
from companion.golf.names import name_key, tidy_name
from companion.golf.setup import LONGEST_NAME, Player, Setup
from companion.scoring.handicaps.rounding import read_handicap
from companion.scoring.presentation.words import counted
from companion.scoring.tournaments.averages import (
    TourGolfer,
    average_of,
    plays_by_computer,
    spell_average,
)
from companion.ui.context import Context
from companion.ui.kit import (
    Button,
    Column,
    Dialogue,
    Element,
    Item,
    Keyboard,
    Keypad,
    Menu,
    PagedList,
    Row,
    Text,
    theme,
)
from companion.ui.parts.cached import when_shown
from companion.ui.parts.stick import pick_file
from companion.ui.parts.waiting import in_background
from companion.ui.screens.tournaments.field_sources import Entering, Picker, about, handicap_shown
from companion.ui.screens.tournaments.sheets import average_pad

_EMPTY = (
    "Golfers are grouped in the order entered.\n"
    "A file lists one to a line, with any handicap or average.\n"
    "Give a golfer an average, and the computer plays them."
)


class FieldScreen(Entering):
    def __init__(self, context: Context, setup: Setup, field: list[Player]) -> None:
        super().__init__(field, setup.practice)
        self._context = context
        self._setup = setup
        self._allows_plus = system_of(setup.game).allows_plus
        tournaments = context.club.tournaments
        every = tournaments.every()
        last = next((one for one in every if one.terms.setup.game == setup.game), None)
        self._last_field = tournaments.field_again((last or every[0]).id) if every else []

    def build(self) -> Element:
        field = self._field
        lines = [when_shown(self._line, place) for place in range(len(field))]
        listed = PagedList(lines, self._pager, columns=3, row_height=54)
        empty = Text(_EMPTY, 24, theme.MUTED, align="centre")
        shuffle = partial(random.shuffle, field) if len(field) > 1 else None
        has_all = all(isinstance(golfer, TourGolfer) for golfer in field)
        tools = [
            Button("Averages", None if has_all else self._ask_averages, theme.QUIET, span=110),
            Button("Shuffle", shuffle, theme.QUIET, span=96),
            self._done(),
        ]
        body = Column([listed if field else empty, Row(self._sources(), span=56)])
        title = counted(len(field), "golfer") if field else "The field"
        return self.page(title, body, tools, self._practice)

    def _sources(self) -> list[Element]:
        club, setup = self._context.club, self._setup
        lists = {"Players": list(map(Player, club.roster.names()))}
        if cards := find_game(setup.game).golfer_cards:
            # A card's name may be longer than a golfer's can be.
            names = club.book(setup.game, setup.practice).names(cards)
            lists["Golfer cards"] = [Player(name[:LONGEST_NAME].strip()) for name in names]
        if self._last_field:
            lists["Last field"] = self._last_field
        from_file = partial(pick_file, self.stage, self._context, SUFFIXES, self._read)
        return [
            Button("Type names", self._type, likely=not self._field),
            *(
                Button(title, partial(self._pick, title, golfers) if golfers else None)
                for title, golfers in lists.items()
            ),
            Button("From a file", from_file),
        ]

    def _line(self, place: int) -> Element:
        golfer = self._field[place]
        return Button(
            golfer.name,
            partial(self._offer, place),
            theme.QUIET if plays_by_computer(golfer) else theme.NORMAL,
            note=about(golfer),
            value=handicap_shown(golfer),
            align="left",
            may_cut=True,
        )

    def _offer(self, place: int) -> None:
        golfer = self._field[place]
        earlier = partial(self._swap, place - 1) if place else None
        later = partial(self._swap, place) if place + 1 < len(self._field) else None
        average = average_of(golfer) or self._learnt(golfer)
        if plays_by_computer(golfer):
            hands = Item("I play", partial(self._set_hands, place, average, by_computer=False))
        elif average:
            to_computer = partial(self._set_hands, place, average)
            hands = Item("Computer plays", to_computer, f"Average {spell_average(average)}")
        else:
            hands = Item("Computer plays", partial(self._ask_average, place))
        items = [
            Item("Handicap", partial(self._ask_handicap, place)),
            hands,
            Item("Average", partial(self._ask_average, place)),
            Item("Earlier", earlier),
            Item("Later", later),
            Item("Take out", partial(self._field.pop, place)),
        ]
        self.stage.open(Menu(golfer.name, items))

    def _learnt(self, golfer: Player) -> Decimal | None:
        return self._context.club.tournaments.computer.learnt(self._setup.game, golfer.name)

    def _set_hands(self, place: int, average: Decimal | None, by_computer: bool = True) -> None:
        golfer = self._field[place]
        if average is None:
            self._field[place] = Player(golfer.name, golfer.handicap)
        else:
            self._field[place] = TourGolfer(golfer.name, golfer.handicap, average, by_computer)

    def _ask_average(self, place: int) -> None:
        golfer = self._field[place]
        learnt = self._learnt(golfer)
        blank = f"blank takes their {spell_average(learnt)}" if learnt else "strokes for 18 holes"
        title = f"{golfer.name}'s average: {blank}"
        self.stage.open(average_pad(title, lambda typed: self._set_hands(place, typed or learnt)))

    def _ask_averages(self, first: int = 0) -> None:
        """The keypad comes back for each golfer who has none, until it is closed."""
        rest = range(first, len(self._field))
        place = next((at for at in rest if not isinstance(self._field[at], TourGolfer)), None)
        if place is None:
            return

        def accept(average: Decimal | None) -> None:
            self._set_hands(place, average)
            self._ask_averages(place + 1)

        title = f"{self._field[place].name}'s average: blank if you play"
        self.stage.open(average_pad(title, accept))

    def _swap(self, place: int) -> None:
        self._field.insert(place, self._field.pop(place + 1))

    def _ask_handicap(self, place: int) -> None:
        name = self._field[place].name

        def accept(typed: str) -> None:
            handicap = read_handicap(typed, self._allows_plus) if typed else None
            self._field[place] = structs.replace(self._field[place], handicap=handicap)

        title, extra = f"{name}: blank takes the book's", [".", "+"][: 1 + self._allows_plus]
        self.stage.open(Keypad(title, accept, extra=extra))

    def _type(self) -> None:
        """The keyboard comes back after each name, until it is given none."""

        def accept(name: str) -> None:
            if name:
                golfer = Player(self._context.club.roster.spelt(name) or tidy_name(name))
                check_field([*self._field, golfer])
                self._field.append(golfer)
                self._type()

        last = f", after {self._field[-1].name}" if self._field else ""
        title = f"Golfer {len(self._field) + 1}{last}"
        self.stage.open(Keyboard(title, accept, longest=LONGEST_NAME))

    def _pick(self, title: str, golfers: Sequence[Player]) -> None:
        self.stage.open(Picker(self._field, self._practice, title, golfers))

    def _read(self, file_name: str, content: bytes) -> None:
        def read() -> FieldList:
            return read_field_list(
                read_sheets(content, file_name, MOST_FILLED_CELLS), self._allows_plus
            )

        def take(listed: FieldList) -> None:
            self._add(listed.golfers)
            self._take_figures(listed.golfers)
            if listed.notes:
                title = f"{counted(len(listed.golfers), 'golfer')} read"
                self.stage.open(Dialogue(title, " ".join(listed.notes)))

        in_background(self.stage, f"Reading {file_name}", read, take)

    def _take_figures(self, listed: Sequence[Player]) -> None:
        """Those who were entered already take the file's handicaps and averages."""
        places = self._places()
        for golfer in listed:
            entered = self._field[place := places[name_key(golfer.name)]]
            handicap = entered.handicap if golfer.handicap is None else golfer.handicap
            kept = golfer if isinstance(golfer, TourGolfer) else entered
            self._field[place] = structs.replace(kept, name=entered.name, handicap=handicap)
