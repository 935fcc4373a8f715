import os
import shutil
import sys
import time
import wave

import pytest

from companion.devices.caller import Caller
from companion.round.overrides import CorrectScore, PlayOut
from hardware.speech import ESPEAK, Speaker
from scripts.harness.playing import change, play, setup_for

HUSH = "(hush)"


class Ear:
    def __init__(self):
        self.heard = []

    def say(self, words):
        self.heard.append(words)

    def hush(self):
        self.heard.append(HUSH)


@pytest.fixture
def table(clubhouse):
    table = clubhouse.new_round(setup_for(clubhouse, players=2))
    play(table, 12, 2, "Boomer", "Ironsides", 4)
    return table


def listening(table, on=True):
    """Returns a function that tells what was said since it was last asked."""
    ear = Ear()
    caller = Caller(ear, lambda: on)

    def heard():
        caller.follow(table)
        caller.follow(table)
        said, ear.heard = ear.heard, []
        return said

    assert heard() in ([], [HUSH])
    return heard


def test_each_result_is_spoken_once(table):
    heard = listening(table)
    change(table, "shot", "woods 250")
    play(table, 7, 5)
    assert heard() == ["270 yards, 10 left"]
    play(table, "Fairway")
    assert heard() == []


def test_the_score_follows_the_putts_and_the_state_of_play_follows_the_hole(table):
    play(table, 7, 7, "Zone 1", 7, 7, "Zone 2", 7)
    heard = listening(table)
    play(table, 7)
    assert heard() == ["1 putt. Ann, eagle 2. Superb. Ann leads after 1 hole"]


def test_a_stroke_cut_short_does_not_bring_back_the_result_before_it(table):
    play(table, 7, 7, "Zone 1", 7, 7, "Zone 2", 7, 7, 7, 7, "Fairway", 7)
    heard = listening(table)
    table.override(table.token, CorrectScore(2, 1, 7))
    assert heard() == ["Bob, double bogey 7"]


def test_a_second_miss_is_spoken(table):
    play(table, 7, 7, "Trap", 7, 7, "Zone 1")
    heard = listening(table)
    for _ in range(2):
        play(table, 12)
        assert heard() == ["Miss"]


def test_a_corrected_die_is_spoken_and_not_the_stroke_after_it(table):
    play(table, 7, 7, "Fairway", 7, 7)
    heard = listening(table)
    earlier = next(given for given in table.view.results[1].given if given.prompt.key == "distance")
    table.amend(table.token, earlier.position, ("6", "6"))
    assert heard() == ["330 yards, straight"]


def test_a_correction_that_decides_the_match_is_called_and_playing_out_repeats_nothing(clubhouse):
    setup = setup_for(clubhouse, players=2, format="match", score_only=True, holes=(1, 2, 3))
    table = clubhouse.new_round(setup)
    play(table, 3, 4, 5, 5, 9)
    heard = listening(table)
    table.override(table.token, CorrectScore(2, 0, 4))
    assert heard() == ["Ann, birdie 4. Well played. Ann wins 2 and 1"]
    table.override(table.token, PlayOut())
    assert heard() == []
    play(table, 3)
    assert heard() == ["Bob, par 3"]


def test_undo_stops_it_and_redo_makes_no_sound(table):
    heard = listening(table)
    play(table, 7)
    assert heard()
    table.undo(table.token)
    assert heard() == [HUSH]
    table.redo(table.token)
    assert heard() == [HUSH]


def test_it_is_silent_when_off(table):
    heard = listening(table, on=False)
    play(table, 7)
    assert heard() == []


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_words_go_to_the_program_as_text_and_hushing_ends_it(tmp_path):
    spoken = tmp_path / "spoken"
    note = f"print(os.getpid(), input(), file=open({str(spoken)!r}, 'w'))"
    voice = f"import os, time; {note}; time.sleep(60)"
    speaker = Speaker([sys.executable, "-c", voice])
    speaker.say("--help; $(Ann)")
    eventually(lambda: spoken.exists() and spoken.read_text())
    process, words = spoken.read_text().split(" ", 1)
    assert words == "--help; $(Ann)\n"
    speaker.hush()
    speaker.close()
    with pytest.raises(ProcessLookupError):
        os.kill(int(process), 0)


def test_a_missing_program_is_harmless(caplog):
    speaker = Speaker(["no-such-voice"])
    speaker.say("270 yards")
    speaker.close()
    assert (speaker.available, caplog.text) == (False, "")


@pytest.mark.skipif(not shutil.which(ESPEAK[0]), reason="espeak-ng is not installed")
def test_the_real_espeak_takes_our_arguments(tmp_path):
    sound = tmp_path / "call.wav"
    speaker = Speaker([*ESPEAK, "-w", str(sound)])
    speaker.say("270 yards, 10 left")
    eventually(lambda: sound.exists() and sound.stat().st_size > 40_000)
    speaker.close()
    with wave.open(str(sound)) as recording:
        assert recording.getnchannels() == 1
