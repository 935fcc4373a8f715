"""A USB camera, through OpenCV."""

from __future__ import annotations

import queue
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

import cv2
import numpy as np

from hardware.cameras.base import CAPTURE_TIMEOUT, Camera, CameraError, Capture, Controls, as_jpeg
from hardware.cameras.files import open_quietly

_SIZE = (1280, 720)
_BEYOND_ANY_SENSOR = (10_000, 10_000)
"""The driver gives the nearest size that it has."""
_SETTLING_FRAMES = 10
"""A webcam's first frames are dark or discoloured."""
_STILL_SETTLING_FRAMES = 30
"""Long enough for it to focus on a card."""
_STARTING_TIMEOUT = 5.0

# Each control, the switch for its automatic mode, and that switch's manual and automatic values.
_CONTROLS = {
    "exposure": (cv2.CAP_PROP_EXPOSURE, cv2.CAP_PROP_AUTO_EXPOSURE, 1, 3),
    "white-balance": (cv2.CAP_PROP_WB_TEMPERATURE, cv2.CAP_PROP_AUTO_WB, 0, 1),
    "focus": (cv2.CAP_PROP_FOCUS, cv2.CAP_PROP_AUTOFOCUS, 0, 1),
}


def attached_numbers(listing: Path = Path("/sys/class/video4linux")) -> list[int]:
    """The USB cameras, without a Pi's codecs or the second node that each webcam has."""
    numbers = []
    for node in listing.glob("video*"):
        try:
            is_usb = "/usb" in str((node / "device").resolve())
            if is_usb and (node / "index").read_text().strip() == "0":
                numbers.append(int(node.name.removeprefix("video")))
        except OSError:
            continue  # unplugged as we looked
    return sorted(numbers)


class UsbCamera(Camera):
    """A thread reads without pause and keeps the newest frame, as the driver queues stale ones."""

    def __init__(self, number: int, device: cv2.VideoCapture | None = None) -> None:
        self.name = f"USB camera {number}"
        self._device = device or _open(number)
        self._device.set(cv2.CAP_PROP_FOURCC, int.from_bytes(b"MJPG", "little"))
        self._resize(*_SIZE)
        self._arrived = threading.Condition()
        self._newest: Capture | None = None
        self._running = True
        self._chores: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._reader = threading.Thread(target=self._read, name="usb-camera", daemon=True)
        self._reader.start()
        try:
            self._take(_STARTING_TIMEOUT)
        except CameraError:
            self.close()
            raise

    def capture(self) -> Capture:
        return self._take(CAPTURE_TIMEOUT)

    def take_still(self) -> bytes:
        enlarged = threading.Event()
        self.unlock_controls()  # A webcam holds the dice's exposure even while it is closed.
        self._chores.put(lambda: self._resize(*_BEYOND_ANY_SENSOR))
        self._chores.put(enlarged.set)
        if not enlarged.wait(_STARTING_TIMEOUT):
            raise self._stopped()
        for _ in range(_STILL_SETTLING_FRAMES):
            capture = self._take(_STARTING_TIMEOUT)
        return as_jpeg(capture.frame)

    def lock_controls(self, saved: Controls | None = None) -> Controls:
        locked: Future[Controls] = Future()
        self._chores.put(lambda: locked.set_result(self._lock(saved or {})))
        try:
            return locked.result(CAPTURE_TIMEOUT)
        except TimeoutError as error:
            raise self._stopped() from error

    def unlock_controls(self) -> None:
        self._chores.put(self._unlock)

    def close(self) -> None:
        self._running = False
        self._reader.join(CAPTURE_TIMEOUT)

    def _resize(self, width: int, height: int) -> None:
        self._device.set(cv2.CAP_PROP_FRAME_WIDTH, width)
        self._device.set(cv2.CAP_PROP_FRAME_HEIGHT, height)

    def _take(self, timeout: float) -> Capture:
        with self._arrived:
            self._arrived.wait_for(lambda: self._newest or not self._running, timeout)
            capture, self._newest = self._newest, None
        if capture is None:
            raise self._stopped()
        return capture

    def _stopped(self) -> CameraError:
        return CameraError(f"{self.name} has stopped: check its cable")

    def _read(self) -> None:
        """Only this thread touches the device, which is not safe to share."""
        try:
            for _ in range(_SETTLING_FRAMES):
                if not (self._running and self._device.read()[0]):
                    break
            while self._running:
                while not self._chores.empty():
                    self._chores.get()()
                delivered, frame = self._device.read()
                if not delivered:
                    break
                with self._arrived:
                    self._newest = Capture(np.asarray(frame, np.uint8), time.monotonic())
                    self._arrived.notify()
        except cv2.error:
            return  # `capture` reports it
        finally:
            self._device.release()
            with self._arrived:
                self._running = False
                self._arrived.notify()

    def _lock(self, saved: Controls) -> Controls:
        locked = {}
        for name, (control, switch, manual, _automatic) in _CONTROLS.items():
            value = saved.get(name, self._device.get(control))
            if value >= 0 and self._device.set(switch, manual):
                self._device.set(control, value)
                locked[name] = value
        return locked

    def _unlock(self) -> None:
        for _control, switch, _manual, automatic in _CONTROLS.values():
            self._device.set(switch, automatic)


def _open(number: int) -> cv2.VideoCapture:
    on_linux = sys.platform == "linux"
    if on_linux and not Path(f"/dev/video{number}").exists():
        raise CameraError(f"USB camera {number} is not plugged in")
    device = open_quietly(number, cv2.CAP_V4L2 if on_linux else cv2.CAP_ANY)
    if not device.isOpened():
        raise CameraError(f"USB camera {number} is busy, or this user is not in the video group")
    return device
