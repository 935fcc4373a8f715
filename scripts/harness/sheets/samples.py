"""Made-up sheets of many kinds, chosen by a seed."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from scripts.harness.sheets.camera import Camera
from scripts.harness.sheets.drawing import DrawnSheet, photograph_sheet
from scripts.harness.sheets.printing import FONTS, Style, Table, ringed

_PALE = ((205, 222, 190), (240, 200, 90), (235, 170, 150), (170, 190, 205), (215, 215, 215))
_TEES = ((25, 60, 40), (235, 205, 60), (30, 50, 140), None, (185, 40, 40), None, (190, 215, 170))


class Sample(NamedTuple):
    kind: str
    tables: list[Table]
    style: Style
    camera: Camera
    sheet: DrawnSheet


def clubs(random: Random) -> list[Table]:
    def carry() -> str:
        return f"{random.randrange(90, 290, 5)}{random.choice('LRAMP')}"

    def loss() -> str:
        return random.choice(["", "", "(T)", "–", *(f"−{n}" for n in range(5, 40, 10))])

    heads = ["# On\nDice", "#1\nWood", "#3\nWood", "Wedge", "Light\nRough", "Deep\nRough"]
    rolls = range(10, random.choice((25, 40)))
    return [[heads, *([str(r), carry(), carry(), carry(), loss(), loss()] for r in rolls)]]


def putts(random: Random) -> list[Table]:
    marks = ["•", "•", "VSP", "1", "2", "8", "0", "6"]
    rows = ([str(roll), *random.choices(marks, k=4)] for roll in range(10, 30))
    return [[["Dice", "Zone 1", "Zone 2", "Zone 3", "VSP"], *rows]]


def several(random: Random) -> list[Table]:
    heads = ["Dice", *map(str, range(2, 9))]
    signed = ["0", *(f"{sign}{n}" for sign in "+-" for n in (5, 10, 15, 30))]
    zones = [ringed(zone) for zone in "•123"]
    names = ("Woods", "Long Irons", "Short Irons", "Recovery")
    sides = ["", *["LEFT"] * 3, "", *["RIGHT"] * 3]
    return [
        [heads, *([name, *random.choices(signed, k=7)] for name in names)],
        [sides, heads, *([n, *random.choices(["5", "10", "25"], k=7)] for n in names)],
        [heads, *([reach, *random.choices(zones, k=7)] for reach in ("30-50", "10-30", "0-10"))],
    ]


def two_blocks(random: Random) -> list[Table]:
    def results() -> list[str]:
        endings = random.choices(["", "", "", "", "t", "p", "m", "d", "s"], k=2)
        return [f"{random.randint(1, 24)}{ending}" for ending in endings]

    rolls = [f"{tens}{units}" for tens in "123456" for units in "123456"]
    rows = ([a, *results(), b, *results()] for a, b in zip(rolls[:18], rolls[18:], strict=True))
    return [[["", "W", "P"] * 2, *rows]]


def scorecard(random: Random) -> list[Table]:
    holes = random.choice((9, 18))
    rows = [["Hole", *map(str, range(1, holes + 1)), "Total"]]
    for tee in ("Gold", "Blue", "White", "Red"):
        lengths = [random.randint(95, 590) for _ in range(holes)]
        rows.append([tee, *map(str, lengths), str(sum(lengths))])
    pars = random.choices((3, 4, 4, 5), k=holes)
    rows.append(["Par", *map(str, pars), str(sum(pars))])
    return [[*rows, ["Index", *map(str, random.sample(range(1, 19), holes)), ""]]]


KINDS = (clubs, putts, several, two_blocks, scorecard)


def sample(seed: int, fonts: Sequence[Path] = FONTS) -> Sample:
    random = Random(seed)
    kind = KINDS[seed % len(KINDS)]
    tables = kind(random)
    level_rules, upright_rules = random.choice(((1, 1), (1, 1), (1, 0), (0, 1), (0, 0)))
    bands = random.choice(((), (None, random.choice(_PALE)), (random.choice(_PALE), None)))
    style = Style(
        font=random.choice(fonts),
        level_rules=bool(level_rules),
        upright_rules=bool(upright_rules),
        bands=_TEES if kind is scorecard else bands,
        row_height=random.uniform(1.5 if kind is several else 1.25, 2.1),
        padding=random.uniform(0.25 if upright_rules else 0.45, 1),
        flush_left=random.random() < 0.2,
        abreast=kind is several and random.random() < 0.2,
    )
    camera = Camera(
        longest_side=3000 if style.abreast else random.choice((1500, 2000, 2600)),
        turn=random.choice((0, 0, 0, 12, 90, 180, 270)),
        tilt=random.uniform(0.01, 0.08),
        bend=random.uniform(0, 0.012),
        shadow=random.uniform(0.1, 0.55),
        blur=random.uniform(0.6, 1.6),
        noise=random.uniform(2, 6),
    )
    titles = [f"PRACTICE CHART {letter}" for letter in "ABC"[: len(tables)]]
    sheet = photograph_sheet(tables, titles, seed, style, camera)
    return Sample(kind.__name__, tables, style, camera, sheet)
