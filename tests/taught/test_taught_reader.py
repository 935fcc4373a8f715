from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from calibration.learning import calibrate
from hardware.render.box import style_of
from hardware.render.die import DrawnDie
from hardware.render.hand import Hand
from hardware.vision.perspective import place_of
from hardware.vision.reading import ExpectedDie
from hardware.vision.taught.finds import find_dice
from hardware.vision.taught.recogniser import FaceVerdict, Recogniser
from scripts.harness.dice.taught import examples_of, learnt, read, real_die, rig
from tests.special_dice import D6, TRAY, examples, picture, special

SHARED = Path(__file__).parents[3] / "shared/dice"
D4 = special("white-d4", "1 2 3 4", "white")
D12 = special("d12", "1 2 3 4 5 6 7 8 9 10 11 12", "blue")
D20 = special("d20", " ".join(map(str, range(1, 21))), "white")
ICONS = special("accuracy", "star ring square cross moon arrow")
PIPS = ExpectedDie()


@cache
def known(*dice):
    return {die.name: learnt(examples(die), len(die.sides)) for die in dice if die.name}


@cache
def profile():
    return calibrate(TRAY.render()).profile


def faces(reading):
    return [die.face for die in reading.matched] if reading.sure else None


@pytest.mark.parametrize("die", [D4, D6, D12, ICONS], ids=lambda die: die.name)
def test_every_face_is_read_anywhere_in_the_tray(die):
    read_as = [
        faces(
            read(
                known(die), [die], profile() if seed % 2 else None, picture((die, face), seed=seed)
            )
        )
        for seed, face in enumerate(die.faces)
    ]
    assert read_as == [[face] for face in die.faces]


@pytest.mark.parametrize("seed", range(3))
def test_dice_are_told_apart_in_one_throw(seed):
    frame = picture((D12, "9"), (PIPS, "5"), (ICONS, "moon"), seed=seed)
    reading = read(known(ICONS) | known(D12), [ICONS, D12, PIPS], profile(), frame)
    assert faces(reading) == ["moon", "9", "5"]


def test_one_picture_a_face_is_enough_to_start():
    taught = {D6.name: learnt(examples(D6)[:6])}
    assert [faces(read(taught, [D6], None, picture((D6, face)))) for face in "469"] == [
        ["4"], ["6"], ["9"],
    ]  # fmt: skip


@pytest.mark.parametrize("face", ["9", "8"])
def test_a_face_never_seen_is_unsure(face):
    taught = {D6.name: learnt([one for one in examples(D6) if one.face != face])}
    readings = [read(taught, [D6], None, picture((D6, face), seed=seed)) for seed in range(4)]
    assert not any(reading.sure for reading in readings)


@pytest.mark.parametrize("other", [replace(D6, colour="white"), replace(D12, colour="green"), PIPS])
def test_the_wrong_die_is_unsure(other):
    assert not read(known(D6), [D6], profile(), picture((other, "5"))).sure


def test_a_die_of_another_shape_with_the_same_numeral_is_unsure():
    d10 = special("d10", "1 2 3 4 5 6 7 8 9 10", "blue")
    frames = [picture((d10, face), seed=seed) for seed, face in enumerate(d10.faces)]
    readings = [read(known(D12), [D12], profile(), frame) for frame in frames]
    assert not any(reading.sure for reading in readings)
    assert any("may not be the d12" in reading.reason.text for reading in readings)


def test_where_a_die_lies_does_not_decide_between_faces_that_look_the_same():
    style = style_of(special("d12", "1 2 3 4 5 6 7 8 9 10 11 5", "blue"))

    def five(twin, seed):
        [die] = TRAY.scatter(np.random.default_rng(seed), ["5"], [style])
        return TRAY.render([replace(die, twin=twin)])

    fives = examples_of([(("5", "12")[at % 2], five(at % 2, at)) for at in range(6)], None)
    others = [one for one in examples(D12) if one.face not in ("5", "12")]
    taught = {D12.name: Recogniser([*fives, *others], known(D12)[D12.name].tuning)}
    for seed, (twin, face) in product((9, 10, 11), enumerate(("5", "12"))):
        assert faces(read(taught, [D12], None, five(twin, seed))) in (None, [face])


