"""The parts of a round's story: a card for each highlight, and one for each handicap."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from companion.scoring.presentation.holes import Feat
from companion.scoring.presentation.story import HandicapNews, Highlight
from companion.ui.kit import Box, Element, Painter, theme
from companion.ui.kit.ornaments import paint_sparkle
from companion.ui.parts.marks import paint_wreath

_LINE = 22
_WITH_LAURELS = 230
"""The least width of a card that has room for them."""


@dataclass
class HighlightCard(Element):
    highlight: Highlight

    def paint(self, painter: Painter, box: Box) -> None:
        title, who, what, feat = self.highlight
        is_honour = feat in (Feat.NEW_BEST, Feat.UNLOCK)
        painter.fill(box, theme.DEEP if feat else theme.PANEL)
        if is_honour:
            painter.outline(box, theme.GOLD)
        words = box.inset(10, 0).centred(box.width - 20, 3 * _LINE)
        if feat and box.width >= _WITH_LAURELS:
            wreath = box._replace(x=box.x + 4, width=box.height).inset(5)
            paint_wreath(painter, wreath, feat)
            paint_sparkle(painter, wreath.centre, wreath.height / 4, theme.CREAM)
            words = words._replace(x=wreath.right + 10, width=box.right - wreath.right - 16)
        elif feat:
            paint_sparkle(painter, (box.right - 16, box.y + 16), 11, theme.GOLD)
        write = partial(painter.text, align="left", may_cut=True)
        first, second, third = (
            words._replace(y=words.y + _LINE * at - 2, height=24) for at in range(3)
        )
        write(first, title, theme.SMALL, theme.GOLD, font=theme.BOLD)
        write(second, who, 20, font=theme.BOLD)
        write(third, what[:1].upper() + what[1:], theme.SMALL, theme.MUTED)


@dataclass
class HandicapCard(Element):
    news: HandicapNews

    def paint(self, painter: Painter, box: Box) -> None:
        painter.fill(box, theme.PANEL)
        write = partial(painter.text, align="left", may_cut=True)
        top = box.inset(10, 1)._replace(height=24)
        change = painter.width_of(self.news.change, theme.SMALL, theme.BOLD) + 8
        write(top._replace(width=top.width - change), self.news.name, 20, font=theme.BOLD)
        write(top, self.news.change, theme.SMALL, theme.GOLD, font=theme.BOLD, align="right")
        under = top._replace(y=top.bottom - 1, height=box.bottom - top.bottom)
        write(under, " ".join(self.news.reasons), 20, theme.MUTED)
