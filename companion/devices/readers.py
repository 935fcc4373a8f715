"""Gives the camera a reader that knows the taught dice. OpenCV starts at its first reading."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from hardware.vision.reading import ExpectedDie, Frame, Reading

if TYPE_CHECKING:
    from collections.abc import Sequence

    from hardware.vision.profile import Profile
    from hardware.vision.taught.shelf import Shelf


class OwnersDice:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def __reduce__(self) -> tuple[type[OwnersDice], tuple[Path]]:
        """Another process opens the shelf for itself."""
        return OwnersDice, (self._folder,)

    @cached_property
    def shelf(self) -> Shelf:
        from hardware.vision.taught.shelf import Shelf

        return Shelf(self._folder)

    def __call__(
        self, frame: Frame, expected: Sequence[ExpectedDie] | None, profile: Profile | None
    ) -> Reading:
        from hardware.vision.taught.reader import read_taught

        return read_taught(
            lambda die: self.shelf.recogniser(str(die.name)), frame, expected, profile
        )


def read_simulated(
    frame: Frame, expected: Sequence[ExpectedDie] | None, profile: Profile | None
) -> Reading:
    """The simulated tray's dice teach themselves, and offer the owner's shelf no examples."""
    from calibration.practice_dice import recogniser_of
    from hardware.vision.taught.reader import read_taught

    reading = read_taught(recogniser_of, frame, expected, profile)
    return replace(
        reading, matched=tuple(die and replace(die, cutout=None) for die in reading.matched)
    )
