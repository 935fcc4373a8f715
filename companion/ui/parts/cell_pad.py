"""The keypad for one chart cell, made from its kind."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from weakref import WeakKeyDictionary

from companion.charts.book import ChartBook
from companion.charts.doubts import typing_doubt
from companion.charts.kinds import DIGITS, LONGEST_CELL, CellKind
from companion.charts.tables import HEADING
from companion.golf.errors import CompanionError
from companion.golf.prompts import Cell
from companion.ui.kit import (
    Button,
    Column,
    Element,
    Grid,
    Item,
    Keyboard,
    Keypad,
    Menu,
    Panel,
    Row,
    Sheet,
    Stage,
    Text,
    theme,
)
from companion.ui.kit.entry import TextEntry
from companion.ui.parts.compass import Compass
from companion.ui.parts.query import Query

MOST_BUTTONS = 26
MOST_BESIDE_KEYS = 3
LEAST_HEIGHT = 2 * theme.TOUCH + theme.GAP

_drafts: WeakKeyDictionary[Stage, dict[Cell, str]] = WeakKeyDictionary()
"""What is half typed. Screens build their pads afresh after every key."""


def spelt(value: str) -> str:
    """A cell's value with a true minus sign."""
    return "−" + value[1:] if value.startswith("-") else value


def _in_words(value: str) -> str:
    """A value such as "long-irons" as a button says it. Codes stay as the charts print them."""
    is_words = value.replace("-", "").replace(" ", "").isalpha() and value.islower()
    return value.replace("-", " ").capitalize() if is_words else spelt(value)


def cell_pad(stage: Stage, book: ChartBook, cell: Cell, enter: Callable[[str], object]) -> Element:
    return CellPad(stage, book, cell, enter).build()


