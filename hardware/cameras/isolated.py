"""A Pi camera in a process of its own, which is ended if it stops answering.

libcamera's bindings hold Python's lock through every call, so one that stalls stops every thread
in its process, the screen's too. Frames cross in shared memory, and all else in small messages.
"""

from __future__ import annotations

import io
import math
import os
import subprocess
import sys
import time
import weakref
from contextlib import suppress
from multiprocessing import Pipe
from typing import Any, cast

import numpy as np

from hardware.cameras.base import CAPTURE_TIMEOUT, Camera, CameraError, Capture, Controls
from hardware.cameras.pi import STOPPED
from hardware.cameras.pi_library import BrokenLibrary, NoModule

_OPENING_SECONDS = 20.0
_SLOW_SECONDS = 25.0
"""For a search for focus and a full-size picture. The camera's own time-outs come sooner."""
_QUICK_SECONDS = CAPTURE_TIMEOUT + 1
_CLOSING_SECONDS = 1.0

_FIRST_PAUSE, _LONGEST_PAUSE, _LONGEST_PAUSE_IF_ABSENT = 2.0, 16.0, 600.0


class IsolatedCamera(Camera):
    def __init__(self) -> None:
        """Starts the process. Call `open` next."""
        self._frames = io.FileIO(os.memfd_create("frames"))
        self._line, far_end = Pipe()
        with far_end:
            shared = (far_end.fileno(), self._frames.fileno())
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "hardware.cameras.pi_process", *map(str, shared)],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                pass_fds=shared,
                start_new_session=True,  # so that Ctrl-C reaches only the app
            )
        weakref.finalize(self, self._process.kill)  # in case the app leaves during a stall

    @property
    def was_left_behind(self) -> bool:
        return self._line.closed and self._process.poll() is None

    def open(self, mains_hertz: int) -> None:
        self.name, self.has_autofocus = self._ask(_OPENING_SECONDS, "open", mains_hertz)

    def capture(self) -> Capture:
        shape, seconds = self._ask(_QUICK_SECONDS, "capture")
        frame = np.empty(shape, np.uint8)
        os.preadv(self._frames.fileno(), [frame.data], 0)
        return Capture(frame, seconds)

    def take_still(self) -> bytes:
        return cast(bytes, self._ask(_SLOW_SECONDS, "take_still"))

    def lock_controls(self, saved: Controls | None = None) -> Controls:
        return cast(Controls, self._ask(_SLOW_SECONDS, "lock_controls", saved and dict(saved)))

    def unlock_controls(self) -> None:
        self._ask(_QUICK_SECONDS, "unlock_controls")

    def preset_focus(self, position: float | None) -> None:
        self._ask(_QUICK_SECONDS, "preset_focus", position)

    def hold_focus(self) -> float | None:
        return cast(float | None, self._ask(_QUICK_SECONDS, "hold_focus"))

    def find_focus(self) -> None:
        self._ask(_SLOW_SECONDS, "find_focus")

    def close(self) -> None:
        """Hanging up asks the process to leave. One that is stuck in the kernel is left behind."""
        self._line.close()
        self._frames.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_CLOSING_SECONDS)
        self._process.kill()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_CLOSING_SECONDS)

    def _ask(self, patience: float, method: str, *arguments: object) -> Any:
        try:
            self._line.send((math.ceil(patience) + 1, method, arguments))
            if not self._line.poll(patience):
                self._process.kill()
                raise CameraError(STOPPED)
            answer = self._line.recv()
        except (OSError, EOFError) as error:
            raise CameraError("The Pi camera's library has crashed") from error
        if isinstance(answer, CameraError):
            raise answer
        return answer


class ModuleOpener:
    """Starting a process is dear, so each refusal is repeated for twice as long as the last."""

    def __init__(self) -> None:
        self._last: IsolatedCamera | None = None
        self._refusal: CameraError | None = None
        self._pause = self._next_try = 0.0

    def open(self, mains_hertz: int) -> Camera:
        if self._refusal and time.monotonic() < self._next_try:
            raise self._refusal.with_traceback(None)
        if self._last and self._last.was_left_behind:
            raise CameraError("The Pi camera is stuck: switch the Pi off and on")
        self._last = camera = IsolatedCamera()
        try:
            camera.open(mains_hertz)
        except CameraError as refusal:
            camera.close()
            self._put_off(refusal)
            raise
        self._refusal, self._pause = None, 0
        return camera

    def _put_off(self, refusal: CameraError) -> None:
        # A ribbon cable is not plugged in with the power on.
        is_lasting = isinstance(refusal, NoModule | BrokenLibrary)
        longest = _LONGEST_PAUSE_IF_ABSENT if is_lasting else _LONGEST_PAUSE
        self._pause = min(2 * self._pause or _FIRST_PAUSE, longest)
        self._refusal, self._next_try = refusal, time.monotonic() + self._pause


open_isolated = ModuleOpener().open
