"""Sources of frames: Pi and USB cameras, files and a simulated tray.

Importing this starts no OpenCV; opening a camera does.
"""

from pathlib import Path

from hardware.cameras.base import Camera, CameraError, Capture, Controls

__all__ = [
    "SIMULATED",
    "Camera",
    "CameraError",
    "Capture",
    "Controls",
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


def open_camera(spec: str, *, mains_hertz: int = 50) -> Camera:
    """Open `auto`, `pi`, `usb:N`, `simulated`, a video, a picture or a folder of pictures.

    Raises CameraError when that cannot be done just now, and always for `none`.
    `mains_hertz` keeps a Pi camera's exposure in step with flickering lamps.
    """
    try:
        check_spec(spec)
    except ValueError as error:
        raise CameraError(str(error)) from error
    if spec == "none":
        raise CameraError("The camera is switched off")
    if spec == "auto":
        return _open_any(mains_hertz)
    if spec == "pi":
        from hardware.cameras.pi import PiCamera

        return PiCamera(mains_hertz)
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


def _open_any(mains_hertz: int) -> Camera:
    from hardware.cameras import pi, usb

    if pi.is_attached():
        return pi.PiCamera(mains_hertz)
    numbers = usb.attached_numbers()
    if not numbers:
        raise CameraError(NONE_PLUGGED_IN)
    return usb.UsbCamera(numbers[0])
