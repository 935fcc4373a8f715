"""Scores the dice reader on a folder of labelled pictures, source by source.

    python -m benchmarks.dice_accuracy FOLDER [--misses] [--altered]

Every labels.csv under FOLDER is read. It has the columns `file` and `faces`, and may have `view`,
`colours`, `roll` and `expect` (read or refuse). One with a rig.json in the folder above is read
with that rig's scheme, calibrated from its empty.jpg and sample/.
"""

from __future__ import annotations

import argparse
from collections import Counter, defaultdict
from pathlib import Path

from scripts.harness.dice.alterations import ALTERATIONS, unaltered
from scripts.harness.dice.labelled import score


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
    parser.add_argument("--without", nargs="*", default=[], help="starts of sources to leave out")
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
        for result in score(path, alter, tuple(given.without))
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
