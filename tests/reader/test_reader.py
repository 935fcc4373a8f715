from dataclasses import replace

import cv2
import numpy as np
import pytest

from calibration.learning import calibrate
from companion.devices.expected_dice import expected_dice, faces_read
from companion.golf.dice import BLACK_DIE, SUM, THREE_COLOUR, TWO_COLOUR
from hardware.render.artwork import Lettering, Pips
from hardware.render.die import PAINTS, DieStyle, DrawnDie
from hardware.render.hand import Hand
from hardware.render.tray import DrawnTray
from hardware.render.view import Viewpoint
from hardware.vision.pips import count_pips
from hardware.vision.pose import Pose
from hardware.vision.reader import read_dice
from hardware.vision.reading import COLOURS, ExpectedDie

ROLES = {"tens": "red", "units": "white", "direction": "blue"}
TWO_DICE = expected_dice(SUM, {})


def row(*dice):
    """Dice such as "red 3", from left to right."""
    return [
        DrawnDie(face, 2.2 * place - 3, place - 1.5, 25 * place, DieStyle.coloured(colour))
        for place, (colour, face) in enumerate(map(str.split, dice))
    ]


def faces(reading):
    return "".join(die.face for die in reading.dice)


@pytest.fixture(params=["calibrated", "uncalibrated"])
def any_profile(request, profile):
    return profile if request.param == "calibrated" else None


def test_an_empty_tray_is_surely_empty(tray, any_profile):
    reading = read_dice(tray.render(), None, any_profile)
    assert (reading.dice, reading.sure) == ((), True)


def test_touching_dice_are_read_from_left_to_right(tray, any_profile):
    dice = [DrawnDie(face, place * 1.01 - 3, 0.5) for place, face in enumerate("660132")]
    expected = [ExpectedDie(tuple("0123456"))] * 6
    reading = read_dice(tray.render(dice), expected, any_profile)
    assert (faces(reading), reading.sure) == ("660132", True)
    assert reading.dice[0].picture.shape == (96, 96, 3)
    assert reading.dice[0].centre == pytest.approx(tray.view.project((-3, 0.5, 1)), abs=4)


@pytest.mark.parametrize(
    "style",
    [
        DieStyle.coloured("black"),
        replace(DieStyle.coloured("red"), translucency=0.7),
        DieStyle(artwork=Pips(one_scale=1.9), one_ink=PAINTS["red"], corner=1.42),
        DieStyle(artwork=Pips(radius=0.22, depth=0.7), gloss=1.2, sheen=0.3),
    ],
    ids=["black", "translucent", "large one", "glints and glare"],
)
def test_dice_of_other_makes(tray, any_profile, style):
    dice = [replace(die, style=style) for die in row("white 1", "white 4", "white 6")]
    reading = read_dice(tray.render(dice), None, any_profile)
    assert (faces(reading), reading.sure) == ("146", True)


@pytest.mark.parametrize("pips", range(7))
def test_the_pip_count_needs_no_network(tray, pips):
    frame = tray.render([DrawnDie(str(pips))])
    pose = Pose(tray.view.project((0, 0, 1)), np.eye(2) * 64)
    assert count_pips(frame, pose).pips == pips


@pytest.mark.parametrize("tint", [(1, 1, 1), (0.7, 0.9, 1.05), (0.5, 0.42, 0.36)])
def test_every_colour_is_named_under_tinted_light(tray, any_profile, tint):
    dice = [
        DrawnDie("3", place - 5, 2 * (place % 3) - 2, 0, DieStyle.coloured(colour))
        for place, colour in enumerate(COLOURS)
    ]
    reading = read_dice(tray.render(dice, tint=tint), None, any_profile)
    assert tuple(die.colour for die in reading.dice) == COLOURS


@pytest.mark.parametrize(
    ("scheme", "dice", "roll"),
    [
        (BLACK_DIE, ("white 5", "black 2", "white 0"), "25"),
        (BLACK_DIE, ("white 4", "white 5", "black 3"), "39"),
        (THREE_COLOUR, ("blue 3", "white 2", "red 4"), "42-3"),
        (TWO_COLOUR, ("blue 3", "white 2", "red 4"), "42"),
        (TWO_COLOUR, ("white 2", "red 4"), "42"),
    ],
)
def test_dice_take_their_roles_by_colour(tray, any_profile, scheme, dice, roll):
    reading = read_dice(tray.render(row(*dice)), expected_dice(scheme, ROLES), any_profile)
    assert reading.sure
    assert scheme.roll(faces_read(scheme, reading)) == roll


