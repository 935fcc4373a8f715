"""A compass to touch, for the way that a hole runs."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from companion.charts.tables import COMPASS
from companion.ui.kit import Box, Button, Column, Element, Painter, Row, Text, theme

_ADVICE = "Find the arrow by the hole on your board. It points north."
_WIDTH = 430
_STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}


@dataclass
class Compass(Element):
    give: Callable[[str], object]
    chosen: str | None = None

    def paint(self, painter: Painter, box: Box) -> None:
        rose = box._replace(x=box.right - _WIDTH, width=_WIDTH)
        Text(_ADVICE, theme.BODY).paint(
            painter, box._replace(width=box.width - _WIDTH).inset(10, 0)
        )
        side = min(34, (rose.height - 2 * 30) / 2)
        north_south = Column([self._point("N"), self._point("S")])
        Row([self._point("W"), north_south, self._point("E")]).paint(painter, rose)
        _paint_needle(painter, *rose.centre, side)
        for point, half in (("N", rose), ("S", rose._replace(y=rose.centre[1] + side))):
            ink = theme.INK if point == self.chosen else theme.CREAM
            words = half._replace(height=rose.height / 2 - side)
            painter.text(words, COMPASS[point], 26, ink, font=theme.BOLD)

    def _point(self, point: str) -> Button:
        """North and south are lettered afterwards, clear of the needle between them."""
        look = theme.CHOSEN if point == self.chosen else theme.NORMAL
        words = "" if point in "NS" else COMPASS[point]
        give = partial(self.give, point)
        return Button(words, give, look, name=COMPASS[point], size=26, likely=point == "N")


def _paint_needle(painter: Painter, x: float, y: float, radius: float) -> None:
    painter.disc(x, y, radius, theme.DEEP)
    tip, waist = radius - 3, radius / 4
    for point, (across, down) in reversed(_STEPS.items()):
        corners = [
            (x + across * tip, y + down * tip),
            (x + down * waist, y + across * waist),
            (x - down * waist, y - across * waist),
        ]
        painter.triangle(corners, theme.GOLD if point == "N" else theme.MUTED)
