"""A chart table drawn like its printed sheet, a leaf at a time."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import TypeVar

from companion.charts.book import ChartBook, Value
from companion.charts.tables import WHOLE_COURSE, ChartTable, runs_down
from companion.golf.prompts import Cell
from companion.ui.kit import (
    Box,
    Column,
    Drawing,
    Element,
    Group,
    Painter,
    Row,
    Space,
    Text,
    Touchable,
    theme,
)
from companion.ui.parts.cell_pad import spelt

Thing = TypeVar("Thing")

MOST_ROWS, MOST_ACROSS, MOST_WORDS_ACROSS = 4, 12, 6
FOLDED_LINES, MOST_LABELS_ACROSS = 3, 5
_GAP, _HEADING, _LABEL = 3, 24, 134


@dataclass(frozen=True)
class Leaf:
    """As much of a table as fits the screen."""

    lines: list[list[Cell]]
    folded: bool
    """Whether this is one long row, folded into lines."""
    column: str = ""
    """Set where this is one column, such as a hole, folded into lines."""

    @property
    def cells(self) -> list[Cell]:
        return [cell for line in self.lines for cell in line]


def leaves_of(table: ChartTable) -> list[Leaf]:
    leaves = []
    for columns, alike in groupby(table.rows, key=lambda row: table.columns_of(row.id)):
        rows = [table.cells_of(row.id) for row in alike]
        if runs_down(columns):
            parts = (part for row in rows for part in _shared_out(row, FOLDED_LINES * MOST_ACROSS))
            leaves += [
                Leaf(_shared_out(part, math.ceil(len(part) / FOLDED_LINES)), folded=True)
                for part in parts
            ]
            continue
        across = MOST_ACROSS if max(map(len, columns)) <= 4 else MOST_WORDS_ACROSS
        for start in range(0, len(rows), MOST_ROWS):
            parts_of_rows = (_shared_out(row, across) for row in rows[start : start + MOST_ROWS])
            leaves += [
                Leaf(list(lines), folded=False) for lines in zip(*parts_of_rows, strict=True)
            ]
    return leaves


def column_leaves(table: ChartTable) -> list[Leaf]:
    return [
        Leaf(_shared_out(cells, MOST_LABELS_ACROSS), folded=True, column=cells[0].column)
        for cells in table.by_columns()
    ]


def _shared_out(things: Sequence[Thing], most: int) -> list[list[Thing]]:
    """As few lists as will hold them, of about equal length."""
    each = math.ceil(len(things) / math.ceil(len(things) / most))
    return [list(things[at : at + each]) for at in range(0, len(things), each)]


@dataclass
class ChartCell(Element):
    """A printed value is on parchment. The owner's is on white, with its corner turned down."""

    value: Value | None
    current: bool
    heading: str = ""
    if_blank: str = ""
    past_the_end: bool = False

    def paint(self, painter: Painter, box: Box) -> None:
        value = self.value
        owners = value is not None and value.source == "owner"
        paper = theme.WHITE if owners else theme.PARCHMENT if value else theme.PANEL
        painter.fill(box, theme.GOLD if self.current else paper, 4)
        if self.current:
            painter.outline(box, theme.INK, 3, 4)
            painter.outline(box.inset(-2), theme.CREAM, 2, 6)
        if owners:
            _turn_corner(painter, box.right - 3, box.y + 3, theme.INK)
        faint = theme.PENCIL if value or self.current else theme.MUTED
        if self.heading:
            above = Box(box.x + 6, box.y + 1, box.width - 8, 22)
            painter.text(above, self.heading, theme.SMALL, faint, align="left", may_cut=True)
            box = Box(box.x, box.y + 20, box.width, box.height - 20)
        if value:
            text = spelt(value.text)
            size = 24 if len(text) <= 4 else theme.SMALL if box.width < 100 else theme.BODY
            painter.text(box.inset(2, 1), text, size, theme.INK, font=theme.BOLD, may_cut=True)
        elif self.past_the_end:
            painter.text(box.inset(2, 1), "–", theme.BODY, faint)
        else:
            usual = f"{self.if_blank}, unless you change it" if box.width > 200 else self.if_blank
            words = usual if self.if_blank else "?" * self.current
            painter.text(box.inset(2, 1), words, theme.BODY, faint, may_cut=True)


def chart_grid(
    book: ChartBook, table: ChartTable, leaf: Leaf, cursor: Cell, touch: Callable[[Cell], object]
) -> Element:
    on_chart = set(book.ends.within(leaf.cells))

    def cell_at(cell: Cell) -> Element:
        row = table.row(cell.row)
        heading = (row.short_label or row.label) if leaf.column else cell.column * leaf.folded
        drawn = ChartCell(
            book.get(cell), cell == cursor, heading, row.if_blank, cell not in on_chart
        )
        return Touchable(drawn, f"{row.label} {cell.column}", partial(touch, cell))

    def row_of(line: list[Cell], parts: list[Element]) -> Element:
        return Group(Row(parts, gap=_GAP), f"From {line[0].row} {line[0].column}")

    def label(line: list[Cell]) -> Element:
        words = table.row(line[0].row).label
        return Text(words, 20, font=theme.BOLD, may_cut=True, span=_LABEL)

    key = Drawing(_paint_key, span=_LABEL)
    if leaf.folded:
        widest = len(leaf.lines[0])
        column = (
            "Whole course"
            if leaf.column == WHOLE_COURSE
            else f"{table.column_word.capitalize()} {leaf.column}"
        )
        title = Text(
            column if leaf.column else table.row(cursor.row).label,
            20,
            font=theme.BOLD,
            may_cut=True,
        )
        top = Row([title, key], span=_HEADING)
        lines = [
            row_of(line, [*map(cell_at, line), *[Space()] * (widest - len(line))])
            for line in leaf.lines
        ]
        spare = [Space()] * (FOLDED_LINES - len(lines))
        return Column([top, *lines, *spare], gap=_GAP)
    top = Row([key, *map(_heading, leaf.lines[0])], gap=_GAP, span=_HEADING)
    lines = [row_of(line, [label(line), *map(cell_at, line)]) for line in leaf.lines]
    return Column([top, *lines, *[Space()] * (MOST_ROWS - len(lines))], gap=_GAP)


def _heading(cell: Cell) -> Element:
    words = "" if cell.column == WHOLE_COURSE else cell.column
    return Text(words, 20, theme.MUTED, align="centre", may_cut=True)


def _paint_key(painter: Painter, box: Box) -> None:
    _turn_corner(painter, box.x + 12, box.y + 7, theme.MUTED)
    words = box._replace(x=box.x + 18, width=box.width - 18)
    painter.text(words, "typed by you", theme.SMALL, theme.MUTED, align="left")


def _turn_corner(painter: Painter, right: float, top: float, colour: theme.Colour) -> None:
    painter.triangle([(right - 9, top), (right, top), (right, top + 9)], colour)
