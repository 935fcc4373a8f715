"""Chimes, the speech that waits for them, and the buzzer's rhythms."""

import shutil
import sys
import time

import numpy as np
import pytest
from gpiozero.pins.mock import MockFactory

from companion.devices.applause import TUNES
from hardware.events import TrayState
from hardware.feedback import Feedback
from hardware.sound import APLAY, RATE, Chimes, Tone, synthesise
from hardware.speech import Speaker

PIPE_BYTES = 65536


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def recorder(path):
    return [sys.executable, "-c", f"open({str(path)!r}, 'ab').write(open(0, 'rb').read())"]


def test_a_chime_has_its_pitches_in_turn_and_no_click():
    wave = np.frombuffer(synthesise([Tone(800, 0.25), Tone(1200, 0.25)]), "<i2")
    quarter = RATE // 4
    pitches = [4 * np.abs(np.fft.rfft(wave[at : at + quarter])).argmax() for at in (0, quarter)]
    assert pitches == [800, 1200]
    assert (wave[0], wave[-1]) == (0, 0)


def test_each_feat_has_a_rhythm_of_its_own_and_a_chime_that_fits_a_pipe():
    assert len({tuple(tone.seconds for tone in tune) for tune in TUNES.values()}) == len(TUNES)
    assert max(len(synthesise(tune)) for tune in TUNES.values()) <= PIPE_BYTES


def test_the_program_gets_the_chime_and_speech_is_told_to_wait(tmp_path):
    heard, tune = tmp_path / "heard", [Tone(800, 60)]
    chimes = Chimes(recorder(heard))
    chimes.play(tune)
    assert chimes.seconds_left() > 30
    eventually(lambda: heard.exists() and heard.read_bytes() == synthesise(tune))
    chimes.hush()
    assert chimes.seconds_left() == 0
    chimes.close()


def test_without_the_program_speech_does_not_wait():
    chimes = Chimes(["no-such-player"])
    chimes.play([Tone(800, 1)])
    assert chimes.seconds_left() == 0
    chimes.close()


def test_words_that_are_waiting_give_way_to_newer_ones(tmp_path):
    heard, waits = tmp_path / "heard", iter((600, 0.05))
    speaker = Speaker(recorder(heard), busy_for=lambda: next(waits))
    speaker.say("Birdie")
    speaker.say("270 yards")
    eventually(lambda: heard.exists() and heard.read_text())
    speaker.close()
    assert heard.read_text() == "270 yards"


@pytest.mark.skipif(not shutil.which(APLAY[0]), reason="aplay is not installed")
def test_the_real_aplay_takes_our_arguments(tmp_path):
    heard, tune = tmp_path / "heard.raw", [Tone(800, 0.2)]
    chimes = Chimes([*APLAY, "-D", f"file:'{heard}',raw"])
    chimes.play(tune)
    eventually(lambda: heard.exists() and heard.read_bytes().startswith(synthesise(tune)))
    chimes.close()


def test_the_beep_for_a_throw_does_not_cut_a_rhythm_short():
    with MockFactory() as factory:
        feedback, buzzer = Feedback(None, 23, factory), factory.pin(23)
        feedback.beat([0.12, 0.12, 0.12, 60])
        feedback.show(TrayState.READ)
        eventually(lambda: sum(change.state for change in buzzer.states) == 4)
        assert buzzer.state
        feedback.hush()
        assert not buzzer.state
        feedback.close()
        factory.reset()
