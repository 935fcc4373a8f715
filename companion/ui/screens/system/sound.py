"""Choosing the loudspeaker and its volume, and hearing that it works."""

from __future__ import annotations

from companion.devices.hardware_check import Health
from companion.devices.sound import VOLUMES, Sound
from companion.devices.sound_check import check_sound
from companion.ui.context import Context
from companion.ui.kit import (
    Button,
    Column,
    Element,
    Panel,
    Row,
    Screen,
    Stage,
    Text,
    chooser,
    segmented,
    theme,
)

_OUTPUT_HELP = "A speaker is remembered by its name, whichever socket it is in."


def open_sound(stage: Stage, context: Context) -> None:
    if context.sound:
        stage.open(SoundScreen(context.sound))


class SoundScreen(Screen):
    """Each change sounds a chime, so that it is heard at once."""

    shows_sound = True

    def __init__(self, sound: Sound) -> None:
        self._sound = sound
        self._finding, self._outputs = check_sound(sound), sound.outputs()

    def tick(self) -> None:
        now = check_sound(self._sound), self._sound.outputs()
        if now != (self._finding, self._outputs):
            self._finding, self._outputs = now
            self.stage.refresh()

    def build(self) -> Element:
        sound, loudspeaker, finding = self._sound, self._sound.loudspeaker, self._finding
        output = chooser(
            self.stage, "Output", self._outputs, loudspeaker.output, self._choose, _OUTPUT_HELP
        )
        volumes = {volume: f"{volume}%" for volume in VOLUMES}
        volume = segmented(volumes, loudspeaker.volume, self._set_volume)
        is_good = finding.health is Health.GOOD
        verdict = [
            Text(finding.words, colour=theme.CREAM if is_good else theme.GOLD, may_cut=True),
            Text(finding.remedy, 20, theme.MUTED, span=36),
        ]
        chime = sound.try_chime if sound.chimes.available else None
        voice = sound.try_voice if sound.voice.available else None
        trials = [
            Button("Play a chime", chime, theme.PRIMARY, likely=True),
            Button("Say a result", voice, theme.PRIMARY),
        ]
        lines = [
            Row([output], span=60),
            Row([Panel(Text("Volume", font=theme.BOLD), pad=(14, 0), span=130), volume], span=60),
            Panel(Column(verdict), fill=theme.DEEP, pad=(14, 10)),
            Row(trials, span=64),
        ]
        return self.page("Speaker and volume", Column(lines, gap=12))

    def _choose(self, output: str) -> None:
        self._sound.choose_output(output)
        self._sound.try_chime()
        self.tick()

    def _set_volume(self, volume: int) -> None:
        self._sound.set_volume(volume)
        self._sound.try_chime()
        self.tick()
