"""What every screen is handed."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from companion.golf.dice import Scheme
from companion.table.caller import Caller
from companion.table.clubhouse import Clubhouse
from companion.table.expected import colour_of
from companion.table.pins import Pins
from companion.table.sharing import Sharing
from companion.ui.eye import Eye

Reopen = Callable[[Callable[[], object]], None]
"""Closes the data and every screen, runs a function, and starts again at Home."""


@dataclass(frozen=True)
class Context:
    club: Clubhouse
    eye: Eye
    caller: Caller
    sharing: Sharing
    pins: Pins
    demo: bool = False
    """Only practice rounds are offered, since the tray's dice are not real."""
    reopen: Reopen | None = None

    def coloured(self, scheme: Scheme) -> Scheme:
        """A scheme for drawing: each die in the colour that the players gave its role."""
        roles = self.club.settings.roles
        dice = tuple(replace(die, colour=colour_of(die, roles)) for die in scheme.dice)
        return replace(scheme, dice=dice)
