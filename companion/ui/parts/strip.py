"""The distance strip: one touch on a mark sets the yards, and with them the club."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from companion.golf.prompts import Answer, DistanceBand
from companion.ui.kit import Box, Column, Drawing, Element, Painter, Row, Touchable, theme

ROW_HEIGHT = 54
_CAPTION = 23


@dataclass(frozen=True)
class _Stretch:
    """A band's marks, or an option that needs no distance, and the width that they need."""

    element: Element
    width: float


@dataclass
class Strip(Element):
    """Flows the bands over as many rows as fit, dropping marks if it must."""

    bands: Sequence[DistanceBand]
    chosen: Answer
    choose: Callable[[Answer], object]
    others: Sequence[Element] = ()
    """Buttons that follow the bands, each with its span."""
    likely: bool = False
    dial: bool = False

    def paint(self, painter: Painter, box: Box) -> None:
        room = max(1, int((box.height + theme.GAP) / (ROW_HEIGHT + theme.GAP)))
        for spacing in self._spacings():
            stretches = [self._stretch(painter, band, spacing[band]) for band in self.bands]
            stretches += [_Stretch(other, other.span or 100) for other in self.others]
            rows = _flow(stretches, box.width)
            if len(rows) <= room and all(each.width <= box.width for each in stretches):
                break
        Column([Row(row) for row in rows]).paint(painter, box)

    def _spacings(self) -> Iterator[dict[DistanceBand, int]]:
        """Every mark, then ever fewer, beginning with the clubs farthest from the chosen one."""
        chosen = next((at for at, band in enumerate(self.bands) if self._chosen_in(band)), 0)
        by_distance = sorted(self.bands, key=lambda band: -abs(self.bands.index(band) - chosen))
        spacing = dict.fromkeys(self.bands, 1)
        yield spacing
        for band in by_distance:
            for every in (2, 3):
                spacing[band] = every
                yield spacing

    def _chosen_in(self, band: DistanceBand) -> list[int]:
        reach = range(band.shortest, band.longest + 1)
        return [yards for yards in reach if band.answer(yards) == self.chosen]

    def _stretch(self, painter: Painter, band: DistanceBand, every: int) -> _Stretch:
        kept = {*band.marks[::every], band.longest}
        chosen = self._chosen_in(band)
        marks = sorted(kept.union(chosen))
        cells = Row([self._mark(band, yards) for yards in marks], gap=0)

        def draw(painter: Painter, box: Box) -> None:
            painter.fill(box, theme.RAISED)
            caption = box.inset(8, 1)._replace(height=_CAPTION)
            ink = theme.GOLD if chosen else theme.MUTED
            painter.text(caption, band.label, theme.SMALL, ink, align="left")
            cells.paint(painter, box)

        width = max(len(marks) * theme.TOUCH, painter.width_of(band.label, theme.SMALL) + 18)
        return _Stretch(Drawing(draw, weight=width), width)

    def _mark(self, band: DistanceBand, yards: int) -> Element:
        answer = band.answer(yards)
        chosen = answer == self.chosen

        def draw(painter: Painter, box: Box) -> None:
            box = box._replace(y=box.y + _CAPTION - 2, height=box.height - _CAPTION + 2).inset(2)
            if chosen:
                painter.fill(box, theme.GOLD, 6)
            painter.text(box, str(yards), 23, theme.INK if chosen else theme.CREAM, font=theme.BOLD)

        name = f"{band.label} {yards}"
        choose = partial(self.choose, answer)
        return Touchable(Drawing(draw), name, choose, likely=chosen and self.likely, mark=self.dial)


def _flow(stretches: Sequence[_Stretch], width: float) -> list[list[Element]]:
    rows: list[list[Element]] = []
    left = 0.0
    for stretch in stretches:
        if stretch.width > left:
            rows.append([])
            left = width
        rows[-1].append(stretch.element)
        left -= stretch.width + theme.GAP
    return rows
