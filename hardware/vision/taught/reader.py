"""Gives the reader the taught dice that a throw expects."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from hardware.vision.profile import Profile
from hardware.vision.reader import read_dice
from hardware.vision.reading import ExpectedDie, Frame, Reading, Reason
from hardware.vision.taught.recogniser import Recogniser
from hardware.vision.taught.storage import ShelfError

Source = Callable[[ExpectedDie], Recogniser | None]
"""Gives the recogniser of a die, if it has been taught."""


def read_taught(
    source: Source,
    frame: Frame,
    expected: Sequence[ExpectedDie] | None,
    profile: Profile | None = None,
) -> Reading:
    """As `read_dice`. A die whose file is damaged counts as untaught, with a notice."""
    recognisers, notice = {}, None
    for die in expected or ():
        try:
            if die.name and (recogniser := source(die)):
                recognisers[die.name] = recogniser
        except ShelfError as error:
            notice = Reason("damaged", str(error))
    reading = read_dice(frame, expected, profile, recognisers)
    return replace(reading, notice=reading.notice or notice)
