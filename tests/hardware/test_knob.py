"""The rotary encoder on gpiozero's mock pins, as the settings wire it."""

from contextlib import closing
from unittest.mock import MagicMock

import pytest
from gpiozero.pins.mock import MockFactory

from companion.devices.hardware_check import check_knob
from companion.devices.pins import Pins
from hardware.buttons import PushButton
from hardware.knob import Knob
from scripts.harness.knob import KNOB_PINS, turn

DEFAULTS = {"pin_previous": 5, "pin_next": 6, "pin_ok": 16, "pin_undo": 17}
UNFITTED = dict.fromkeys(("pin_shutdown", "pin_led", "pin_buzzer"))


@pytest.fixture
def factory():
    with MockFactory() as made:
        yield made
        made.reset()


def pins_with(**changed):
    return closing(Pins({**DEFAULTS, **UNFITTED, **KNOB_PINS, **changed}))


def test_each_detent_is_a_press_however_far_it_turns(factory):
    presses = []
    with pins_with() as pins:
        pins.connect(presses.append, factory)
        turn(factory, 40)
        turn(factory, -2)
        assert check_knob(pins).words == "It has A on GPIO 24, B on GPIO 25, push on GPIO 26."
        factory.pin(26).drive_low()
        assert check_knob(pins).words == "It is pushed in (GPIO 26)."
    assert presses == [PushButton.NEXT] * 40 + [PushButton.PREVIOUS] * 2 + [PushButton.OK]
    with pins_with() as again:
        again.connect(presses.append, factory)
        assert again.has_knob


def test_a_contact_that_chatters_between_detents_is_no_turn(factory):
    presses = []
    with closing(Knob(24, 25, presses.append, factory)):
        for _ in range(5):
            factory.pin(24).drive_low()
            factory.pin(24).drive_high()
    assert presses == []


def test_an_exception_never_reaches_the_edge_thread(factory):
    receiver = MagicMock(side_effect=RuntimeError)
    with closing(Knob(24, 25, receiver, factory)):
        turn(factory, 2)
    assert receiver.call_count == 2


@pytest.mark.parametrize(
    ("changed", "words"),
    [
        ({"pin_knob_b": None}, "The knob has no pin for B."),
        ({"pin_knob_a": 5}, "GPIO 5 is given to both previous and the knob's A."),
        ({"pin_led": 26}, "GPIO 26 is given to both the LED and the knob's push."),
        ({"pin_knob_b": 24}, "GPIO 24 is given to both the knob's A and the knob's B."),
    ],
)
def test_a_wrong_pin_is_named_and_does_not_cost_the_buttons(factory, changed, words):
    with pins_with(**changed) as pins:
        pins.connect(print, factory)
        assert check_knob(pins).words == words
        assert pins.has_buttons and not pins.has_knob


def test_a_knob_needs_no_buttons(factory):
    presses = []
    with pins_with(**dict.fromkeys(DEFAULTS)) as pins:
        pins.connect(presses.append, factory)
        turn(factory, 1)
    assert presses == [PushButton.NEXT]
