"""What the dice tray tells the rest of the app. Importing this starts no OpenCV."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeAlias

from hardware.vision.reading import ExpectedDie, Frame, Reading


class TrayState(StrEnum):
    RESTING = "resting"
    """The camera is released, or still starting."""
    READY = "ready"
    ROLLING = "rolling"
    READ = "read"
    CHECK = "check"
    NO_CAMERA = "no-camera"


@dataclass(frozen=True)
class StateChanged:
    state: TrayState
    reason: str = ""
    """Words for the player: why there is no camera, or what to check."""


@dataclass(frozen=True)
class Thrown:
    """Dice came to rest."""

    reading: Reading
    frame: Frame = field(compare=False, repr=False)
    expected: tuple[ExpectedDie, ...] | None
    """What it was read against: the dice awaited now, or else those awaited last."""
    token: int
    """The token that was current when this throw began to move."""
    corrects: bool = False
    """A second look at the previous throw (a late die, a cocked die laid flat), not a new one."""


@dataclass(frozen=True)
class ControlsLocked:
    """Exposure, white balance and focus are held. Empty for a source that has none."""

    controls: Mapping[str, float]


@dataclass(frozen=True)
class LockFailed:
    """The other answer to a request to lock the controls. They are as they were."""

    reason: str
    is_focus: bool
    """The camera works, and has only found nothing to focus on."""


TrayEvent: TypeAlias = StateChanged | Thrown | ControlsLocked | LockFailed
