"""Notices what another process, such as a command typed over SSH, does to the owner's data."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from pathlib import Path


@dataclass
class _Watch:
    look: Callable[[], Hashable]
    on_change: Callable[[], object]
    seen: Hashable


class ChangeWatcher:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._watches: list[_Watch] = []
        self._due = 0.0

    def watch(self, look: Callable[[], Hashable], on_change: Callable[[], object]) -> None:
        """Call `on_change` whenever `look`, which must be cheap, gives something new."""
        self._watches.append(_Watch(look, on_change, look()))

    def update(self) -> None:
        """Looks once a second, however often it is called."""
        if self._clock() < self._due:
            return
        self._due = self._clock() + 1
        for watch in self._watches:
            seen, watch.seen = watch.seen, watch.look()
            if seen != watch.seen:
                watch.on_change()


def stamp(path: Path) -> Hashable:
    """Changes when a file is replaced, or when a folder gains, loses or replaces a file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size
