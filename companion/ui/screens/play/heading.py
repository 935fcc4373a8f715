"""The hole, its length and the day's conditions, at the top left of the play screen."""

from __future__ import annotations

from dataclasses import dataclass

from companion.table.view import View
from companion.ui.kit import Box, Column, Element, Painter, Text, theme


@dataclass
class Heading(Element):
    view: View

    def paint(self, painter: Painter, box: Box) -> None:
        """The length follows the par if there is room, and otherwise leads the second line."""
        hole, length, conditions = self.view.hole, self.view.length, self.view.conditions
        if length and painter.width_of(f"{hole} · {length}", theme.SMALL, theme.SLAB) < box.width:
            hole = f"{hole} · {length}"
        else:
            conditions = " · ".join(filter(None, (length, conditions)))
        is_cramped = painter.width_of(hole, theme.SMALL, theme.SLAB) > box.width
        font = theme.PLAIN if is_cramped else theme.SLAB
        lines = [
            Text(hole, theme.BODY, font=font, weight=1.2, may_cut=is_cramped),
            Text(conditions, theme.SMALL, theme.MUTED, may_cut=True) if conditions else None,
        ]
        Column(lines, gap=0).paint(painter, box)
