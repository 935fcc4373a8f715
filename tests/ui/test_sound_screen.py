"""Choosing a speaker, and hearing of its faults, in the real window."""

import pytest

from hardware.sound import APLAY
from tests.sound_cards import HDMI, JACK, SPEAKER, Cards


@pytest.fixture
def cards(tmp_path, monkeypatch):
    monkeypatch.setattr("hardware.sound.APLAY", APLAY)
    return Cards(tmp_path, monkeypatch)


def test_the_hardware_check_leads_to_choosing_and_trying_the_speaker(cards, sit):
    cards.plug_in(JACK, HDMI, SPEAKER)
    sitting = sit()
    sitting.touch("Settings", "This machine", "Check the hardware", "Sound")
    sitting.wait_for(lambda: sitting.shows("Sound goes to USB Audio Device, at 80%"))
    sitting.touch("Try it", "Say a result")
    sitting.wait_for(lambda: cards.loudest(SPEAKER))
    sitting.touch("40%", "Output", "Headphone jack")
    sitting.wait_for(lambda: cards.loudest(JACK))
    assert sitting.shows("Sound goes to Headphone jack, at 40%")
    cards.plug_in(HDMI)
    sitting.wait_for(lambda: sitting.shows("Headphone jack is unplugged"))


@pytest.mark.parametrize("caller", [False, True])
def test_a_failure_in_play_is_shown_to_an_owner_who_wants_sound(cards, sit, caller):
    cards.plug_in(HDMI)
    sitting = sit()
    sitting.club.settings.set("caller", caller)
    sitting.wiring.context.sound.try_chime()
    sitting.wait_for(lambda: sitting.wiring.context.sound.loudspeaker.trouble)
    if caller:
        sitting.wait_for(lambda: sitting.shows("No sound"))
    else:
        sitting.settle()
        assert not sitting.shows("No sound")
    sitting.touch("Settings", "Caddie and caller", "Speaker and volume")
    assert sitting.shows("The last sound failed")
