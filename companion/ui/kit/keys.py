"""A real keyboard: the arrows, Tab, Enter and Escape are the four buttons, and the rest type."""

from __future__ import annotations

from typing import Any

from .stage import Stage

_BACKSPACE, _TAB, _ENTER, _ESCAPE, _KEYPAD_ENTER = 8, 9, 13, 27, 271
_UP, _DOWN, _RIGHT, _LEFT = 273, 274, 275, 276
_BUTTONS = {_UP: "previous", _LEFT: "previous", _DOWN: "next", _RIGHT: "next", _ESCAPE: "undo"}


class Keys:
    def __init__(self, window: Any, stage: Stage) -> None:
        self._window = window
        self._stage = stage
        self._typing = False
        self._down: set[int] = set()
        self._handlers = {
            "on_key_down": self._key_down,
            "on_key_up": lambda _window, key, *_: self._down.discard(key),
            "on_textinput": self._text,
        }
        window.bind(**self._handlers)

    def close(self) -> None:
        self._window.unbind(**self._handlers)

    def _key_down(self, _window: Any, key: int, _scan: int, _text: str, held: list[str]) -> bool:
        # A key that is held repeats, which must not answer or undo a whole round.
        repeated = key in self._down
        self._down.add(key)
        if key == _BACKSPACE:
            self._stage.type("\b", otherwise=None if repeated else "undo")
            return True
        if repeated and key == _ESCAPE:
            return True
        if key in (_ENTER, _KEYPAD_ENTER):
            # Enter ends what was being typed; after an arrow it presses the focus.
            if repeated:
                self._stage.presses.repeat_ok()
            elif self._typing:
                self._stage.type("\n", otherwise="ok")
            else:
                self._stage.press("ok")
        elif key == _TAB:
            self._stage.press("previous" if "shift" in held else "next")
        elif key in _BUTTONS:
            self._stage.press(_BUTTONS[key])
        else:
            return False
        self._typing = False
        return True

    def _text(self, _window: Any, text: str) -> None:
        self._typing = True
        for letter in text:
            self._stage.type(letter)
