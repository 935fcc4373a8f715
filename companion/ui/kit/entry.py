"""The on-screen keyboard and keypad. Both also work by buttons and from a real keyboard."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from companion.golf.errors import CompanionError

from . import theme
from .controls import Button, Text
from .layout import Column, Element, Grid, Panel, Row, Space
from .screen import Sheet

LETTERS = ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm-.")
ACCENTS = ("áàâäãåæçéè", "êëíìîïñóòô", "öõøúùûüßłš", "&/:_,()+#")


class TextEntry(Sheet):
    """Collects text for `accept`, which raises CompanionError to refuse it."""

    def __init__(
        self, title: str, accept: Callable[[str], object], text: str = "", longest: int = 24
    ) -> None:
        self.title = title
        self.text = text
        self.problem = ""
        self.hint = ""
        """Shown in the field while it is empty."""
        self._accept = accept
        self._longest = longest
        self._was_refused = False

    def typed(self, key: str) -> bool:
        """After a refusal a key starts afresh, unless it is one that mends or adds to the text."""
        if self._was_refused and key[:1] not in "\n\b ,":
            self.text = ""
        self.problem, self._was_refused = "", False
        if key == "\n":
            self.finish()
        elif key == "\b":
            self.text = self.text[:-1]
        elif len(self.text) >= self._longest:
            self.problem = f"{self._longest} characters at most"
        elif key.isprintable():
            self.text += key
        return True

    def finish(self) -> None:
        stage = self.stage
        self.close()
        try:
            self._accept(self.text.strip())
        except CompanionError as refusal:
            self.problem, self._was_refused = str(refusal), True
            stage.open(self)

    def _field(self) -> Element:
        typed = Text(f"{self.text}|", theme.LARGE, theme.INK, font=theme.BOLD, may_cut=True)
        if self._was_refused and self.text:
            typed = Text(self.text, theme.LARGE, theme.PENCIL, font=theme.BOLD, may_cut=True)
        problem = Text(self.problem, theme.SMALL, theme.INK, align="right", may_cut=True, weight=2)
        hint = Text(self.hint, 20, theme.PENCIL, align="right", may_cut=True, weight=12)
        line = Row([typed, problem if self.problem else None if self.text else hint])
        return Panel(line, fill=theme.CREAM, pad=(14, 2), span=54)

    def _key(self, label: str, key: str, name: str = "", weight: float = 1) -> Button:
        press = partial(self.typed, key)
        return Button(label, press, name=name, size=26, repeats=True, weight=weight)


class Keyboard(TextEntry):
    """Each word starts with a capital unless Shift says otherwise."""

    _shifted = False
    _accents = False

    def build(self) -> Element:
        starts_word = self._was_refused or not self.text or self.text.endswith(" ")
        capitals = starts_word != self._shifted
        rows = []
        for letters in ACCENTS if self._accents else LETTERS:
            shown = [key.upper() if capitals and key != "ß" else key for key in letters]
            rows.append([self._key(key, key, name=key.lower()) for key in shown])
        rows[-1].append(self._key("⌫", "\b", name="Delete"))
        last: list[Element] = [
            Button("Shift", self._shift, theme.CHOSEN if capitals else theme.QUIET),
            Button("abc" if self._accents else "àé&", self._swap, theme.QUIET, name="Accents"),
            self._key("Space", " ", weight=3),
            Button("Done", self.finish, theme.PRIMARY, weight=1.5, likely=True),
        ]
        body = Column([self._field(), *(Row(row) for row in rows), Row(last)])
        return self.sheet(self.title, body, 360)

    def typed(self, key: str) -> bool:
        self._shifted = False
        return super().typed(key)

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _swap(self) -> None:
        self._accents = not self._accents


class Keypad(TextEntry):
    """Digits, with any `extra` keys, such as a sign or a point, beside them."""

    def __init__(
        self,
        title: str,
        accept: Callable[[str], object],
        text: str = "",
        extra: Sequence[str] = (),
        longest: int = 12,
        closing: Sequence[str] = (),
    ) -> None:
        """A `closing` key is always the last of a value, and so enters it."""
        super().__init__(title, accept, text, longest)
        self._extra = [key for key in extra if not key.isdigit()]
        self._closing = closing

    def typed(self, key: str) -> bool:
        super().typed(key)
        if key.lower() in map(str.lower, self._closing):
            self.finish()
        return True

    def build(self) -> Element:
        digits = Grid([self._key(digit, digit) for digit in "1234567890"], 5, weight=2)
        extra: list[Element] = [self._key(key.replace("-", "−"), key) for key in self._extra]
        last: list[Element] = [
            *(extra or [Space(weight=3)]),
            self._key("⌫", "\b", name="Delete"),
            Button("Done", self.finish, theme.PRIMARY, likely=True),
        ]
        return self.sheet(self.title, Column([self._field(), digits, Row(last)]), 260)


def whole_number(text: str, least: int, most: int) -> int:
    """Read what was typed on a keypad, or raise CompanionError with the range."""
    digits = text.removeprefix("-")
    if not (digits.isascii() and digits.isdigit() and least <= int(text) <= most):
        raise CompanionError(f"Give a number from {least} to {most}")
    return int(text)
