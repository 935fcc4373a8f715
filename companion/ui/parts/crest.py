"""The club's crest: a flag on a green, with two dice."""

from __future__ import annotations

from dataclasses import dataclass

from companion.ui.kit import Box, DieFace, Element, Painter, theme

_SIDE = 200
_LEAST_WITH_DICE = 100


@dataclass
class Crest(Element):
    motto: str = ""
    notice: str = ""
    warning: str = ""
    """It takes the notice's place."""

    def paint(self, painter: Painter, box: Box) -> None:
        painter.fill(box, theme.DEEP, 0)
        y = box.centre[1] - 92
        _paint_emblem(painter, Box(box.x, y - _SIDE / 2, box.width, _SIDE))
        painter.text(Box(box.x, y + 112, box.width, 104), "Golf\nCompanion", 42, font=theme.SLAB)
        painter.text(Box(box.x, y + 222, box.width, 30), self.motto, theme.BODY, theme.GOLD)
        foot = Box(box.x + 12, box.bottom - 74, box.width - 24, 68)
        colour = theme.GOLD if self.warning else theme.MUTED
        painter.text(foot, self.warning or self.notice, theme.SMALL, colour, may_cut=True)


@dataclass
class SmallCrest(Element):
    """As large as its box allows: the emblem over the name, or else beside it."""

    def paint(self, painter: Painter, box: Box) -> None:
        if box.height >= _LEAST_WITH_DICE + 44:
            _paint_emblem(painter, box._replace(height=box.height - 44))
            name = Box(box.x, box.bottom - 42, box.width, 42)
        else:
            side = min(box.height, 64)
            _paint_emblem(painter, box._replace(width=side))
            name = box._replace(x=box.x + side + 4, width=box.width - side - 4)
        painter.text(name, "Golf Companion", 28, font=theme.SLAB)


def _paint_emblem(painter: Painter, box: Box) -> None:
    side = min(box.width, box.height, _SIDE)
    (x, y), zoom = box.centre, side / _SIDE

    def at(left: float, top: float, width: float, height: float) -> Box:
        return Box(x + left * zoom, y + top * zoom, width * zoom, height * zoom)

    painter.fill(at(-100, -100, 200, 200), theme.PANEL, side / 2)
    painter.outline(at(-100, -100, 200, 200), theme.GOLD, max(2, 3 * zoom), side / 2)
    painter.fill(at(-74, 34, 148, 30), theme.RULE, 15)
    painter.fill(at(-44, 44, 30, 10), theme.DEEP, 5)
    flag = ((-28, -72), (40, -48), (-28, -24))
    painter.triangle([(x + across * zoom, y + down * zoom) for across, down in flag], theme.GOLD)
    painter.fill(at(-31, -74, max(4, 2 / zoom), 124), theme.CREAM, 2)
    if side >= _LEAST_WITH_DICE:
        DieFace("3").paint(painter, at(-6, 20, 32, 32))
        DieFace("4").paint(painter, at(30, 23, 32, 32))
