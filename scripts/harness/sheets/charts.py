"""Made-up charts in the games' notation, and scorecards, each with its answers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from companion.games import find_game
from companion.games.asg_golf.charts import ROLLS
from companion.golf.prompts import Cell
from scripts.harness.sheets.printing import ringed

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
    """What stands over each line's heading; or, if the rolls run across, over each roll."""
    halved: bool = False
    """Whether the second half of its rolls stands beside the first."""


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
    return Table("Ida Putter", ROLLS, lines, halved=True)


def club() -> Table:
    sides = [("L20", "L15"), ("L10", "L5"), ("0", "L/R5"), ("0", "R5"), ("R10",), ("R15", "R20")]
    columns = {"Flight": ("215", "220", "235"), **dict(zip("123456", sides, strict=True))}
    columns["Roll"] = ("10", "15", "20")
    parts = [(ground, heading) for ground in ("fairway", "rough") for heading in columns]
    lines = [Line(h, "3-wood", f"{ground}-{h.lower()}", columns[h]) for ground, h in parts]
    return Table("3 Wood", LINES, lines, groups=[ground.upper() for ground, _ in parts])


def playchart() -> dict[str, Table]:
    names = ("Woods", "Long Irons", "Short Irons", "Recovery")
    clubs = {name: name.lower().replace(" ", "-") for name in names}
    gains = ("-20", "-15", "-10", "-5", "0", "+5", "+10", "+15")
    distances = [
        Line(name, "distance", row, gains, lambda value: value.replace("-", "–"))
        for name, row in clubs.items()
    ]
    directions = [
        Line(name, "direction", row, ("5", "10", "15", "25"), lambda value: value.lstrip("LR"))
        for name, row in clubs.items()
    ]
    zones = [Line(band, "chips", band, "1230", _zone) for band in ("30-50", "10-30", "0-10")]
    traps = [
        Line("Next to Green", "traps", "next-to-green", "123", str.capitalize),
        Line("Fairway", "traps", "fairway", ("-10", "-20", "0", "+5"), str.capitalize),
    ]

    def putts(table: str) -> list[Line]:
        return [Line(_zone(zone), table, zone, "1223") for zone in "0123"]

    sides = [*["LEFT"] * 5, "", *["RIGHT"] * 5]
    return {
        "distance": Table("DISTANCE", SUMS, distances, False),
        "direction": Table("DIRECTION", SUMS, directions, False, sides),
        "chips": Table("Chip Shots", SUMS, zones, False),
        "traps": Table("Traps", SUMS, traps, False),
        "putts": Table("Putts (Other Putters)", SUMS, putts("putts"), False),
        "putts-blade": Table("Putts (The Blade)", SUMS, putts("putts-blade"), False),
    }


def _zone(zone: str) -> str:
    return ringed(zone.replace("0", "•"))


def _chosen(line: Line, roll: str, random: Random) -> str:
    value = random.choice(line.values)
    if line.table != "direction":
        return value
    return "0" if roll == "7" else "LR"[int(roll) > 7] + value


SHEETS = {
    "woods": (GREEN, [section("Woods", "Wood", range(1, 5), 230)]),
    "long-irons": (GREEN, [section("Long Irons", "Iron", range(2, 6), 180)]),
    "short-irons": (GREEN, [section("Short Irons", "Iron", range(6, 10), 125)]),
    "approach": (GREEN, [approach()]),
    "putting": (GREEN, [putting()]),
    "golfer": (ASG, [golfer()]),
    "club": (ASG, [club()]),
    "playchart": (CHALLENGE, list(playchart().values())),
    "half-playchart": (CHALLENGE, [playchart()[name] for name in ("putts", "putts-blade")]),
}


def filled(game: str, table: Table, random: Random) -> tuple[list[Sequence[str]], list[list[str]]]:
    """The table as printed, and its answers. The rulebook's own cells are kept."""
    printed = find_game(game).charts.printed
    rows, answers = [["Dice", *map(str, table.rolls)]], []
    for line in table.lines:
        cells = [Cell(line.table, line.row, str(roll)) for roll in table.rolls]
        values = [printed.get(cell) or _chosen(line, cell.column, random) for cell in cells]
        rows.append([line.heading, *map(line.show, values)])
        answers += [[*cell, value] for cell, value in zip(cells, values, strict=True)]
    shown = list(zip(*rows, strict=True)) if table.down else rows
    if table.halved:
        heads, half = ["", *shown[0][1:]], len(table.rolls) // 2
        halves = zip(shown[1 : half + 1], shown[half + 1 :], strict=True)
        shown = [heads * 2, *(left + right for left, right in halves)]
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
