"""A keyboard for passwords and the like, which has every symbol and takes text just as typed."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from companion.golf.errors import CompanionError

from . import theme
from .box import Box
from .controls import Button, Text
from .entry import ACCENTS, TextEntry
from .layout import Column, Drawing, Element, Group, Panel, Row
from .painter import Painter

PAGES = {
    "abc": ("1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm._"),
    "#+=": ("!@#$%^&*()", "-_=+[]{}\\|", ";:'\",.<>/?", "`~£€¥§°’¿"),
    "àé": (*ACCENTS[:3], "ýÿœčćžřěğ"),
}


class ExactKeyboard(TextEntry):
    """Spaces at the ends count, and a refusal leaves the text to be mended."""

    def __init__(
        self,
        title: str,
        accept: Callable[[str], object],
        text: str = "",
        *,
        longest: int,
        secret: bool = False,
    ) -> None:
        super().__init__(title, accept, text, longest)
        self._is_secret = self._is_hidden = secret
        self._page = "abc"
        self._capitals = False

    def finish(self) -> None:
        self.close()
        try:
            self._accept(self.text)
        except CompanionError as refusal:
            self.problem = str(refusal)
            self.stage.open(self)

    def build(self) -> Element:
        rows = [[self._letter(key) for key in keys] for keys in PAGES[self._page]]
        rows[-1].append(self._key("⌫", "\b", name="Delete"))
        pages = [
            Button(page, partial(self._turn_to, page), _look(page == self._page)) for page in PAGES
        ]
        last = [
            Button("Shift", self._shift, _look(self._capitals)),
            *pages,
            self._key("Space", " ", weight=2),
            Button("Done", self.finish, theme.PRIMARY, weight=1.5, likely=True),
        ]
        # The ring takes a row in one step, which halves the presses for a letter.
        keys = [Group(Row(row), f"Row {number}") for number, row in enumerate(rows, 1)]
        show = Button("Show" if self._is_hidden else "Hide", self._show, theme.QUIET, span=84)
        body = Column([self._field(), *keys, Row(last)])
        return self.sheet(self.title, body, 360, [show if self._is_secret else None])

    def _letter(self, key: str) -> Button:
        key = key.upper() if self._capitals and key != "ß" else key
        return self._key(key, key)

    def _field(self) -> Element:
        problem = Text(self.problem, theme.SMALL, theme.INK, align="right", may_cut=True)
        line = Row([Drawing(self._paint_text), problem if self.problem else None])
        return Panel(line, fill=theme.CREAM, pad=(14, 2), span=54)

    def _paint_text(self, painter: Painter, box: Box) -> None:
        """Its end stays in view, in a typeface that tells I from l."""
        shown = "•" * len(self.text) if self._is_hidden else self.text
        while (width := painter.width_of(shown, 26, theme.SLAB)) > box.width - 6:
            shown = f"…{shown[2:]}"
        painter.text(box, shown, 26, theme.INK, font=theme.SLAB, align="left")
        painter.fill(Box(box.x + width + 1, box.y + 9, 2, box.height - 18), theme.PENCIL, 0)

    def _turn_to(self, page: str) -> None:
        self._page = page

    def _shift(self) -> None:
        self._capitals = not self._capitals

    def _show(self) -> None:
        self._is_hidden = not self._is_hidden


def _look(is_chosen: bool) -> theme.Look:
    return theme.CHOSEN if is_chosen else theme.QUIET