def test_missing_and_extra_dice_and_a_hand_are_named():
    def code(frame):
        return read(known(D6), [D6], profile(), frame).reason.code

    assert code(TRAY.render()) == "missing"
    assert code(picture((D6, "5"), (D12, "5"))) == "extra"
    assert code(TRAY.render([DrawnDie("5", -4, -2, style=style_of(D6))], Hand(2, 2))) == "hand"


def test_an_untaught_die_is_found_but_not_guessed():
    reading = read(known(ICONS), [D12, ICONS], None, picture((D12, "7"), (ICONS, "star")))
    assert reading.reason.code == "untaught"
    assert [(die.face, die.doubted) for die in reading.matched] == [("?", True), ("star", False)]
    assert reading.matched[0].cutout is not None


@pytest.mark.parametrize("colour", ["white", "green"])
def test_a_round_die_in_the_middle_is_not_taken_for_the_trays_pip(colour):
    d20 = replace(D20, colour=colour)
    for x, y in ((-1, 0.5), (0, 0), (0.5, -0.5)):
        frame = TRAY.render([DrawnDie("5", x, y, style=style_of(d20))])
        [die] = read({}, [d20], None, frame).matched
        assert die.cutout.size == pytest.approx(0.1, abs=0.03)


def test_untaught_dice_that_look_alike_offer_no_examples():
    dice = [replace(D6, colour="white"), replace(ICONS, colour="white")]
    reading = read({}, dice, None, picture((dice[0], "7"), (dice[1], "star")))
    assert [die.cutout for die in reading.matched] == [None, None]


def test_pips_are_still_counted_on_a_die_taught_with_numerals():
    either = replace(D6, pips=True, faces=tuple("456"))
    assert faces(read(known(D6), [either], None, picture((either, "4")))) == ["4"]


def test_a_wrong_label_is_outvoted():
    five = next(one for one in examples(D6, 4)[18:] if one.face == "5")
    taught = learnt([*examples(D6), replace(five, id="slip", face="8", shown=False)])
    assert taught.tuning.disputed == ("slip",)
    for face in "58":
        assert faces(read({D6.name: taught}, [D6], None, picture((D6, face)))) == [face]


def test_one_label_from_play_is_offered_but_two_are_trusted():
    others = [one for one in examples(D6) if one.face != "7"]
    sevens = [replace(one, shown=False) for one in examples(D6) if one.face == "7"]
    once, twice = (
        read({D6.name: learnt(others + sevens[:count])}, [D6], None, picture((D6, "7")))
        for count in (1, 2)
    )
    assert (once.sure, once.matched[0].face, faces(twice)) == (False, "7", ["7"])


@pytest.mark.skipif(not SHARED.exists(), reason="needs the measured pictures")
@pytest.mark.parametrize(
    ("die", "least"), [("d12-skew-glare-a", 0.97), ("d20-blue-translucent", 0.985)]
)
def test_real_photos(die, least):
    outcomes = [row[2] for row in real_die(SHARED / "numerals" / die, 0)]
    assert "wrong" not in outcomes
    assert outcomes.count("right") >= least * len(outcomes)


@pytest.mark.skipif(not SHARED.exists(), reason="needs the measured pictures")
def test_the_black_die_with_its_two_whites():
    outcomes = [row[2] for row in rig(SHARED / "rigs/black-die-numerals", calibrated=True)]
    assert "wrong" not in outcomes
    assert outcomes.count("unsure") <= 1


def test_a_side_face_does_not_win_over_a_doubted_top(monkeypatch):
    frame, taught = picture((D12, "3")), known(D12)
    [die] = read(taught, [D12], None, frame).dice
    recogniser, middle = taught[D12.name], np.array(die.centre)
    width = recogniser.size * max(frame.shape)

    def judge(cutout, _faces):
        off = np.hypot(*(cutout.place - place_of(middle, frame))) * max(frame.shape) > width / 5
        top = recogniser.tuning.lean.top(cutout.place)
        return FaceVerdict("7", True, 0.3, top) if off else FaceVerdict("3", False, 1.2, top)

    monkeypatch.setattr(recogniser, "judge", judge)
    facet = SimpleNamespace(centre=middle + np.array([0.35 * width, 0]), width=width, score=1)
    finds = find_dice(frame, [D12], taught, lambda _: [], None, bodies=[facet])
    assert [find.verdicts[D12.name].face for find in finds if find.verdicts] == ["3"]
