"""Dice, trays and cameras that are hard to read."""

import math
from dataclasses import replace

import cv2
import numpy as np
import pytest

from calibration.learning import calibrate
from hardware.render.artwork import Pips
from hardware.render.die import DieStyle, DrawnDie
from hardware.render.marks import Marks
from hardware.render.tray import DrawnTray
from hardware.render.view import Viewpoint
from hardware.vision.finder import find
from hardware.vision.perspective import place_of
from hardware.vision.pips import count_pips
from hardware.vision.pose import Pose
from hardware.vision.reader import read_dice
from hardware.vision.reading import ExpectedDie
from scripts.harness.dice.kinds import KINDS, throws
from scripts.harness.dice.labelled import outcome_of


@pytest.mark.parametrize("kind", KINDS)
def test_each_hard_kind_is_mostly_read_and_never_misread(kind):
    outcomes = [outcome_of(read_dice(frame), faces) for frame, faces in throws(kind, 4, seed=1)]
    assert "wrong" not in outcomes
    assert outcomes.count("right") >= 3


@pytest.mark.parametrize(
    ("face", "style"),
    [
        ("2", DieStyle(artwork=Pips(level_two=True))),
        ("6", DieStyle(artwork=Pips(0.26, 0.5, six_squeeze=0.85))),
        ("1", DieStyle(artwork=Pips(0.2, one_scale=2.5))),
        ("5", DieStyle(artwork=Pips(0.2, wear=1))),
        ("3", DieStyle(artwork=Pips(0.2, depth=0.7), gloss=1.2, pip_gloss=1.2)),
    ],
    ids=["level two", "touching", "huge one", "rings", "glints"],
)
@pytest.mark.parametrize("turn", [0, 90])
def test_the_pip_count_alone_knows_other_makes(tray, face, style, turn):
    frame = tray.render([DrawnDie(face, turn=turn, style=style)])
    count = count_pips(frame, Pose(tray.view.project((0, 0, 1)), np.eye(2) * 64))
    assert (count.pips, count.is_plain) == (int(face), True)


@pytest.mark.parametrize("sides", [4, 6, 8, 10, 12, 20])
@pytest.mark.parametrize("scale", [22, 60, 200])
def test_a_die_of_any_shape_and_size_is_one_body(sides, scale):
    labels = tuple(str(face + 1) for face in range(sides))
    style = replace(DieStyle.coloured("blue"), artwork=Marks(), labels=labels)
    die = DrawnDie("3", 0.3, 0.2, 20, style)
    tray = DrawnTray(Viewpoint(640, 480, scale), floor=(14, 12, 12))
    [body] = [body for body in find(tray.render([die])).bodies if body.score > 0.6]
    assert math.dist(body.centre, tray.view.project(die.centre)) < 0.25 * scale
    assert body.width == pytest.approx(1.4 * scale, rel=0.25)


@pytest.mark.parametrize("beside", [[], [DrawnDie("2", 2, 1)]], ids=["alone", "beside white"])
def test_pale_yellow_is_not_white(tray, beside):
    frame = tray.render([DrawnDie("4", -2, style=DieStyle((150, 232, 238))), *beside])
    assert [die.colour for die in read_dice(frame).dice] == ["yellow", *["white"] * len(beside)]


@pytest.mark.parametrize(("x", "y", "turn"), [(3, 1, 30), (-4, 2, 40), (0.5, -2, 50)])
def test_a_stack_does_not_pass_for_one_die(tray, profile, x, y, turn):
    frame = tray.render([DrawnDie("3", x, y), DrawnDie("5", x + 0.1, y - 0.1, turn, lift=1)])
    assert read_dice(frame, [ExpectedDie()], profile).reason.code == "stacked"


@pytest.mark.parametrize("y", [-3, 3])
def test_a_slanting_camera_is_expected_to_enlarge_the_nearer_dice(y):
    tray = DrawnTray(Viewpoint(tilt=20))
    rng, styles = np.random.default_rng(2), [DieStyle()] * 3
    samples = [tray.render(tray.scatter(rng, faces, styles)) for faces in ("123", "456", "246")]
    perspective = calibrate(tray.render(), samples).profile.perspective

    def top(y):
        left, right, far, near = tray.view.project(
            np.array([(-0.5, y, 1), (0.5, y, 1), (0, y - 0.5, 1), (0, y + 0.5, 1)])
        )
        return Pose((left + right) / 2, np.column_stack([right - left, near - far]))

    nearness = perspective.nearness(place_of(top(y).centre, samples[0]))
    assert abs(nearness - 1) > 0.05
    assert nearness == pytest.approx(top(y).size / top(0).size, abs=0.04)


@pytest.mark.parametrize("blur", [17, 25])
def test_a_tray_out_of_focus_is_never_read_as_one_large_die(blur):
    rng = np.random.default_rng(blur)
    for seed in range(20):
        tray, faces = DrawnTray(Viewpoint(640, 480, 44), seed=seed), ["3", "5"][: 1 + seed % 2]
        frame = tray.render(tray.scatter(rng, faces, [DieStyle()] * len(faces)))
        assert outcome_of(read_dice(cv2.blur(frame, (blur, blur))), faces) != "wrong"


def test_a_speck_that_looks_like_a_die_is_passed_over_beside_real_ones():
    tray = DrawnTray(Viewpoint(scale=150))
    speck = DrawnDie("2", 0, -1.3, 10, DieStyle(size=0.16))
    frame = tray.render([DrawnDie("4", -1.2, 0.4, 20), DrawnDie("5", 1.2, 0.4, 50), speck])
    assert [die.face for die in read_dice(frame).dice] == ["4", "5"]


def test_a_die_on_its_edge_is_never_read_by_its_fainter_face():
    rng = np.random.default_rng(4)
    for seed in range(20):
        tray = DrawnTray(Viewpoint(640, 480, 50, tilt=10), seed=seed)
        first, *others = tray.scatter(rng, ["3", "5", "4"], [DieStyle()] * 3)
        cocked = replace(first, tilt=42, tilt_towards=rng.uniform(0, 360))
        assert not read_dice(tray.render([cocked, *others])).sure
