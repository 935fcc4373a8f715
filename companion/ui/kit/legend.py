"""A label that says what the buttons will do. It finds a place where it covers nothing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from . import theme
from .box import Box
from .focus import Focus
from .painter import Painter

_LINE = 26
_TURN_WIDTH, _OK_WIDTH = 104, 86
_SHAPES = ((_TURN_WIDTH + _OK_WIDTH, _LINE), (_TURN_WIDTH, 2 * _LINE - 4))
"""Side by side, or else one above the other."""
_CLEARANCE = 3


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
        if focus.target is None:
            return
        if painted is not self._placed_among:
            self._placed_among = painted
            self.box = self._place(painted, window, focus.target.box)
        if self.box:
            _draw(painter, self.box, *words_for(focus))

    def _place(self, painted: Painter, window: Box, ring: Box) -> Box | None:
        """Where it was if that is still free, or else near the ring: off every target if it can."""
        targets = [target.box for target in painted.targets if target.focusable]
        for taken in ([*painted.inked, *targets], painted.inked):
            taken = [box.inset(-_CLEARANCE) for box in taken]
            if self.box and _fits(self.box, window, taken):
                return self.box
            for width, height in _SHAPES:
                if box := next(_gaps(width, height, window.inset(4), taken, ring), None):
                    return box
        return None


def _fits(box: Box, window: Box, taken: Sequence[Box]) -> bool:
    return window.contains(box.right, box.bottom) and not any(map(box.overlaps, taken))


def _gaps(width: float, height: float, room: Box, taken: Sequence[Box], near: Box) -> Iterator[Box]:
    """Free places, line by line outwards from `near`. Each is in the middle of its gap."""
    tops = range(int(room.y), int(room.bottom - height) + 1, 4)
    for top in sorted(tops, key=lambda top: abs(top + height / 2 - near.centre[1])):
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
