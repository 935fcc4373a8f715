"""What calibration has learnt about one tray, camera and set of dice."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

import cv2
import msgspec
import numpy as np

from hardware.atomic import write_atomically
from hardware.vision.floor import floor_of_empty
from hardware.vision.perspective import Perspective
from hardware.vision.reading import Frame

FILE_NAME = "calibration.json"
VERSION = 1
_MOST_BYTES = 2_000_000


class ProfileError(Exception):
    """The saved calibration cannot be used. The message is fit to show."""


@dataclass(frozen=True, eq=False)
class Profile:
    empty: Frame
    """A small picture of the empty tray."""
    floor: Frame
    """A mask of the same size: where dice can lie. Nothing beyond it is taken for one."""
    die_size: float | None = None
    """The width of a top face, as a share of the picture's longer side."""
    perspective: Perspective | None = None
    white: tuple[float, float, float] | None = None
    """How a white die looks in the light of `empty`."""
    colours: tuple[str, ...] = ()
    """The colours of the dice that were thrown."""
    controls: dict[str, Any] = field(default_factory=dict)
    """The camera's locked exposure, white balance and focus, as plain JSON values."""

    def save(self, folder: Path) -> None:
        """Replaces the calibration in one step, so a power cut leaves the old or the new."""
        stored = _Stored(
            version=VERSION,
            empty=cv2.imencode(".png", self.empty)[1].tobytes(),
            floor=cv2.imencode(".png", self.floor)[1].tobytes(),
            die_size=self.die_size,
            perspective=self.perspective,
            white=self.white,
            colours=self.colours,
            controls=self.controls,
            reaches_rim=True,
        )
        write_atomically(folder / FILE_NAME, msgspec.json.encode(stored))

    @classmethod
    def load(cls, folder: Path) -> Profile | None:
        """The folder's calibration, or None if it has none."""
        path = folder / FILE_NAME
        try:
            with path.open("rb") as file:
                text = file.read(_MOST_BYTES).removeprefix(b"\xef\xbb\xbf")
        except FileNotFoundError:
            return None
        except OSError as error:
            raise ProfileError(f"Cannot open the calibration {path}: {error.strerror}.") from error
        try:
            if msgspec.json.decode(text, type=_Versioned).version > VERSION:
                raise ProfileError(
                    f"The calibration {path} is from a newer Golf Companion. "
                    "Upgrade, or calibrate again."
                )
            return _restore(msgspec.json.decode(text, type=_Stored))
        except (msgspec.DecodeError, ValueError, cv2.error) as error:
            raise ProfileError(f"The calibration {path} is damaged. Calibrate again.") from error


class _Versioned(msgspec.Struct):
    version: int


class _Stored(_Versioned):
    empty: bytes
    floor: bytes
    die_size: Annotated[float, msgspec.Meta(ge=0.01, le=1)] | None
    perspective: Perspective | None
    white: tuple[float, float, float] | None
    colours: tuple[str, ...]
    controls: dict[str, Any]
    reaches_rim: bool = False
    """The first release's floor served only to notice hands, and may stop short of the rim."""


def _restore(stored: _Stored) -> Profile:
    empty = cv2.imdecode(np.frombuffer(stored.empty, np.uint8), cv2.IMREAD_COLOR)
    floor = cv2.imdecode(np.frombuffer(stored.floor, np.uint8), cv2.IMREAD_GRAYSCALE)
    if empty is None or floor is None or empty.shape[:2] != floor.shape or min(floor.shape) < 12:
        raise ValueError("The tray's pictures do not decode.")
    return Profile(
        np.asarray(empty, np.uint8),
        np.asarray(floor, np.uint8) if stored.reaches_rim else floor_of_empty(empty),
        stored.die_size,
        stored.perspective,
        stored.white,
        stored.colours,
        stored.controls,
    )
