"""The ring that previous and next move from target to target, and that OK presses."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

from . import theme
from .painter import Painter, Target
from .screen import Screen


class _Place(NamedTuple):
    question: Hashable
    name: str
    position: int


class Focus:
    def __init__(self) -> None:
        self.visible = False
        """Shown once there are buttons or a key has been pressed."""
        self._targets: list[Target] = []
        self._position = 0
        self._screen: Screen | None = None
        self._question: Hashable = None
        self._places: WeakKeyDictionary[Screen, _Place] = WeakKeyDictionary()

    @property
    def target(self) -> Target | None:
        return self._targets[self._position] if self._targets else None

    def follow(self, screen: Screen, targets: Sequence[Target]) -> None:
        """After a repaint: stay in place, or go to the likeliest answer to a new question."""
        self._screen, self._question = screen, screen.question()
        self._targets = [target for target in targets if target.focusable]
        numbered = list(enumerate(self._targets))
        place = self._places.get(screen)
        if place and place.question == self._question:
            namesakes = [at for at, target in numbered if target.name == place.name]
            if namesakes:
                self._position = min(namesakes, key=lambda at: abs(at - place.position))
                return
        # With nothing likely, a target that has gone hands the focus to its neighbour.
        same_question = place and place.question == self._question
        nearby = min(place.position, len(numbered) - 1) if place and same_question else 0
        self._position = max((at for at, target in numbered if target.likely), default=nearby)

    def move(self, steps: int) -> None:
        if self._targets:
            self.rest_on(self._targets[(self._position + steps) % len(self._targets)])

    def rest_on(self, target: Target) -> None:
        boxes = [each.box for each in self._targets]
        if self._screen and target.box in boxes:
            self._position = boxes.index(target.box)
            self._places[self._screen] = _Place(self._question, target.name, self._position)

    def paint(self, painter: Painter) -> None:
        """Gold on dark, so that it shows on any button."""
        if self.visible and self.target:
            painter.outline(self.target.box.inset(-1), theme.DEEP, 4, theme.RADIUS + 1)
            painter.outline(self.target.box.inset(-3), theme.GOLD, 4, theme.RADIUS + 3)
