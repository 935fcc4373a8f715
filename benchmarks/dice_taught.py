"""Scores the reader of taught dice, with three pictures a face.

    python -m benchmarks.dice_taught [FOLDER] [--only real|frames|tests|rigs|simulated] [--misses]

FOLDER holds numerals/DIE/{teach,test}/FACE/*.jpg, whole-frames/ laid out likewise with an
empty.jpg, and rigs laid out as for dice_accuracy that have a teach/DIE/FACE/ folder. `frames` uses
only the whole frames that teach, and `tests` the others. The simulated throws need no folder.
"""

from __future__ import annotations

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from benchmarks.dice_accuracy import print_table
from calibration.learning import calibrate
from companion.devices.expected_dice import expected_dice, faces_read
from companion.games.golfprofi.dice import CLUBS, DIRECTION, PUTTER
from companion.games.tee_to_green.dice import ACCURACY, APPROACH
from companion.golf.dice import Scheme
from hardware.cameras.simulated import SimulatedTray
from hardware.pictures import load_picture
from hardware.render.box import shows_pips, style_of
from hardware.vision.reading import ExpectedDie, Frame
from hardware.vision.taught.recogniser import Recogniser
from scripts.harness.dice.labelled import outcome_of
from scripts.harness.dice.taught import (
    ONE_DIE,
    Scored,
    examples_of,
    labelled,
    learnt,
    read,
    real_die,
    rig,
    whole_frames,
)

_FACES_LEFT_OUT = 3
_COPIES = 3
_DIRECTION = replace(DIRECTION, faces=("logo", "logo", "logo", "L", "R", "2L"))
_THROWS = (
    *((club.die, _DIRECTION) for club in CLUBS),
    (replace(PUTTER, faces=("1/1", "1/2", "1/2", "1/3", "2/2", "2/3")),),
    (
        replace(APPROACH, faces=tuple("122233")),
        replace(ACCURACY, faces=("star", "ring", "square", "cross", "moon", "arrow")),
    ),
)


def simulated(throws: int, seed: int, names: str = "") -> Iterator[Scored]:
    """Each die is taught from random places in the tray, then thrown as its game throws it."""
    tray, rng = SimulatedTray().tray, np.random.default_rng(seed)
    profile = calibrate(tray.render()).profile
    known: dict[str, Recogniser] = {}

    def picture(dice: Sequence[ExpectedDie], faces: Sequence[str], twin: int | None) -> Frame:
        lying = tray.scatter(rng, faces, [style_of(die) for die in dice])
        lying = lying if twin is None else [replace(lying[0], twin=twin)]
        blue, green, red = rng.uniform(0.8, 1.05) * rng.uniform(0.94, 1.06, 3)
        return tray.render(lying, tint=(blue, green, red), frame_number=int(rng.integers(10**6)))

    def showings(die: ExpectedDie) -> list[tuple[str, Frame]]:
        twins = [(face, twin) for face in die.faces for twin in range(3 * die.sides.count(face))]
        return [(face, picture([die], [face], twin)) for face, twin in twins]

    for dice in (dice for dice in _THROWS if names in str(dice[0].name)):
        scheme = Scheme("", dice)
        expected = expected_dice(scheme, {})
        for die in expected:
            if die.name and die.name not in known and not shows_pips(die):
                known[die.name] = learnt(examples_of(showings(die), profile), len(die.sides))
        for number in range(throws):
            faces = tuple(str(rng.choice(die.sides)) for die in expected)
            frame = picture(expected, faces, None)
            reading = read(known, expected, profile if number % 2 else None, frame)
            is_right = faces_read(scheme, reading) == faces
            outcome = "unsure" if not reading.sure else "right" if is_right else "wrong"
            yield f"simulated: {dice[0].name}", f"{number}: {faces}", outcome, reading
        alike = [
            club.die for club in CLUBS if club.colour == dice[0].colour and club.die != dice[0]
        ]
        for other in expected_dice(Scheme("", tuple(alike)), {}):
            frame = picture([other], [str(rng.choice(other.sides))], None)
            reading = read(known, expected[:1], profile, frame)
            yield (
                f"wrong die: for {dice[0].name}",
                str(other.name),
                outcome_of(reading, None),
                reading,
            )


def real_frames(folder: Path, names: str, tests: bool) -> Iterator[Scored]:
    """Each die with no calibration, and then with one."""
    dice = [teach.parent for teach in sorted(folder.glob("*/teach")) if names in teach.parent.name]
    for die in (die for die in dice if not tests or (die / "test").exists()):
        for profile in (None, calibrate(load_picture(folder / "empty.jpg")).profile):
            scored = real_die(die, 0, profile) if tests else whole_frames(die, profile, _COPIES)
            yield from ((("calibrated, " if profile else "") + row[0], *row[1:]) for row in scored)


def time_real_die(folder: Path) -> None:
    known = {"die": learnt(examples_of(labelled(folder / "teach"), None))}
    frames = [load_picture(path) for path in sorted(folder.glob("test/*/*.jpg"))[::8]]
    start = time.process_time()
    for frame in frames:
        read(known, ONE_DIE, None, frame)
    print(f"{folder.name}: {1000 * (time.process_time() - start) / len(frames):.1f} ms a picture")


def report(results: Iterable[Scored], misses: bool, apart: Sequence[str]) -> None:
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for row, what, outcome, reading in results:
        kind, _, source = row.partition(": ")
        totals = ["~ all", "~ held apart"] if source in apart else ["~ all"]
        for name in (source, *totals):
            tallies[f"{kind}: {name}"][outcome] += 1
        if misses and outcome in ("wrong", "unsure"):
            print(outcome, row, what, [die.face for die in reading.dice], reading.reason or "")
    print_table(dict(sorted(tallies.items())))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?")
    parser.add_argument("--only", choices=("real", "frames", "tests", "rigs", "simulated"))
    parser.add_argument("--dice", default="", help="only dice with this in their names")
    parser.add_argument("--misses", action="store_true", help="list each wrong or unsure picture")
    parser.add_argument("--apart", nargs="*", default=[], help="real dice to total apart")
    parser.add_argument("--left-out", type=int, default=_FACES_LEFT_OUT, help="faces of each die")
    parser.add_argument("--throws", type=int, default=60, help="of each simulated die")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    cv2.setNumThreads(1)
    results: list[Scored] = []
    if given.folder and given.only in (None, "real"):
        for teach in sorted(given.folder.glob(f"numerals/*{given.dice}*/teach".replace("**", "*"))):
            results += real_die(teach.parent, given.left_out)
            time_real_die(teach.parent)
    if given.folder and given.only in (None, "frames", "tests"):
        results += real_frames(given.folder / "whole-frames", given.dice, given.only == "tests")
    if given.folder and given.only in (None, "rigs"):
        for teach in sorted(given.folder.glob("rigs/*/teach")):
            results += [*rig(teach.parent, calibrated=True), *rig(teach.parent, calibrated=False)]
    if given.only in (None, "simulated"):
        results += simulated(given.throws, given.seed, given.dice)
    report(results, given.misses, given.apart)


if __name__ == "__main__":
    main()
