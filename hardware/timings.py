"""How long things have lately taken on this machine, for the owner's report."""

import statistics
import time
from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

MOST_KEPT = 500

_taken: defaultdict[str, deque[float]] = defaultdict(lambda: deque(maxlen=MOST_KEPT))


class Timing(NamedTuple):
    task: str
    times: int
    median_seconds: float
    longest_seconds: float


def note(task: str, seconds: float) -> None:
    """Any thread may call this."""
    _taken[task].append(seconds)


@contextmanager
def timed(task: str) -> Iterator[None]:
    """Work that fails is not counted."""
    began = time.monotonic()
    yield
    note(task, time.monotonic() - began)


def latest() -> list[Timing]:
    copies = {task: taken.copy() for task, taken in _taken.copy().items()}
    return [
        Timing(task, len(taken), statistics.median(taken), max(taken))
        for task, taken in sorted(copies.items())
        if taken
    ]
