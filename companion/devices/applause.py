"""Applause for a feat: a chime on the loudspeaker, and its rhythm on the buzzer."""

from collections.abc import Callable

from companion.devices.pins import Pins
from companion.scoring.presentation.holes import Feat
from hardware.sound import Chimes, Tone, Tune

_G5, _C6, _D6, _E6, _G6, _C7 = 784, 1047, 1175, 1319, 1568, 2093
_SHORT, _LONG = 0.12, 0.36


def _tune(*pitches: float, held: tuple[int, ...] = ()) -> Tune:
    """The last tone is long, so no rhythm sounds like the tray's three even beeps."""
    long = (*held, len(pitches) - 1)
    return [Tone(hertz, _LONG if at in long else _SHORT) for at, hertz in enumerate(pitches)]


TUNES = {
    Feat.BIRDIE: _tune(_C6, _G6),
    Feat.EAGLE: _tune(_G5, _C6, _E6, _G6),
    Feat.ACE: _tune(_G5, _C6, _E6, _G6, _E6, _G6, _C7, held=(3,)),
    Feat.UNLOCK: _tune(_G5, _C6, _D6, _G6, held=(0,)),
    Feat.NEW_BEST: _tune(_C6, _C6, _G6, _E6, _C7, held=(2,)),
}


class Applause:
    def __init__(self, chimes: Chimes, pins: Pins, is_on: Callable[[], bool]) -> None:
        self._chimes = chimes
        self._pins = pins
        self._is_on = is_on

    def give(self, feat: Feat) -> None:
        if self._is_on():
            self._chimes.play(TUNES[feat])
            self._pins.feedback.beat([tone.seconds for tone in TUNES[feat]])

    def hush(self) -> None:
        self._chimes.hush()
        self._pins.feedback.hush()
