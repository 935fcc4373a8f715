"""The app's sound: the voice and the chimes, on the loudspeaker that the owner chose."""

from collections.abc import Callable
from pathlib import Path

from companion.devices.applause import TUNES
from companion.scoring.presentation.holes import Feat
from companion.store.sound import SavedSound, load_sound, save_sound
from hardware.loudspeaker import AUTOMATIC, SYSTEM, Loudspeaker
from hardware.sound import Chimes
from hardware.sound_cards import list_cards, plain_name
from hardware.speech import Speaker

VOLUMES = (20, 40, 60, 80, 100)
TEST_WORDS = "270 yards, 10 left"


class Sound:
    """`on_trouble` is called from a thread of its own, with the reason why a sound failed."""

    def __init__(self, folder: Path, on_trouble: Callable[[str], object] = lambda _: None) -> None:
        self._folder = folder
        self.loudspeaker = Loudspeaker(on_trouble)
        self._use(load_sound(folder))
        self.chimes = Chimes(loudspeaker=self.loudspeaker)
        self.voice = Speaker(busy_for=self.chimes.seconds_left, loudspeaker=self.loudspeaker)

    def outputs(self) -> dict[str, str]:
        """Each choice, with its name on the screen. A chosen card stays listed while unplugged."""
        cards = {card.name: plain_name(card.name) for card in list_cards()}
        outputs = {AUTOMATIC: "A USB speaker, if any", **cards, SYSTEM: "The system's own"}
        chosen = self.loudspeaker.output
        outputs.setdefault(chosen, f"{plain_name(chosen)} (unplugged)")
        return outputs

    def choose_output(self, output: str) -> None:
        self._save(SavedSound(output=output, volume=self.loudspeaker.volume))

    def set_volume(self, volume: int) -> None:
        self._save(SavedSound(output=self.loudspeaker.output, volume=volume))

    def try_chime(self) -> None:
        self.loudspeaker.report("")
        self.voice.hush()
        self.chimes.play(TUNES[Feat.BIRDIE])

    def try_voice(self) -> None:
        self.loudspeaker.report("")
        self.voice.say(TEST_WORDS)

    def close(self) -> None:
        self.voice.close()
        self.chimes.close()

    def _save(self, saved: SavedSound) -> None:
        save_sound(self._folder, saved)
        self._use(saved)

    def _use(self, saved: SavedSound) -> None:
        self.loudspeaker.output, self.loudspeaker.volume = saved.output, saved.volume
