"""Odds in rows: a few results with a bar each, and several dice against the squares to go."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from companion.charts.odds import Odds, percent
from companion.games.advice import UNKNOWN, Landing, Outcomes, Reaches
from companion.table.caddie import closeness, lengths_of
from companion.ui.kit import Box, Column, Drawing, Element, Painter, Panel, Row, Space, Text, theme
from companion.ui.kit.painter import Align
from companion.ui.kit.theme import Colour
from companion.ui.parts.landing_map import ink_for

_TALLEST_ROW = 100
_NAME, _FIGURE, _HEADING = 92, 54, 24


def outcome_table(outcomes: Outcomes) -> Element:
    """The best result is in gold."""
    ways, rows = list(outcomes.ways), outcomes.rows()
    heads = [_way(way, way == outcomes.chosen) for way in ways]
    names = 210 if len(ways) < 3 else 120

    def line(result: str, chances: list[Fraction]) -> Element:
        ink = theme.FADED if result == UNKNOWN else theme.CREAM
        ink = theme.GOLD if (result,) == outcomes.results[:1] else ink
        name = Text(result, theme.TITLE, ink, font=theme.BOLD, span=names, may_cut=True)
        return Row([name, *(Drawing(partial(_paint_bar, each, ink)) for each in chances)], gap=12)

    def draw(painter: Painter, box: Box) -> None:
        heading = Row([Space(span=names), *heads], gap=12, span=40) if any(ways) else None
        height = min(box.height, len(rows) * _TALLEST_ROW + 40 * any(ways))
        lines = [line(result, chances) for result, chances in rows.items()]
        table = Column([heading, *lines], gap=theme.GAP if len(rows) < 8 else 2)
        table.paint(painter, box.centred(box.width, height))

    return Panel(Drawing(draw), fill=theme.DEEP, pad=(16, 10))


def _way(name: str, chosen: bool) -> Element:
    ink = theme.INK if chosen else theme.CREAM
    words = Text(name, 24, ink, font=theme.SLAB, align="centre")
    return Panel(words, fill=theme.CREAM if chosen else None, pad=(2, 2))


def _paint_bar(chance: Fraction, ink: Colour, painter: Painter, box: Box) -> None:
    """The figure stands beside its bar, or over it where there is no room."""
    painter.fill(box, theme.PANEL)
    figure, inner = percent(chance), box.inset(10, 0)
    if box.width > 200:
        words = inner._replace(width=132 if box.width > 400 else 100)
        track = Box(words.right + 10, box.y, inner.right - words.right - 10, box.height)
        track = track.centred(track.width, min(26, box.height - 10))
    else:
        words = inner._replace(height=box.height - 16)
        track = Box(inner.x, words.bottom, inner.width, 8)
    size = min(theme.RESULT, words.height / 1.2)
    align: Align = "right" if box.width > 200 else "centre"
    painter.text(words, figure, size, ink if chance else theme.FADED, font=theme.BOLD, align=align)
    painter.fill(track, theme.DEEP, 4)
    if chance:
        painter.fill(track._replace(width=max(track.width * float(chance), 3)), ink, 4)


@dataclass
class ReachTable(Element):
    """A row for each die: a bar for each length that it can show, then its figures."""

    reaches: Reaches
    mark: int

    def paint(self, painter: Painter, box: Box) -> None:
        painter.fill(box, theme.DEEP)
        box, dice = box.inset(6, 4), self.reaches.dice
        headings = closeness(self.reaches.odds, self.mark)
        plot = box._replace(x=box.x + _NAME, width=box.width - _NAME - _FIGURE * len(headings) - 8)
        longest = max(landing.along for odds in dice.values() for landing in odds.chances)
        pitch = plot.width / (max(longest, min(self.mark, 2 * longest)) + 2)

        def x_of(squares: int) -> float:
            return plot.x + (squares + 1) * pitch

        height = min((box.height - _HEADING) / len(dice), 60)
        for number, (name, odds) in enumerate(dice.items()):
            row = box._replace(y=box.y + _HEADING + number * height, height=height - 1)
            self._paint_row(painter, row, name, odds)
            for squares, chance in lengths_of(odds).items():
                tall = (row.height - 4) * min(float(chance) / 0.3, 1)
                bar = Box(x_of(squares) - 0.38 * pitch, row.bottom - 2 - tall, 0.76 * pitch, tall)
                painter.fill(bar, ink_for(squares, self.mark), 0)

        top = box._replace(height=_HEADING - 2)
        for cell, heading in zip(_cells(top, len(headings)), headings, strict=True):
            painter.text(cell, heading, theme.SMALL, theme.MUTED)
        for squares in range(0, round(plot.width / pitch) - 1, 5 if pitch > 7 else 10):
            label = top._replace(x=x_of(squares) - 15, width=30)
            painter.text(label, str(squares), theme.SMALL, theme.MUTED)
        if x_of(self.mark) <= plot.right:
            rule = Box(x_of(self.mark) - 1, box.y + _HEADING, 2, height * len(dice))
            painter.fill(rule, theme.GOLD, 0)

    def _paint_row(self, painter: Painter, row: Box, name: str, odds: Odds[Landing]) -> None:
        chosen = name == self.reaches.chosen
        painter.fill(row, theme.RULE if chosen else theme.PANEL, 4)
        label = row._replace(x=row.x + 4, width=_NAME + 8)
        painter.text(label, f"› {name}" if chosen else name, 20, font=theme.BOLD, align="left")
        figures = closeness(odds, self.mark).values()
        for cell, chance in zip(_cells(row, len(figures)), figures, strict=True):
            words = "?" if chance is None else percent(chance) if chance else "–"
            painter.text(cell, words, 20, theme.CREAM if chance else theme.MUTED, font=theme.BOLD)


def _cells(row: Box, count: int) -> list[Box]:
    return [row._replace(x=row.right - _FIGURE * n, width=_FIGURE) for n in range(count, 0, -1)]
