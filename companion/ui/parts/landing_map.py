"""Where a ball may land, seen from above with play running up the screen."""

from __future__ import annotations

import math
from dataclasses import dataclass
from fractions import Fraction

from companion.charts.kinds import signed, spell_sideways
from companion.charts.odds import percent
from companion.games.advice import Spread
from companion.table.caddie import lengths_of, spell_mark
from companion.ui.kit import Box, Element, Painter, theme
from companion.ui.kit.theme import Colour

_AXIS, _PROFILE, _LINE = 46, 84, 22
"""The widths of the yardage figures and of the bars beside the grass, and a label's height."""
_GRID = 5
"""Yards between neighbouring landings, on most charts."""
_MOWN = (*theme.RAISED[:3], 0.4)
_MARK_IN_VIEW = 30
_LARGEST_DOT, _SMALLEST_DOT = 17, 2


def ink_for(along: int, mark: int) -> Colour:
    return theme.GOLD if along >= mark else theme.CREAM


def round_step(least: float) -> int:
    """The smallest round number of yards that is at least so many."""
    return next((step for step in (5, 10, 20, 50, 100) if step >= least), 200)


@dataclass(frozen=True)
class _Ground:
    """Yards placed on the screen, at one scale both ways."""

    box: Box
    scale: float
    middle_along: float
    middle_aside: float

    def x(self, aside: float) -> float:
        return self.box.centre[0] + (aside - self.middle_aside) * self.scale

    def y(self, along: float) -> float:
        return self.box.centre[1] - (along - self.middle_along) * self.scale

    def yardlines(self) -> range:
        return self._multiples(self.middle_along, self.box.height, apart=30)

    def sidelines(self) -> range:
        return self._multiples(self.middle_aside, self.box.width, apart=52)

    def _multiples(self, middle: float, length: float, apart: float) -> range:
        step, half = round_step(apart / self.scale), length / self.scale / 2
        return range(step * math.ceil((middle - half) / step), math.floor(middle + half) + 1, step)


