"""Opens the Pi's 40-pin header through lgpio, the only backend that works on a Pi 5."""

from __future__ import annotations

import contextlib
import os
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

_HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
_HEADER_PINS = range(28)


class GpioError(Exception):
    """There is no GPIO here, or a pin cannot be used. The message is for the owner."""


def check_pins(pins: Mapping[str, int]) -> None:
    """Raise GpioError unless each named part has a header pin to itself."""
    owners: dict[int, str] = {}
    for part, pin in pins.items():
        if pin not in _HEADER_PINS:
            raise GpioError(f"The {part} pin is {pin}, but GPIO pins run from 0 to 27")
        if pin in owners:
            raise GpioError(f"GPIO {pin} is given to both {owners[pin]} and {part}")
        owners[pin] = part


def open_pin_factory(devices: Path = Path("/dev")) -> Any:
    """A gpiozero pin factory for the header. The caller closes it."""
    names = (path.name.removeprefix("gpiochip") for path in devices.glob("gpiochip*"))
    chips = sorted(int(name) for name in names if name.isdigit())
    if not chips:
        raise GpioError("This machine has no GPIO pins")
    lgpio = _import_lgpio()
    chip = _find_header(lgpio, chips)

    from gpiozero.pins.lgpio import LGPIOFactory

    try:
        return LGPIOFactory(chip=chip)
    except Exception as error:  # gpiozero and lgpio share no base class
        raise GpioError(f"The GPIO pins cannot be opened: {error}") from error


def _import_lgpio() -> Any:
    """lgpio makes a pipe in the working directory as it loads, so lend it a writable one."""
    scratch = None if os.access(".", os.W_OK) else tempfile.mkdtemp(prefix="golf-companion-")
    try:
        with contextlib.chdir(scratch) if scratch else contextlib.nullcontext():
            import lgpio
    except ImportError as error:
        raise GpioError("The GPIO library is missing: sudo apt install python3-lgpio") from error
    except OSError as error:
        raise GpioError(f"The GPIO library cannot start: {error}") from error
    return lgpio


def _find_header(lgpio: Any, chips: list[int]) -> int:
    """The header's chip number changes between kernels; its label does not."""
    refused = False
    for chip in chips:
        try:
            handle = lgpio.gpiochip_open(chip)
        except lgpio.error:
            refused = True
            continue
        try:
            _status, _lines, _name, label = lgpio.gpio_get_chip_info(handle)
        finally:
            lgpio.gpiochip_close(handle)
        if label in _HEADER_LABELS:
            return chip
    if refused:
        raise GpioError("The GPIO pins cannot be opened: add this user to the gpio group")
    raise GpioError("This machine has no Raspberry Pi GPIO header")
