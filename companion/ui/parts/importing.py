"""A long import runs on another thread, under a bar, so that the screen keeps answering."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from threading import Thread
from typing import TypeVar

from companion.clubhouse.clubhouse import Clubhouse
from companion.files.sheets.spreadsheet import Spreadsheet
from companion.golf.errors import CompanionError, Damaged
from companion.ui.kit import Box, Column, Drawing, Element, Painter, Sheet, Stage, Text, theme

Result = TypeVar("Result")
Report = Callable[[float], None]

MOST_CARDS_AT_ONCE, MOST_CELLS_AT_ONCE = 30, 600
"""Up to these, an import is over before a bar could be seen."""


class _Stopped(Exception):
    pass


class ImportProgress(Sheet):
    def __init__(self, title: str) -> None:
        self._title = title
        self.percent: int | None = None
        """None while nothing is being written."""

    def build(self) -> Element:
        words = "One moment…"
        if self.percent is not None:
            words = f"{self.percent}% done. Close stops it, and nothing is imported."
        bar = Drawing(self._draw_bar)
        return self.sheet(self._title, Column([Text(words, colour=theme.MUTED, span=44), bar]), 70)

    def _draw_bar(self, painter: Painter, box: Box) -> None:
        if self.percent is not None:
            bar = box._replace(height=12)
            painter.fill(bar, theme.DEEP, 6)
            painter.fill(bar._replace(width=max(12, bar.width * self.percent / 100)), theme.GOLD, 6)


def has_many_cells(sheets: Sequence[Spreadsheet]) -> bool:
    return sum(len(line.cells) for sheet in sheets for line in sheet.lines) > MOST_CELLS_AT_ONCE


def run_import(
    stage: Stage,
    club: Clubhouse,
    title: str,
    work: Callable[[Clubhouse, Report], Result],
    then: Callable[[Result], object],
    refused: Callable[[CompanionError], object],
    is_long: bool,
) -> None:
    """A database connection belongs to one thread, so long `work` is given a clubhouse of its own.

    Work that writes must report, inside its transaction, the share that is done.
    """
    if not is_long:
        _outcome(partial(work, club, lambda _: None), then, refused)()
        return
    progress = ImportProgress(title)

    def apart() -> Result:
        with Clubhouse(club.folder) as own:
            return work(own, partial(_report, stage, progress))

    def finish(outcome: Callable[[], object]) -> None:
        is_awaited = progress in stage.screens
        if is_awaited:
            progress.close()
        # A Close that came too late to stop the writing must not hide that it was done.
        if is_awaited or progress.percent is not None:
            outcome()

    def run() -> None:
        try:
            stage.post(partial(finish, _outcome(apart, then, refused)))
        except _Stopped:
            stage.post(partial(stage.toast, "Stopped. Nothing was imported."))
        except Exception as failure:
            stage.post(partial(finish, partial(_raise, failure)))

    stage.open(progress)
    Thread(target=run, name=title, daemon=True).start()


def _report(stage: Stage, progress: ImportProgress, share: float) -> None:
    if progress not in stage.screens:
        raise _Stopped
    if progress.percent != (percent := int(share * 100)):
        progress.percent = percent
        stage.post(stage.refresh)


def _outcome(
    work: Callable[[], Result],
    then: Callable[[Result], object],
    refused: Callable[[CompanionError], object],
) -> Callable[[], object]:
    try:
        return partial(then, work())
    except Damaged:
        raise
    except CompanionError as refusal:
        return partial(refused, refusal)


def _raise(failure: Exception) -> None:
    raise failure
