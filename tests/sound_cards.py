"""Sound cards for tests. The real aplay plays on them, and each is a file that keeps the sound."""

import shutil

import numpy as np
import pytest

from hardware import sound_cards

JACK = ("Headphones", "bcm2835_headpho", "bcm2835 Headphones", "p")
HDMI = ("vc4hdmi0", "vc4-hdmi", "vc4-hdmi-0", "p")
WEBCAM = ("Device", "USB-Audio", "USB 2.0 Camera", "c")
SPEAKER = ("Device_1", "USB-Audio", "USB Audio Device", "p")

ALSA = """
pcm.sysdefault {{
    @args [ CARD ]
    @args.CARD.type string
    type file
    slave.pcm {{ type null }}
    file {{ @func concat strings [ "{folder}/" $CARD "/heard" ] }}
}}
"""


class Cards:
    """There is no default device, as on a Pi 5 with no monitor."""

    def __init__(self, folder, monkeypatch):
        if not (shutil.which("aplay") and shutil.which("espeak-ng")):
            pytest.skip("aplay or espeak-ng is not installed")
        self._folder = folder / "cards"
        (folder / "alsa.conf").write_text(ALSA.format(folder=self._folder))
        monkeypatch.setenv("ALSA_CONFIG_PATH", str(folder / "alsa.conf"))
        monkeypatch.setenv("PULSE_SERVER", f"unix:{folder}/no-pulse")
        monkeypatch.setattr(sound_cards, "LISTING", self._folder / "listing")
        monkeypatch.setattr(sound_cards, "DEVICES", self._folder)

    def plug_in(self, *cards):
        """These and no others, numbered in this order."""
        shutil.rmtree(self._folder, ignore_errors=True)
        listing = ""
        for number, (card_id, driver, name, direction) in enumerate(cards):
            (self._folder / card_id).mkdir(parents=True)
            (self._folder / f"pcmC{number}D0{direction}").touch()
            listing += f"{number:2} [{card_id:15}]: {driver} - {name}\n{'':22}A maker - {name}\n"
        sound_cards.LISTING.write_text(listing)

    def loudest(self, card, samples=12_000):
        """The peak of the last sound's first samples, or 0 until there are so many."""
        heard = self._folder / card[0] / "heard"
        sound = heard.read_bytes()[: 2 * samples] if heard.exists() else b""
        return int(np.frombuffer(sound, "<i2").max()) if len(sound) == 2 * samples else 0
