"""For screens over many rounds, which are built again after every touch."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, TypeVar

from companion.clubhouse.clubhouse import Clubhouse
from companion.ui.kit import Drawing, Element

Value = TypeVar("Value")


class Cached(Generic[Value]):
    """Something worked out from the database, and again only when that has changed."""

    def __init__(self, club: Clubhouse, work: Callable[[], Value]) -> None:
        self._handicaps = club.handicaps
        self._work = work
        self._kept: tuple[object, Value] | None = None

    def __call__(self) -> Value:
        revision = self._handicaps.revision
        if self._kept is None or self._kept[0] != revision:
            self._kept = (revision, self._work())
        return self._kept[1]


def when_shown(make: Callable[[Value], Element], value: Value) -> Element:
    """A line of a long list, made only if its page is the one on show."""
    return Drawing(lambda painter, box: make(value).paint(painter, box))
