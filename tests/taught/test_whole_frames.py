"""Teaching takes the die, whatever else is in view, and refuses examples that show no die."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path

import cv2
import numpy as np
import pytest

from calibration.learning import calibrate
from calibration.teaching import cut_out, shown
from hardware.render.box import style_of
from hardware.render.die import DrawnDie
from hardware.vision.taught import trust
from hardware.vision.taught.example import Cutout
from hardware.vision.taught.shelf import Shelf
from hardware.vision.taught.tuning import flaw_of
from scripts.harness.dice.taught import ONE_DIE, labelled, learnt, read
from tests.special_dice import D6, TRAY, examples, picture, special

WHOLE_FRAMES = Path(__file__).parents[3] / "shared/dice/whole-frames"
RED = replace(D6, colour="red")
BLACK_TRAY = replace(TRAY, floor=(6, 4, 4), half_width=3.8, half_height=3.8, noise=5)


def cluttered(*dice, seed=0):
    """A dusty black floor, with a die of the same kind on the table beside it."""
    frame = BLACK_TRAY.render(
        [*dice, DrawnDie("7", 6.4, 2, style=style_of(RED))], frame_number=seed
    )
    for x, y in np.random.default_rng(seed).integers((190, 110), (450, 370), (25, 2)).tolist():
        frame[y, x] = 200
    return frame


def lying(face, x=0.0, y=0.0, turn=0.0):
    return DrawnDie(face, x, y, turn, style_of(RED))


@cache
def taught_in_one_place():
    frames = [cluttered(lying(face), seed=at) for at, face in enumerate(RED.faces)]
    return {RED.name: learnt(list(map(shown, RED.faces, cut_out(frames))))}


@pytest.mark.parametrize("calibrated", [False, True])
def test_only_the_die_on_the_floor_is_taught_and_read(calibrated):
    profile = calibrate(cluttered()).profile if calibrated else None
    for face, x, y in (("4", -3, 3), ("6", 3, -1), ("9", 0, 2)):
        frame = cluttered(lying(face, x, y, 20), seed=9)
        cv2.rectangle(frame, (20, 60), (70, 110), (200, 80, 20), cv2.FILLED)
        cv2.putText(frame, "#", (30, 100), cv2.FONT_HERSHEY_SIMPLEX, 1.2, (255, 255, 255), 3)
        reading = read(taught_in_one_place(), [RED], profile, frame)
        assert ([die.face for die in reading.dice], reading.reason) == ([face], None)


@pytest.mark.skipif(not WHOLE_FRAMES.exists(), reason="needs the measured pictures")
@pytest.mark.parametrize(("die", "least"), [("d4", 11), ("d20", 20)])
def test_an_untaught_die_in_a_real_tray_gives_a_picture_to_learn_from(die, least):
    frames = [frame for _, frame in labelled(WHOLE_FRAMES / die / "teach")]
    cutouts = [read({}, ONE_DIE, None, frame).matched[0].cutout for frame in frames]
    sizes = [cutout.size for cutout in cutouts if cutout]
    assert len(sizes) >= least
    assert sizes == pytest.approx([0.1] * len(sizes), abs=0.03)


def test_one_picture_a_face_tells_two_digit_numerals_apart():
    d20 = special("white-d20", " ".join(map(str, range(1, 21))), "white")
    known = {d20.name: learnt(examples(d20, 1))}
    for seed, face in enumerate(("6", "9", "10", "11", "13", "15", "17") * 2):
        reading = read(known, [d20], None, picture((d20, face), seed=seed))
        assert ([die.face for die in reading.dice], reading.reason) == ([face], None)


def test_each_flaw_is_named():
    good = examples(D6)[:6]
    other = [shown(one.face, replace(one.cutout, picture=255 - one.cutout.picture)) for one in good]
    noise = np.random.default_rng(0).integers(0, 255, (6, 8, 8, 3), np.uint8)
    table = [Cutout.of(cv2.resize(one, (104, 104)), np.array([52, 52]), 64) for one in noise]
    twin = replace(examples(D6)[6], face="5")
    assert flaw_of(good) is None
    assert flaw_of([*good[:3], *other[3:]]) == trust.NOT_ONE_DIE
    assert flaw_of(list(map(shown, D6.faces, table))) == trust.NOT_A_DIE
    assert flaw_of([good[0], twin, *good[2:]]) == "Its faces 4 and 5 cannot be told apart."


def test_a_flawed_die_from_the_first_release_is_never_sure(data_folder):
    same = [replace(one, face=str(at)) for at, one in enumerate(examples(D6)[::6])]
    Shelf(data_folder).add(D6.name, [*same, *examples(D6)[1:3]])
    path = data_folder / f"dice/{D6.name}.json"
    stored = json.loads(path.read_text())
    del stored["tuning"]["flaw"]
    path.write_text(json.dumps(stored | {"tuning": stored["tuning"] | {"method": 1}}))
    known = {D6.name: Shelf(data_folder).recogniser(D6.name)}
    reading = read(known, [D6], None, picture((D6, "5")))
    assert "teach it again" in reading.reason.text
    assert "cannot be told apart" in reading.reason.text
