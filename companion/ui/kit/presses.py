"""What previous, next, OK and undo do, whether they come from buttons, a knob or keys."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from .painter import Action
from .stops import is_stepper

if TYPE_CHECKING:
    from .stage import Stage

DOUBLE_PRESS = 0.3
"""Seconds within which a second press in the same place is taken for a slip."""
DIAL_RESTS = 0.7
"""Seconds after its last turn at which a dial's mark is taken. A spin is then one step to undo."""
_STEPS = {"previous": -1, "next": 1}


class Presses:
    def __init__(self, stage: Stage, act: Callable[[Action], None], show: Action) -> None:
        self.in_use = False
        """A Pi's pins open whether or not anything is wired to them, so only a press tells."""
        self._stage = stage
        self._act = act
        self._show = show
        self._waiting: deque[str] = deque()
        self._last_ok = self._last_turn = -math.inf
        self._last_pressed = ""

    def add(self, button: str) -> None:
        """Safe to call from any thread."""
        self._waiting.append(button)
        self._stage.post(self._take_waiting)

    def repeat_ok(self) -> None:
        """OK is being held. Safe to call from any thread."""
        self._stage.post(self._step_again)

    def take(self, *buttons: str) -> None:
        stage = self._stage
        if stage.idling.stir():
            return
        for button in buttons:
            if not stage.screen.pressed(button):
                stage.focus.visible = self.in_use = True
                self._obey(button)
        self._show()

    def tick(self) -> None:
        if self._stage.clock() - self._last_turn >= DIAL_RESTS:
            self.settle()

    def settle(self) -> None:
        """Take the mark that a dial was turned to. Whatever relies on it calls this first."""
        if mark := self._stage.focus.take_turn():
            self._act(mark.action)

    def before_throw(self) -> None:
        """The dice accept the mark in the ring. An OK just after them was meant for before them."""
        self.settle()
        self._last_ok = self._stage.clock()

    def _take_waiting(self) -> None:
        """All the detents of a spin that are waiting are drawn as one."""
        buttons = [self._waiting.popleft()] if self._waiting else []
        while buttons and buttons[0] in _STEPS and self._waiting and self._waiting[0] in _STEPS:
            buttons.append(self._waiting.popleft())
        if buttons:
            self.take(*buttons)

    def _step_again(self) -> None:
        target = self._stage.focus.target
        if target and target.name == self._last_pressed and is_stepper(target):
            self._act(target.action)

    def _obey(self, button: str) -> None:
        focus = self._stage.focus
        if button in _STEPS:
            # An OK after a move is no slip, however soon it comes.
            self._last_turn, self._last_ok = self._stage.clock(), -math.inf
            focus.move(_STEPS[button])
        elif button == "undo" and focus.turned:
            focus.turn_back()
        elif button == "undo":
            self._act(self._stage.screen.back)
        elif button == "ok":
            self._ok()

    def _ok(self) -> None:
        focus, now = self._stage.focus, self._stage.clock()
        target = focus.target
        if target is None or now - self._last_ok < DOUBLE_PRESS:
            return
        self._last_pressed = target.name
        if not target.repeats:
            self._last_ok = now
        if focus.dial:
            mark = focus.take_turn()
            focus.close_dial()
            if mark:
                self._act(mark.action)
        elif focus.on_closed_group:
            target.action()
        else:
            focus.leave_if_risky()
            self._act(target.action)
