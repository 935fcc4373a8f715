"""The buttons, knob, LED and buzzer, on the pins that the settings give them."""

from collections.abc import Callable
from typing import Any

from companion.store.settings import Settings
from hardware import gpio
from hardware.buttons import Buttons, GpioError, PushButton
from hardware.feedback import Feedback
from hardware.knob import Knob

OnPress = Callable[[PushButton], None]
KNOB_PARTS = {"knob_a": "A", "knob_b": "B", "knob_push": "push"}


class Pins:
    def __init__(self, settings: Settings) -> None:
        self.buttons = {
            button: pin for button in PushButton if (pin := _pin(settings, button)) is not None
        }
        self.led, self.buzzer = _pin(settings, "led"), _pin(settings, "buzzer")
        self.knob = {
            name: pin
            for part, name in KNOB_PARTS.items()
            if (pin := _pin(settings, part)) is not None
        }
        self.feedback = Feedback()
        self.button_trouble = self.knob_trouble = self.feedback_trouble = ""
        """Why they could not be connected, in words for the owner."""
        self._switches: Buttons | None = None
        self._encoder: Knob | None = None
        self._push: Buttons | None = None
        self._own_factory: Any = None

    @property
    def has_buttons(self) -> bool:
        return self._switches is not None

    @property
    def has_knob(self) -> bool:
        return self._encoder is not None

    def connect(
        self, on_press: OnPress, pin_factory: Any = None, on_repeat: OnPress | None = None
    ) -> None:
        """Connect what can be: a wrong pin for the LED does not cost the buttons."""
        if not self.buttons and not self.knob and self.led is None and self.buzzer is None:
            return
        try:
            # One for all the parts: closing any of gpiozero's factories closes every pin.
            if pin_factory is None:
                pin_factory = self._own_factory = gpio.open_pin_factory()
        except GpioError as error:
            self.button_trouble = self.feedback_trouble = str(error).rstrip(".")
            self.knob_trouble = self.button_trouble if self.knob else ""
            return
        try:
            if self.buttons:
                self._switches = Buttons(self.buttons, on_press, pin_factory, on_repeat=on_repeat)
        except GpioError as error:
            self.button_trouble = str(error).rstrip(".")
        try:
            self.feedback = Feedback(self.led, self.buzzer, pin_factory)
        except GpioError as error:
            self.feedback_trouble = str(error).rstrip(".")
        try:
            if self.knob:
                self._connect_knob(on_press, on_repeat, pin_factory)
        except GpioError as error:
            self.knob_trouble = str(error).rstrip(".")

    def _connect_knob(self, on_press: OnPress, on_repeat: OnPress | None, pin_factory: Any) -> None:
        if missing := [name for name in "AB" if name not in self.knob]:
            raise GpioError(f"The knob has no pin for {' or '.join(missing)}")
        others = [*self.buttons.items(), ("the LED", self.led), ("the buzzer", self.buzzer)]
        rivals = {str(part): pin for part, pin in others if pin and pin in self.knob.values()}
        gpio.check_pins(rivals | {f"the knob's {name}": pin for name, pin in self.knob.items()})
        self._encoder = Knob(self.knob["A"], self.knob["B"], on_press, pin_factory)
        if "push" in self.knob:
            switch = {PushButton.OK: self.knob["push"]}
            self._push = Buttons(switch, on_press, pin_factory, on_repeat=on_repeat)

    def knob_is_held(self) -> bool:
        return bool(self._push and self._push.held())

    def held(self) -> list[PushButton]:
        return self._switches.held() if self._switches else []

    def close(self) -> None:
        self.feedback.close()
        for part in (self._switches, self._encoder, self._push):
            if part:
                part.close()
        self._switches = self._encoder = self._push = None
        if self._own_factory:
            self._own_factory.close()
            self._own_factory = None


def _pin(settings: Settings, part: str) -> int | None:
    pin = settings[f"pin_{part}"]
    return pin if isinstance(pin, int) else None
