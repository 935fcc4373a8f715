"""Elements, and the rows, columns and panels that place them.

A screen describes itself afresh after every change as a tree of these plain objects, which is
painted on one Kivy widget. No widget then holds state that could disagree with the table's.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, replace

from . import theme
from .box import Box
from .painter import Painter, TargetGroup
from .theme import Colour


@dataclass(kw_only=True)
class Element:
    span: float | None = None
    """Its width in a row or its height in a column. Without one it shares what is left."""
    weight: float = 1

    def paint(self, painter: Painter, box: Box) -> None:
        raise NotImplementedError


@dataclass
class Space(Element):
    def paint(self, painter: Painter, box: Box) -> None:
        """Leave the box empty."""


@dataclass
class Drawing(Element):
    """Anything else: a function that paints the box itself."""

    draw: Callable[[Painter, Box], None]

    def paint(self, painter: Painter, box: Box) -> None:
        self.draw(painter, box)


@dataclass
class _Line(Element):
    children: Sequence[Element | None]
    """None is skipped, so that a child can be conditional."""
    _: KW_ONLY
    gap: float = theme.GAP

    def _share(self, start: float, length: float) -> Iterator[tuple[Element, float, float]]:
        children = [child for child in self.children if child is not None]
        fixed = sum(child.span or 0 for child in children) + self.gap * (len(children) - 1)
        weights = sum(child.weight for child in children if child.span is None)
        for child in children:
            span = (length - fixed) * child.weight / weights if child.span is None else child.span
            yield child, start, span
            start += span + self.gap


@dataclass
class Row(_Line):
    def paint(self, painter: Painter, box: Box) -> None:
        for child, x, width in self._share(box.x, box.width):
            child.paint(painter, Box(x, box.y, width, box.height))


@dataclass
class Column(_Line):
    def paint(self, painter: Painter, box: Box) -> None:
        for child, y, height in self._share(box.y, box.height):
            child.paint(painter, Box(box.x, y, box.width, height))


@dataclass
class Grid(Element):
    children: Sequence[Element]
    columns: int
    _: KW_ONLY
    row_height: float | None = None

    def paint(self, painter: Painter, box: Box) -> None:
        cells = [*self.children, *[Space()] * (-len(self.children) % self.columns)]
        starts = range(0, len(cells), self.columns)
        rows = [Row(cells[at : at + self.columns], span=self.row_height) for at in starts]
        Column(rows).paint(painter, box)


@dataclass
class Panel(Element):
    """Padding round a child, on a background if `fill` is given."""

    child: Element
    _: KW_ONLY
    fill: Colour | None = None
    pad: tuple[float, float] = (theme.MARGIN, theme.MARGIN)
    radius: float = theme.RADIUS

    def paint(self, painter: Painter, box: Box) -> None:
        if self.fill:
            painter.fill(box, self.fill, self.radius)
        self.child.paint(painter, box.inset(*self.pad))


@dataclass
class Group(Element):
    """Targets that the ring takes in one step, until OK opens them. It starts open if it is likely.

    If any of them is a `mark`, the marks alone are the group, and it is a dial.
    """

    child: Element
    name: str
    _: KW_ONLY
    start: str = ""
    """The name of the target that it opens on."""
    only: Collection[str] | None = None
    """The names of its targets, if it takes only some. A group round it takes them as one stop."""

    def paint(self, painter: Painter, box: Box) -> None:
        first = len(painter.targets)
        self.child.paint(painter, box)
        painted = {
            at: target
            for at, target in enumerate(painter.targets[first:], first)
            if self.only is None or target.name in self.only
        }
        marks = {at: target for at, target in painted.items() if target.mark}
        if len(painted) < 2 and not marks:
            return
        inside = marks or painted
        boxes = [target.box for target in inside.values()]
        left, top = min(each.x for each in boxes), min(each.y for each in boxes)
        right, bottom = max(each.right for each in boxes), max(each.bottom for each in boxes)
        around = Box(left, top, right - left, bottom - top)
        group = TargetGroup(self.name, around, self.start, bool(marks))
        for at, target in inside.items():
            inner = target.group and replace(target.group, outer=group)
            painter.targets[at] = replace(target, group=inner or group)


@dataclass
class Shortlist(Element):
    """The named targets are often wanted, so the ring finds them just before the likeliest."""

    child: Element
    names: Sequence[str]
    """The likeliest first, which is the fewest steps back."""

    def paint(self, painter: Painter, box: Box) -> None:
        first = len(painter.targets)
        self.child.paint(painter, box)
        places = {name: place for place, name in enumerate(self.names, 1)}
        painter.targets[first:] = [
            replace(target, shortlisted=places.get(target.name, 0))
            for target in painter.targets[first:]
        ]


def stacked_height(rows: int, row_height: float) -> float:
    return rows * row_height + (rows - 1) * theme.GAP
