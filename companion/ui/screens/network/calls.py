"""Asks the system's services on other threads, and brings the answers to Kivy's."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from threading import Thread
from typing import Generic, TypeVar

from companion.golf.errors import CompanionError
from companion.ui.kit import Stage
from companion.ui.parts.waiting import in_background
from hardware.system_bus import SystemTrouble

Result = TypeVar("Result")
WATCH_SECONDS = 2.0


@contextmanager
def told_to_the_owner() -> Iterator[None]:
    try:
        yield
    except SystemTrouble as trouble:
        raise CompanionError(str(trouble)) from trouble


def ask_system(
    stage: Stage, title: str, work: Callable[[], Result], then: Callable[[Result], object]
) -> None:
    """Behind a sheet with this title, which names the thread too, and so must name no network."""
    in_background(stage, title, told_to_the_owner()(work), then)


def ask_quietly(
    stage: Stage, work: Callable[[], Result], then: Callable[[Result | SystemTrouble], object]
) -> None:
    """For a screen that shows the wait, and any trouble, by itself."""

    def run() -> None:
        try:
            stage.post(partial(then, work()))
        except SystemTrouble as trouble:
            stage.post(partial(then, trouble))
        except Exception as failure:
            stage.post(partial(_raise, failure))

    Thread(target=run, name="system", daemon=True).start()


class Watched(Generic[Result]):
    """Something that is read again and again, for as long as its screen calls `tick`."""

    def __init__(self, read: Callable[[], Result]) -> None:
        self.value: Result | SystemTrouble | None = None
        self._read = read
        self._due = -math.inf
        self._is_reading = False

    def tick(self, stage: Stage) -> None:
        if not self._is_reading and stage.clock() >= self._due:
            self._is_reading, self._due = True, stage.clock() + WATCH_SECONDS
            ask_quietly(stage, self._read, partial(self._take, stage))

    def renew(self, _result: object = None) -> None:
        """Read it at once, since it has just been changed."""
        self._due = -math.inf

    def _take(self, stage: Stage, value: Result | SystemTrouble) -> None:
        self._is_reading = False
        if value != self.value:
            self.value = value
            stage.refresh()


def _raise(failure: Exception) -> None:
    raise failure
