"""The ring that previous and next move, and that OK presses.

One group at a time is open, and the ring stops on each of its targets. It takes any other group in
one step. In an open dial the ring is the choice itself, and stays there until OK closes the dial.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

from . import theme
from .painter import Painter, Target, TargetGroup
from .screen import Screen
from .stops import in_ring_order, is_open, is_risky, likeliest, start_of, stops_among


class _Place(NamedTuple):
    question: Hashable
    name: str
    position: int
    opened: str | None
    """The name of the open group."""


class Focus:
    def __init__(self) -> None:
        self.visible = False
        """Shown once there are buttons or a key has been pressed."""
        self.stops: list[Target] = []
        self.turned = False
        """The ring has left its dial's standing mark, and the new one is yet to be taken."""
        self._targets: list[Target] = []
        self._opened: TargetGroup | None = None
        self._position = 0
        self._screen: Screen | None = None
        self._question: Hashable = None
        self._amended: str | None = None
        self._places: WeakKeyDictionary[Screen, _Place] = WeakKeyDictionary()

    @property
    def target(self) -> Target | None:
        return self.stops[self._position] if self.stops else None

    @property
    def dial(self) -> TargetGroup | None:
        """The dial that previous and next are turning."""
        return self._opened if self._opened and self._opened.dial else None

    @property
    def on_closed_group(self) -> bool:
        return self.target is not None and not is_open(self.target.group, self._opened)

    def follow(self, screen: Screen, targets: Sequence[Target]) -> None:
        """After a repaint: stay in place, or go to the likeliest answer to a new question."""
        place, amended, self._amended = self._places.get(screen), self._amended, None
        self.turned &= (screen, screen.question()) == (self._screen, self._question)
        self._screen, self._question = screen, screen.question()
        self._targets = in_ring_order(targets)
        groups = {target.group.name: target.group for target in self._targets if target.group}
        # A turn of a dial renews the question, but it is the same one to the player.
        if place and (place.question == self._question or amended in groups):
            self._open(groups.get(place.opened or ""))
            if not self._return_to(place):
                self._arrive(place.position)
            elif amended:
                self._remember()
        else:
            self._open(None)
            self._arrive(0)

    def move(self, steps: int) -> None:
        """The ring goes round and round, but a dial stops at its ends."""
        if self.dial:
            self._position = min(max(self._position + steps, 0), len(self.stops) - 1)
            self.turned = self.target is not start_of(self._targets, self.dial)
        elif self.stops:
            self._position = (self._position + steps) % len(self.stops)
        self._remember()

    def rest_on(self, target: Target) -> None:
        if found := next((each for each in self._targets if each.box == target.box), None):
            self._go_to(found)
            self._remember()
            self.leave_if_risky()

    def leave_if_risky(self) -> None:
        """Once a risky target has acted, a second OK must not find it, or one like it."""
        if self._screen and self.target and is_risky(self.target) and not self.target.repeats:
            self._places.pop(self._screen, None)

    def take_turn(self) -> Target | None:
        """The mark that a dial has been turned to, for the caller to choose."""
        if not (self.turned and self.dial):
            return None
        self.turned, self._amended = False, self.dial.name
        return self.target

    def turn_back(self) -> None:
        if self.dial:
            self._go_to(start_of(self._targets, self.dial))

    def close_dial(self) -> None:
        """Go on to whatever else is likely, such as dice to type, or else ring the whole dial."""
        dial, onward = self.dial, [each for each in self._targets if not each.mark]
        answer = likeliest(onward)
        if answer and dial and answer.box.y >= dial.box.y:
            self._go_to(answer)
        else:
            self._open(None)
            self._position = [stop.group for stop in self.stops].index(dial)
        self._remember()

    def paint(self, painter: Painter) -> None:
        """Gold on dark, so that it shows on any button."""
        if self.visible and self.target:
            painter.outline(self.target.box.inset(-1), theme.DEEP, 4, theme.RADIUS + 1)
            painter.outline(self.target.box.inset(-3), theme.GOLD, 4, theme.RADIUS + 3)

    def _open(self, group: TargetGroup | None) -> None:
        self._opened = group
        self.stops = stops_among(self._targets, group, self.rest_on)

    def _go_to(self, target: Target) -> None:
        self._open(target.group)
        self._position, self.turned = self.stops.index(target), False

    def _return_to(self, place: _Place) -> bool:
        if self.dial and not self.turned:
            self.turn_back()
            return True
        namesakes = [at for at, stop in enumerate(self.stops) if stop.name == place.name]
        self._position = min(namesakes, key=lambda at: abs(at - place.position), default=0)
        return bool(namesakes)

    def _arrive(self, nearby: int) -> None:
        """On the likeliest target, or else near a place. Never, unasked, on a risky one."""
        if likely := likeliest(self._targets):
            self._go_to(likely)
        else:
            self._position, self.turned = max(0, min(nearby, len(self.stops) - 1)), False
        order = [*range(self._position, len(self.stops)), *range(self._position)]
        self._position = next((at for at in order if not is_risky(self.stops[at])), 0)

    def _remember(self) -> None:
        if self._screen and self.target:
            opened = self._opened.name if self._opened else None
            place = _Place(self._question, self.target.name, self._position, opened)
            self._places[self._screen] = place
