"""The buttons, LED and buzzer, on the pins that the settings give them."""

from collections.abc import Callable
from typing import Any

from companion.store.settings import Settings
from hardware import gpio
from hardware.buttons import Buttons, GpioError, PushButton
from hardware.feedback import Feedback


class Pins:
    def __init__(self, settings: Settings) -> None:
        self.buttons = {
            button: pin for button in PushButton if (pin := _pin(settings, button)) is not None
        }
        self.led, self.buzzer = _pin(settings, "led"), _pin(settings, "buzzer")
        self.feedback = Feedback()
        self.button_trouble = self.feedback_trouble = ""
        """Why they could not be connected, in words for the owner."""
        self._switches: Buttons | None = None
        self._own_factory: Any = None

    @property
    def has_buttons(self) -> bool:
        return self._switches is not None

    def connect(self, on_press: Callable[[PushButton], None], pin_factory: Any = None) -> None:
        """Connect what can be: a wrong pin for the LED does not cost the buttons."""
        if not self.buttons and self.led is None and self.buzzer is None:
            return
        try:
            # One for all the parts: closing any of gpiozero's factories closes every pin.
            if pin_factory is None:
                pin_factory = self._own_factory = gpio.open_pin_factory()
        except GpioError as error:
            self.button_trouble = self.feedback_trouble = str(error).rstrip(".")
            return
        try:
            if self.buttons:
                self._switches = Buttons(self.buttons, on_press, pin_factory)
        except GpioError as error:
            self.button_trouble = str(error).rstrip(".")
        try:
            self.feedback = Feedback(self.led, self.buzzer, pin_factory)
        except GpioError as error:
            self.feedback_trouble = str(error).rstrip(".")

    def held(self) -> list[PushButton]:
        return self._switches.held() if self._switches else []

    def close(self) -> None:
        self.feedback.close()
        if self._switches:
            self._switches.close()
            self._switches = None
        if self._own_factory:
            self._own_factory.close()
            self._own_factory = None


def _pin(settings: Settings, part: str) -> int | None:
    pin = settings[f"pin_{part}"]
    return pin if isinstance(pin, int) else None
