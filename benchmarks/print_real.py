"""Scores `scan` on real pictures of tables, and times it.

    python -m benchmarks.print_real FOLDER [--only WORD...] [--without WORD...] [--no-help]

FOLDER holds pictures.csv (file, shape, corners) and a CSV of answers beside each picture, with
heads in its first row and column. With --no-help no corners are given. The answers are then laid
on the table that was found, at the one offset that suits them best; empty rows and columns are
passed over.
"""

from __future__ import annotations

import argparse
import csv
import json
import os
import subprocess
import sys
from collections import Counter, defaultdict
from itertools import product
from pathlib import Path

Cells = list[list[dict]]
_DENSE = 300
"""A table of more cells than this is totalled apart from the cards."""


def scan(*arguments: str) -> tuple[list[Cells], float, int]:
    """The tables, and the CPU seconds and peak MB of the whole command."""
    command = [sys.executable, "-m", "companion", "scan", *arguments, "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        output = process.stdout.read()
        _, _, used = os.wait4(process.pid, 0)
    tables = [table["cells"] for table in json.loads(output)["tables"]] if output else []
    return tables, used.ru_utime + used.ru_stime, used.ru_maxrss // 1024


def outcome(cell: dict | None, answer: str) -> str:
    if cell is None or not cell["sure"]:
        return "unsure"
    return "right" if cell["text"].replace(" ", "") == answer.replace(" ", "") else "wrong"


def laid_on(tables: list[Cells], answers: list[list[str]]) -> list[list[dict | None]]:
    height, width = len(answers), len(answers[0])
    choices = [[[None] * width] * height]
    for table in tables:
        columns = [c for c in zip(*table, strict=True) if sum(bool(x["text"]) for x in c) > 1]
        rows = [row for row in zip(*columns, strict=True) if any(cell["text"] for cell in row)]
        found = {(y, x): cell for y, row in enumerate(rows) for x, cell in enumerate(row)}
        choices += [
            [[found.get((top + y, left + x)) for x in range(width)] for y in range(height)]
            for top, left in product(range(-2, len(rows)), range(-2, len(columns)))
        ]
    return max(choices, key=lambda cells: [o for *_, o in judged(cells, answers)].count("right"))


def judged(cells: list[list[dict | None]], answers: list[list[str]]) -> list[tuple]:
    return [
        (y, x, answer, cell, outcome(cell, answer))
        for y, (row, wanted) in enumerate(zip(cells, answers, strict=True))
        for x, (cell, answer) in enumerate(zip(row, wanted, strict=True))
    ]


def summary(name: str, tally: Counter[str]) -> str:
    right, wrong = (f"{tally[o]:5} {tally[o] / tally.total():7.2%}" for o in ("right", "wrong"))
    return f"{name:26}{tally.total():5} cells  right {right}  wrong {wrong}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="*", default=[""], help="parts of the names to score")
    parser.add_argument("--without", nargs="*", default=[], help="parts of names to leave out")
    parser.add_argument("--no-help", action="store_true", help="give no corners")
    parser.add_argument("--misses", action="store_true", help="list each wrong or unsure cell")
    given = parser.parse_args()
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for listed in csv.DictReader((given.folder / "pictures.csv").read_text().splitlines()):
        name, path = listed["file"], given.folder / listed["file"]
        if not any(w in name for w in given.only) or any(w in name for w in given.without):
            continue
        _, *body = csv.reader(path.with_suffix(".csv").read_text().splitlines())
        answers = [row[1:] for row in body]
        corners = ["--corners", *listed["corners"].split(), "--shape", listed["shape"]]
        tables, seconds, megabytes = scan(str(path), *([] if given.no_help else corners))
        cells = laid_on(tables, answers) if given.no_help or not tables else tables[0]
        results = judged(cells, answers)
        tally = Counter(result for *_, result in results)
        totals["dense tables" if tally.total() > _DENSE else "cards"] += tally
        print(f"{summary(name, tally)}  {seconds:4.1f} s {megabytes} MB", flush=True)
        for y, x, answer, cell, result in results:
            if given.misses and result != "right":
                print(f"    {result} at {y + 1},{x + 1}: {answer!r} as {cell and cell['text']!r}")
    for name, tally in totals.items():
        print(summary(name, tally))


if __name__ == "__main__":
    main()
