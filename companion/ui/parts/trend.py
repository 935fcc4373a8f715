"""The plot of a handicap over a player's rounds."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from companion.scoring.handicaps.book import BookEntry, handicap_trend
from companion.scoring.handicaps.rounding import spell_handicap
from companion.ui.kit import Box, Element, Painter, theme

MOST_ROUNDS = 120
_MOST_DOTS = 30
_LABEL_WIDTH, _LABEL_HEIGHT = 48, 22


@dataclass
class Trend(Element):
    """The latest rounds that counted, evenly spaced. A falling line is an improving player."""

    entries: Sequence[BookEntry]

    def paint(self, painter: Painter, box: Box) -> None:
        painter.fill(box, theme.PANEL)
        box = box.inset(10, 6)
        counted, handicaps = handicap_trend(self.entries, MOST_ROUNDS)
        if len(handicaps) < 2:
            painter.text(box, "The trend shows here as rounds come in", theme.SMALL, theme.MUTED)
            return
        left, top = box.x + _LABEL_WIDTH + 10, box.y + _LABEL_HEIGHT / 2
        plot = Box(left, top, box.right - left - 6, box.bottom - top - _LABEL_HEIGHT - 8)
        _paint_line(painter, plot, handicaps)
        foot = Box(plot.x, box.bottom - _LABEL_HEIGHT, plot.width, _LABEL_HEIGHT)
        first, last = (f"{entry.card.played_on:%-d %b %Y}" for entry in (counted[0], counted[-1]))
        painter.text(foot, first, theme.SMALL, theme.MUTED, align="left")
        painter.text(foot, last if last != first else "", theme.SMALL, theme.MUTED, align="right")


def _paint_line(painter: Painter, plot: Box, handicaps: Sequence[Decimal]) -> None:
    lowest, highest = min(handicaps), max(handicaps)

    def height_of(handicap: Decimal) -> float:
        share = float((highest - handicap) / (highest - lowest)) if highest > lowest else 0.5
        return plot.y + share * plot.height

    for level in {lowest, highest}:
        y = height_of(level)
        painter.fill(Box(plot.x, y, plot.width, 1), theme.RULE, 0)
        label = Box(plot.x - _LABEL_WIDTH - 10, y - _LABEL_HEIGHT / 2, _LABEL_WIDTH, _LABEL_HEIGHT)
        painter.text(label, spell_handicap(level), theme.SMALL, theme.MUTED, align="right")
    step = plot.width / (len(handicaps) - 1)
    points = [(plot.x + at * step, height_of(handicap)) for at, handicap in enumerate(handicaps)]
    painter.line(points, theme.GOLD, 3)
    for x, y in points if len(points) <= _MOST_DOTS else ():
        painter.disc(x, y, 4, theme.GOLD)
    painter.disc(*points[-1], 6, theme.CREAM)
