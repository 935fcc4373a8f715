"""Up to nine holes of a card, with golf's marks: circles, squares and a dot a handicap stroke."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from companion.scoring.card import Card
from companion.scoring.presentation.lines import IN, OUT, CardLine, nines
from companion.ui.kit import Action, Box, Drawing, Element, Group, Painter, Space, Touchable, theme
from companion.ui.parts.marks import paint_dots, paint_rings

NAME_WIDTH, SUM_WIDTH = 124, 58
_HEADER = 30
_STROKES = (theme.TOUCH, 62)
_MINOR = (22, 30)
"""The least and the most height of a line."""


@dataclass(frozen=True)
class LineGroup:
    """Lines whose cells for a hole are touched as one."""

    lines: Sequence[CardLine]
    name: str = ""
    correct: Callable[[int], Action | None] = lambda hole: None
    """What a touch on a hole does."""
    open: Action | None = None
    """What a touch on the label does."""
    least_height: float | None = None
    """Of each line, where the usual would leave too little to touch."""


@dataclass
class CardGrid(Element):
    card: Card
    heading: str
    """Which of `nines` to show."""
    course: LineGroup
    """Takes in the hole numbers above it."""
    bands: Sequence[LineGroup]
    current_hole: int | None = None

    def __post_init__(self) -> None:
        self._holes = nines(self.card)[self.heading]

    def paint(self, painter: Painter, box: Box) -> None:
        bands = [self.course, *self.bands]
        heights = _heights(bands, box.height - _HEADER)
        paper = box._replace(height=_HEADER + sum(map(sum, heights)))
        painter.fill(paper, theme.CREAM, 0)
        sums = paper._replace(x=paper.right - 3 * SUM_WIDTH, width=3 * SUM_WIDTH)
        painter.fill(sums, theme.PARCHMENT, 0)
        for cell in self._cells(paper):
            painter.fill(cell._replace(width=1), theme.PARCHMENT, 0)
        self._paint_header(painter, box._replace(height=_HEADER))
        top, y = box.y, box.y + _HEADER
        for band, line_heights in zip(bands, heights, strict=True):
            for line, height in zip(band.lines, line_heights, strict=True):
                self._paint_line(painter, Box(box.x, y, box.width, height), line, bool(band.open))
                y += height
            self._add_targets(painter, Box(box.x, top, box.width, y - top), band)
            top = y

    def _cells(self, row: Box) -> list[Box]:
        width = (row.width - NAME_WIDTH - 3 * SUM_WIDTH) / 9
        lefts = (row.x + NAME_WIDTH + width * number for number in range(len(self._holes)))
        return [row._replace(x=left, width=width) for left in lefts]

    def _sums(self, row: Box) -> list[Box]:
        """A play-off adds up to nothing."""
        from_the_right = (3, 2, 1) if self.heading in (OUT, IN) else ()
        lefts = (row.right - SUM_WIDTH * columns for columns in from_the_right)
        return [row._replace(x=left, width=SUM_WIDTH) for left in lefts]

    def _paint_header(self, painter: Painter, row: Box) -> None:
        write = partial(painter.text, font=theme.BOLD)
        painter.fill(row, theme.RAISED, 0)
        write(_label_box(row), "Hole", 20, align="left")
        for hole, cell in zip(self._holes, self._cells(row), strict=True):
            current = hole == self.current_hole
            if current:
                painter.fill(cell, theme.GOLD, 0)
            number = str(self.card.setup.course_hole(hole))
            write(cell, number, theme.BODY, theme.INK if current else theme.CREAM)
        for word, cell in zip((self.heading, "Total", "+/−"), self._sums(row), strict=False):
            write(cell, word, 20)

    def _paint_line(self, painter: Painter, row: Box, line: CardLine, opens: bool) -> None:
        size, colour = (20, theme.PENCIL) if line.ball is None else (26, theme.INK)
        write = partial(painter.text, size=size, colour=colour, font=theme.BOLD)
        label = _label_box(row)
        if line.ball is None:
            painter.text(label, line.label, theme.SMALL, colour, align="left", may_cut=True)
        else:
            painter.fill(row._replace(height=1), theme.FADED, 0)
            write(
                label._replace(width=label.width - 8),
                line.label,
                size=22,
                align="left",
                may_cut=True,
            )
            write(label, "›" if opens else "", colour=theme.PENCIL, align="right")
        for hole, cell in zip(self._holes, self._cells(row), strict=True):
            if line.ball is None:
                write(cell, str(line.cells.get(hole, "")))
            else:
                self._paint_score(painter, cell, line, line.ball, hole)
        figures = (line.total(self._holes), line.total(self.card.setup.holes), line.to_par)
        for figure, cell in zip(figures, self._sums(row), strict=False):
            write(cell, str(figure))

    def _paint_score(
        self, painter: Painter, cell: Box, line: CardLine, ball: int, hole: int
    ) -> None:
        received = self.card.strokes_received(ball, hole, line.allowance) or 0
        paint_dots(painter, cell._replace(y=cell.y + 1), received, theme.INK)
        strokes, par = line.cells.get(hole), self.card.hole(hole).par
        middle = cell._replace(width=cell.width - 7 * bool(line.allowance))
        if not isinstance(strokes, int):
            score = self.card.score(ball, hole)
            so_far = f"({score.strokes})" if score.strokes and not score.finish else ""
            painter.text(middle, strokes or so_far, 20, theme.PENCIL)
            return
        painter.text(middle.centred(30, 32), str(strokes), 26, theme.INK, font=theme.BOLD)
        paint_rings(painter, middle.centred(33, 33), strokes - par if par else 0, theme.INK)

    def _add_targets(self, painter: Painter, row: Box, band: LineGroup) -> None:
        Touchable(Space(), band.name, band.open).paint(painter, row._replace(width=NAME_WIDTH))

        def add_holes(painter: Painter, row: Box) -> None:
            for hole, cell in zip(self._holes, self._cells(row), strict=True):
                name = f"{band.name}, hole {hole}"
                Touchable(Space(), name, band.correct(hole)).paint(painter, cell)

        Group(Drawing(add_holes), f"{band.name}'s holes").paint(painter, row)


def _heights(bands: Sequence[LineGroup], room: float) -> list[list[float]]:
    """Every line at its least height, and what room is left shared among them."""
    limits = [[_limits(band, line) for line in band.lines] for band in bands]
    least = sum(low for band in limits for low, _ in band)
    most = sum(high for band in limits for _, high in band)
    stretch = max(0, min(1, (room - least) / (most - least)))
    return [[int(low + (high - low) * stretch) for low, high in band] for band in limits]


def _limits(band: LineGroup, line: CardLine) -> tuple[float, float]:
    if line.ball is not None:
        return _STROKES
    return (band.least_height or _MINOR[0], _MINOR[1])


def _label_box(row: Box) -> Box:
    return row._replace(x=row.x + 8, width=NAME_WIDTH - 12)
