"""Scores the reader on the pictures that a labels.csv lists."""

from __future__ import annotations

import csv
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from calibration.learning import calibrate
from companion.devices.expected_dice import expected_dice, faces_read
from companion.golf.dice import ROLES, SCHEMES
from hardware.pictures import load_picture
from hardware.vision.profile import Profile
from hardware.vision.reader import read_dice
from hardware.vision.reading import Reading
from scripts.harness.dice.alterations import Alteration, unaltered


@dataclass(frozen=True)
class Result:
    source: str
    view: str
    path: Path
    outcome: str
    reading: Reading


def outcome_of(reading: Reading, faces: list[str] | None) -> str:
    """`faces` is None for a picture that should be refused."""
    if not reading.sure:
        return "refused" if faces is None else "unsure"
    is_right = faces is not None and sorted(die.face for die in reading.dice) == sorted(faces)
    return "right" if is_right else "wrong"


def rig_profile(rig: Path, alter: Alteration = unaltered) -> Profile:
    samples = [alter(load_picture(path)) for path in sorted((rig / "sample").glob("*.jpg"))]
    return calibrate(alter(load_picture(rig / "empty.jpg")), samples).profile


def score(
    labels: Path, alter: Alteration = unaltered, without: tuple[str, ...] = ()
) -> Iterator[Result]:
    """Files whose names start as in `without` are never opened."""
    rig = labels.resolve().parent.parent
    scheme = expected = profile = None
    if (rig / "rig.json").exists():
        about = json.loads((rig / "rig.json").read_text())
        scheme, profile = SCHEMES[about["scheme"]], rig_profile(rig, alter)
        expected = expected_dice(scheme, dict(zip(ROLES, about["roles"] or (), strict=False)))
    with labels.open(newline="", encoding="utf-8-sig") as file:
        rows = [row for row in csv.DictReader(file) if not row["file"].startswith(without)]
    for row in rows:
        path = labels.parent / row["file"]
        reading = read_dice(alter(load_picture(path)), expected, profile)
        outcome = outcome_of(
            reading, None if row.get("expect") == "refuse" else row["faces"].split()
        )
        if scheme and outcome == "right" and row.get("roll"):
            roll = scheme.roll(faces_read(scheme, reading) or ())
            outcome = "right" if roll == row["roll"] else "wrong"
        source, view = (rig.name, "rig") if scheme else (path.parent.name, row.get("view", "top"))
        yield Result(source, view, path, outcome, reading)
