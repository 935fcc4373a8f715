"""A label that says what the buttons will do. It finds a place where it covers nothing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from . import theme
from .box import Box
from .focus import Focus
from .painter import Painter

_LINE = 26
_TURN_WIDTH, _OK_WIDTH = 112, 86
_SHAPES = ((_TURN_WIDTH + _OK_WIDTH, _LINE), (_TURN_WIDTH, 2 * _LINE - 4))
"""Side by side, or else one above the other."""
_CLEARANCE = 3
_RAISED = 14
"""From the foot, which centres it on a last row of buttons."""


def words_for(focus: Focus) -> tuple[str, str]:
    """What previous and next do, and what OK does."""
    if focus.dial:
        return "Change", "Done"
    return "Move", "Open" if focus.on_closed_group else "Press"


class Legend:
    def __init__(self) -> None:
        self.box: Box | None = None
        """None on a screen that has no room for it."""
        self._placed_among: Painter | None = None

    def paint(self, painter: Painter, focus: Focus, painted: Painter, window: Box) -> None:
        if painted is not self._placed_among:
            self._placed_among = painted
            self.box = self._place(painted, window)
        if self.box:
            _draw(painter, self.box, *words_for(focus))

    def _place(self, painted: Painter, window: Box) -> Box | None:
        """As low as there is room, across no panel's edge, and off every button if it can be."""
        never = [*painted.inked, *(edge for box in painted.filled for edge in _edges(box))]
        for taken in ([*never, *painted.buttons], never):
            taken = [box.inset(-_CLEARANCE) for box in taken]
            for width, height in _SHAPES:
                if box := next(_gaps(width, height, window.inset(4), taken), None):
                    # It keeps still while the words beside it change.
                    last = self.box or box
                    return last if last[1:] == box[1:] and _fits(last, window, taken) else box
        return None


def _edges(box: Box) -> list[Box]:
    top, left = box._replace(height=0), box._replace(width=0)
    return [top, top._replace(y=box.bottom), left, left._replace(x=box.right)]


def _fits(box: Box, window: Box, taken: Sequence[Box]) -> bool:
    return window.contains(box.right, box.bottom) and not any(map(box.overlaps, taken))


def _gaps(width: float, height: float, room: Box, taken: Sequence[Box]) -> Iterator[Box]:
    """Free places, line by line from the foot. Each is in the middle of its gap."""
    for top in range(int(room.bottom - height - _RAISED), int(room.y) - 1, -2):
        line = sorted(box for box in taken if box.y < top + height and top < box.bottom)
        left = room.x
        for box in [*line, room._replace(x=room.right)]:
            if box.x - left >= width:
                yield Box(left, top, box.x - left, height).centred(width, height)
            left = max(left, box.right)


def _draw(painter: Painter, box: Box, turn: str, ok: str) -> None:
    painter.fill(box, theme.DEEP)
    painter.outline(box, theme.RULE, 1)
    first = Box(box.x, box.y, _TURN_WIDTH, _LINE)
    second = Box(box.right - _OK_WIDTH, box.bottom - _LINE, _OK_WIDTH, _LINE)
    if box.height > _LINE:
        second = second._replace(x=box.x + 7)
    middle = first.centre[1]
    for tip, base in ((first.x + 9, first.x + 18), (first.x + 33, first.x + 24)):
        painter.triangle([(tip, middle), (base, middle - 5), (base, middle + 5)], theme.GOLD)
    painter.text(second, "OK", theme.SMALL, theme.GOLD, font=theme.BOLD, align="left")
    for words, part, indent in ((turn, first, 41), (ok, second, 34)):
        part = part._replace(x=part.x + indent, width=part.width - indent)
        painter.text(part, words, theme.SMALL, align="left")
