"""Slow work on another thread, behind a sheet that says what is going on."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from threading import Thread
from typing import TypeVar

from companion.golf.errors import CompanionError
from companion.ui.kit import Dialogue, Element, Sheet, Stage, Text, theme

Result = TypeVar("Result")


class Waiting(Sheet):
    def __init__(self, title: str) -> None:
        self._title = title

    def build(self) -> Element:
        return self.sheet(self._title, Text("One moment…", colour=theme.MUTED), 60)


def in_background(
    stage: Stage, title: str, work: Callable[[], Result], then: Callable[[Result], object]
) -> None:
    """`work` must leave the database and the screen alone. Closing the sheet drops its result."""
    waiting = Waiting(title)

    def finish(result: Result) -> None:
        if waiting in stage.screens:
            waiting.close()
            then(result)

    def fail(failure: Exception) -> None:
        waiting.close()
        if not isinstance(failure, CompanionError):
            raise failure
        stage.open(Dialogue("That did not work", str(failure)))

    def run() -> None:
        try:
            stage.post(partial(finish, work()))
        except Exception as failure:
            stage.post(partial(fail, failure))

    stage.open(waiting)
    Thread(target=run, name=title, daemon=True).start()
