"""The Kivy application: one window that holds the stage."""

from __future__ import annotations

import gc
from collections.abc import Callable

from kivy.app import App
from kivy.clock import Clock
from kivy.core.window import Window

from hardware import service

from .kit import Stage, theme
from .kit.keys import Keys
from .redraw_timer import RedrawTimer


class CompanionApp(App):
    title = "Golf Companion"

    def __init__(self, stage: Stage, on_shown: Callable[[], object]) -> None:
        """`on_shown` is called once the first screen is up, so slow work can wait for it."""
        super().__init__()
        self._stage = stage
        self._on_shown = on_shown
        self._keys = Keys(Window, stage)
        self._redraw_timer = RedrawTimer(Window)

    def build(self) -> Stage:
        Window.clearcolor = theme.BOARD
        Window.bind(on_flip=self._first_flip)
        return self._stage

    def on_stop(self) -> None:
        service.notify("STOPPING=1")
        self._keys.close()
        self._redraw_timer.close()

    def open_settings(self, *_: object) -> bool:
        """Keep F1 from opening Kivy's own settings."""
        return False

    def _first_flip(self, _window: object) -> None:
        Window.unbind(on_flip=self._first_flip)
        # From Kivy's own clock, so that a frozen screen is what makes systemd restart the app.
        service.notify("READY=1")
        if seconds := service.watchdog_seconds():
            Clock.schedule_interval(lambda _: service.notify("WATCHDOG=1"), seconds)
        self._stage.post(self._on_shown)
        self._stage.post(_freeze_what_lasts)


def _freeze_what_lasts() -> None:
    """A full collection would otherwise walk every module's objects, in the middle of a touch."""
    gc.collect()
    gc.freeze()
