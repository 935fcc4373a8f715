"""Nothing beyond the tray's rim is a die, and an open table has no rim."""

import json
from dataclasses import replace

import cv2
import numpy as np
import pytest

from calibration.learning import calibrate
from hardware.render.die import DrawnDie
from hardware.render.tray import DrawnTray
from hardware.vision.backdrop import thumbnail
from hardware.vision.floor import visible_floor
from hardware.vision.matching import match
from hardware.vision.profile import FILE_NAME, Profile
from hardware.vision.reader import read_dice
from hardware.vision.reading import ExpectedDie, SeenDie

SMALL = DrawnTray(half_width=3.6, half_height=3.6)
IN_A_CORNER, BESIDE = DrawnDie("3", -3.1, 3.1), DrawnDie("5", 6.3, 0)


def faces(reading):
    return [die.face for die in reading.dice] if reading.sure else reading.reason


@pytest.mark.parametrize("calibrated", [False, True])
def test_a_die_beside_the_tray_is_not_in_the_throw(calibrated):
    profile = calibrate(SMALL.render([BESIDE])).profile if calibrated else None
    frame = SMALL.render([IN_A_CORNER, replace(BESIDE, y=2)])
    assert faces(read_dice(frame, None if calibrated else [ExpectedDie()], profile)) == ["3"]


def test_a_guessed_rim_drops_no_die_unasked_when_their_number_is_open():
    reading = read_dice(SMALL.render([IN_A_CORNER, BESIDE]))
    assert [die.face for die in reading.dice] == ["3"]
    assert "outside the tray" in reading.reason.text


def test_an_open_table_is_all_floor():
    frame = DrawnTray(half_width=30, half_height=30).render([IN_A_CORNER, BESIDE])
    assert visible_floor(thumbnail(frame)) is None
    assert faces(read_dice(frame)) == ["3", "5"]


def test_throws_that_land_beyond_an_inlay_show_that_it_is_not_the_floor():
    throws = [SMALL.render([replace(BESIDE, y=y)]) for y in (-3, 0, 3)]
    assert faces(read_dice(throws[0], None, calibrate(SMALL.render(), throws).profile)) == ["5"]


def test_the_first_release_s_floor_is_found_again_out_to_the_rim(data_folder):
    profile = calibrate(SMALL.render()).profile
    replace(profile, floor=cv2.erode(profile.floor, np.ones((25, 25)))).save(data_folder)
    path = data_folder / FILE_NAME
    stored = json.loads(path.read_text())
    del stored["reaches_rim"]
    path.write_text(json.dumps(stored))
    assert faces(read_dice(SMALL.render([IN_A_CORNER]), None, Profile.load(data_folder))) == ["3"]


def test_dice_that_are_already_read_can_be_matched():
    red, white = SeenDie("2", "red", (0, 0), 30), SeenDie("5", "white", (90, 0), 30)
    colours = [{"red": 0, "white": 1}, {"red": 1, "white": 0}]
    matched = match([red, white], colours, [ExpectedDie(colour="white"), ExpectedDie(colour="red")])
    assert (matched.dice, matched.reason) == ((white, red), None)
