"""What a screen is, and the two frames that most of them use: a page and a sheet."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING

from . import theme
from .box import Box
from .controls import Button, Text
from .layout import Column, Drawing, Element, Panel, Row
from .painter import Painter

if TYPE_CHECKING:
    from .stage import Stage

BAR = theme.TOUCH + 8


class Screen:
    """Describes itself in `build`, which the stage calls again after every press."""

    stage: Stage
    """Set when the screen is opened."""
    covers = True
    """False for a sheet, which leaves the screen below in view."""

    def build(self) -> Element:
        raise NotImplementedError

    def question(self) -> Hashable:
        """Changes when something new is asked, which sends the focus to the likeliest answer."""
        return None

    def tick(self) -> None:
        """Called many times a second while on top. Call `stage.refresh` if anything changed."""

    def reload(self) -> None:
        """Another process has changed the data. Called once on top, before the next `build`."""

    def pressed(self, button: str) -> bool:
        """Return True to keep a button's press from moving the focus or acting."""
        return False

    def back(self) -> None:
        """The undo button, or Escape."""
        self.close()

    def typed(self, key: str) -> bool:
        """Take a character from a real keyboard, or Enter ("\\n") or Backspace ("\\b")."""
        return False

    def opened(self) -> None:
        """Called once the screen is on the stage, before its first `build`."""

    def closed(self) -> None:
        """Called once the screen has left the stage."""

    def close(self) -> None:
        self.stage.close(self)

    def page(
        self,
        title: str,
        body: Element,
        tools: Sequence[Element | None] = (),
        practice: bool = False,
    ) -> Element:
        """The whole screen: a bar with Back, the title and any tools, over the body."""
        heading = Text(title, theme.LARGE, font=theme.SLAB, may_cut=True)
        back = Button("‹ Back", self.back, theme.QUIET, name="Back", span=92)
        parts = [back, heading, practice_badge() if practice else None, *tools]
        return Column([top_bar(Row(parts, gap=10)), Panel(body)], gap=0)


class Sheet(Screen):
    """A screen that rises over the one below. A touch outside it closes it."""

    covers = False

    def sheet(
        self, title: str, body: Element, height: float, tools: Sequence[Element | None] = ()
    ) -> Element:
        """A title and Close over a body of the given height."""
        heading = Text(title, 24, font=theme.SLAB, may_cut=True)
        close = Button("Close", self.back, theme.QUIET, span=84)
        content = Column([Row([heading, *tools, close], span=theme.TOUCH), body], gap=8)

        def draw(painter: Painter, window: Box) -> None:
            tall = min(height + theme.TOUCH + 32, window.height - 8)
            box = Box(window.x + 8, window.bottom - tall - 4, window.width - 16, tall)
            self.stage.dismiss_above(box.y)
            painter.fill(window, theme.VEIL, 0)
            painter.fill(box, theme.BOARD, 14)
            painter.outline(box, theme.RULE, 2, 14)
            content.paint(painter, box.inset(12))

        return Drawing(draw)


def top_bar(content: Element) -> Element:
    return Panel(content, fill=theme.DEEP, pad=(theme.MARGIN, 4), radius=0, span=BAR)


def practice_badge() -> Element:
    def draw(painter: Painter, box: Box) -> None:
        box = box.centred(box.width, 28)
        painter.outline(box, theme.GOLD, 2, 14)
        painter.text(box, "Practice", theme.SMALL, theme.GOLD, font=theme.BOLD)

    return Drawing(draw, span=84)
