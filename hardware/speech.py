"""Speech through espeak-ng, on a thread of its own. Without the program it is silent."""

import logging
import queue
import shutil
import subprocess
import threading
from collections.abc import Sequence

log = logging.getLogger(__name__)

ESPEAK = ("espeak-ng", "-v", "en-gb", "-s", "165", "-b", "1", "--stdin")
_CLOSE = object()


class Speaker:
    """No call waits. New words cut off the old ones, so speech never lags behind play."""

    def __init__(self, command: Sequence[str] = ESPEAK) -> None:
        self.available = shutil.which(command[0]) is not None
        self._command = command
        self._requests: queue.SimpleQueue[object] = queue.SimpleQueue()
        self._worker = threading.Thread(target=self._work, name="speech", daemon=True)
        self._worker.start()

    def say(self, words: str) -> None:
        self._requests.put(words)

    def hush(self) -> None:
        self._requests.put("")

    def close(self) -> None:
        self._requests.put(_CLOSE)
        self._worker.join(timeout=2)

    def _work(self) -> None:
        speaking = None
        while True:
            words = self._requests.get()
            if speaking:
                speaking.kill()
                speaking.wait()
            if not isinstance(words, str):
                return
            speaking = self._start(words) if words and self.available else None

    def _start(self, words: str) -> subprocess.Popen[bytes] | None:
        silence, process = subprocess.DEVNULL, None
        try:
            process = subprocess.Popen(
                self._command, stdin=subprocess.PIPE, stdout=silence, stderr=silence
            )
            assert process.stdin
            # On standard input a name cannot be an option. Between [[ ]] it would be phonemes.
            with process.stdin as mouth:
                mouth.write(words.replace("[", " ").replace("]", " ").encode())
        except OSError as error:
            log.warning("Could not speak: %s", error)
        return process
