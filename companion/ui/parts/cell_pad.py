"""The keypad for one chart cell, made from its kind."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial

from companion.charts.book import ChartBook
from companion.golf.prompts import Cell
from companion.ui.kit import Button, Element, Grid, Keypad, Sheet, Stage, theme

MOST_BUTTONS = 26


def spelt(value: str) -> str:
    """A cell's value with a true minus sign."""
    return "−" + value[1:] if value.startswith("-") else value


def cell_pad(stage: Stage, book: ChartBook, cell: Cell, enter: Callable[[str], object]) -> Element:
    """A button for each usual value, and a keypad behind "Other" for the rest."""
    kind = book.charts.table(cell.table).kind_of(cell.row)
    known = book.get(cell)
    quick = kind.quick[: MOST_BUTTONS - 1]
    buttons = [
        Button(
            spelt(value),
            partial(enter, value),
            theme.CHOSEN if known and known.text == value else theme.NORMAL,
            name=value,
            size=26,
            likely=place == len(quick) // 2,
        )
        for place, value in enumerate(quick)
    ]
    if kind.keys:
        keypad = Keypad(book.describe(cell), enter, extra=kind.keys, closing=kind.closing_keys)
        label = "Other" if quick else f"Type {kind.hint}"
        opens = partial(stage.open, keypad)
        buttons.append(Button(label, opens, theme.QUIET, name="Other", likely=not quick))
    rows = 1 if len(buttons) <= 11 else 2
    return Grid(buttons, math.ceil(len(buttons) / rows))


class CellSheet(Sheet):
    """Corrects one cell."""

    def __init__(self, book: ChartBook, cell: Cell, enter: Callable[[str], object]) -> None:
        self._book = book
        self._cell = cell
        self._enter = enter

    def build(self) -> Element:
        pad = cell_pad(self.stage, self._book, self._cell, self._entered)
        return self.sheet(self._book.describe(self._cell), pad, 134)

    def _entered(self, text: str) -> None:
        self._enter(text)
        self.close()
