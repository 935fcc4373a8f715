"""The club's crest: a flag on a green, with two dice."""

from __future__ import annotations

from dataclasses import dataclass

from companion.ui.kit import Box, DieFace, Element, Painter, theme


@dataclass
class Crest(Element):
    motto: str = ""
    notice: str = ""
    warning: str = ""
    """It takes the notice's place."""

    def paint(self, painter: Painter, box: Box) -> None:
        painter.fill(box, theme.DEEP, 0)
        x, y = box.centre[0], box.centre[1] - 92
        painter.fill(Box(x - 100, y - 100, 200, 200), theme.PANEL, 100)
        painter.outline(Box(x - 100, y - 100, 200, 200), theme.GOLD, 3, 100)
        painter.fill(Box(x - 74, y + 34, 148, 30), theme.RULE, 15)
        painter.fill(Box(x - 44, y + 44, 30, 10), theme.DEEP, 5)
        painter.triangle([(x - 28, y - 72), (x + 40, y - 48), (x - 28, y - 24)], theme.GOLD)
        painter.fill(Box(x - 31, y - 74, 4, 124), theme.CREAM, 2)
        DieFace("3").paint(painter, Box(x - 6, y + 20, 32, 32))
        DieFace("4").paint(painter, Box(x + 30, y + 23, 32, 32))
        painter.text(Box(box.x, y + 112, box.width, 104), "Golf\nCompanion", 42, font=theme.SLAB)
        painter.text(Box(box.x, y + 222, box.width, 30), self.motto, theme.BODY, theme.GOLD)
        foot = Box(box.x + 12, box.bottom - 74, box.width - 24, 68)
        colour = theme.GOLD if self.warning else theme.MUTED
        painter.text(foot, self.warning or self.notice, theme.SMALL, colour, may_cut=True)
