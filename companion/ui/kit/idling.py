"""Dims the screen when nothing has happened for a while."""

from __future__ import annotations

from collections.abc import Callable


class Idling:
    def __init__(self, clock: Callable[[], float], on_change: Callable[[], object]) -> None:
        self.dim_after: float | None = None
        """Seconds, or None for never."""
        self.dimmed = False
        self._clock = clock
        self._on_change = on_change
        self._stirred_at = clock()

    def stir(self) -> bool:
        """Note a sign of life. True if it woke the screen, in which case it must do no more."""
        self._stirred_at = self._clock()
        was_dimmed = self.dimmed
        self._dim(False)
        return was_dimmed

    def tick(self) -> None:
        idle = self._clock() - self._stirred_at
        self._dim(self.dim_after is not None and idle >= self.dim_after)

    def _dim(self, dimmed: bool) -> None:
        if dimmed != self.dimmed:
            self.dimmed = dimmed
            self._on_change()
