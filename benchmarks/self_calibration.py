"""Plays each rig's pictures in turn with nothing set up, and compares that with no calibration.

    python -m benchmarks.self_calibration FOLDER

A rig is a folder with rig.json and rolls/labels.csv. Those with taught dice are left out.
"""

from __future__ import annotations

import csv
import json
from collections import Counter
from pathlib import Path

import click
import cv2

from calibration.drift import follow_light
from calibration.from_play import SelfCalibration
from companion.devices.expected_dice import expected_dice
from companion.golf.dice import ROLES, SCHEMES
from hardware.events import Thrown
from hardware.pictures import load_picture
from hardware.vision.profile import Profile
from hardware.vision.reader import read_dice
from scripts.harness.dice.labelled import outcome_of


def play(rig: Path) -> None:
    about = json.loads((rig / "rig.json").read_text())
    roles = dict(zip(ROLES, about["roles"] or (), strict=False))
    expected = expected_dice(SCHEMES[about["scheme"]], roles)
    with (rig / "rolls/labels.csv").open(newline="", encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    learning, learnt_after = SelfCalibration(), []
    profile: Profile | None = None
    without, with_it = Counter[str](), Counter[str]()
    for number, row in enumerate(rows, 1):
        frame = load_picture(rig / "rolls" / row["file"])
        faces = None if row["expect"] == "refuse" else row["faces"].split()
        reading = plain = read_dice(frame, expected)
        if profile:
            reading = read_dice(frame, expected, profile)
            profile = follow_light(profile, frame, reading) if reading.sure else profile
        without[outcome_of(plain, faces)] += 1
        with_it[outcome_of(reading, faces)] += 1
        learning.keep(Thrown(reading, frame, expected, 0), profile)
        if learning.due and (learnt := learning.learn(read_dice, profile)):
            profile = learnt
            learnt_after.append(number)
    print(f"{rig.name}: learnt after throws {learnt_after}")
    print(f"  calibrating itself: {dict(with_it)}\n  never calibrated:   {dict(without)}")


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    cv2.setNumThreads(1)
    for about in sorted(folder.rglob("rig.json")):
        if not (about.parent / "teach").exists():
            play(about.parent)


if __name__ == "__main__":
    main()
