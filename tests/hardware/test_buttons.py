"""Buttons, the LED and the buzzer on gpiozero's mock pins, and finding the header."""

import os
import queue
import sys
import time
from pathlib import Path
from unittest.mock import MagicMock

import pytest
from gpiozero.pins.mock import MockFactory

from hardware import gpio
from hardware.buttons import DEFAULT_PINS, Buttons, GpioError, PushButton, Timing
from hardware.events import TrayState
from hardware.feedback import Feedback

PINS = {**DEFAULT_PINS, PushButton.SHUTDOWN: 27}


@pytest.fixture
def factory():
    with MockFactory() as made:
        yield made
        made.reset()


@pytest.fixture
def wire(factory):
    """Makes the buttons, and gives the queue of their presses."""
    made = []

    def with_timing(**timing):
        presses = queue.SimpleQueue()
        made.append(Buttons(PINS, presses.put, factory, Timing(**timing)))
        return presses

    yield with_timing
    for buttons in made:
        buttons.close()
        buttons.close()


def tap(factory, button):
    factory.pin(PINS[button]).drive_low()
    factory.pin(PINS[button]).drive_high()


def drain(presses):
    return [presses.get() for _ in range(presses.qsize())]


def test_each_tap_is_one_press_but_shutdown_needs_holding(factory, wire):
    presses = wire(released=0, first_repeat=60, shutdown=60)
    for button in [*PINS, PushButton.OK]:
        tap(factory, button)
    assert drain(presses) == [*DEFAULT_PINS, PushButton.OK]


def test_a_bouncing_contact_is_one_press(factory, wire):
    presses = wire(released=60)
    for _ in range(5):
        tap(factory, PushButton.OK)
    assert drain(presses) == [PushButton.OK]


def test_held_shutdown_counts(factory, wire):
    presses = wire(shutdown=0.01)
    factory.pin(27).drive_low()
    assert presses.get(timeout=5) is PushButton.SHUTDOWN


def test_next_repeats_while_held_and_ok_does_not(factory, wire):
    presses = wire(first_repeat=0.01, repeat=0.01)
    factory.pin(PINS[PushButton.OK]).drive_low()
    factory.pin(PINS[PushButton.NEXT]).drive_low()
    assert [presses.get(timeout=5) for _ in range(6)] == [PushButton.OK] + [PushButton.NEXT] * 5


def test_the_repeats_of_ok_are_kept_apart_from_its_press(factory):
    presses, repeats = queue.SimpleQueue(), queue.SimpleQueue()
    buttons = Buttons(PINS, presses.put, factory, Timing(first_repeat=0.01), repeats.put)
    factory.pin(PINS[PushButton.OK]).drive_low()
    assert [repeats.get(timeout=5) for _ in range(2)] == [PushButton.OK] * 2
    buttons.close()
    assert drain(presses) == [PushButton.OK]


def test_every_press_waits_before_its_first_repeat(factory, wire):
    presses = wire(released=0, first_repeat=0.3, repeat=0.01)
    pin = factory.pin(PINS[PushButton.NEXT])
    for _ in range(2):
        pressed = time.monotonic()
        pin.drive_low()
        assert [presses.get(timeout=5) for _ in range(2)] == [PushButton.NEXT] * 2
        assert time.monotonic() - pressed >= 0.3
        pin.drive_high()
        time.sleep(0.1)
        drain(presses)


def test_closing_during_a_hold_does_not_shut_down(factory):
    presses = []
    buttons = Buttons({PushButton.SHUTDOWN: 27}, presses.append, factory, Timing(shutdown=1))
    factory.pin(27).drive_low()
    time.sleep(0.05)
    buttons.close()
    assert presses == []


def test_a_stuck_button_stops_repeating(factory, wire):
    presses = wire(first_repeat=0.01, repeat=0.01, stuck=0.05)
    factory.pin(PINS[PushButton.NEXT]).drive_low()
    time.sleep(0.3)
    assert 1 <= len(drain(presses)) <= 6


def test_an_exception_never_reaches_the_edge_thread(factory):
    receiver = MagicMock(side_effect=RuntimeError)
    buttons = Buttons(PINS, receiver, factory)
    tap(factory, PushButton.OK)
    factory.pin(PINS[PushButton.UNDO]).drive_low()
    assert receiver.call_count == 2
    assert buttons.held() == [PushButton.UNDO]
    buttons.close()


@pytest.mark.parametrize(("pin", "words"), [(5, "both previous and ok"), (40, "0 to 27")])
def test_bad_pins_are_named(factory, pin, words):
    with pytest.raises(GpioError, match=words):
        Buttons({**PINS, PushButton.OK: pin}, print, factory)


def test_a_pin_in_use_is_named_and_the_others_are_freed(factory, wire):
    feedback = Feedback(led_pin=PINS[PushButton.UNDO], pin_factory=factory)
    with pytest.raises(GpioError, match="GPIO 17"):
        wire()
    feedback.close()
    wire()


@pytest.mark.parametrize(("state", "beeps"), [(TrayState.READ, 1), (TrayState.CHECK, 3)])
def test_the_led_shows_ready_and_the_buzzer_sounds_once_a_state(factory, state, beeps):
    feedback = Feedback(22, 23, factory)
    led, buzzer = factory.pin(22), factory.pin(23)
    feedback.show(TrayState.READY)
    assert led.state
    feedback.show(TrayState.ROLLING)
    assert not led.state
    for _ in range(2):
        feedback.show(state)
        deadline = time.monotonic() + 5
        while len(buzzer.states) <= 2 * beeps and time.monotonic() < deadline:
            time.sleep(0.01)
    feedback.close()
    assert sum(change.state for change in buzzer.states) == beeps


def test_without_gpio_the_error_says_so(tmp_path):
    with pytest.raises(GpioError, match="no GPIO"):
        gpio.open_pin_factory(tmp_path)


@pytest.mark.parametrize("header", [0, 4, 15])
def test_the_header_is_found_by_its_label(tmp_path, monkeypatch, header):
    for chip in (0, 4, 10, 15):
        (tmp_path / f"gpiochip{chip}").touch()
    lgpio = MagicMock(gpiochip_open=lambda chip: chip)
    labels = {header: "pinctrl-rp1"}
    lgpio.gpio_get_chip_info = lambda chip: [0, 54, "", labels.get(chip, "gpio-brcmstb")]
    monkeypatch.setitem(sys.modules, "lgpio", lgpio)
    monkeypatch.delitem(sys.modules, "gpiozero.pins.lgpio", raising=False)
    opened = gpio.open_pin_factory(tmp_path)
    assert opened.chip == header
    opened.close()


def test_lgpio_loads_in_a_writable_folder(tmp_path, monkeypatch):
    (tmp_path / "gpiochip0").touch()
    (tmp_path / "lgpio.py").write_text(
        "import os\nfolder = os.getcwd()\nerror = OSError\ndef gpiochip_open(chip): raise error\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "lgpio", raising=False)
    monkeypatch.setattr(os, "access", lambda *_: False)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    before = Path.cwd()
    with pytest.raises(GpioError, match="gpio group"):
        gpio.open_pin_factory(tmp_path)
    assert Path(sys.modules.pop("lgpio").folder).parent == tmp_path
    assert Path.cwd() == before
