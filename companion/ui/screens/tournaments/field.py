"""Entering a tournament's field: known players, golfer cards, typed names, or a list in a file."""

from __future__ import annotations

import random
from collections.abc import Sequence
from functools import partial

from companion.clubhouse.handicaps import system_of
from companion.clubhouse.tournaments import check_field
from companion.files.sheets.limits import MOST_FILLED_CELLS
from companion.files.sheets.spreadsheet import SUFFIXES, read_sheets
from companion.files.tournaments.field import FieldList, read_field_list
from companion.games import find_game
from companion.golf.names import name_key, tidy_name
from companion.golf.setup import LONGEST_NAME, Player, Setup
from companion.scoring.handicaps.rounding import read_handicap, spell_handicap
from companion.scoring.presentation.words import counted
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
    Pager,
    Row,
    Screen,
    Text,
    theme,
)
from companion.ui.parts.cached import when_shown
from companion.ui.parts.stick import pick_file
from companion.ui.parts.waiting import in_background

_EMPTY = "Golfers are grouped in the order entered.\nA file lists one to a line, with any handicap."


class _Entering(Screen):
    """Changes the list that it is given."""

    def __init__(self, field: list[Player], practice: bool) -> None:
        self._field = field
        self._practice = practice
        self._pager = Pager()

    def _add(self, golfers: Sequence[Player]) -> None:
        """Those who are already entered are passed over."""
        entered = {name_key(golfer.name) for golfer in self._field}
        new = [golfer for golfer in golfers if name_key(golfer.name) not in entered]
        check_field([*self._field, *new])
        self._field += new

    def _done(self) -> Button:
        return Button("Done", self.close, theme.PRIMARY, likely=bool(self._field), span=110)


class FieldScreen(_Entering):
    def __init__(self, context: Context, setup: Setup, field: list[Player]) -> None:
        super().__init__(field, setup.practice)
        self._context = context
        self._setup = setup
        self._allows_plus = system_of(setup.game).allows_plus

    def build(self) -> Element:
        field = self._field
        lines = [when_shown(self._line, place) for place in range(len(field))]
        listed = PagedList(lines, self._pager, columns=3, row_height=52)
        empty = Text(_EMPTY, 24, theme.MUTED, align="centre")
        shuffle = partial(random.shuffle, field) if len(field) > 1 else None
        tools = [Button("Shuffle", shuffle, theme.QUIET, span=110), self._done()]
        body = Column([listed if field else empty, Row(self._sources(), span=56)])
        title = counted(len(field), "golfer") if field else "The field"
        return self.page(title, body, tools, self._practice)

    def _sources(self) -> list[Element]:
        club, setup = self._context.club, self._setup
        lists = {"Players": club.roster.names()}
        if cards := find_game(setup.game).golfer_cards:
            lists["Golfer cards"] = list(club.book(setup.game, setup.practice).names(cards))
        for last in club.tournaments.every()[:1]:
            lists["Last field"] = [entry.name for entry in club.tournaments.field(last.id)]
        from_file = partial(pick_file, self.stage, self._context, SUFFIXES, self._read)
        return [
            Button("Type names", self._type, likely=not self._field),
            *(
                Button(title, partial(self._pick, title, names) if names else None)
                for title, names in lists.items()
            ),
            Button("From a file", from_file),
        ]

    def _line(self, place: int) -> Element:
        golfer = self._field[place]
        handicap = "" if golfer.handicap is None else spell_handicap(golfer.handicap)
        offer = partial(self._offer, place)
        return Button(golfer.name, offer, theme.QUIET, value=handicap, align="left", may_cut=True)

    def _offer(self, place: int) -> None:
        earlier = partial(self._swap, place - 1) if place else None
        later = partial(self._swap, place) if place + 1 < len(self._field) else None
        items = [
            Item("Handicap", partial(self._ask_handicap, place)),
            Item("Earlier", earlier),
            Item("Later", later),
            Item("Take out", partial(self._field.pop, place)),
        ]
        self.stage.open(Menu(self._field[place].name, items))

    def _swap(self, place: int) -> None:
        self._field.insert(place, self._field.pop(place + 1))

    def _ask_handicap(self, place: int) -> None:
        name = self._field[place].name

        def accept(typed: str) -> None:
            handicap = read_handicap(typed, self._allows_plus) if typed else None
            self._field[place] = Player(name, handicap)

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

    def _pick(self, title: str, names: Sequence[str]) -> None:
        self.stage.open(_Picker(self._field, self._practice, title, names))

    def _read(self, file_name: str, content: bytes) -> None:
        def read() -> FieldList:
            return read_field_list(
                read_sheets(content, file_name, MOST_FILLED_CELLS), self._allows_plus
            )

        def take(listed: FieldList) -> None:
            self._add(listed.golfers)
            if listed.notes:
                title = f"{counted(len(listed.golfers), 'golfer')} read"
                self.stage.open(Dialogue(title, " ".join(listed.notes)))

        in_background(self.stage, f"Reading {file_name}", read, take)


class _Picker(_Entering):
    """One touch enters a name, and another takes it out."""

    def __init__(
        self, field: list[Player], practice: bool, title: str, names: Sequence[str]
    ) -> None:
        super().__init__(field, practice)
        self._title = title
        # A card's name may be longer than a golfer's can be.
        self._names = [name[:LONGEST_NAME].strip() for name in names]

    def build(self) -> Element:
        places = {name_key(golfer.name): place for place, golfer in enumerate(self._field)}

        def line(name: str) -> Element:
            place = places.get(name_key(name))
            if place is None:
                return Button(name, partial(self._add, [Player(name)]), align="left", may_cut=True)
            take_out, number = partial(self._field.pop, place), str(place + 1)
            return Button(name, take_out, theme.CHOSEN, value=number, align="left", may_cut=True)

        lines = [when_shown(line, name) for name in self._names]
        everyone = partial(self._add, [Player(name) for name in self._names])
        tools = [Button("Enter all", everyone, theme.QUIET, span=110, likely=True), self._done()]
        listed = PagedList(lines, self._pager, columns=3, row_height=52)
        return self.page(
            f"{self._title}: {len(self._field)} entered", listed, tools, self._practice
        )
