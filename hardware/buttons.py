"""Push buttons on GPIO pins, each wired between its pin and ground."""

from __future__ import annotations

import logging
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from hardware.gpio import GpioError, check_pins, open_pin_factory

__all__ = ["DEFAULT_PINS", "Buttons", "GpioError", "PushButton", "Timing"]

log = logging.getLogger(__name__)


class PushButton(StrEnum):
    PREVIOUS = "previous"
    NEXT = "next"
    OK = "ok"
    UNDO = "undo"
    SHUTDOWN = "shutdown"


DEFAULT_PINS: Mapping[PushButton, int] = {
    PushButton.PREVIOUS: 5,
    PushButton.NEXT: 6,
    PushButton.OK: 16,
    PushButton.UNDO: 17,
}
"""BCM numbers, clear of the pins that displays, I²C, SPI and the serial port use."""

_REPEATING = (PushButton.PREVIOUS, PushButton.NEXT)


@dataclass(frozen=True)
class Timing:
    """All in seconds."""

    settle: float = 0.02
    """How long lgpio wants a level to stay before it reports it; much more swallows presses."""
    released: float = 0.04
    """A press that follows a release sooner than this is the contact bouncing."""
    first_repeat: float = 0.45
    repeat: float = 0.12
    stuck: float = 8.0
    """A button held this long is stuck, and stops repeating."""
    shutdown: float = 2.0


class Buttons:
    """Calls `on_press` once a press, from gpiozero's threads, so it should only enqueue.

    Previous and next repeat while held. OK's repeats go to `on_repeat`, since few things want them.
    Shutdown counts only when held. A button that is already down at the start does nothing until
    it has been released. Raises GpioError without GPIO.
    """

    def __init__(
        self,
        pins: Mapping[PushButton, int],
        on_press: Callable[[PushButton], None],
        pin_factory: Any = None,
        timing: Timing | None = None,
        on_repeat: Callable[[PushButton], None] | None = None,
    ) -> None:
        check_pins({button.value: pin for button, pin in pins.items()})
        self._own_factory = None if pin_factory else open_pin_factory()
        self._switches: dict[PushButton, _Switch] = {}
        factory = pin_factory or self._own_factory
        for button, pin in pins.items():
            repeat = on_press if button in _REPEATING else None
            if button is PushButton.OK:
                repeat = on_repeat
            try:
                switch = _Switch(button, pin, on_press, repeat, factory, timing or Timing())
                self._switches[button] = switch
            except Exception as error:  # gpiozero and lgpio share no base class
                self.close()
                raise GpioError(f"GPIO {pin} cannot be the {button} button: {error}") from error

    def held(self) -> list[PushButton]:
        """The buttons that are down now: with no hand on them, they are stuck or miswired."""
        return [button for button, switch in self._switches.items() if switch.is_down]

    def close(self) -> None:
        while self._switches:
            self._switches.popitem()[1].close()
        if self._own_factory:
            self._own_factory.close()
            self._own_factory = None


class _Switch:
    """Turns one pin's edges into presses."""

    def __init__(
        self,
        button: PushButton,
        pin: int,
        on_press: Callable[[PushButton], None],
        on_repeat: Callable[[PushButton], None] | None,
        factory: Any,
        timing: Timing,
    ) -> None:
        import gpiozero

        self._button = button
        self._on_press = on_press
        self._on_repeat = on_repeat
        self._timing = timing
        self._released_at = -timing.released
        self._pressed_at = 0.0
        self._device = gpiozero.Button(
            pin, bounce_time=timing.settle, hold_repeat=bool(on_repeat), pin_factory=factory
        )
        self._device.when_pressed = self._went_down
        self._device.when_released = self._went_up
        self._device.when_held = self._held

    @property
    def is_down(self) -> bool:
        return bool(self._device.is_active)

    def close(self) -> None:
        self._device.when_held = None  # Closing waits for a hold in progress, which must not count.
        self._device.close()

    def _went_down(self) -> None:
        self._pressed_at = time.monotonic()
        if self._button is PushButton.SHUTDOWN:
            self._device.hold_time = self._timing.shutdown
            return
        self._device.hold_time = self._timing.first_repeat
        if self._pressed_at - self._released_at >= self._timing.released:
            report(self._on_press, self._button)

    def _went_up(self) -> None:
        self._released_at = time.monotonic()

    def _held(self) -> None:
        if self._button is PushButton.SHUTDOWN:
            report(self._on_press, self._button)
        elif self._on_repeat:
            self._device.hold_time = self._timing.repeat
            if time.monotonic() - self._pressed_at < self._timing.stuck:
                report(self._on_repeat, self._button)


def report(on_press: Callable[[PushButton], None], button: PushButton) -> None:
    """All pins share one lgpio thread, and an exception would end it for good."""
    try:
        on_press(button)
    except Exception:
        log.exception("The %s button's press was lost", button)
