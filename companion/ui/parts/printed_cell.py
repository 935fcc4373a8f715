"""A photographed cell as it is printed, and the touches that settle or correct it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

from companion.charts.book import ChartBook
from companion.charts.owner import PhotographedCell, Trust
from companion.clubhouse.photographs import Photographs
from companion.golf.prompts import Cell
from companion.ui.kit import (
    Box,
    Button,
    Column,
    Element,
    Painter,
    Row,
    Space,
    Stage,
    Text,
    VideoTexture,
    theme,
)
from companion.ui.parts.cell_pad import CellSheet, spelt

Enter = Callable[[str], object]

WIDTH = 330
_SOURCES = {"printed": "as printed", "owner": "as you typed it", "practice": "practice chart"}


@dataclass
class PrintedCell(Element):
    """The cell among its neighbours, with a ring round it."""

    photographs: Photographs
    seen: PhotographedCell

    def paint(self, painter: Painter, box: Box) -> None:
        size = (round(box.width * painter.scale), round(box.height * painter.scale))
        if (shown := _texture(self.photographs, self.seen, size)) is None:
            painter.fill(box, theme.PANEL)
            lost = "The picture is missing or damaged. Look at your own sheet."
            painter.text(box.inset(12), lost, 20, theme.MUTED)
            return
        texture, (across, down) = shown
        painter.picture(box, texture)
        ring = box.centred(box.width * across, box.height * down).inset(-4)
        painter.outline(ring.inset(-2), theme.INK, 6)
        painter.outline(ring.inset(-1), theme.GOLD, 4)


@dataclass(frozen=True)
class CellOnPaper:
    """One cell of a book, which may have been photographed."""

    stage: Stage
    photographs: Photographs
    book: ChartBook
    cell: Cell
    enter: Enter

    def picture(self, span: float | None = None) -> PrintedCell | None:
        seen = self.book.photographed(self.cell)
        return PrintedCell(self.photographs, seen, span=span) if seen else None

    def correct(self) -> None:
        picture = self.picture(WIDTH)
        asked = (self.book, self.cell, self.enter)
        self.stage.open(_PrintedCellSheet(*asked, picture) if picture else CellSheet(*asked))

    def question(self) -> Text:
        """For an unsure cell, as are `answers`."""
        guess = self.book.guess(self.cell)
        words = f"{spelt(guess)}?" if guess else "What is it?"
        size = theme.RESULT if guess else theme.LARGE
        return Text(words, size, font=theme.BOLD, align="centre", may_cut=True)

    def answers(self, likely: bool = True) -> list[Button]:
        if guess := self.book.guess(self.cell):
            yes = Button("Yes", partial(self.enter, guess), theme.PRIMARY, size=28, likely=likely)
            return [yes, Button("Correct it", self.correct)]
        return [Button("Type it", self.correct, theme.PRIMARY, likely=likely)]


def origin(book: ChartBook, cell: Cell, source: str) -> str:
    """Where a value came from, in words."""
    seen, value = book.photographed(cell), book.get(cell)
    as_read = seen and (seen.trust is Trust.READ or (value and value.text == seen.guess))
    return "as photographed" if source == "owner" and as_read else _SOURCES.get(source, "typed")


class _PrintedCellSheet(CellSheet):
    def __init__(self, book: ChartBook, cell: Cell, enter: Enter, picture: PrintedCell) -> None:
        super().__init__(book, cell, enter)
        self._picture = picture

    def build(self) -> Element:
        value, guess = self._book.get(self._cell), self._picture.seen.guess
        words = "It could not be read."
        if value or guess:
            words = (
                f"The app has {spelt(value.text)}." if value else f"The guess is {spelt(guess)}."
            )
        above = Row([self._picture, Space(span=6), Text(words, 24, may_cut=True)], span=150)
        body = Column([above, self._pad().build()], gap=10)
        return self.sheet(self._book.describe(self._cell), body, 294)


@lru_cache(maxsize=4)
def _texture(
    photographs: Photographs, seen: PhotographedCell, size: tuple[int, int]
) -> tuple[Any, tuple[float, float]] | None:
    """A screen is painted after every key, and a picture is too slow to decode that often."""
    crop = photographs.crop(seen, size)
    return crop and (VideoTexture(crop.picture, widest=size[0]).texture, crop.cell_size)
