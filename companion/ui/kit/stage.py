"""The one Kivy widget: a stack of screens, fed by touches, buttons and keys through one queue."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Hashable
from functools import partial
from queue import SimpleQueue
from typing import Any

from kivy.clock import Clock
from kivy.uix.widget import Widget

from companion.golf.errors import CompanionError, Damaged

from . import theme
from .box import Box
from .focus import Focus
from .idling import Idling
from .legend import Legend
from .painter import Action, Painter, Target
from .presses import DOUBLE_PRESS, Presses
from .screen import Screen
from .toast import paint_toast, room_for_toast, toast_parts

TOAST_SECONDS = 4.0
TICK_SECONDS = 1 / 20


class Stage(Widget):
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        super().__init__()
        self.screens: list[Screen] = []
        self.painted = Painter(1, 0)
        """What the top screen shows now."""
        self.focus = Focus()
        self.presses = Presses(self, self._act, self._paint_overlay)
        self.legend = Legend()
        self.message = ""
        self.on_failure: Callable[[Exception], None] | None = None
        """Told of any exception in a screen. Without it the exception is raised."""
        self.idling = Idling(clock, self._paint_overlay)
        self.chores: list[Action] = []
        """Done at every tick, whichever screen is on top."""
        self.clock = clock
        self._outdated: list[Screen] = []
        self._last_asked: Hashable = None
        self._queue: SimpleQueue[Action] = SimpleQueue()
        self._stale = True
        self._message_until = 0.0
        self._parts_read = self._parts = 0
        self._sheet_top = 0.0
        self._held: tuple[Hashable, Target] | None = None
        self._last_touch = (-math.inf, (0.0, 0.0))
        self._wake = Clock.create_trigger(self._work, -1)
        self._ticker = Clock.schedule_interval(lambda _: self.post(self.tick), TICK_SECONDS)
        self.bind(size=lambda *_: self.refresh())

    # Screens

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    def open(self, screen: Screen) -> None:
        screen.stage = self
        self.screens.append(screen)
        screen.opened()
        self.refresh()

    def close(self, screen: Screen) -> None:
        """Close a screen and all above it. The first screen always stays."""
        while screen in self.screens[1:]:
            self.screens.pop().closed()
        self.refresh()

    def replace(self, old: Screen, new: Screen) -> None:
        self.close(old)
        self.open(new)

    def go_home(self) -> None:
        if len(self.screens) > 1:
            self.close(self.screens[1])

    def clear(self) -> None:
        """Close every screen, to make way for a new first one."""
        while self.screens:
            self.screens.pop().closed()

    def toast(self, message: str) -> None:
        """Say something in passing. It takes no touches, and goes at the next press."""
        self.message = message
        self._parts_read = 0
        self._message_until = self.clock() + TOAST_SECONDS + len(message) / 30
        self.refresh()

    def refresh(self) -> None:
        self._stale = True
        self._wake()

    def reload(self) -> None:
        """Have each screen read its data again. One under a sheet waits, as the sheet needs it."""
        self._outdated = list(self.screens)
        self.refresh()

    def dismiss_above(self, y: float) -> None:
        self._sheet_top = y

    def stop(self) -> None:
        self.go_home()
        self._ticker.cancel()
        self._wake.cancel()

    # Input

    def post(self, action: Action) -> None:
        """Run an action on Kivy's thread, in turn. Safe to call from any thread."""
        self._queue.put(action)
        self._wake()

    def press(self, button: str) -> None:
        """Take "previous", "next", "ok" or "undo". Safe to call from any thread."""
        self.presses.add(button)

    def type(self, key: str, otherwise: str | None = None) -> None:
        """Offer a key to the screen. If it is not wanted it acts as the button `otherwise`."""

        def offer() -> None:
            if self.idling.stir():
                return
            self.presses.settle()
            if self.screen.typed(key):
                self.refresh()
            elif otherwise:
                self.presses.take(otherwise)

        self.post(offer)

    def on_touch_down(self, touch: Any) -> bool:
        if self.idling.stir():
            self._last_touch = (self.clock(), self._point(touch))  # a double tap only wakes, too
            return True
        if getattr(touch, "is_mouse_scrolling", False):
            return True
        target = self._target_at(self._point(touch))
        self._held = (self._asked(), target) if target else None
        self._paint_overlay()
        return True

    def on_touch_up(self, touch: Any) -> bool:
        held, self._held = self._held, None
        point = self._point(touch)
        if held and held[1].box.inset(-12).contains(*point):
            self.post(partial(self._touched, *held, point))
        self._paint_overlay()
        return True

    @property
    def last_touch(self) -> tuple[float, float]:
        """Where the finger was, for a target such as a picture."""
        return self._last_touch[1]

    def _touched(self, asked: Hashable, target: Target, point: tuple[float, float]) -> None:
        self.presses.settle()
        when, where = self._last_touch
        slip = self.clock() - when < DOUBLE_PRESS and math.dist(point, where) < theme.TOUCH
        # A throw may have moved play on while the finger was down.
        if slip or asked != self._asked():
            return
        if not target.repeats:
            self._last_touch = (self.clock(), point)
        self.focus.rest_on(target)
        self._act(target.action)

    def _act(self, action: Action) -> None:
        self.message = ""
        self.refresh()
        action()

    def tick(self) -> None:
        if self.message and self.clock() > self._message_until:
            self._parts_read += 1
            self._message_until = self.clock() + TOAST_SECONDS
            self.message = self.message if self._parts_read < self._parts else ""
            self._paint_overlay()
        self.idling.tick()
        self.presses.tick()
        for chore in self.chores:
            chore()
        self.screen.tick()

    def _work(self, _elapsed: float) -> None:
        # Painting between actions means that each press meets the screen that the last one left.
        while self.screens and (self._stale or not self._queue.empty()):
            try:
                if self._stale:
                    self._paint()
                else:
                    self._run(self._queue.get())
            except Exception as failure:
                if self.on_failure is None:
                    raise
                self.on_failure(failure)

    def _run(self, action: Action) -> None:
        try:
            action()
        except CompanionError as refusal:
            if isinstance(refusal, Damaged) and refusal.path:
                raise
            self.toast(str(refusal))

    def _asked(self) -> Hashable:
        return (self.screen, self.screen.question())

    def _point(self, touch: Any) -> tuple[float, float]:
        return (touch.x / self.painted.scale, (self.height - touch.y) / self.painted.scale)

    def _target_at(self, point: tuple[float, float]) -> Target | None:
        if point[1] < self._sheet_top:
            above = self.window_box._replace(height=self._sheet_top)
            return Target("Outside", above, self.screen.back, focusable=False)
        return next((each for each in self.painted.targets if each.box.contains(*point)), None)

    # Painting

    @property
    def window_box(self) -> Box:
        scale = self._painter().scale
        return Box(0, 0, self.width / scale, self.height / scale)

    def _painter(self) -> Painter:
        return Painter(min(self.width / theme.WIDTH, self.height / theme.HEIGHT), self.height)

    def _paint(self) -> None:
        self._stale = False
        self._sheet_top = 0
        if self.screen in self._outdated:
            self._outdated.remove(self.screen)
            self._run(self.screen.reload)
        if self._last_asked != self._asked():  # as after a throw, which is no touch
            self._last_asked = self._asked()
            self.idling.stir()
        page = next(screen for screen in reversed(self.screens) if screen.covers)
        self.canvas.clear()
        for screen in [page] if page is self.screen else [page, self.screen]:
            element = screen.build()
            self.painted = self._painter()
            with self.canvas:
                element.paint(self.painted, self.window_box)
        self.focus.follow(self.screen, self.painted.targets)
        self._paint_overlay()

    def _paint_overlay(self) -> None:
        painter = self._painter()
        self.canvas.after.clear()
        with self.canvas.after:
            if self._held and self._held[1].box.y >= self._sheet_top:
                painter.fill(self._held[1].box, theme.PRESSED)
            self.focus.paint(painter)
            if self.presses.in_use:
                self.legend.paint(painter, self.focus, self.painted, self.window_box)
            if self.message:
                self._paint_toast(painter)
            if self.idling.dimmed:
                painter.fill(self.window_box, theme.DIMMED, 0)

    def _paint_toast(self, painter: Painter) -> None:
        room = room_for_toast(self.window_box, self.painted.targets)
        parts = toast_parts(painter, room, self.message)
        self._parts = len(parts)
        paint_toast(painter, room, parts[min(self._parts_read, len(parts) - 1)])
