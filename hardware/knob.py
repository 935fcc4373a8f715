"""A rotary encoder, whose turns are presses of previous and next."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from hardware.buttons import PushButton, report
from hardware.gpio import GpioError


class Knob:
    """Calls `on_press` once a detent, from gpiozero's thread, so it should only enqueue.

    Clockwise is next. The push switch is an ordinary button. Raises GpioError if a pin is taken.
    """

    def __init__(
        self, a: int, b: int, on_press: Callable[[PushButton], None], pin_factory: Any
    ) -> None:
        import gpiozero

        try:
            # Its state machine ignores bounce, and a bounce time would swallow a fast spin.
            self._encoder = gpiozero.RotaryEncoder(a, b, max_steps=0, pin_factory=pin_factory)
        except Exception as error:  # gpiozero and lgpio share no base class
            raise GpioError(f"GPIO {a} and {b} cannot be the knob: {error}") from error
        self._encoder.when_rotated_clockwise = partial(report, on_press, PushButton.NEXT)
        self._encoder.when_rotated_counter_clockwise = partial(
            report, on_press, PushButton.PREVIOUS
        )

    def close(self) -> None:
        self._encoder.close()
