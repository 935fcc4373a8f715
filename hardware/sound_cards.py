"""The sound cards that can play, as ALSA lists them."""

import os
import re
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

LISTING, DEVICES = Path("/proc/asound/cards"), Path("/dev/snd")

_LINE = re.compile(r"^ ?(\d+) \[(\S+) *\]: (.*?) - (.*)$", re.MULTILINE)
_PLAIN_NAMES = {
    "bcm2835 Headphones": "Headphone jack",
    "vc4-hdmi-0": "HDMI 0",
    "vc4-hdmi-1": "HDMI 1",
}
_MIXER_CONTROLS = ("Master", "PCM", "Speaker", "Headphone")


@dataclass(frozen=True)
class SoundCard:
    name: str
    """The maker's name for it. Its number and its id depend on what was plugged in before it."""
    id: str
    is_usb: bool
    may_open: bool
    """Whether this user is allowed to play on it."""

    @property
    def device(self) -> str:
        """This converts any format for the card, which `plughw` cannot do for a Pi's HDMI."""
        return f"sysdefault:CARD={self.id}"


def plain_name(name: str) -> str:
    return _PLAIN_NAMES.get(name, name)


def list_cards() -> list[SoundCard]:
    """A webcam's microphone is a card too, and is left out."""
    try:
        listing = LISTING.read_text(errors="replace")
    except OSError:
        return []
    cards = []
    for number, card_id, driver, name in _LINE.findall(listing):
        if outputs := sorted(DEVICES.glob(f"pcmC{number}D*p")):
            may_open = os.access(outputs[0], os.R_OK | os.W_OK)
            cards.append(SoundCard(name.strip(), card_id, driver == "USB-Audio", may_open))
    return cards


def turn_up(card: SoundCard) -> None:
    """Unmute the card's own mixer, and set it to full. Many cards lack some controls, or all."""
    script = "".join(f"sset {control} playback 100% unmute\n" for control in _MIXER_CONTROLS)
    with suppress(OSError, subprocess.TimeoutExpired):
        command = ["amixer", "--stdin", "-D", f"hw:CARD={card.id}"]
        subprocess.run(command, input=script, text=True, capture_output=True, timeout=2)