@pytest.mark.parametrize(
    ("scheme", "dice", "code"),
    [
        (SUM, (), "missing"),
        (SUM, ("white 1", "white 2", "white 3"), "extra"),
        (SUM, ("white 0", "white 2"), "face"),
        (BLACK_DIE, ("black 4", "white 2", "white 3"), "face"),
        (BLACK_DIE, ("black 1", "white 5", "white 5"), "face"),
        (BLACK_DIE, ("white 1", "white 2", "white 3"), "colour"),
        (THREE_COLOUR, ("red 1", "white 2", "yellow 3"), "colour"),
        (TWO_COLOUR, ("red 1", "blue 2"), "colour"),
    ],
)
def test_the_wrong_dice_are_refused(tray, profile, scheme, dice, code):
    reading = read_dice(tray.render(row(*dice)), expected_dice(scheme, ROLES), profile)
    assert reading.reason.code == code
    assert faces(reading) == "".join(die[-1] for die in dice)


def test_a_refusal_counts_the_dice_and_keeps_its_best_guess(tray, profile):
    frame = tray.render(row("blue 1", "red 2"))
    reading = read_dice(frame, expected_dice(THREE_COLOUR, ROLES), profile)
    assert reading.reason.text == "2 of 3 dice in the tray."
    assert [die and die.face for die in reading.matched] == ["2", None, "1"]


def test_a_cocked_die_is_refused(tray, any_profile):
    frame = tray.render([DrawnDie("3", -2, 1), DrawnDie("5", 1, 0, tilt=36, tilt_towards=70)])
    assert read_dice(frame, TWO_DICE, any_profile).reason.code == "cocked"


def test_stacked_dice_are_refused(tray, profile):
    frame = tray.render([DrawnDie("3", 1, 1), DrawnDie("5", 0.7, 0.8, 30, lift=1)])
    assert read_dice(frame, TWO_DICE, profile).reason.code == "stacked"
    assert not read_dice(frame, TWO_DICE).sure


def test_a_hand_is_refused_even_beside_all_the_dice(tray, profile):
    frame = tray.render(row("white 1", "white 2"), Hand(3.5, 2.5))
    assert read_dice(frame, TWO_DICE, profile).reason.code == "hand"


def test_a_hand_of_the_floors_own_colour_is_refused():
    tray = DrawnTray(floor=(120, 165, 195), wooden_floor=True)
    frame = tray.render(row("white 1", "white 2"), Hand(3.5, 2.5, skin=(124, 160, 200)))
    assert read_dice(frame, TWO_DICE, calibrate(tray.render()).profile).reason.code == "hand"


def test_a_blank_face_with_no_side_in_view_is_a_die(profile, tray):
    frame = tray.render([DrawnDie("0", style=DieStyle(edge=0.05, corner=1.74))])
    reading = read_dice(frame, None, profile)
    assert (faces(reading), reading.sure) == ("0", True)


def test_a_lone_die_under_a_slanting_camera_is_not_cocked():
    reading = read_dice(DrawnTray(Viewpoint(tilt=27)).render([DrawnDie("4", turn=20)]))
    assert (faces(reading), reading.sure) == ("4", True)


def test_a_shadow_is_no_hand(tray, profile):
    frame = tray.render(row("white 1", "white 2"))
    shadow = cv2.circle(np.ones(frame.shape, np.float32), (600, 500), 260, (0.5, 0.45, 0.45), -1)
    reading = read_dice((frame * cv2.blur(shadow, (41, 41))).astype(np.uint8), TWO_DICE, profile)
    assert (faces(reading), reading.sure, reading.notice) == ("12", True, None)


def test_numerals_are_found_but_never_counted_as_pips(tray, any_profile):
    dice = [replace(die, style=DieStyle(artwork=Lettering())) for die in row("white 1", "white 6")]
    reading = read_dice(tray.render(dice), TWO_DICE, any_profile)
    assert (faces(reading), reading.sure) == ("??", False)


def test_a_die_without_pips_is_not_read_by_counting(tray, profile):
    reading = read_dice(tray.render(row("white 1")), [ExpectedDie((), pips=False)], profile)
    assert reading.reason.code == "untaught"


def test_a_moved_camera_is_noticed_and_play_goes_on(tray, profile):
    frame = np.roll(tray.render(row("white 1", "white 2")), (30, 45), axis=(0, 1))
    reading = read_dice(frame, TWO_DICE, profile)
    assert (faces(reading), reading.sure, reading.notice.code) == ("12", True, "moved")


def test_a_profile_serves_at_another_resolution(tray, profile):
    frame = cv2.resize(tray.render(row("white 1", "white 2")), (640, 480))
    reading = read_dice(frame, TWO_DICE, profile)
    assert (faces(reading), reading.sure, reading.notice) == ("12", True, None)


@pytest.mark.parametrize("shape", [(32, 32), (32, 2048), (480, 640)])
def test_noise_and_darkness_hold_no_dice(any_profile, shape):
    noise = np.random.default_rng(0).integers(256, size=(*shape, 3), dtype=np.uint8)
    for frame in (noise, noise * 0):
        assert read_dice(frame, TWO_DICE, any_profile).dice == ()
