"""Today's date, and whether to believe it.

A Pi with no network starts from the time at which it last ran, which can be weeks ago.
"""

import time
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path

_MODEL = "proc/device-tree/model"
_SYNCHRONISED = "run/systemd/timesync/synchronized"
_CONFIRMED_FOR_SECONDS = 16 * 3600


class Clock:
    def __init__(
        self, root: Path = Path("/"), seconds: Callable[[], float] = time.monotonic
    ) -> None:
        self._root = root
        self._seconds = seconds
        self._confirmed: tuple[date, float] | None = None

    @property
    def needs_confirming(self) -> bool:
        """A wrong clock does not know midnight either, so a confirmed date lasts 16 hours."""
        if self._is_trusted():
            return False
        return not self._confirmed or self._seconds() - self._confirmed[1] > _CONFIRMED_FOR_SECONDS

    def today(self) -> date:
        if self._confirmed is None or self._is_trusted():
            return date.today()
        day, since = self._confirmed
        return day + timedelta(seconds=self._seconds() - since)

    def confirm(self, today: date) -> None:
        self._confirmed = (today, self._seconds())

    def _is_trusted(self) -> bool:
        try:
            is_a_pi = b"Raspberry Pi" in (self._root / _MODEL).read_bytes()
            return not is_a_pi or (self._root / _SYNCHRONISED).exists()
        except OSError:
            return True
