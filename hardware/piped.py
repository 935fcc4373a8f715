"""Runs a program that makes a sound of its standard input, without anyone waiting for it."""

import logging
import queue
import shutil
import subprocess
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

log = logging.getLogger(__name__)


class _Request(NamedTuple):
    make_input: Callable[[], bytes] | None
    delay: float = 0
    is_last: bool = False


class PipedProgram:
    """Each run cuts off the one before, so sound never lags behind play."""

    def __init__(self, command: Sequence[str]) -> None:
        self.available = shutil.which(command[0]) is not None
        self._command = command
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
            running = self._start(request.make_input()) if request.make_input else None
            request = self._requests.get()
            if running:
                running.kill()
                running.wait()

    def _start(self, data: bytes) -> subprocess.Popen[bytes] | None:
        silence, process = subprocess.DEVNULL, None
        try:
            process = subprocess.Popen(
                self._command, stdin=subprocess.PIPE, stdout=silence, stderr=silence
            )
            assert process.stdin
            with process.stdin as pipe:
                pipe.write(data)
        except OSError as error:
            log.warning("Could not run %s: %s", self._command[0], error)
        return process
