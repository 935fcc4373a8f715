"""A page of the leaderboard, drawn like a card: dark figures on cream."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from companion.scoring.tournaments.leaderboard import Leaderboard, LeaderboardLine
from companion.ui.kit import Box, Column, Element, Painter, Panel, Row, Space, Text, theme

ROWS = 10
_HEADING, _POSITION, _TOTAL, _FIGURE, _ROUND = 26, 50, 66, 56, 40

BoardRow = LeaderboardLine | str
"""A golfer, or the words on the cut line."""


def pages_of(board: Leaderboard) -> list[list[BoardRow]]:
    rows: list[BoardRow] = list(board.lines)
    if board.cut:
        rows.insert(board.cut.below, board.cut.words)
    return [rows[first : first + ROWS] for first in range(0, len(rows), ROWS)]


@dataclass
class BoardPage(Element):
    headings: Sequence[str]
    rows: Sequence[BoardRow]
    own: Collection[int] = ()
    """The golfers whom the owner plays among the computer's, who are picked out."""

    def paint(self, painter: Painter, box: Box) -> None:
        painter.fill(box, theme.CREAM)
        rows = [self._row(row, striped=at % 2 == 0) for at, row in enumerate(self.rows)]
        blank = [Space()] * (ROWS - len(rows))
        Column([self._heading(), *rows, *blank], gap=0).paint(painter, box.inset(0, 3))

    def _spans(self) -> list[int]:
        rounds = len(self.headings) - 4
        return [_TOTAL, _FIGURE, _FIGURE, *[_ROUND] * rounds, _TOTAL]

    def _heading(self) -> Element:
        figures = [
            Text(heading, theme.SMALL, theme.PENCIL, align="right", span=span)
            for heading, span in zip(self.headings, self._spans(), strict=True)
        ]
        return Panel(Row([Space(), *figures], gap=0), pad=(10, 0), span=_HEADING)

    def _row(self, line: BoardRow, striped: bool) -> Element:
        if isinstance(line, str):
            words = Text(line, theme.SMALL, theme.GOLD, font=theme.BOLD, align="centre")
            return Panel(words, fill=theme.RAISED, pad=(10, 0), radius=0)
        is_own = line.golfer in self.own
        ink = theme.INK if line.place else theme.PENCIL
        ink = theme.CREAM if is_own and line.place != 1 else ink
        figures = [
            Text(cell, 20, ink, align="right", span=span)
            for cell, span in zip(line.cells, self._spans(), strict=True)
        ]
        figures[0].font, figures[0].size, figures[-1].font = theme.BOLD, 24, theme.BOLD
        parts = [
            Text(line.position, 20, ink, span=_POSITION),
            Text("› " * is_own + line.marked_name, theme.BODY, ink, font=theme.BOLD, may_cut=True),
            *figures,
        ]
        fill = theme.RULE if is_own else theme.PARCHMENT if striped else None
        fill = theme.GOLD if line.place == 1 else fill
        return Panel(Row(parts, gap=0), fill=fill, pad=(10, 0), radius=0)
