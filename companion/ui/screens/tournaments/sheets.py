"""Small sheets and lists that several of a tournament's screens use."""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Sequence
from decimal import Decimal

from companion.charts.book import LONGEST_SHEET_NAME
from companion.charts.tables import COURSE
from companion.golf.setup import Setup, check_name
from companion.scoring.tournaments.averages import read_average
from companion.ui.context import Context
from companion.ui.kit import (
    Element,
    Item,
    Keyboard,
    Keypad,
    Menu,
    PagedList,
    Pager,
    Screen,
    Stage,
    Text,
)
from companion.ui.kit.sheets import items_for

_LETTERS_A_LINE = 84


class Listing(Screen):
    def __init__(
        self, title: str, lines: Sequence[Element], row_height: float, practice: bool
    ) -> None:
        self._title = title
        self._list = PagedList(lines, Pager(), row_height=row_height)
        self._practice = practice

    def build(self) -> Element:
        return self.page(self._title, self._list, practice=self._practice)


def ties_listing(steps: Sequence[str], practice: bool) -> Screen:
    wrapped = (textwrap.wrap(step, _LETTERS_A_LINE, subsequent_indent="    ") for step in steps)
    lines = [Text(line, 20, may_cut=True) for step in wrapped for line in step]
    return Listing("How ties were settled", lines, 26, practice)


def average_pad(title: str, accept: Callable[[Decimal | None], object]) -> Keypad:
    return Keypad(title, lambda typed: accept(read_average(typed) if typed else None), extra=["."])


def course_menu(
    stage: Stage, context: Context, title: str, setup: Setup, choose: Callable[[str], object]
) -> Menu:
    """The game's courses, with the set-up's own chosen."""

    def name(typed: str) -> None:
        check_name(typed, LONGEST_SHEET_NAME)
        choose(typed)

    names = [*context.club.book(setup.game, setup.practice).names(COURSE), setup.course]
    items = items_for({course: course for course in names}, setup.course, choose)
    if not setup.practice:
        keyboard = Keyboard("The course's name", name, longest=LONGEST_SHEET_NAME)
        items.append(Item("Another…", lambda: stage.open(keyboard)))
    return Menu(title, items)
