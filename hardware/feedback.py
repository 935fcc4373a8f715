"""An optional LED and active buzzer that tell the tray's state to players who watch the dice."""

from __future__ import annotations

import time
from collections.abc import Sequence
from typing import Any

from hardware.events import TrayState
from hardware.gpio import GpioError, check_pins, open_pin_factory

_BEAT_STEP = 0.06
"""Seconds. A rhythm is played in steps, and the last step of each beat is silent."""


class Feedback:
    """Ready: a steady light. Read: one short beep. Check this: three beeps and a flashing light.

    With neither pin it does nothing. With one, it raises GpioError where there is no GPIO.
    """

    def __init__(
        self, led_pin: int | None = None, buzzer_pin: int | None = None, pin_factory: Any = None
    ) -> None:
        self._led: Any = None
        self._buzzer: Any = None
        self._own_factory: Any = None
        self._state: TrayState | None = None
        self._beats_until = 0.0
        wanted = {"LED": led_pin, "buzzer": buzzer_pin}
        pins = {part: pin for part, pin in wanted.items() if pin is not None}
        if not pins:
            return
        check_pins(pins)
        if pin_factory is None:
            pin_factory = self._own_factory = open_pin_factory()

        import gpiozero

        try:
            if led_pin is not None:
                self._led = gpiozero.LED(led_pin, pin_factory=pin_factory)
            if buzzer_pin is not None:
                self._buzzer = gpiozero.Buzzer(buzzer_pin, pin_factory=pin_factory)
        except Exception as error:  # gpiozero and lgpio share no base class
            self.close()
            raise GpioError(f"The LED or buzzer cannot be used: {error}") from error

    def show(self, state: TrayState) -> None:
        """Signal a state. Returns at once, and stays quiet if the state has not changed."""
        if state is self._state:
            return
        self._state = state
        if self._led is not None:
            self._light(state)
        if self._buzzer is not None:
            self._sound(state)

    def beat(self, rhythm: Sequence[float]) -> None:
        """Buzz a rhythm, given as the seconds from each beat to the next. Returns at once."""
        if self._buzzer is None:
            return
        steps = [round(seconds / _BEAT_STEP) for seconds in rhythm]
        self._beats_until = time.monotonic() + sum(rhythm)
        self._buzzer.off()
        self._buzzer.source_delay = _BEAT_STEP
        self._buzzer.source = [step < count - 1 for count in steps for step in range(count)]

    def hush(self) -> None:
        """Cut a rhythm short."""
        if self._buzzer is not None and self._buzzer.source is not None:
            self._buzzer.source, self._beats_until = None, 0.0
            self._buzzer.off()

    def try_out(self) -> None:
        """Three flashes and three beeps, whatever the state."""
        self._state = None
        if self._led is not None:
            self._led.blink(on_time=0.3, off_time=0.3, n=3)
        if self._buzzer is not None:
            self._sound(TrayState.CHECK)

    def close(self) -> None:
        for part in (self._led, self._buzzer, self._own_factory):
            if part is not None:
                part.close()
        self._led = self._buzzer = self._own_factory = None

    def _light(self, state: TrayState) -> None:
        if state in (TrayState.READY, TrayState.READ):
            self._led.on()
        elif state is TrayState.CHECK:
            self._led.blink(on_time=0.15, off_time=0.15)
        else:
            self._led.off()

    def _sound(self, state: TrayState) -> None:
        # The throw that earned a rhythm must not cut it short. A doubt may.
        if state is TrayState.READ and time.monotonic() >= self._beats_until:
            self.hush()
            self._buzzer.beep(on_time=0.05, off_time=0, n=1)
        elif state is TrayState.CHECK:
            self.hush()
            self._buzzer.beep(on_time=0.08, off_time=0.08, n=3)
