"""What every source of frames can do."""

from __future__ import annotations

import time
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from hardware.vision.reading import ExpectedDie, Frame

Controls: TypeAlias = Mapping[str, float]
"""Exposure, white balance and focus, under the camera's own names."""

CAPTURE_TIMEOUT = 2.0
"""Seconds without a frame after which a camera counts as hung."""


class CameraError(Exception):
    """The camera is absent, busy, hung or unplugged. The message is for the player."""


class FocusError(CameraError):
    """The camera works, but has found nothing to focus on."""


@dataclass(frozen=True, eq=False)
class Capture:
    frame: Frame
    seconds: float
    """When it was taken, on a clock of the source's own."""
    is_throw: bool = False
    """The first showing of a still picture, which stands for a whole throw."""


class Camera(ABC):
    """A source of frames. One thread opens it, uses it and closes it."""

    name = "Camera"
    can_throw = False
    """Whether `throw` stands in for a player's hand."""
    shows_stills = False
    """Whether its frames are separate pictures, with no motion to watch."""
    has_autofocus = False

    @abstractmethod
    def capture(self) -> Capture:
        """Wait for the next frame, or raise CameraError within CAPTURE_TIMEOUT."""

    def take_still(self) -> bytes:
        """One picture at the sensor's full size, as a JPEG file. Close the camera afterwards."""
        return as_jpeg(self.capture().frame)

    def throw(self, dice: tuple[ExpectedDie, ...] | None) -> None:
        """Make the next throw happen. A real camera leaves that to the player."""
        return

    def clear(self) -> None:
        """Take the dice away. A real camera leaves that to the player too."""
        return

    def lock_controls(self, saved: Controls | None = None) -> Controls:
        """Hold the saved controls, or else those that suit the present scene.

        Raises FocusError, and holds nothing, if it cannot focus on that scene.
        """
        return {}

    def unlock_controls(self) -> None:
        """Go back to automatic exposure, white balance and focus."""
        return

    def preset_focus(self, position: float | None) -> None:
        """Hold the lens at a position that `hold_focus` gave, or else where a tray should be."""
        return

    def hold_focus(self) -> float | None:
        """Hold the lens where it is, if that is in focus. Returns the position, if it is known."""
        return None

    def find_focus(self) -> None:
        """Search for focus, which takes seconds. A search that fails changes nothing."""
        return

    def close(self) -> None:
        """Release the device. Never raises, and may be repeated."""
        return


def as_jpeg(frame: Frame) -> bytes:
    import cv2

    return cv2.imencode(".jpg", frame, [cv2.IMWRITE_JPEG_QUALITY, 95])[1].tobytes()


class Pacer:
    """Holds a recorded or drawn source to a real camera's frame rate."""

    def __init__(self, frames_per_second: float) -> None:
        self._interval = 1 / frames_per_second
        self._due = time.monotonic()

    def wait(self) -> None:
        now = time.monotonic()
        self._due = max(self._due + self._interval, now)
        time.sleep(self._due - now)
