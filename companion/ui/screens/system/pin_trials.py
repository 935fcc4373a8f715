"""Sheets that count what arrives from the buttons and the knob, which shows a bouncing contact."""

from __future__ import annotations

from collections.abc import Iterable

from companion.devices.pins import Pins
from companion.ui.kit import Column, Element, Panel, Row, Sheet, Text, theme


class _Trial(Sheet):
    closes_on = "undo"
    """The button that closes it, when pressed twice running."""

    def __init__(self) -> None:
        self._presses: list[str] = []

    def pressed(self, button: str) -> bool:
        self._presses.append(button)
        self.stage.refresh()
        if self._presses[-2:] == [self.closes_on] * 2:
            self.close()
        return True

    def _lamp(self, button: str, words: str, one: str, many: str) -> Element:
        count = self._presses.count(button)
        words = f"{words}\n{count} {one if count == 1 else many}"
        text = Text(words, colour=theme.INK if count else theme.CREAM, align="centre")
        return Panel(text, fill=theme.CREAM if count else theme.PANEL)

    def _show(self, title: str, lamps: Iterable[Element], advice: str) -> Element:
        body = Column([Row(list(lamps)), Text(advice, colour=theme.MUTED, span=36)])
        return self.sheet(title, body, 170)


class ButtonTrial(_Trial):
    def __init__(self, pins: Pins) -> None:
        super().__init__()
        self._pins = pins

    def build(self) -> Element:
        lamps = (
            self._lamp(button, f"{button.upper()}\nGPIO {pin}", "press", "presses")
            for button, pin in self._pins.buttons.items()
        )
        return self._show("Try the buttons", lamps, "Press each once. Undo twice closes this.")


class KnobTrial(_Trial):
    closes_on = "ok"

    def build(self) -> Element:
        lamps = (
            self._lamp("previous", "Anticlockwise", "click", "clicks"),
            self._lamp("ok", "Push", "push", "pushes"),
            self._lamp("next", "Clockwise", "click", "clicks"),
        )
        advice = "If it counts the wrong way, swap A and B. Two pushes close this."
        return self._show("Try the knob", lamps, advice)