@dataclass
class LandingMap(Element):
    """A dot's area, or a bar's length, is its chance."""

    spread: Spread
    mark: int

    def paint(self, painter: Painter, box: Box) -> None:
        painter.fill(box, theme.DEEP)
        lengths = lengths_of(self.spread.odds)
        if not lengths:
            painter.text(box.inset(20), "No landing is known yet", theme.LARGE, theme.MUTED)
            return
        box = box.inset(8)
        grass = Box(box.x + _AXIS, box.y, box.width - _AXIS - _PROFILE, box.height - _LINE)
        ground = self._ground(grass, lengths)
        self._paint_grass(painter, ground)
        if self.spread.lanes:
            self._paint_lanes(painter, ground)
        else:
            self._paint_sidelines(painter, ground)
        self._paint_mark(painter, ground)
        if self.spread.lanes:
            self._paint_lane_bars(painter, ground)
        else:
            self._paint_dots(painter, ground)
        if self.spread.target:
            _paint_flag(painter, ground.x(0), ground.y(0))
        self._paint_profile(painter, ground, lengths)

    def _places(self) -> dict[tuple[int, int], Fraction]:
        return {
            (landing.along, landing.aside): chance
            for landing, chance in self.spread.odds.chances.items()
            if isinstance(landing.aside, int) and not landing.event
        }

    def _ground(self, box: Box, lengths: dict[int, Fraction]) -> _Ground:
        in_view = [*lengths, 0, _GRID] if self.spread.target else list(lengths)
        near, far = min(in_view), max(in_view)
        if near - _MARK_IN_VIEW <= self.mark <= far + _MARK_IN_VIEW:
            near, far = min(near, self.mark), max(far, self.mark)
        asides = [0, *(aside for _, aside in self._places())]
        left, right = min(asides), max(asides)
        margin = 2.5 * _GRID
        scale = min(box.height / (far - near + margin), box.width / (right - left + margin))
        return _Ground(box, min(scale, 9), (near + far) / 2, (left + right) / 2)

    def _paint_grass(self, painter: Painter, ground: _Ground) -> None:
        """Mown in stripes, from one numbered yardline to the next."""
        box, lines = ground.box, ground.yardlines()
        painter.fill(box, theme.PANEL, 0)
        for along in range(lines.start - lines.step, lines.stop, lines.step):
            top = max(ground.y(along + lines.step), box.y)
            bottom = min(ground.y(along), box.bottom)
            if along // lines.step % 2 and bottom > top:
                painter.fill(Box(box.x, top, box.width, bottom - top), _MOWN, 0)
        for along in lines:
            label = Box(box.x - _AXIS, ground.y(along) - _LINE / 2, _AXIS - 8, _LINE)
            words = signed(along) if self.spread.target else str(along)
            if along >= 0 or self.spread.target:
                painter.text(label, words, theme.SMALL, theme.MUTED, align="right")

    def _paint_sidelines(self, painter: Painter, ground: _Ground) -> None:
        box = ground.box
        painter.fill(Box(ground.x(0) - 1, box.y, 2, box.height), theme.RULE, 0)
        for aside in ground.sidelines():
            label = Box(ground.x(aside) - 25, box.bottom + 3, 50, _LINE)
            painter.fill(Box(ground.x(aside) - 1, box.bottom - 6, 2, 6), theme.RULE, 0)
            painter.text(label, spell_sideways(aside), theme.SMALL, theme.MUTED)

    def _paint_dots(self, painter: Painter, ground: _Ground) -> None:
        places = self._places()
        likeliest = float(max(places.values(), default=1))
        largest = min(max(0.56 * _GRID * ground.scale, 7), _LARGEST_DOT)
        for (along, aside), chance in places.items():
            radius = max(largest * math.sqrt(float(chance) / likeliest), _SMALLEST_DOT)
            painter.disc(ground.x(aside), ground.y(along), radius, ink_for(along, self.mark))

    def _lane(self, ground: _Ground, lane: object) -> Box:
        width = ground.box.width / len(self.spread.lanes)
        return ground.box._replace(
            x=ground.box.x + width * self.spread.lanes.index(lane), width=width
        )

    def _paint_lanes(self, painter: Painter, ground: _Ground) -> None:
        lines = self.spread.odds.seen_as(lambda landing: landing.aside or None).chances
        for lane in self.spread.lanes:
            box = self._lane(ground, lane)
            painter.fill(box._replace(x=box.x - 2, width=4), theme.DEEP, 0)
            label = box._replace(y=box.bottom + 3, height=_LINE)
            words = f"{lane}  {percent(lines[lane])}" if lane in lines else lane
            painter.text(label, words, theme.SMALL, font=theme.BOLD)

    def _paint_lane_bars(self, painter: Painter, ground: _Ground) -> None:
        chances = self.spread.odds.chances
        flights = {landing: chance for landing, chance in chances.items() if not landing.event}
        likeliest, height = max(flights.values()), _bar_height(ground)
        for landing, chance in flights.items():
            lane = self._lane(ground, landing.aside)
            width = max((lane.width - 14) * float(chance / likeliest), 3)
            bar = Box(lane.centre[0], ground.y(landing.along), 0, 0).centred(width, height)
            painter.fill(bar, ink_for(landing.along, self.mark), 4)

    def _paint_profile(
        self, painter: Painter, ground: _Ground, lengths: dict[int, Fraction]
    ) -> None:
        """The lengths alone, whatever the line."""
        likeliest, height = max(lengths.values()), _bar_height(ground)
        left = ground.box.right + 8
        for along, chance in lengths.items():
            width = max((_PROFILE - 10) * float(chance / likeliest), 2)
            bar = Box(left, ground.y(along) - height / 2, width, height)
            painter.fill(bar, ink_for(along, self.mark), 2)
        label = Box(left, ground.box.bottom + 3, _PROFILE - 10, _LINE)
        painter.text(label, "any line", theme.SMALL, theme.MUTED, align="right")

    def _paint_mark(self, painter: Painter, ground: _Ground) -> None:
        """A dashed line, or a pointer to where it lies out of sight."""
        box, y = ground.box, ground.y(self.mark)
        if box.y <= y <= box.bottom:
            for dash in range(round(box.x), round(box.right) - 6, 14):
                painter.fill(Box(dash, y - 1, 8, 2), theme.GOLD, 0)
            return
        x = box.x + 14
        middle, tip = (box.y + 13, -5) if y < box.y else (box.bottom - 13, 5)
        corners = [(x - 6, middle - tip), (x + 6, middle - tip), (x, middle + tip)]
        painter.triangle(corners, theme.GOLD)
        label = Box(x + 12, middle - _LINE / 2, 120, _LINE)
        words = spell_mark(self.spread, self.mark)
        painter.text(label, words, theme.SMALL, theme.GOLD, align="left")


def _paint_flag(painter: Painter, x: float, y: float) -> None:
    painter.disc(x, y, 4, theme.INK)
    painter.fill(Box(x - 1, y - 30, 2, 30), theme.WHITE, 0)
    painter.triangle([(x + 1, y - 30), (x + 17, y - 24), (x + 1, y - 18)], theme.DICE["red"])


def _bar_height(ground: _Ground) -> float:
    return min(max(_GRID * ground.scale - 2, 3), 16)
