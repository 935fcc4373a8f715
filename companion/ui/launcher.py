"""Opens the owner's data and wires the app to it, and does so again after a rescue or a restore."""

from __future__ import annotations

import logging
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from companion.clubhouse.clubhouse import Clubhouse
from companion.clubhouse.folder import database_file
from companion.golf.errors import CompanionError, Damaged
from companion.ui.kit import Stage
from companion.ui.wiring import Wiring

log = logging.getLogger(__name__)


class Launcher:
    def __init__(self, stage: Stage, folder: Path, *, demo: bool, camera: str | None) -> None:
        self.wiring: Wiring | None = None
        self._stage = stage
        self._folder = folder
        self._wire = partial(Wiring, stage, demo=demo, camera=camera, reopen=self.reopen)
        self._opened = ExitStack()
        self._shown = False
        self._open()

    def shown(self) -> None:
        """Start whatever can wait for the first screen."""
        self._shown = True
        if self.wiring:
            self.wiring.start()

    def reopen(self, meanwhile: Callable[[], object] | None = None) -> None:
        """Close everything, run `meanwhile` with the data folder free, and open it all again."""
        self.close()
        try:
            if meanwhile:
                meanwhile()
        except Damaged as damage:
            self._rescue(damage)
        finally:
            if not self._stage.screens:
                self._open()

    def close(self) -> None:
        self._stage.clear()
        self._opened.close()
        self.wiring = None

    def _open(self) -> None:
        try:
            club = self._opened.enter_context(Clubhouse(self._folder))
            club.round_list.unfinished()  # Home must be able to list them.
            self.wiring = self._wire(club)
        except Exception as failure:
            self.close()
            self._rescue(self._explained(failure))
            return
        self._opened.callback(self.wiring.close)
        if self._shown:
            self.wiring.start()

    def _explained(self, failure: Exception) -> CompanionError:
        """Whatever stops the start gets a screen, since leaving would only restart the app."""
        if isinstance(failure, Damaged) and not failure.path:
            return Damaged(str(failure), database_file(self._folder))
        if isinstance(failure, CompanionError):
            return failure
        log.error("The start failed", exc_info=failure)
        return CompanionError(f"The start failed: {failure!r:.200}. The log has the details.")

    def _rescue_failed(self, failure: Exception) -> None:
        log.error("The rescue failed", exc_info=failure)
        if not self._stage.message:  # which also ends a failure to draw this very message
            self._stage.toast(f"That did not work: {failure}")

    def _rescue(self, trouble: CompanionError) -> None:
        from companion.ui.screens.system.damaged_data import DamagedDataScreen

        log.error("%s", trouble)
        self._stage.on_failure = self._rescue_failed
        self._stage.open(DamagedDataScreen(self._folder, trouble, self.reopen))
