"""One ball's card with every hole in view, a nine to a row, and a mark on the hole to write."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from companion.scoring.card import Card, Finish
from companion.scoring.presentation.lines import IN, OUT, nines
from companion.ui.kit import Box, Column, Drawing, Element, Group, Painter, Row, Touchable, theme
from companion.ui.parts.marks import paint_rings

_HEADING, _FOOT, _SUM, _TALLEST = 26, 24, 72, 136


@dataclass
class PaperGrid(Element):
    card: Card
    ball: int
    marked: int | None
    mark: Callable[[int], object]

    def paint(self, painter: Painter, box: Box) -> None:
        halves = {name: holes for name, holes in nines(self.card).items() if name in (OUT, IN)}
        rows = [
            Row([*map(self._cell, holes), self._sum(name, holes)], gap=2)
            for name, holes in halves.items()
        ]
        paper = box.centred(box.width, min(box.height, _TALLEST * len(rows)))
        Group(Column(rows, gap=4), "Holes").paint(painter, paper)

    def _cell(self, hole: int) -> Element:
        drawn = Drawing(partial(self._paint_hole, hole))
        return Touchable(drawn, f"Hole {hole}", partial(self.mark, hole))

    def _paint_hole(self, hole: int, painter: Painter, box: Box) -> None:
        score, par = self.card.score(self.ball, hole), self.card.hole(hole).par
        body = _paint_box(painter, box, theme.GOLD if hole == self.marked else theme.CREAM)
        painter.text(box._replace(height=_HEADING), str(hole), 20, font=theme.BOLD)
        if par:
            foot = box._replace(y=box.bottom - _FOOT, height=_FOOT)
            painter.text(foot, f"par {par}", theme.SMALL, theme.PENCIL)
        sign = "X" if score.finish is Finish.PICKED_UP else "–" * (score.finish is Finish.GIVEN)
        painter.text(body, str(score.gross or sign), 30, theme.INK, font=theme.BOLD)
        if score.gross and par:
            paint_rings(painter, body.centred(38, 38), score.gross - par, theme.INK)

    def _sum(self, name: str, holes: Sequence[int]) -> Element:
        def draw(painter: Painter, box: Box) -> None:
            body = _paint_box(painter, box, theme.PARCHMENT)
            painter.text(box._replace(height=_HEADING), name, 20, font=theme.BOLD)
            total = str(self.card.total(self.ball, holes) or "")
            painter.text(body, total, 30, theme.INK, font=theme.BOLD)

        return Drawing(draw, span=_SUM)


def _paint_box(painter: Painter, box: Box, fill: theme.Colour) -> Box:
    """Returns the part for the figure."""
    painter.fill(box, fill, 0)
    painter.fill(box._replace(height=_HEADING), theme.RAISED, 0)
    return box._replace(y=box.y + _HEADING, height=box.height - _HEADING - _FOOT)
