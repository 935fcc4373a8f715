"""Ready-made sheets: a menu, and a message with answers."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from . import theme
from .controls import Button, PagedList, Pager, Text
from .layout import Column, Element, Row, stacked_height
from .painter import Action
from .screen import Sheet
from .stage import Stage

Value = TypeVar("Value")


@dataclass(frozen=True)
class Item:
    """One line of a menu or one answer of a dialogue. Without an action it is disabled."""

    text: str
    action: Action | None
    note: str = ""
    chosen: bool = False


class _Closing(Sheet):
    def _pick(self, item: Item) -> Action | None:
        return partial(self._close_then, item.action) if item.action else None

    def _close_then(self, action: Action) -> None:
        self.close()
        action()


class Menu(_Closing):
    """Closes when an item is picked."""

    def __init__(self, title: str, items: Sequence[Item], help_text: str = "") -> None:
        self._title = title
        self._items = items
        self._help = help_text
        self._pager = Pager()

    def build(self) -> Element:
        items = self._items
        longest_note = max((len(item.note) for item in items), default=0)
        longest = max((len(item.text) for item in items), default=0)
        columns = 3 if longest_note > 22 or longest > 14 else 4
        columns = 2 if longest_note > 26 or longest > 22 else columns
        columns = max(1, min(columns, len(items)))
        row_height = 74 if longest_note > 44 else 56
        help_height = 22 * math.ceil(len(self._help) / 88) + 10 if self._help else 0
        most_rows = (390 - help_height) // (row_height + theme.GAP)
        rows = max(1, min(math.ceil(len(items) / columns), most_rows))
        first = next((item for item in items if item.action), None)
        likely = next((item for item in items if item.chosen), first)
        buttons = [
            Button(
                item.text,
                self._pick(item),
                theme.CHOSEN if item.chosen else theme.NORMAL,
                note=item.note,
                likely=item is likely,
                may_cut=True,
            )
            for item in items
        ]
        height = stacked_height(rows, row_height) + 1
        body = [
            Text(self._help, theme.SMALL, theme.MUTED) if self._help else None,
            PagedList(buttons, self._pager, columns=columns, row_height=row_height, span=height),
        ]
        return self.sheet(self._title, Column(body, gap=0), height + help_height)


class Dialogue(_Closing):
    """A message, and answers of which the first is the likeliest."""

    def __init__(self, title: str, message: str, answers: Sequence[Item] = ()) -> None:
        self._title = title
        self._message = message
        self._answers = answers or [Item("OK", self.close)]

    def build(self) -> Element:
        buttons = [
            Button(
                item.text,
                self._pick(item),
                theme.NORMAL if at else theme.PRIMARY,
                note=item.note,
                likely=at == 0,
            )
            for at, item in enumerate(self._answers)
        ]
        lines = sum(len(line) // 70 + 1 for line in self._message.split("\n"))
        body = Column([Text(self._message, may_cut=True), Row(buttons, span=64)], gap=12)
        return self.sheet(self._title, body, 27 * lines + 92)


def items_for(
    choices: Mapping[Value, str], chosen: Value, choose: Callable[[Value], object]
) -> list[Item]:
    return [
        Item(words, partial(choose, value), chosen=value == chosen)
        for value, words in choices.items()
    ]


def chooser(
    stage: Stage,
    label: str,
    choices: Mapping[Value, str],
    chosen: Value,
    choose: Callable[[Value], object],
    help_text: str = "",
    more: Sequence[Item] = (),
) -> Button:
    """A line of a form: it shows what is chosen, and opens a menu of the choices."""
    menu = Menu(label, [*items_for(choices, chosen, choose), *more], help_text)
    shown = choices.get(chosen, str(chosen))
    return Button(label, partial(stage.open, menu), value=shown, align="left")
