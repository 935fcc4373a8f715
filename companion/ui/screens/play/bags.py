"""What the players carry, in a game where that differs: beside the result, and in full."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from companion.games.kit import Kit, Supply
from companion.golf.setup import HOLES
from companion.scoring.presentation.words import spell_holes
from companion.table.view import BallView
from companion.ui.kit import Box, Column, Element, Painter, Panel, Row, Sheet, Text, theme

WIDTH = 216
_LINE = 22
_ROW = 92


@dataclass
class BagPanel(Element):
    name: str
    kit: Kit

    def paint(self, painter: Painter, box: Box) -> None:
        painter.fill(box, theme.PANEL, 10)
        inner = box.inset(8, 3)
        write = partial(painter.text, size=theme.SMALL, align="left", may_cut=True)
        lines = [str(supply) for supply in self.kit.supplies]
        if len(lines) < 3:
            write(inner._replace(height=_LINE), f"{self.name}’s bag", font=theme.BOLD)
            inner = inner._replace(y=inner.y + _LINE, height=inner.height - _LINE)
        self._paint_dice(painter, inner._replace(y=inner.y + 2))
        for number, line in enumerate(reversed(lines), 1):
            write(inner._replace(y=inner.bottom - _LINE * number, height=_LINE), line)

    def _paint_dice(self, painter: Painter, box: Box) -> None:
        """Each die's sides, with the earned dice above the white. The full list names them."""
        white = [die for die in self.kit.dice if die.colour in (None, "white")]
        earned = [die for die in self.kit.dice if die not in white]
        for number, row in enumerate(filter(None, (earned, white))):
            for place, die in enumerate(row):
                face = Box(box.x + 26 * place, box.y + (_LINE + 1) * number, 24, _LINE - 1)
                painter.fill(face, theme.DICE[die.colour or "white"], 5)
                ink, sides = theme.INK if die in white else theme.WHITE, str(len(die.faces))
                painter.text(face.inset(0, -1), sides, theme.SMALL, ink, font=theme.BOLD)


class BagsSheet(Sheet):
    def __init__(self, balls: Sequence[BallView]) -> None:
        self._kits = {ball.name: ball.kit for ball in balls if ball.kit}

    def build(self) -> Element:
        rows = [_bag(name, kit) for name, kit in self._kits.items()]
        return self.sheet("The bags", Column(rows), (_ROW + theme.GAP) * len(rows) - theme.GAP)


def _bag(name: str, kit: Kit) -> Element:
    dice = ", ".join(die.label for die in kit.dice).capitalize()
    words = "\n".join(filter(None, (dice, " · ".join(map(_in_full, kit.supplies)))))
    parts = [
        Text(name, font=theme.BOLD, may_cut=True, span=130),
        Text(words, 20, may_cut=True),
    ]
    return Panel(Row(parts), fill=theme.PANEL, pad=(12, 2))


def _in_full(supply: Supply) -> str:
    if not supply.holes or supply.total == HOLES:
        return str(supply)
    some = "including " * (len(supply.holes) < supply.total)
    return f"{supply} ({some}{spell_holes(supply.holes)})"
