"""Calibrating from the throws of play, with the real reader."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from calibration.bare_tray import Glimpse, bare_tray
from calibration.from_play import FEWEST_THROWS, SelfCalibration, has_moved
from hardware.cameras.simulated import demo_tray
from hardware.events import Thrown
from hardware.render.die import DieStyle, DrawnDie
from hardware.render.hand import Hand
from hardware.vision.reader import read_dice
from hardware.vision.reading import ExpectedDie, Reason

TRAY = demo_tray()
PAIR = (ExpectedDie(), ExpectedDie())


class Play:
    def __init__(self, read=read_dice):
        self.rng, self.read = np.random.default_rng(3), read
        self.learning, self.profile, self.tray, self.aside = SelfCalibration(), None, TRAY, 0

    def throw(self, times=1):
        for _ in range(times):
            faces = [str(face) for face in self.rng.integers(1, 7, 2)]
            frame = self.tray.render(self.tray.scatter(self.rng, faces, [DieStyle()] * 2))
            shift = np.float32([[1, 0, self.aside], [0, 1, self.aside / 2]])
            frame = cv2.warpAffine(frame, shift, frame.shape[1::-1], None, 1, cv2.BORDER_REPLICATE)
            reading = self.read(frame, PAIR, self.profile)
            assert not reading.sure or sorted(die.face for die in reading.dice) == sorted(faces)
            self.learning.keep(Thrown(reading, frame, PAIR, 0), self.profile)
            if self.learning.due:
                self.profile = self.learning.learn(self.read, self.profile) or self.profile
        return reading


def test_the_first_throws_calibrate_and_so_do_those_after_a_knock():
    play = Play()
    play.throw(FEWEST_THROWS - 1)
    assert play.profile is None
    play.throw(2)
    assert play.profile.die_size == pytest.approx(44 / 640, rel=0.2)
    play.profile = first = replace(play.profile, controls={"ExposureTime": 9000})
    assert play.throw(FEWEST_THROWS).sure and play.profile is first
    play.aside = 40
    assert has_moved(play.throw())
    reading = play.throw(FEWEST_THROWS + 1)
    assert reading.sure and not has_moved(reading)
    assert play.profile.controls == first.controls


def test_a_knock_among_the_first_throws_only_delays_it():
    play = Play()
    play.throw(3)
    play.aside = 40
    reading = play.throw(9)
    assert play.profile and reading.sure and not has_moved(reading)


def test_a_calibration_that_reads_worse_is_not_used():
    def read(frame, expected, profile):
        reading = read_dice(frame, expected, profile)
        return replace(reading, reason=Reason("hand", "A hand.")) if profile else reading

    play = Play(read)
    play.throw(FEWEST_THROWS + 1)
    assert play.profile is None


def test_the_bare_tray_has_no_die_no_passing_hand_and_the_latest_light():
    glimpses = []
    for number, x in enumerate((-4, -1, 2, 4)):
        dice, light = [DrawnDie("5", x, -2), DrawnDie("2", -2.5, 1.5)], (0.7 + number / 10,) * 3
        reading = read_dice(TRAY.render(dice))
        frame = TRAY.render(dice, Hand(3, 8) if number == 1 else None, tint=light)
        glimpses.append(Glimpse.of(frame, reading))
    truth = cv2.resize(TRAY.render(), (320, 240), interpolation=cv2.INTER_AREA)
    errors = cv2.absdiff(bare_tray(glimpses), truth).max(axis=2)
    assert errors[40:200, 40:280].max() < 45 and errors.mean() < 6
