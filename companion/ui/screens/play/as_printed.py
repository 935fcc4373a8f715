"""A result's chart cells as they are printed, each a touch from being corrected."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from companion.ui.kit import Button, Column, Element, PagedList, Pager, Sheet, Text, theme
from companion.ui.parts.cell_pad import spelt
from companion.ui.parts.printed_cell import CellOnPaper

MOST_ACROSS, HEIGHT = 3, 260


class AsPrinted(Sheet):
    def __init__(self, title: str, cells: Sequence[tuple[CellOnPaper, str | None]]) -> None:
        """Each cell comes with the value that the stroke used."""
        self._title = title
        self._cells = cells
        self._pager = Pager()

    def build(self) -> Element:
        tiles = [self._tile(paper, value) for paper, value in self._cells]
        across = min(MOST_ACROSS, len(tiles))
        body = PagedList(tiles, self._pager, columns=across, row_height=HEIGHT)
        return self.sheet(self._title, body, HEIGHT + 1)

    def _tile(self, paper: CellOnPaper, value: str | None) -> Element:
        name = Text(
            paper.book.describe(paper.cell), theme.SMALL, theme.MUTED, may_cut=True, span=44
        )
        used = "Read by you" if value is None else spelt(value)
        correct = partial(self._correct, paper)
        button = Button("Correct it", correct, value=used, align="left", span=56)
        return Column([name, paper.picture(), button])

    def _correct(self, paper: CellOnPaper) -> None:
        self.close()
        paper.correct()
