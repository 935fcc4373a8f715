"""Speech through espeak-ng. Without the program it is silent."""

import shutil
import subprocess
from collections.abc import Callable, Sequence
from functools import partial

from hardware import sound
from hardware.loudspeaker import Loudspeaker
from hardware.piped import PipedProgram, trouble_of
from hardware.piped import log as log

ESPEAK = ("espeak-ng", "-v", "en-gb", "-s", "165", "-b", "1", "--stdin")
_RECORDING_SECONDS = 10


class Speaker:
    """No call waits. New words cut off the old ones."""

    def __init__(
        self,
        command: Sequence[str] = ESPEAK,
        busy_for: Callable[[], float] = lambda: 0,
        loudspeaker: Loudspeaker | None = None,
    ) -> None:
        """`busy_for` gives the seconds for which something else has the loudspeaker.

        Given a loudspeaker, the words are recorded, and aplay plays them there as it does a chime.
        """
        self._command = command
        self._busy_for = busy_for
        self._loudspeaker = loudspeaker
        self._program = PipedProgram(
            (sound.APLAY[0], "-q") if loudspeaker else command, loudspeaker
        )
        self.available = self._program.available and shutil.which(command[0]) is not None

    def say(self, words: str) -> None:
        # On standard input a name cannot be an option. Between [[ ]] it would be phonemes.
        words = words.replace("[", " ").replace("]", " ")
        if self.available and words.strip():
            self._program.run(partial(self._input_for, words.encode()), self._busy_for())

    def hush(self) -> None:
        self._program.stop()

    def close(self) -> None:
        self._program.close()

    def _input_for(self, words: bytes) -> bytes:
        if self._loudspeaker is None:
            return words
        amplitude = round(100 * self._loudspeaker.strength)
        command = [*self._command, "--stdout", "-a", str(amplitude)]
        ran = subprocess.run(command, input=words, capture_output=True, timeout=_RECORDING_SECONDS)
        if trouble := trouble_of(command[0], ran.returncode, ran.stderr):
            raise subprocess.SubprocessError(trouble)
        return ran.stdout
