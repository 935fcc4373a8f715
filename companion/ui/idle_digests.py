"""Stores rounds' digests while Home stands idle, so that statistics open quickly."""

from __future__ import annotations

import logging

from companion.clubhouse.clubhouse import Clubhouse
from companion.golf.errors import CompanionError
from companion.ui.kit import Stage

log = logging.getLogger(__name__)

PAUSE = 3.0
"""Seconds on Home before each round's turn, since a touch must wait while one is digested."""


class IdleDigests:
    def __init__(self, stage: Stage, club: Clubhouse) -> None:
        self._stage, self._club = stage, club
        self._due = stage.clock() + PAUSE
        self._settled_at: object = None

    def update(self) -> None:
        now = self._stage.clock()
        if len(self._stage.screens) > 1:
            self._due = now + PAUSE
        elif now >= self._due:
            self._due = now + PAUSE
            if (revision := self._club.handicaps.revision) != self._settled_at and not self._keep():
                self._settled_at = revision

    def _keep(self) -> bool:
        """Failing loses only speed. Whoever opens the statistics is told of any damage."""
        try:
            return bool(self._club.digester.keep(1))
        except CompanionError as error:
            log.warning("A digest was not kept: %s", error)
            return False
