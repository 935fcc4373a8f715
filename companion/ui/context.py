"""What every screen is handed."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from companion.clubhouse.clubhouse import Clubhouse
from companion.devices.caller import Caller
from companion.devices.expected_dice import colour_of
from companion.devices.picture_jobs import PictureJobs
from companion.devices.pins import Pins
from companion.devices.sharing import Sharing
from companion.devices.sound import Sound
from companion.games import GAMES
from companion.games.game import Game
from companion.golf.dice import Scheme
from companion.ui.camera import ScreenCamera

Reopen = Callable[[Callable[[], object]], None]
"""Closes the data and every screen, runs a function, and starts again at Home."""


@dataclass(frozen=True)
class Context:
    club: Clubhouse
    camera: ScreenCamera
    caller: Caller
    sharing: Sharing
    pins: Pins
    demo: bool = False
    """Only practice rounds are offered, since the tray's dice are not real."""
    reopen: Reopen | None = None
    camera_spec: str = "none"
    """What another process would open to get the dice camera."""
    set_up_round: Callable[[str], None] | None = None
    """Leaves every screen for New round, with this game chosen."""
    open_season: Callable[[int], None] | None = None
    """Leaves every screen for a season's standings."""
    sound: Sound | None = None

    @cached_property
    def pictures(self) -> PictureJobs:
        return PictureJobs(self.club.folder)

    @property
    def games(self) -> list[Game]:
        """Those to offer: the owner's boxes, or in the demo all."""
        return list(GAMES.values()) if self.demo else self.club.boxes.games

    def coloured(self, scheme: Scheme) -> Scheme:
        """A scheme for drawing: each die in the colour that the players gave its role."""
        roles = self.club.settings.roles
        dice = tuple(replace(die, colour=colour_of(die, roles)) for die in scheme.dice)
        return replace(scheme, dice=dice)
