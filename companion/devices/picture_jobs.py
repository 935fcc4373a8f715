"""Reads the inbox's photographs and keeps the accepted ones, each in a process of its own.

The inbox alone says what is left to do, so the work goes on by itself after a restart.
"""

import logging
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from companion.clubhouse.inbox import Inbox, InboxItem, State
from companion.clubhouse.reviews import percent_read
from companion.devices.child import start_child

log = logging.getLogger(__name__)

LOOK_SECONDS = 0.25
MOST_TRIES = 2

_JOBS: dict[State, str] = {"unread": "read", "accepted": "keep"}
_STOPPED = "The companion could not finish with it. Try a smaller picture, of one sheet alone."


class PictureJob:
    def __init__(self, job: str, folder: Path, *arguments: str) -> None:
        self.arguments = arguments
        self._process = start_child(
            "companion.devices.picture_worker", job, str(folder), *arguments
        )

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None

    def finish(self) -> str | None:
        """Stop it if it still runs. Returns what it had to tell the owner, or None if it failed."""
        self._process.kill()
        said, _ = self._process.communicate()
        return None if self._process.returncode else said.decode(errors="replace").strip()


class PictureJobs:
    """Use it on one thread, and call `update` often. Keeping never waits behind reading."""

    def __init__(self, folder: Path) -> None:
        self.inbox = Inbox(folder)
        self.items: list[InboxItem] = []
        self.percent: dict[str, int | None] = {}
        """Of the picture that is being read, by its key."""
        self.on_change: Callable[[], object] = lambda: None
        self.on_news: Callable[[InboxItem | str], object] = lambda _: None
        """Told of a picture that has been read or refused, and of what keeping one did."""
        self._folder = folder
        self._running: dict[State, PictureJob] = {}
        self._tries: Counter[tuple[State, str]] = Counter()
        self._stamp: object = None
        self._due = 0.0

    def update(self) -> None:
        if time.monotonic() >= self._due:
            self.look()

    def look(self) -> None:
        """Call it after changing the inbox. Removing an item cancels the work on it."""
        self._due = time.monotonic() + LOOK_SECONDS
        before = (self.items, self.percent)
        ended = [state for state, job in self._running.items() if not job.is_running]
        self._list_items()
        for state in _JOBS:
            job = self._running.get(state)
            if job and state in ended:
                self._collect(state)
            elif job and state == "unread" and not self.item(*job.arguments):
                self._running.pop(state).finish()
            if state not in self._running:
                self._start_next(state)
        reading = self._running.get("unread")
        item = self.item(*reading.arguments) if reading else None
        self.percent = (
            {item.key: percent_read(self.inbox, item)} if item and item.state == "unread" else {}
        )
        if before != (self.items, self.percent):
            self.on_change()

    def item(self, key: str) -> InboxItem | None:
        return next((item for item in self.items if item.key == key), None)

    def change(self, key: str, **fields: object) -> None:
        self.inbox.change(key, **fields)
        self.look()

    def remove(self, key: str) -> None:
        self.inbox.remove(key)
        self.look()

    def close(self) -> None:
        while self._running:
            self._running.popitem()[1].finish()

    def _list_items(self) -> None:
        stamp = self.inbox.stamp()
        if stamp != self._stamp:
            self._stamp, self.items = stamp, self.inbox.items()

    def _start_next(self, state: State) -> None:
        waiting = (item.key for item in self.items if item.state == state)
        keys = [key for key in waiting if self._tries[state, key] < MOST_TRIES]
        if keys:
            # Each reading has a process to itself, so that cancelling one spares the rest.
            batch = keys[:1] if state == "unread" else keys
            self._running[state] = PictureJob(_JOBS[state], self._folder, *batch)

    def _collect(self, state: State) -> None:
        job = self._running.pop(state)
        said = job.finish()
        undone = [item for item in self.items if item.key in job.arguments and item.state == state]
        if said is None and undone:
            self._count_failure(undone[0])
        for item in self.items:
            if item.key in job.arguments and item.state not in _JOBS:
                self.on_news(item)
        if said:
            self.on_news(said)

    def _count_failure(self, item: InboxItem) -> None:
        log.error("A picture's process failed to %s %s", _JOBS[item.state], item.upload.name)
        self._tries[item.state, item.key] += 1
        if self._tries[item.state, item.key] == MOST_TRIES:
            # If even this cannot be saved, the count stays, and the picture is passed over.
            after = "refused" if item.state == "unread" else "ready"
            self.inbox.change(item.key, state=after, trouble=_STOPPED)
            del self._tries[item.state, item.key]
            self._list_items()
