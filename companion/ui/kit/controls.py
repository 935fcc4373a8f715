"""Text, buttons, segmented choices and paged lists."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import TypeVar

from . import theme
from .box import Box
from .layout import Column, Element, Grid, Row
from .painter import Action, Align, Painter, Target
from .theme import Colour, Look

Value = TypeVar("Value")


@dataclass
class Text(Element):
    text: str
    size: float = theme.BODY
    colour: Colour = theme.CREAM
    _: KW_ONLY
    font: str = theme.PLAIN
    align: Align = "left"
    smallest: float = theme.SMALL
    may_cut: bool = False

    def paint(self, painter: Painter, box: Box) -> None:
        painter.text(
            box,
            self.text,
            self.size,
            self.colour,
            font=self.font,
            align=self.align,
            smallest=self.smallest,
            may_cut=self.may_cut,
        )


@dataclass
class Touchable(Element):
    """Makes any element a target. Without an action it is only shown."""

    child: Element
    name: str
    action: Action | None
    _: KW_ONLY
    likely: bool = False
    repeats: bool = False
    focusable: bool = True
    mark: bool = False

    def paint(self, painter: Painter, box: Box) -> None:
        self.child.paint(painter, box)
        if self.action:
            traits = (self.likely, self.repeats, self.focusable, self.mark)
            painter.targets.append(Target(self.name, box, self.action, *traits))


@dataclass
class Button(Element):
    """Without an action it is shown disabled."""

    text: str
    action: Action | None
    look: Look = theme.NORMAL
    _: KW_ONLY
    note: str = ""
    """A smaller line under the text."""
    value: str = ""
    """Shown at the right, as in a list of settings."""
    name: str = ""
    """What the focus and tests know it by, where the text is a sign or changes."""
    size: float = theme.BODY
    align: Align = "centre"
    likely: bool = False
    repeats: bool = False
    may_cut: bool = False
    mark: bool = False

    def paint(self, painter: Painter, box: Box) -> None:
        look = self.look if self.action else theme.DISABLED
        if look.fill:
            painter.fill(box, look.fill)
            painter.buttons.append(box)
        if self.action:
            name = self.name or self.text
            target = Target(name, box, self.action, self.likely, self.repeats, mark=self.mark)
            painter.targets.append(target)
        inner = box.inset(self._margin(box.width), 1)
        if self.value:
            spare = inner.width - painter.width_of(self.text, self.size, theme.BOLD) - 14
            width = min(
                painter.width_of(self.value, theme.BODY, theme.BOLD), max(spare, inner.width / 2)
            )
            side = inner._replace(x=inner.right - width, width=width)
            ink = theme.GOLD if look.ink == theme.CREAM else look.ink
            painter.text(side, self.value, colour=ink, font=theme.BOLD, align="right", may_cut=True)
            inner = inner._replace(width=inner.width - width - 12)
        write = partial(painter.text, align=self.align, may_cut=self.may_cut)
        if self.note:
            inner, under = self._split(painter, inner)
            write(under, self.note, theme.SMALL, look.note)
        write(inner, self.text, self.size, look.ink, font=theme.BOLD)

    def _margin(self, width: float) -> float:
        """A narrow button gives up its margin, sooner for one word, which cannot wrap."""
        if self.align != "centre":
            return 14
        return 8 if width > (100 if " " in self.text else 150) else 3

    def _split(self, painter: Painter, box: Box) -> tuple[Box, Box]:
        """The boxes of the text and of the note, centred together."""
        line = theme.SMALL * 1.2
        widths = (painter.width_of(each, theme.SMALL) for each in self.note.split("\n"))
        wanted = sum(
            1 if width < box.width else math.ceil(1.15 * width / box.width) for width in widths
        )
        note = line * max(1, min(wanted, int(box.height / line) - 1))
        text = min(self.size * 1.24, box.height - note)
        box = box.centred(box.width, text + note)
        return box._replace(height=text), box._replace(y=box.y + text, height=note)


def segmented(
    options: Mapping[Value, str],
    chosen: Value,
    choose: Callable[[Value], object],
    span: float | None = None,
) -> Row:
    """A few choices side by side, with the chosen one in cream."""
    buttons = [
        Button(label, partial(choose, value), theme.CHOSEN if value == chosen else theme.NORMAL)
        for value, label in options.items()
    ]
    return Row(buttons, gap=3, span=span)


@dataclass
class Pager:
    """The page that a list is on. A screen keeps one for each of its lists."""

    page: int = 0

    def turn(self, pages: int) -> None:
        self.page += pages


@dataclass
class PagedList(Element):
    """As many items as fit, with page buttons if there are more. Pages suit buttons too."""

    items: Sequence[Element]
    pager: Pager
    _: KW_ONLY
    columns: int = 1
    row_height: float = 56

    def paint(self, painter: Painter, box: Box) -> None:
        rows = max(1, int((box.height + theme.GAP) / (self.row_height + theme.GAP)))
        each = rows * self.columns
        pages = max(1, math.ceil(len(self.items) / each))
        page = self.pager.page = self.pager.page % pages
        shown = self.items[page * each : (page + 1) * each]
        grid = Grid(shown, self.columns, row_height=self.row_height)
        turning = Column(
            [
                Button("▲", partial(self.pager.turn, -1), name="Previous page", repeats=True),
                Text(f"{page + 1}/{pages}", theme.SMALL, theme.MUTED, align="centre", span=28),
                Button("▼", partial(self.pager.turn, 1), name="Next page", repeats=True),
            ],
            span=60,
        )
        Row([grid, turning if pages > 1 else None]).paint(painter, box)
