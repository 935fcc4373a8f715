"""Speech through espeak-ng. Without the program it is silent."""

from collections.abc import Callable, Sequence

from hardware.piped import PipedProgram
from hardware.piped import log as log

ESPEAK = ("espeak-ng", "-v", "en-gb", "-s", "165", "-b", "1", "--stdin")


class Speaker:
    """No call waits. New words cut off the old ones."""

    def __init__(
        self, command: Sequence[str] = ESPEAK, busy_for: Callable[[], float] = lambda: 0
    ) -> None:
        """`busy_for` gives the seconds for which something else has the loudspeaker."""
        self._program = PipedProgram(command)
        self._busy_for = busy_for
        self.available = self._program.available

    def say(self, words: str) -> None:
        # On standard input a name cannot be an option. Between [[ ]] it would be phonemes.
        self._program.run(words.replace("[", " ").replace("]", " ").encode, self._busy_for())

    def hush(self) -> None:
        self._program.stop()

    def close(self) -> None:
        self._program.close()
