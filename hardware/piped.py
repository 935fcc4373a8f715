"""Runs a program that makes a sound of its standard input, without anyone waiting for it."""

import logging
import queue
import shutil
import signal
import subprocess
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from hardware.loudspeaker import Loudspeaker

log = logging.getLogger(__name__)


class _Request(NamedTuple):
    make_input: Callable[[], bytes] | None
    delay: float = 0
    is_last: bool = False


class PipedProgram:
    """Each run cuts off the one before, so sound never lags behind play."""

    def __init__(self, command: Sequence[str], loudspeaker: Loudspeaker | None = None) -> None:
        """Given a loudspeaker, the program must take aplay's options."""
        self.available = shutil.which(command[0]) is not None
        self._command = command
        self._loudspeaker = loudspeaker
        self._report = (loudspeaker or Loudspeaker()).report
        self._requests: queue.SimpleQueue[_Request] = queue.SimpleQueue()
        self._worker = threading.Thread(target=self._work, name=command[0], daemon=True)
        self._worker.start()

    def run(self, make_input: Callable[[], bytes], delay: float = 0) -> None:
        """The input is made on the program's own thread, and only if it is needed."""
        self._requests.put(_Request(make_input if self.available else None, delay))

    def stop(self) -> None:
        self._requests.put(_Request(None))

    def close(self) -> None:
        self._requests.put(_Request(None, is_last=True))
        self._worker.join(timeout=2)

    def _work(self) -> None:
        request = self._requests.get()
        while not request.is_last:
            if request.delay:
                with suppress(queue.Empty):
                    request = self._requests.get(timeout=request.delay)
                    continue
            running = self._start(request.make_input) if request.make_input else None
            request = self._requests.get()
            if running:
                running.kill()
                running.wait()

    def _start(self, make_input: Callable[[], bytes]) -> subprocess.Popen[bytes] | None:
        try:
            data = make_input()
            process = subprocess.Popen(
                [*self._command, *(self._loudspeaker.prepare() if self._loudspeaker else ())],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
            )
        except (OSError, subprocess.SubprocessError) as error:
            self._report(str(error))
            return None
        threading.Thread(target=self._feed, args=(process, data), daemon=True).start()
        return process

    def _feed(self, process: subprocess.Popen[bytes], data: bytes) -> None:
        _, complaints = process.communicate(data)
        if process.returncode != -signal.SIGKILL:
            self._report(trouble_of(self._command[0], process.returncode, complaints))


def trouble_of(program: str, status: int, complaints: bytes) -> str:
    """Empty if it ran well. espeak-ng exits with 0 even when it could open no device."""
    last = complaints.decode(errors="replace").strip().rpartition("\n")[2]
    if status == 0 and not last.lower().startswith("error:"):
        return ""
    cause = last.rpartition(": ")[2].rstrip(".")[:200]
    return f"{program} says “{cause}”" if cause else f"{program} ended with status {status}"
