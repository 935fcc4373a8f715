"""Short chimes, synthesised here and played through ALSA's aplay. Without it they are silent."""

import time
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from hardware.loudspeaker import Loudspeaker
from hardware.piped import PipedProgram

RATE = 16_000
"""Samples a second."""
APLAY = ("aplay", "-q", "-t", "raw", "-f", "S16_LE", "-c", "1", "-r", str(RATE))

_RING_SECONDS = 0.5
_START_SECONDS = 0.25
"""Allowed for the program to open the sound card."""
_OVERTONES = {1: 1.0, 2: 0.35, 3: 0.12}
_PEAK = 0.6 * 32767


class Tone(NamedTuple):
    hertz: float
    seconds: float
    """Until the next one is struck. It rings on meanwhile."""


Tune = Sequence[Tone]


def seconds_of(tune: Tune) -> float:
    return sum(tone.seconds for tone in tune) + _RING_SECONDS


def synthesise(tune: Tune, strength: float = 1) -> bytes:
    """Small bells: each tone starts within 4 ms and dies away, its overtones first."""
    import numpy as np

    wave = np.zeros(round(seconds_of(tune) * RATE))
    start = 0
    for tone in tune:
        since = np.arange(len(wave) - start) / RATE
        for multiple, share in _OVERTONES.items():
            loudness = share * np.minimum(since / 0.004, 1) * np.exp(-6 * multiple * since)
            wave[start:] += loudness * np.sin(2 * np.pi * multiple * tone.hertz * since)
        start += round(tone.seconds * RATE)
    wave *= np.minimum(np.arange(len(wave))[::-1] / (0.1 * RATE), 1)  # or the end would click
    return bytes((wave * strength * _PEAK / np.abs(wave).max()).astype("<i2"))


class Chimes:
    """No call waits. A new chime cuts off the old one."""

    def __init__(
        self, command: Sequence[str] | None = None, loudspeaker: Loudspeaker | None = None
    ) -> None:
        self._program = PipedProgram(command or APLAY, loudspeaker)
        self._loudspeaker = loudspeaker
        self._ends = 0.0
        self.available = self._program.available

    def play(self, tune: Tune) -> None:
        if self.available:
            self._ends = time.monotonic() + _START_SECONDS + seconds_of(tune)
            strength = self._loudspeaker.strength if self._loudspeaker else 1
            self._program.run(partial(synthesise, tune, strength))

    def seconds_left(self) -> float:
        """A sound card may take only one program at a time, so speech waits this long."""
        return max(0.0, self._ends - time.monotonic())

    def hush(self) -> None:
        self._ends = 0.0
        self._program.stop()

    def close(self) -> None:
        self._program.close()
