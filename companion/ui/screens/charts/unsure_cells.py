"""The cells that photographs left unsure, to settle ahead of play: the likeliest roll first."""

from __future__ import annotations

import math
from collections.abc import Hashable
from dataclasses import dataclass
from functools import partial

from companion.charts.book import ChartBook
from companion.games.common import plural
from companion.ui.context import Context
from companion.ui.kit import (
    Box,
    Button,
    Column,
    Element,
    PagedList,
    Pager,
    Painter,
    Panel,
    Row,
    Screen,
    Stage,
    Text,
    theme,
)
from companion.ui.parts.cell_pad import spelt
from companion.ui.parts.printed_cell import CellOnPaper

ROWS, ROW_HEIGHT = 3, 131


def unsure_button(stage: Stage, context: Context, book: ChartBook) -> Button | None:
    """The way to the list, while any cell is unsure."""
    if not (unsure := book.unsure_cells()):
        return None
    note = f"{plural(len(unsure), 'cell')} to settle"
    return Button("Unsure", lambda: stage.open(UnsureCells(context, book)), note=note)


class UnsureCells(Screen):
    """A settled cell keeps its place, so that a hasty Yes can be corrected."""

    def __init__(self, context: Context, book: ChartBook) -> None:
        self._photographs = context.club.photographs
        self._book = book
        self._cells = book.unsure_cells()
        self._pager = Pager()

    def question(self) -> Hashable:
        return (self._pager.page, len(self._book.unsure_cells()))

    def build(self) -> Element:
        book, unsure = self._book, set(self._book.unsure_cells())
        # Another process may have removed a row, or a whole sheet.
        cells = [cell for cell in self._cells if cell in unsure or book.get(cell)]
        first = self._pager.page % max(1, math.ceil(len(cells) / ROWS)) * ROWS
        likely = next((cell for cell in cells[first:] if cell in unsure), None)
        on_paper = partial(CellOnPaper, self.stage, self._photographs, book)
        rows = [_Line(on_paper(cell, partial(book.put, cell)), cell == likely) for cell in cells]
        title = f"{len(unsure)} unsure, likeliest first" if unsure else "No cell is unsure"
        return self.page(title, PagedList(rows, self._pager, row_height=ROW_HEIGHT))


@dataclass
class _Line(Element):
    """Reads the book as it is painted, so that other pages cost nothing."""

    paper: CellOnPaper
    likely: bool

    def paint(self, painter: Painter, box: Box) -> None:
        paper = self.paper
        if value := paper.book.get(paper.cell):
            words = Text(spelt(value.text), 36, theme.MUTED, align="centre", may_cut=True)
            buttons = [
                Text("Settled", colour=theme.MUTED, align="centre"),
                Button("Change", paper.correct, theme.QUIET),
            ]
        else:
            words, buttons = paper.question(), [*paper.answers(self.likely)]
            words.size = min(words.size, 40)
        name = Text(paper.book.describe(paper.cell), 20, theme.GOLD, may_cut=True, span=48)
        asked = Column([name, Row([words, Row(buttons, span=230)])])
        line = Row([paper.picture(260), asked], gap=12)
        Panel(line, fill=theme.DEEP, pad=(6, 6)).paint(painter, box)
