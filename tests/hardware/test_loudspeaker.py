"""Speech and chimes reach the chosen card, through the real espeak-ng and aplay."""

import json
import os
import time
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from companion.devices.hardware_check import Health
from companion.devices.sound import Sound
from companion.devices.sound_check import check_sound
from hardware import service, sound_cards
from hardware.speech import ESPEAK, Speaker
from tests.sound_cards import HDMI, JACK, SPEAKER, WEBCAM, Cards

BOTH = pytest.mark.parametrize("play", [Sound.try_chime, Sound.try_voice])


def eventually(condition):
    deadline = time.monotonic() + 30
    while not (outcome := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return outcome


@pytest.fixture
def cards(tmp_path, monkeypatch):
    cards = Cards(tmp_path, monkeypatch)
    cards.plug_in(JACK, HDMI, WEBCAM, SPEAKER)
    return cards


@pytest.fixture
def start(cards, tmp_path):
    with ExitStack() as started:
        yield lambda *options: started.enter_context(closing(Sound(tmp_path, *options)))


@BOTH
def test_sound_goes_to_the_usb_speaker_at_the_chosen_volume(cards, start, play):
    sound, peaks = start(), []
    for volume in (100, 40):
        cards.plug_in(JACK, HDMI, WEBCAM, SPEAKER)
        sound.set_volume(volume)
        play(sound)
        peaks.append(eventually(lambda: cards.loudest(SPEAKER)))
    assert peaks[1] / peaks[0] == pytest.approx(0.16, abs=0.03)
    assert (cards.loudest(JACK), check_sound(sound).health) == (0, Health.GOOD)


def test_a_chosen_card_is_known_by_name_after_unplugging_and_a_restart(cards, start):
    other = ("UACDemoV10", "USB-Audio", "UACDemoV1.0", "p")
    start().choose_output("USB Audio Device")
    cards.plug_in(JACK, other)
    sound = start()
    assert sound.outputs()["USB Audio Device"] == "USB Audio Device (unplugged)"
    assert "unplugged, so sound goes to UACDemoV1.0" in check_sound(sound).words
    renumbered = ("Device", *SPEAKER[1:])
    cards.plug_in(other, JACK, renumbered)
    sound.try_chime()
    assert eventually(lambda: cards.loudest(renumbered))


@BOTH
def test_a_failure_is_logged_and_shown_until_a_sound_plays(cards, start, caplog, play):
    told = []
    sound = start(told.append)
    cards.plug_in(HDMI)
    play(sound)
    assert eventually(lambda: told) == ["aplay says “No such file or directory”"]
    assert told[0] in caplog.text and told[0] in check_sound(sound).words
    cards.plug_in(HDMI, SPEAKER)
    sound.voice.say("Birdie")
    eventually(lambda: check_sound(sound).health is Health.GOOD)


def test_a_failure_that_recurs_is_told_once(start):
    told = []
    loudspeaker = start(told.append).loudspeaker
    for trouble in ("busy", "busy", "", "busy"):
        loudspeaker.report(trouble)
    assert told == ["busy", "busy"]


def test_espeak_with_no_device_is_logged_though_it_exits_with_0(cards, caplog):
    with closing(Speaker()) as speaker:
        speaker.say("Birdie")
        assert eventually(lambda: "No sound: espeak-ng says" in caplog.text)


def test_a_missing_voice_is_reported(start):
    loudspeaker = start().loudspeaker
    with closing(Speaker([*ESPEAK, "-v", "nowhere"], loudspeaker=loudspeaker)) as speaker:
        speaker.say("Birdie")
        assert "voice does not exist" in eventually(lambda: loudspeaker.trouble)


def test_only_the_appliance_turns_up_the_cards_own_mixer(start, tmp_path, monkeypatch):
    (tmp_path / "amixer").write_text(f'#!/bin/sh\n(echo "$@"; cat) >{tmp_path}/mixed\n')
    (tmp_path / "amixer").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    start().loudspeaker.prepare()
    assert not (tmp_path / "mixed").exists()
    monkeypatch.setenv(service.POWER_OFF_VARIABLE, "true")
    start().loudspeaker.prepare()
    mixed = (tmp_path / "mixed").read_text()
    assert "hw:CARD=Device_1" in mixed and "sset PCM playback 100% unmute" in mixed


def test_a_user_who_may_not_open_the_card_is_told_of_the_group(start, monkeypatch):
    sound = start()
    monkeypatch.setattr(sound_cards.os, "access", lambda *_: False)
    assert "group audio" in check_sound(sound).remedy


def test_the_service_may_open_the_sound_devices():
    unit = (Path(__file__).parents[2] / "systemd/golf-companion.service").read_text()
    options = dict(line.partition("=")[::2] for line in unit.splitlines())
    assert "audio" in options["SupplementaryGroups"].split()
    assert not {"PrivateDevices", "DeviceAllow", "DevicePolicy", "ProcSubset"} & options.keys()


def test_the_choice_is_stored_apart_from_the_settings_with_a_version(start, tmp_path):
    start().choose_output("vc4-hdmi-0")
    start().set_volume(40)
    stored = json.loads((tmp_path / "sound.json").read_text())
    assert stored == {"version": 1, "output": "vc4-hdmi-0", "volume": 40}
    assert not (tmp_path / "settings.json").exists()


@pytest.mark.parametrize(
    "content", [b"{", b"\xff\x00", b'{"volume": 900}', b'{"version": 2, "volume": 20}']
)
def test_a_file_that_cannot_be_used_gives_the_defaults(start, tmp_path, caplog, content):
    (tmp_path / "sound.json").write_bytes(content)
    assert start().loudspeaker.volume == 80
    assert "sound.json is ignored" in caplog.text
    assert (tmp_path / "sound.json").read_bytes() == content
