"""Draws made-up sheets and scorecards, with their answers, for `benchmarks.photographs` to score.

    python -m benchmarks.photographs_drawn FOLDER [--seed N]

Each seed gives other values, typefaces, rules and light.
"""

from __future__ import annotations

import argparse
import csv
import json
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from companion.games import find_game
from companion.games.asg_golf.charts import ROLLS
from companion.golf.prompts import Cell
from scripts.harness.sheets import FONTS, Camera, Style, as_jpeg, draw_sheet, ringed

BLACK_DIE, SUMS, LINES = range(10, 40), range(2, 13), range(1, 21)
GREEN, ASG, CHALLENGE = "go-for-the-green", "asg-golf", "challenge-golf"
LIES = {"light-rough": "Light\nRough", "deep-rough": "Deep\nRough", "trap": "Fairway\nTrap"}


class Line(NamedTuple):
    heading: str
    table: str
    row: str
    values: Sequence[str]
    """To choose from."""
    show: Callable[[str], str] = str


class Table(NamedTuple):
    title: str
    rolls: Sequence[int | str]
    lines: Sequence[Line]
    down: bool = True
    groups: Sequence[str] = ()
    """What stands over each line's heading."""


def section(title: str, kind: str, numbers: range, yards: int) -> Table:
    shots = [f"{each}{line}" for each in range(yards - 30, yards + 30, 5) for line in "MLAARP"]
    losses = ("0", "0", "-5", "-10", "-25", "(T)")
    name = title.lower().replace(" ", "-")
    lines = [Line(f"#{n} {kind}", "men-clubs", f"{n}-{kind.lower()}", shots) for n in numbers]
    lines += [
        Line(heading, "men-lies", f"{name}-{lie}", losses, lambda value: value.lstrip("0"))
        for lie, heading in LIES.items()
    ]
    return Table(f"Men's {title}", BLACK_DIE, lines)


def approach() -> Table:
    values = [f"{yards}{line}" for yards in ("-10", "-5", "0", "+5", "+15") for line in "LAR"]
    lies = {"fairway": "Fairway/Light Rough", "rough": "Heavy Rough", "trap": "Trap"}
    parts = [(lie, band) for lie in lies for band in ("0-25", "26-60", "61-110")]
    lines = [Line(f"{band} yds", f"men-approach-{lie}", band, values) for lie, band in parts]
    title = "Approach Shots within 110 yards of the pin"
    return Table(title, BLACK_DIE, lines, groups=[lies[lie] for lie, _ in parts])


def putting() -> Table:
    values = ("holed", "VSP", "VSP", "1", "2")
    lines = [
        Line(heading, "men-putting", heading.split()[-1], values, lambda v: v.replace("holed", "•"))
        for heading in ("Zone 0", "Zone 1", "Zone 2", "Zone 3", "VSP")
    ]
    return Table("PUTTING - MEN", BLACK_DIE, lines)


def golfer() -> Table:
    results = [str(line) for line in LINES]
    lettered = results * 3 + [f"{line}{letter}" for line in LINES[::4] for letter in "ptrmsd"]
    lines = [Line(c, "golfer:Ida Putter", c, lettered if c == "I" else results) for c in "WIP"]
    return Table("Ida Putter", ROLLS, lines)


def club() -> Table:
    sides = [("L20", "L15"), ("L10", "L5"), ("0", "L/R5"), ("0", "R5"), ("R10",), ("R15", "R20")]
    columns = {"Flight": ("215", "220", "235"), **dict(zip("123456", sides, strict=True))}
    columns["Roll"] = ("10", "15", "20")
    parts = [(ground, heading) for ground in ("fairway", "rough") for heading in columns]
    lines = [Line(h, "3-wood", f"{ground}-{h.lower()}", columns[h]) for ground, h in parts]
    return Table("3 Wood", LINES, lines, groups=[ground.upper() for ground, _ in parts])


