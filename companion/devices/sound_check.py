"""The hardware check's finding on sound. It plays nothing."""

from companion.devices.hardware_check import Finding, Health
from companion.devices.sound import Sound
from hardware import service
from hardware.loudspeaker import AUTOMATIC, SYSTEM
from hardware.sound_cards import list_cards, plain_name

_PLUG_IN = "Plug in a USB speaker, or choose another output."


def check_sound(sound: Sound) -> Finding:
    return Finding("Sound", *_verdict(sound))


def _verdict(sound: Sound) -> tuple[Health, str, str]:
    loudspeaker = sound.loudspeaker
    card, output = loudspeaker.card(), loudspeaker.output
    if not (sound.chimes.available and sound.voice.available):
        health = Health.FAULT if service.is_appliance() else Health.ABSENT
        missing = "espeak-ng" if sound.chimes.available else "alsa-utils"
        return health, f"The package {missing} is missing.", f"Run: sudo apt install {missing}"
    if card and not card.may_open:
        words = f"This user may not play on {plain_name(card.name)}."
        return Health.FAULT, words, "Run the installer again, or join the group audio."
    if output not in (AUTOMATIC, SYSTEM) and (card is None or card.name != output):
        instead = plain_name(card.name) if card else "the system's own output"
        words = f"{plain_name(output)} is unplugged, so sound goes to {instead}."
        return Health.FAULT, words, "Plug it in again, or choose another output."
    if loudspeaker.trouble:
        return Health.FAULT, f"The last sound failed: {loudspeaker.trouble}.", _PLUG_IN
    if card is None and not list_cards():
        return Health.ABSENT, "There is no sound card.", "Plug in a USB speaker."
    if card is None and output == AUTOMATIC and service.is_appliance():
        return Health.ABSENT, "No USB speaker is plugged in.", "Plug one in, or choose an output."
    where = plain_name(card.name) if card else "the system's own output"
    remedy = "If you hear nothing, check the speaker's power and its own volume."
    return Health.GOOD, f"Sound goes to {where}, at {loudspeaker.volume}%.", remedy
