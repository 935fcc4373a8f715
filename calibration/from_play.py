"""Learns a calibration from the throws of play: at first, after a knock, or if the old one fails.

A new calibration is used only if it reads the kept throws at least as well as no calibration does.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from calibration.bare_tray import Glimpse, bare_tray, share_unseen
from calibration.learning import CalibrationError, calibrate
from hardware.cameras.base import as_jpeg
from hardware.events import Thrown
from hardware.vision.profile import Profile
from hardware.vision.reading import ExpectedDie, Frame, Reading
from hardware.vision.watcher.throws import Reader

FEWEST_THROWS = 5
"""The last of them is not learnt from, and so is a fair test."""
_MOST_THROWS = 8
_SAMPLES = 4
_MOST_UNSEEN = 0.08
"""The share of the picture that may be guessed, as under a spare die that never moves."""
_PROOF = 4
"""So many good readings in a row clear a calibration of suspicion."""


@dataclass(frozen=True, eq=False)
class _Kept:
    jpeg: bytes
    glimpse: Glimpse
    expected: tuple[ExpectedDie, ...] | None
    plain: Reading | None
    """How it reads with no calibration, if that is known."""

    def frame(self) -> Frame:
        coded = np.frombuffer(self.jpeg, np.uint8)
        return np.asarray(cv2.imdecode(coded, cv2.IMREAD_COLOR), np.uint8)


class SelfCalibration:
    """Give `keep` every throw, which is quick. Once it is `due`, call `learn`, which is slow."""

    def __init__(self) -> None:
        self._kept: list[_Kept] = []
        self._good_in_a_row = 0
        self._shape: tuple[int, ...] = ()

    @property
    def due(self) -> bool:
        return len(self._kept) >= FEWEST_THROWS

    def keep(self, thrown: Thrown, profile: Profile | None) -> None:
        """`profile` is the calibration with which the throw was read."""
        reading = thrown.reading
        if thrown.frame.shape != self._shape:
            self._shape, self._kept = thrown.frame.shape, []
        is_plain = profile is None or has_moved(reading)
        lacks_size = profile and profile.die_size is None and _all_pips(thrown.expected)
        if not is_plain and not lacks_size and _found_every_die(reading):
            self._good_in_a_row += 1
            if self._good_in_a_row >= _PROOF:
                self._kept = []
            return
        self._good_in_a_row = 0
        if thrown.corrects or not reading.dice or (is_plain and not _found_every_die(reading)):
            return
        kept = _Kept(
            as_jpeg(thrown.frame),
            Glimpse.of(thrown.frame, reading),
            thrown.expected,
            reading if is_plain else None,
        )
        self._kept = [*self._kept, kept][-_MOST_THROWS:]

    def learn(self, read: Reader, old: Profile | None) -> Profile | None:
        """A calibration that has passed its test, or None if more throws are needed."""
        throws = [_read_plainly(kept, read) for kept in self._kept]
        self._kept = throws = [kept for kept in throws if _found_every_die(kept.plain)]
        if not self.due:
            return None
        unseen = share_unseen([kept.glimpse for kept in throws[:-1]])
        if unseen > (_MOST_UNSEEN if len(throws) == _MOST_THROWS else _MOST_UNSEEN / 8):
            return None
        profile = self._learn_from(throws[:-1], old)
        if profile is None or not all(_reads_as_well(kept, profile, read) for kept in throws):
            # The oldest may be from before a knock. This also spaces out the attempts.
            self._kept = throws[2 - FEWEST_THROWS :]
            return None
        self._kept = []
        return profile

    def _learn_from(self, throws: Sequence[_Kept], old: Profile | None) -> Profile | None:
        empty = cv2.resize(bare_tray([kept.glimpse for kept in throws]), self._shape[1::-1])
        samples = [kept for kept in throws if _all_pips(kept.expected)][-_SAMPLES:]
        frames = [kept.frame() for kept in samples] if len(samples) > 1 else []
        try:
            learnt = calibrate(np.asarray(empty, np.uint8), frames, old.controls if old else None)
        except CalibrationError:
            return None
        return learnt.profile


def has_moved(reading: Reading) -> bool:
    """Whether it was read without the calibration, because the view is not the calibrated one."""
    return reading.notice is not None and reading.notice.code == "moved"


def _all_pips(expected: tuple[ExpectedDie, ...] | None) -> bool:
    return all(die.pips for die in expected or ())


def _found_every_die(reading: Reading | None) -> bool:
    """An untaught die is unsure, and still shows where the tray is bare."""
    if reading is None or not reading.dice:
        return False
    if reading.sure:
        return True
    return any(die and die.doubted and die.cutout for die in reading.matched)


def _read_plainly(kept: _Kept, read: Reader) -> _Kept:
    if kept.plain is not None:
        return kept
    frame = kept.frame()
    plain = read(frame, kept.expected, None)
    return replace(kept, plain=plain, glimpse=Glimpse.of(frame, plain))


def _reads_as_well(kept: _Kept, profile: Profile, read: Reader) -> bool:
    reading, plain = read(kept.frame(), kept.expected, profile), kept.plain
    if plain is None or has_moved(reading):
        return False
    if not plain.sure:
        return _found_every_die(reading)
    return reading.sure and _faces(reading) == _faces(plain)


def _faces(reading: Reading) -> list[str | None]:
    return [die.face if die else None for die in reading.matched or reading.dice]
