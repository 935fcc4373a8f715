"""Scores the dice reader on a folder of labelled pictures, source by source.

    python -m benchmarks.dice_accuracy FOLDER [--misses] [--altered]

Every labels.csv under FOLDER is read. It has the columns `file` and `faces`, and may have `view`,
`colours`, `roll` and `expect` (read or refuse). One with a rig.json in the folder above is read
with that rig's scheme, calibrated from its empty.jpg and sample/.
"""

from __future__ import annotations

import argparse
import csv
import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from benchmarks.alterations import ALTERATIONS, Alteration, unaltered
from calibration.learning import calibrate
from companion.golf.dice import ROLES, SCHEMES
from companion.table.expected import expected_dice, faces_read
from hardware.pictures import load_picture
from hardware.vision.profile import Profile
from hardware.vision.reader import read_dice
from hardware.vision.reading import Reading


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


def score(labels: Path, alter: Alteration = unaltered) -> Iterator[Result]:
    rig = labels.resolve().parent.parent
    scheme = expected = profile = None
    if (rig / "rig.json").exists():
        about = json.loads((rig / "rig.json").read_text())
        scheme, profile = SCHEMES[about["scheme"]], rig_profile(rig, alter)
        expected = expected_dice(scheme, dict(zip(ROLES, about["roles"] or (), strict=False)))
    with labels.open(newline="", encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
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


def print_table(tallies: dict[str, Counter[str]]) -> None:
    print(f"{'':48}{'pictures':>9}{'right':>14}{'wrong':>14}{'unsure':>8}{'refused':>8}")
    for name, tally in tallies.items():
        readable = max(tally.total() - tally["refused"], 1)
        right = f"{tally['right']} {tally['right'] / readable:6.1%}"
        wrong = f"{tally['wrong']} {tally['wrong'] / tally.total():6.1%}"
        counts = f"{tally['unsure']:8}{tally['refused']:8}"
        print(f"{name:48}{tally.total():9}{right:>14}{wrong:>14}{counts}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--misses", action="store_true", help="list each wrong or unsure picture")
    parser.add_argument(
        "--apart", nargs="*", default=[], help="starts of source names to total apart"
    )
    parser.add_argument("--altered", action="store_true", help="score altered copies instead")
    given = parser.parse_args()
    labels = sorted(given.folder.rglob("labels.csv"))
    if not labels:
        parser.error(f"no labelled pictures under {given.folder}")
    alterations = ALTERATIONS if given.altered else {"": unaltered}
    results = (
        (name, result)
        for name, alter in alterations.items()
        for path in labels
        for result in score(path, alter)
    )
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for alteration, result in results:
        groups = [alteration or result.source, "~ all"]
        if given.apart and result.view != "rig":
            groups.append("~ apart" if result.source.startswith(tuple(given.apart)) else "~ others")
        for group in groups:
            tallies[f"{result.view}: {group}"][result.outcome] += 1
        if given.misses and result.outcome in ("wrong", "unsure"):
            faces = " ".join(die.face for die in result.reading.dice)
            print(result.outcome, alteration, result.path, faces, result.reading.reason or "")
    print_table(dict(sorted(tallies.items())))


if __name__ == "__main__":
    main()
