"""A table of results, drawn like the leaderboard: dark figures on cream, a page at a time."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial

from companion.files.seasons.report import Section
from companion.ui.kit import (
    Box,
    Button,
    Column,
    Element,
    Item,
    Menu,
    Pager,
    Painter,
    Panel,
    Row,
    Space,
    Stage,
    Text,
    Touchable,
    theme,
)

_HEADING = 26


@dataclass
class ResultsTable(Element):
    section: Section
    spans: Sequence[int | None]
    """Each column's width. Those with none share the rest, and are in bold."""
    pager: Pager
    _: KW_ONLY
    rows: int = 10
    leading: Collection[int] = ()
    faded: Collection[int] = ()
    pick: Callable[[range], object] | None = None
    """Told of the rows on show when the table is touched, since one is too low to touch."""

    def paint(self, painter: Painter, box: Box) -> None:
        count = len(self.section.rows)
        pages = max(1, math.ceil(count / self.rows))
        self.pager.page %= pages
        shown = range(count)[self.pager.page * self.rows :][: self.rows]
        lines = [self._heading(), *map(self._line, shown), *[Space()] * (self.rows - len(shown))]
        sheet = Panel(Column(lines, gap=0), fill=theme.CREAM, pad=(0, 3))
        touch = partial(self.pick, shown) if self.pick and shown else None
        Row([Touchable(sheet, "Table", touch), page_turner(self.pager, pages)]).paint(painter, box)

    def _cells(self, words: Sequence[str], size: int, ink: theme.Colour) -> list[Text]:
        return [
            Text(
                cell,
                size,
                ink,
                align="left" if at < self.section.words else "right",
                may_cut=span is None,
                span=span,
            )
            for at, (cell, span) in enumerate(zip(words, self.spans, strict=True))
        ]

    def _heading(self) -> Element:
        cells = self._cells(self.section.headings, theme.SMALL, theme.PENCIL)
        return Panel(Row(cells), pad=(10, 0), span=_HEADING)

    def _line(self, at: int) -> Element:
        ink = theme.PENCIL if at in self.faded else theme.INK
        cells = self._cells(self.section.rows[at], theme.BODY, ink)
        for cell in cells:
            if cell.span is None or (cell is cells[-1] and cell.align == "right"):
                cell.font = theme.BOLD
        fill = theme.GOLD if at in self.leading else theme.PARCHMENT if at % 2 == 0 else None
        return Panel(Row(cells), fill=fill, pad=(10, 0), radius=0)


def page_turner(pager: Pager, pages: int) -> Element | None:
    if pages < 2:
        return None
    parts = [
        Button("▲", partial(pager.turn, -1), name="Previous page", repeats=True),
        Text(f"{pager.page + 1}/{pages}", theme.SMALL, theme.MUTED, align="centre", span=28),
        Button("▼", partial(pager.turn, 1), name="Next page", repeats=True),
    ]
    return Column(parts, span=60)


def pick_from(stage: Stage, title: str, item_for: Callable[[int], Item]) -> Callable[[range], None]:
    """A table's `pick`, which offers its rows in a menu."""
    return lambda rows: stage.open(Menu(title, list(map(item_for, rows))))


def summary(headline: str, under: str, is_won: bool) -> Element:
    """The two lines beneath a table."""
    parts = [
        Text(headline, 24, theme.GOLD if is_won else theme.CREAM, font=theme.BOLD, may_cut=True),
        Text(under, theme.SMALL, theme.MUTED, may_cut=True, span=24),
    ]
    return Column(parts, gap=0)


def nothing_yet(words: str) -> Element:
    return Text(words, theme.BODY, theme.MUTED, align="centre")
