"""The process that holds the Pi camera for an `IsolatedCamera`, until that hangs up."""

import os
import signal
import sys
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

from hardware.cameras.base import CameraError
from hardware.cameras.pi import PiCamera

_CLOSING_SECONDS = 3


class _Holder:
    def __init__(self, frames: int) -> None:
        self.camera: PiCamera | None = None
        self._frames = frames

    def answer(self, method: str, *arguments: Any) -> object:
        if self.camera is None:
            self.camera = PiCamera(*arguments)
            return self.camera.name, self.camera.has_autofocus
        if method == "capture":
            capture = self.camera.capture()
            os.pwrite(self._frames, capture.frame.data, 0)
            return capture.frame.shape, capture.seconds
        return getattr(self.camera, method)(*arguments)


def main() -> None:
    line, holder = Connection(int(sys.argv[1])), _Holder(int(sys.argv[2]))
    with suppress(EOFError, ConnectionError):
        while True:
            seconds, method, arguments = line.recv()
            # The alarm ends a stalled process even if the app has died, and cannot do so.
            signal.alarm(seconds)
            try:
                answer = holder.answer(method, *arguments)
            except CameraError as error:
                answer = error
            except Exception as error:
                traceback.print_exc()
                answer = CameraError(f"The Pi camera failed: {error!r}")
            line.send(answer)
            signal.alarm(0)
    signal.alarm(_CLOSING_SECONDS)
    if holder.camera:
        holder.camera.close()


if __name__ == "__main__":
    main()
