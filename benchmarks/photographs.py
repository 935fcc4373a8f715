"""Scores `chart import` and `course import` on photographs, each into an empty data folder.

    python -m benchmarks.photographs FOLDER [--only PATTERN...] [--without PATTERN...] [--misses]

Every JPEG under FOLDER that has answers beside it is imported with no help. NAME.json holds a
sheet's `game` and its `cells` as [table, row, roll, value]. NAME.csv is a scorecard with "Hole" in
its corner, of which the pars and indexes are scored. A pattern is matched against NAME.
"""

from __future__ import annotations

import argparse
import csv
import io
import json
import os
import tempfile
from collections import Counter, defaultdict
from contextlib import redirect_stderr, redirect_stdout
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple

from companion.__main__ import main as golf_companion
from companion.store.folder import DATA_VARIABLE

CARD_GAME, COURSE = "tee-to-green", "Card"
Key = tuple[str, str, str]


class Case(NamedTuple):
    kind: str
    command: list[str]
    answers: dict[Key, str]


def case_for(picture: Path) -> Case | None:
    if (answers := picture.with_suffix(".json")).exists():
        sheet = json.loads(answers.read_text(encoding="utf-8"))
        cells = {(table, row, roll): value for table, row, roll, value in sheet["cells"]}
        return Case("sheets", ["chart", "import", sheet["game"]], cells)
    if not (answers := picture.with_suffix(".csv")).exists():
        return None
    rows = list(csv.reader(answers.read_text(encoding="utf-8").splitlines()))
    if rows[0][0] != "Hole":
        return None
    if rows[1][0].isdecimal():
        rows = [list(column) for column in zip(*rows, strict=True)]
    cells = {
        (f"course:{COURSE}", row[0].lower(), hole): value.split()[0]
        for row in rows[1:]
        for hole, value in zip(rows[0], row, strict=True)
        if row[0] in ("Par", "Index") and hole.isdecimal()
    }
    return Case("scorecards", ["course", "import", CARD_GAME, COURSE], cells)


def score(picture: Path, case: Case) -> tuple[Counter[str], list[str]]:
    """A tally, and a line for each miss. A sure cell that the sheet does not have is wrong."""
    out, err = io.StringIO(), io.StringIO()
    with tempfile.TemporaryDirectory() as data, redirect_stdout(out), redirect_stderr(err):
        os.environ[DATA_VARIABLE] = data
        failed = golf_companion([*case.command, str(picture), "--json"])
    result = {"cells": [], "questions": []} if failed else json.loads(out.getvalue())
    read = {(cell["table"], cell["row"], cell["roll"]): cell for cell in result["cells"]}
    tally = Counter(cells=len(case.answers))
    tally["questions"] = sum(question["answer"] is None for question in result["questions"])
    misses = err.getvalue().splitlines()
    for key, cell in read.items():
        expected = case.answers.get(key)
        if expected is None and (key[1] == "length" or not key[2].isdecimal()):
            continue  # Lengths, and figures that no roll picks, have no answers.
        outcome = (
            "unsure" if not cell["sure"] else "right" if cell["value"] == expected else "wrong"
        )
        tally[outcome] += 1
        if outcome != "right":
            misses.append(f"{outcome} {' '.join(key)}: {cell['value']} for {expected}")
    return tally, misses


def print_line(name: str, tally: Counter[str]) -> None:
    right, wrong = (
        f"{tally[each]} {tally[each] / tally['cells']:7.2%}" for each in ("right", "wrong")
    )
    print(f"{name:24}{tally['cells']:6}{right:>14}{wrong:>12}{tally['questions']:11}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="*", default=["*"], metavar="PATTERN")
    parser.add_argument("--without", nargs="*", default=[], metavar="PATTERN")
    parser.add_argument("--misses", action="store_true", help="list each wrong or unsure cell")
    given = parser.parse_args()
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    print(f"{'':24}{'cells':>6}{'right':>14}{'wrong':>12}{'questions':>11}")
    for picture in sorted(given.folder.rglob("*.jpg")):
        chosen, left_out = (
            any(fnmatch(picture.stem, pattern) for pattern in patterns)
            for patterns in (given.only, given.without)
        )
        if chosen and not left_out and (case := case_for(picture)):
            tally, misses = score(picture, case)
            totals[case.kind] += tally
            print_line(picture.stem, tally)
            if given.misses:
                print("".join(f"    {miss}\n" for miss in misses), end="")
    if not totals:
        parser.error(f"no pictures with answers under {given.folder}")
    for kind, tally in totals.items():
        print_line(f"all {kind}", tally)


if __name__ == "__main__":
    main()
