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
        window.bind(on_key_down=self._key_down, on_textinput=self._text)

    def close(self) -> None:
        self._window.unbind(on_key_down=self._key_down, on_textinput=self._text)

    def _key_down(self, _window: Any, key: int, _scan: int, _text: str, held: list[str]) -> bool:
        if key == _BACKSPACE:
            self._stage.type("\b", otherwise="undo")
            return True
        if key in (_ENTER, _KEYPAD_ENTER):
            # Enter ends what was being typed; after an arrow it presses the focus.
            if self._typing:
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
