"""A player's tile: the name, how they stand, and where their ball is."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from companion.table.view import BallView
from companion.ui.kit import Box, Element, Painter, theme
from companion.ui.parts.marks import DOT_PITCH, paint_dots

_ROOMY = 300
"""A narrower tile gives the strokes taken on a little ball, and not in words."""
_LINE = 24
_DOTS_IN_A_ROW = 3


@dataclass
class Tile(Element):
    ball: BallView
    is_up: bool
    short_name: str

    def paint(self, painter: Painter, box: Box) -> None:
        look = theme.CHOSEN if self.is_up else theme.QUIET
        painter.fill(box, look.fill or theme.PANEL)
        inner = box.inset(10 if box.width > _ROOMY else 6, 1)
        self._paint_name(painter, inner._replace(height=_LINE + 1), look)
        self._paint_ball(painter, inner._replace(y=inner.y + _LINE, height=_LINE - 2), look)

    def _paint_name(self, painter: Painter, line: Box, look: theme.Look) -> None:
        ball, write = self.ball, partial(painter.text, font=theme.BOLD, may_cut=True)
        write(line, ball.figure, 20, look.ink if self.is_up else theme.GOLD, align="right")
        right = line.right - painter.width_of(ball.figure, 20, theme.BOLD) - 5
        if ball.received and not ball.sits_out:
            rows = 1 if abs(ball.received) <= _DOTS_IN_A_ROW else 2
            dots = line.centred(line.width, rows * DOT_PITCH)._replace(width=right - line.x)
            paint_dots(painter, dots, ball.received, look.ink)
            right -= DOT_PITCH * math.ceil(abs(ball.received) / rows) + 3
        left, pointer = line.x, "› " * self.is_up
        if line.width < _ROOMY and _is_under_way(ball):
            disc = Box(left, line.y + 2, 21 if ball.strokes < 10 else 27, 21)
            painter.fill(disc, look.ink, 11)
            write(disc.inset(0, -1), str(ball.strokes), theme.SMALL, look.fill or theme.PANEL)
            left = disc.right + 4
        room = line._replace(x=left, width=right - left)
        names = [pointer + ball.name, pointer + self.short_name]
        write(room, _fitting(painter, names, room, theme.BOLD), 20, look.ink, align="left")

    def _paint_ball(self, painter: Painter, line: Box, look: theme.Look) -> None:
        """The distance never gives way: its unit does, and then the end of the lie."""
        ball, to_go = self.ball, self.ball.position.to_go
        write = partial(painter.text, size=theme.SMALL, colour=look.note, may_cut=True)
        lie = _state(ball)
        if line.width >= _ROOMY:
            parts = [f"Lies {ball.strokes}", ball.position.lie] if _is_under_way(ball) else [lie]
            lie = " · ".join(filter(None, (*parts, f"{to_go} to go" if to_go else "")))
        elif to_go:
            spare = line._replace(width=line.width - painter.width_of(lie, theme.SMALL) - 6)
            about = "about " * to_go.estimate
            short = about + to_go.brief.removeprefix("~")
            ways = [f"{to_go} to go", str(to_go), short, f"{about}{to_go.amount}"]
            distance = _fitting(painter, ways, spare, theme.PLAIN)
            write(line, distance, align="right")
            line = line._replace(width=line.width - painter.width_of(distance, theme.SMALL) - 5)
        write(line, lie, align="left")


def _fitting(painter: Painter, ways: Sequence[str], room: Box, font: str) -> str:
    fitting = (way for way in ways if painter.width_of(way, theme.SMALL, font) <= room.width)
    return next(fitting, ways[-1])


def _is_under_way(ball: BallView) -> bool:
    return ball.strokes > 0 and not ball.finish and ball.use == "guided"


def _state(ball: BallView) -> str:
    if ball.sits_out:
        return "Not playing"
    if score := ball.score:
        if not score.strokes:
            return score.called.capitalize()
        is_named = score.called and not score.called[0].isdigit()
        return (
            score.words.partition(",")[0].capitalize() if is_named else f"Holed in {ball.strokes}"
        )
    if ball.use != "guided":
        return "Score only"
    if not ball.strokes and ball.position.lie in ("", "Tee"):
        return "Tee" if ball.position.to_go else "On the tee"
    return ball.position.lie or ("" if ball.position.to_go else "Lie to come")