def playchart() -> list[Table]:
    zones = [Line(band, "chips", band, "123", ringed) for band in ("30-50", "10-30", "0-10")]
    traps = [
        Line("Next to Green", "traps", "next-to-green", "123", str.capitalize),
        Line("Fairway", "traps", "fairway", ("-10", "-20", "0", "+5"), str.capitalize),
    ]
    putts = [Line(ringed(zone), "putts-blade", zone, "123") for zone in "123"]
    titled = {"Chip Shots": zones, "Traps": traps, "Putts (The Blade)": putts}
    return [Table(title, SUMS, lines, down=False) for title, lines in titled.items()]


SHEETS = {
    "woods": (GREEN, [section("Woods", "Wood", range(1, 5), 230)]),
    "long-irons": (GREEN, [section("Long Irons", "Iron", range(2, 6), 180)]),
    "short-irons": (GREEN, [section("Short Irons", "Iron", range(6, 10), 125)]),
    "approach": (GREEN, [approach()]),
    "putting": (GREEN, [putting()]),
    "golfer": (ASG, [golfer()]),
    "club": (ASG, [club()]),
    "playchart": (CHALLENGE, playchart()),
}


def filled(game: str, table: Table, random: Random) -> tuple[list[Sequence[str]], list[list[str]]]:
    """The table as printed, and its answers. The rulebook's own cells are kept."""
    printed = find_game(game).charts.printed
    rows, answers = [["Dice", *map(str, table.rolls)]], []
    for line in table.lines:
        cells = [Cell(line.table, line.row, str(roll)) for roll in table.rolls]
        values = [printed.get(cell) or random.choice(line.values) for cell in cells]
        rows.append([line.heading, *map(line.show, values)])
        answers += [[*cell, value] for cell, value in zip(cells, values, strict=True)]
    shown = list(zip(*rows, strict=True)) if table.down else rows
    return [["", *table.groups], *shown] if table.groups else shown, answers


def scorecard(random: Random) -> list[list[str]]:
    pars = random.sample([3, 3, 4, 4, 4, 4, 4, 5, 5] * 2, 18)
    indexes = random.sample(range(1, 19, 2), 9) + random.sample(range(2, 19, 2), 9)
    back = [160 * par - 290 + random.randrange(50) for par in pars]
    lines = {"Back": back, "Forward": [each - 35 for each in back], "Par": pars, "Index": indexes}
    rows = [["Hole", *range(1, 10), "Out", *range(10, 19), "In"]]
    for name, row in lines.items():
        out, back_in = ("", "") if name == "Index" else (sum(row[:9]), sum(row[9:]))
        rows.append([name, *row[:9], out, *row[9:], back_in])
    return [[str(cell) for cell in row] for row in rows]


def photograph(path: Path, tables: Sequence, titles: Sequence[str], random: Random) -> None:
    ruled = random.random() < 0.7
    style = Style(random.choice(FONTS), level_rules=ruled, upright_rules=ruled)
    camera = Camera(2400, turn=random.choice((0, 0, 0, 90)), blur=random.uniform(0.6, 1.2))
    path.write_bytes(as_jpeg(draw_sheet(tables, titles, random.randrange(10**6), style, camera)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    random = Random(given.seed)
    for name, (game, tables) in SHEETS.items():
        path = given.folder / f"{name}-seed{given.seed}.jpg"
        shown, answers = zip(*(filled(game, table, random) for table in tables), strict=True)
        photograph(path, shown, [table.title for table in tables], random)
        cells = [cell for each in answers for cell in each]
        path.with_suffix(".json").write_text(json.dumps({"game": game, "cells": cells}))
    for name in ("across", "down", "stacked"):
        path, rows = given.folder / f"card-{name}-seed{given.seed}.jpg", scorecard(random)
        nines = [[row[:11] for row in rows], [[row[0], *row[11:]] for row in rows]]
        tables = {"across": [rows], "down": [list(zip(*rows, strict=True))], "stacked": nines}
        photograph(path, tables[name], ["Heath Links"], random)
        with path.with_suffix(".csv").open("w", newline="") as file:
            csv.writer(file).writerows(rows)


if __name__ == "__main__":
    main()