@dataclass(frozen=True)
class CellPad:
    """A button for each usual value where there are some, and otherwise the keys themselves."""

    stage: Stage
    book: ChartBook
    cell: Cell
    enter: Callable[[str], object]
    more_follow: bool = False
    """Whether another cell comes next, so that two quick presses are two equal cells."""

    def build(self) -> Element:
        if self._kind is HEADING:
            known = self.book.get(self.cell)
            return Compass(self.give, known and known.text)
        return self._keys() if self._shows_keys else self._usual_values()

    def typed(self, key: str) -> bool:
        """Take a key from a real keyboard."""
        if key in "\b\n" and not self._draft:
            return False
        if self._shows_keys:
            self._press(key)
        else:
            self._open_entry(key)
        return True

    @property
    def _kind(self) -> CellKind:
        return self.book.charts.table(self.cell.table).kind_of(self.cell.row)

    @property
    def _is_long(self) -> bool:
        """Whether values are lists or words, which need a sheet of their own."""
        return self._kind.words or "," in self._kind.keys

    @property
    def _shows_keys(self) -> bool:
        kind = self._kind
        return bool(kind.keys) and len(kind.quick) <= MOST_BESIDE_KEYS and not self._is_long

    @property
    def _draft(self) -> str:
        return _drafts.get(self.stage, {}).get(self.cell, "")

    def _usual_values(self) -> Element:
        kind = self._kind
        buttons = [self._value_button(value) for value in kind.quick[: MOST_BUTTONS - 1]]
        if buttons:
            buttons[len(buttons) // 2].likely = True
        if kind.keys or kind.words:
            label = "Other" if buttons else f"Type {kind.hint}"
            look = theme.QUIET if buttons else theme.NORMAL
            buttons.append(Button(label, self._open_entry, look, name="Other", likely=not buttons))
        elif rest := kind.quick[len(buttons) :]:
            items = [Item(spelt(value), partial(self.give, value)) for value in rest]
            menu = Menu(self.book.question(self.cell), items)
            buttons.append(Button("Other", partial(self.stage.open, menu), theme.QUIET))
        in_one_row = 11 if max(map(len, kind.quick), default=0) <= 5 else 6
        return Grid(buttons, math.ceil(len(buttons) / (1 if len(buttons) <= in_one_row else 2)))

    def _value_button(self, value: str) -> Button:
        known = self.book.get(self.cell)
        look = theme.CHOSEN if known and known.text == value else theme.NORMAL
        give = partial(self.give, value)
        size = 26 if max(map(len, self._kind.quick)) <= 7 else 20
        return Button(_in_words(value), give, look, name=value, size=size, repeats=self.more_follow)

    def _keys(self) -> Element:
        kind = self._kind
        draft = Text(f"{spelt(self._draft)}|", 26, theme.INK, font=theme.BOLD, may_cut=True)
        field = Panel(draft, fill=theme.CREAM, pad=(10, 2), span=170)
        digits = [self._key(key) for key in kind.keys if key in DIGITS]
        others = [self._key(key) for key in kind.keys if key not in DIGITS]
        words = [self._value_button(value) for value in kind.quick if value not in kind.keys]
        delete = Button("⌫", partial(self._press, "\b"), name="Delete", size=26, repeats=True)
        done = Button("Enter", partial(self._press, "\n"), theme.PRIMARY, weight=1.5)
        lower = Row([field, *others, *words, delete, done])
        return Column([Row(digits) if digits else None, lower])

    def _key(self, key: str) -> Button:
        # A second press of a closing key would be entered in the next cell.
        repeats = key not in self._kind.closing_keys
        press, first = partial(self._press, key), key == self._kind.keys[0]
        return Button(spelt(key), press, size=26, repeats=repeats, likely=first)

    def _press(self, key: str) -> None:
        draft = self._draft[:-1] if key == "\b" else (self._draft + key).rstrip("\n")
        closes = key.lower() in map(str.lower, self._kind.closing_keys)
        if key == "\n" or closes:
            self.give(draft)
        else:
            _drafts.setdefault(self.stage, {})[self.cell] = draft[:12]

    def give(self, text: str) -> None:
        """Enter a value, once it is legal and the owner has stood by it if it is unlikely."""
        if not text:
            raise CompanionError(f"Type {self._kind.hint}.")
        _drafts.pop(self.stage, None)
        value = self._kind.parse(text)
        if doubt := self._misprint(value) or typing_doubt(self.book, self.cell, value):
            title, keep = self.book.question(self.cell), partial(self.enter, text)
            self.stage.open(Query(title, doubt, spelt(value), keep))
        else:
            self.enter(text)

    def _misprint(self, value: str) -> str | None:
        """In a row that is being copied, this is the sign that it has slipped."""
        known = self.book.get(self.cell)
        if self.more_follow and known and known.source == "printed" and known.text != value:
            return f"The app came with {spelt(known.text)} here. Has your eye slipped a line?"
        return None

    def _open_entry(self, text: str = "") -> None:
        kind, title = self._kind, self.book.question(self.cell)
        if not text and self._is_long and (known := self.book.get(self.cell)):
            text = known.text
        entry: TextEntry
        if kind.words:
            entry = Keyboard(title, self.give, text, LONGEST_CELL)
        elif self._is_long and not set(DIGITS) & set(kind.keys):
            entry = _ListPad(title, self.give, text, kind.keys)
        else:
            entry = Keypad(title, self.give, text, kind.keys, LONGEST_CELL, kind.closing_keys)
        entry.hint = f"Type {kind.hint}"
        self.stage.open(entry)


class _ListPad(TextEntry):
    """For a list of whole words, such as a die's icons: a touch each, and no commas to type."""

    def __init__(
        self, title: str, accept: Callable[[str], object], text: str, keys: Sequence[str]
    ) -> None:
        super().__init__(title, accept, text, LONGEST_CELL)
        self._words = [key for key in keys if key != ","]

    def build(self) -> Element:
        words = [
            Button(word, partial(self._add, word), size=26, repeats=True) for word in self._words
        ]
        last = [
            Button("⌫", self._take_back, name="Delete", size=26, repeats=True),
            Button("Done", self.finish, theme.PRIMARY, likely=True),
        ]
        return self.sheet(self.title, Column([self._field(), Row(words), Row(last)]), 200)

    def _add(self, word: str) -> None:
        self.typed(f", {word}" if self.text else word)

    def _take_back(self) -> None:
        rest = self.text.rpartition(",")[0]
        self.typed("\b")
        self.text = rest


class CellSheet(Sheet):
    """Corrects one cell."""

    def __init__(self, book: ChartBook, cell: Cell, enter: Callable[[str], object]) -> None:
        self._book = book
        self._cell = cell
        self._enter = enter

    def build(self) -> Element:
        return self.sheet(self._book.describe(self._cell), self._pad().build(), 134)

    def typed(self, key: str) -> bool:
        return self._pad().typed(key)

    def _pad(self) -> CellPad:
        return CellPad(self.stage, self._book, self._cell, self._entered)

    def _entered(self, text: str) -> None:
        self._enter(text)
        self.close()
