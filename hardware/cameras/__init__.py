"""Sources of frames: Pi and USB cameras, files and a simulated tray.

Importing this starts no OpenCV; opening a camera does.
"""

from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from hardware.cameras.base import Camera, CameraError, Capture, Controls, FocusError
from hardware.cameras.pi_library import LIBRARIES, BrokenLibrary, NoModule

__all__ = [
    "SIMULATED",
    "Camera",
    "CameraError",
    "Capture",
    "Controls",
    "FocusError",
    "check_spec",
    "is_live",
    "open_camera",
]

SIMULATED = "simulated"
NONE_PLUGGED_IN = "No camera is plugged in"
_NAMED = ("auto", "pi", "none", SIMULATED)
_USB = "usb:"


def check_spec(spec: str) -> None:
    """Raise ValueError unless `spec` could name a camera. Opens nothing."""
    if spec in _NAMED:
        return
    if spec.startswith(_USB):
        number = spec.removeprefix(_USB)
        if not (number.isascii() and number.isdigit() and len(number) <= 3):
            raise ValueError(f"{spec} is not a USB camera: give its number, as in usb:0")
    elif not _exists(spec):
        raise ValueError(
            f"{spec!r} is not a camera: give auto, pi, usb:N, none, a video or a folder of pictures"
        )


def is_live(spec: str) -> bool:
    """Whether it names a camera over the owner's own tray, and not a recording or a drawing."""
    return spec in ("auto", "pi") or spec.startswith(_USB)


def open_camera(spec: str, *, mains_hertz: int = 50, isolated: bool = False) -> Camera:
    """Open `auto`, `pi`, `usb:N`, `simulated`, a video, a picture or a folder of pictures.

    Raises CameraError when that cannot be done just now, and always for `none`.
    `mains_hertz` keeps a Pi camera's exposure in step with flickering lamps.
    `isolated` gives a Pi camera a process of its own, so that a stall cannot stop this one.
    """
    try:
        check_spec(spec)
    except ValueError as error:
        raise CameraError(str(error)) from error
    if spec == "none":
        raise CameraError("The camera is switched off")
    if spec == "auto":
        return _open_any(partial(_open_module, mains_hertz, isolated))
    if spec == "pi":
        return _open_module(mains_hertz, isolated)
    if spec == SIMULATED:
        from hardware.cameras.simulated import SimulatedTray

        return SimulatedTray()
    if spec.startswith(_USB):
        from hardware.cameras.usb import UsbCamera

        return UsbCamera(int(spec.removeprefix(_USB)))
    from hardware.cameras.files import open_path

    return open_path(Path(spec))


def _exists(spec: str) -> bool:
    try:
        return bool(spec) and Path(spec).exists()
    except OSError:
        return False


def _open_module(mains_hertz: int, isolated: bool) -> Camera:
    if isolated and all(map(find_spec, LIBRARIES)):
        from hardware.cameras.isolated import open_isolated

        return open_isolated(mains_hertz)
    from hardware.cameras.pi import PiCamera

    return PiCamera(mains_hertz)


def _open_any(open_module: Callable[[], Camera]) -> Camera:
    from hardware.cameras import usb

    try:
        return open_module()
    except (NoModule, BrokenLibrary) as trouble:
        if numbers := usb.attached_numbers():
            return usb.UsbCamera(numbers[0])
        if isinstance(trouble, NoModule):
            raise CameraError(NONE_PLUGGED_IN) from trouble
        raise
