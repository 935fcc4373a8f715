"""Getting hold of picamera2 and of a camera module, and saying truly why that failed."""

from __future__ import annotations

import os
import traceback
from pathlib import Path
from typing import Any

from hardware.cameras.base import CameraError

LIBRARIES = ("picamera2", "libcamera")
_MODEL = Path("/proc/device-tree/model")


class NoModule(CameraError):
    """This machine has no Pi camera module."""


class BrokenLibrary(CameraError):
    """There may be a module, but the library that would find it does not load."""


def load_picamera2() -> Any:
    os.environ.setdefault("LIBCAMERA_LOG_LEVELS", "ERROR")
    try:
        from picamera2 import Picamera2
    except Exception as error:
        raise _unloadable(error) from error
    return Picamera2


def module_numbers(picamera2: Any) -> list[int]:
    """picamera2 lists USB cameras too, but cannot give them our format or controls."""
    try:
        cameras = picamera2.global_camera_info()
    except RuntimeError as error:
        raise BrokenLibrary(f"The Pi camera's library does not start: {error}") from error
    return [number for number, camera in enumerate(cameras) if "/usb" not in camera["Id"]]


def acquire_module() -> Any:
    picamera2 = load_picamera2()
    numbers = module_numbers(picamera2)
    if not numbers:
        raise NoModule("No Pi camera was found: switch off and check its ribbon cable")
    try:
        return picamera2(numbers[0])
    except (RuntimeError, IndexError, OSError) as error:
        _close_abandoned_pipe(error)
        cause = str(error.__context__ or error)
        if "busy" in cause or "did not complete" in cause:
            raise CameraError("The Pi camera is busy: another program is using it") from error
        raise CameraError(f"The Pi camera cannot be opened: {cause}") from error


def _unloadable(error: Exception) -> CameraError:
    if isinstance(error, ModuleNotFoundError) and error.name in LIBRARIES:
        advice = "The Pi camera's library is missing: sudo apt install python3-picamera2"
        is_a_pi = _MODEL.exists() and b"Raspberry Pi" in _MODEL.read_bytes()
        return BrokenLibrary(advice) if is_a_pi else NoModule(advice)
    if "numpy" in str(error):
        return BrokenLibrary("The Pi camera's library needs the system's numpy, not one from pip")
    return BrokenLibrary(f"The Pi camera's library is broken: {error}")


def _close_abandoned_pipe(error: Exception) -> None:
    """A Picamera2 that fails to open never closes its pipe, and only the traceback leads to it."""
    for frame, _line in traceback.walk_tb(error.__traceback__):
        made = frame.f_locals.get("self")
        if hasattr(made, "notifyme_w"):
            half_made: Any = made
            if not (half_made.is_open or half_made.notifymeread.closed):
                half_made.notifymeread.close()
                os.close(half_made.notifyme_w)
