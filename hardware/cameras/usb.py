"""A USB camera, through OpenCV."""

from __future__ import annotations

import queue
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TypeVar

import cv2
import numpy as np

from hardware.cameras.base import CAPTURE_TIMEOUT, Camera, CameraError, Capture, Controls, as_jpeg
from hardware.cameras.files import open_quietly
from hardware.sharpness import edge_strength
from hardware.vision.reading import Frame

Answer = TypeVar("Answer")

_SIZE = (1280, 720)
_BEYOND_ANY_SENSOR = (10_000, 10_000)
"""The driver gives the nearest size that it has."""
_SETTLING_FRAMES = 10
"""A webcam's first frames are dark or discoloured."""
_STILL_SETTLING_FRAMES = 30
"""Long enough for it to focus on a card."""
_FOCUSING_FRAMES = 60
_STARTING_TIMEOUT = 5.0
_FAILED_READS, _SECONDS_BETWEEN_READS = 30, 0.02
"""Webcams fail a read now and then. So many in a row mean that it is unplugged."""
_LEAST_SHARPNESS_KEPT = 0.6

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
        self.has_autofocus = self._device.get(cv2.CAP_PROP_AUTOFOCUS) >= 0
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
        self.unlock_controls()  # A webcam holds the dice's exposure even while it is closed.
        self._have_done(partial(self._resize, *_BEYOND_ANY_SENSOR))
        return as_jpeg(self._frame_after(_STILL_SETTLING_FRAMES))

    def lock_controls(self, saved: Controls | None = None) -> Controls:
        locked = self._have_done(partial(self._lock, saved or {}, "exposure", "white-balance"))
        if saved is None:
            return locked | self._lock_focus()
        if "focus" in saved:
            locked |= self._have_done(partial(self._lock, saved, "focus"))
        return locked

    def unlock_controls(self) -> None:
        self._chores.put(partial(self._unlock, *_CONTROLS))

    def hold_focus(self) -> float | None:
        """Its position is on a scale of the webcam's own, and is not worth remembering."""
        self._lock_focus()
        return None

    def find_focus(self) -> None:
        self._chores.put(partial(self._unlock, "focus"))
        self._frame_after(_FOCUSING_FRAMES)

    def close(self) -> None:
        self._running = False
        self._reader.join(CAPTURE_TIMEOUT)

    def _lock_focus(self) -> dict[str, float]:
        """Some webcams jump to a stale position when held. Those are left to focus themselves."""
        if not self.has_autofocus:
            return {}
        before = edge_strength(self._frame_after(1))
        locked = self._have_done(partial(self._lock, {}, "focus"))
        if edge_strength(self._frame_after(_SETTLING_FRAMES)) >= _LEAST_SHARPNESS_KEPT * before:
            return locked
        self.find_focus()
        return {}

    def _have_done(self, chore: Callable[[], Answer]) -> Answer:
        done: Future[Answer] = Future()
        self._chores.put(lambda: done.set_result(chore()))
        try:
            return done.result(_STARTING_TIMEOUT)
        except TimeoutError as error:
            raise self._stopped() from error

    def _frame_after(self, frames: int) -> Frame:
        for _ in range(frames):
            capture = self._take(_STARTING_TIMEOUT)
        return capture.frame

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
            for number, frame in enumerate(self._frames()):
                if number >= _SETTLING_FRAMES:
                    with self._arrived:
                        self._newest = Capture(frame, time.monotonic())
                        self._arrived.notify()
                while not self._chores.empty():
                    self._chores.get()()
        except cv2.error:
            return  # `capture` reports it
        finally:
            self._device.release()
            with self._arrived:
                self._running = False
                self._arrived.notify()

    def _frames(self) -> Iterator[Frame]:
        failures = 0
        while self._running and failures < _FAILED_READS:
            try:
                delivered, frame = self._device.read()
            except cv2.error:  # a torn JPEG
                delivered = False
            if delivered:
                failures = 0
                yield np.asarray(frame, np.uint8)
            else:
                failures += 1
                time.sleep(_SECONDS_BETWEEN_READS)

    def _lock(self, saved: Controls, *names: str) -> dict[str, float]:
        locked = {}
        for name in names:
            control, switch, manual, _automatic = _CONTROLS[name]
            value = saved.get(name, self._device.get(control))
            if value >= 0 and self._device.set(switch, manual):
                self._device.set(control, value)
                locked[name] = value
        return locked

    def _unlock(self, *names: str) -> None:
        for _control, switch, _manual, automatic in map(_CONTROLS.__getitem__, names):
            self._device.set(switch, automatic)


def _open(number: int) -> cv2.VideoCapture:
    on_linux = sys.platform == "linux"
    if on_linux and not Path(f"/dev/video{number}").exists():
        raise CameraError(f"USB camera {number} is not plugged in")
    device = open_quietly(number, cv2.CAP_V4L2 if on_linux else cv2.CAP_ANY)
    if not device.isOpened():
        raise CameraError(f"USB camera {number} is busy, or this user is not in the video group")
    return device
