"""Draws made-up sheets and scorecards, with their answers, for `benchmarks.photographs` to score.

    python -m benchmarks.photographs_drawn FOLDER [--seed N...] [--fonts FOLDER] [--only KIND...]

Each seed gives other values, typefaces, rules and light.
"""

from __future__ import annotations

import argparse
import csv
import json
from collections.abc import Sequence
from pathlib import Path
from random import Random

from scripts.harness.sheets import FONTS, Camera, Style, as_jpeg, draw_sheet
from scripts.harness.sheets.charts import SHEETS, filled, scorecard

CARDS = ("card-across", "card-down", "card-stacked")
_BANDS = ((205, 222, 190), (240, 200, 90), (235, 170, 150), (170, 190, 205))


def photograph(
    tables: Sequence, titles: Sequence[str], fonts: Sequence[Path], random: Random
) -> bytes:
    ruled, band = random.random() < 0.5, random.choice(_BANDS)
    style = Style(
        random.choice(fonts),
        level_rules=ruled,
        upright_rules=ruled,
        bands=random.choice(((None, band), (band, None))),
        row_height=random.uniform(1.5, 1.9),
        padding=random.uniform(0.45, 1),
        abreast=len(tables) == 2 and random.random() < 0.7,
        drop=random.choice((0, 0, 0.5)),
    )
    camera = Camera(
        2400,
        turn=random.choice((0, 0, 0, 90)),
        tilt=random.uniform(0.02, 0.07),
        bend=random.uniform(0.002, 0.01),
        shadow=random.uniform(0.15, 0.5),
        blur=random.uniform(0.7, 1.5),
        glare=random.uniform(0, 0.6),
    )
    return as_jpeg(draw_sheet(tables, titles, random.randrange(10**6), style, camera))


def draw(kind: str, path: Path, fonts: Sequence[Path], random: Random) -> None:
    if kind in SHEETS:
        game, tables = SHEETS[kind]
        shown, answers = zip(*(filled(game, table, random) for table in tables), strict=True)
        path.write_bytes(photograph(shown, [table.title for table in tables], fonts, random))
        cells = [cell for each in answers for cell in each]
        path.with_suffix(".json").write_text(json.dumps({"game": game, "cells": cells}))
        return
    rows = scorecard(random)
    nines = [[row[:11] for row in rows], [[row[0], *row[11:]] for row in rows]]
    layouts = dict(zip(CARDS, ([rows], [list(zip(*rows, strict=True))], nines), strict=True))
    path.write_bytes(photograph(layouts[kind], ["Heath Links"], fonts, random))
    with path.with_suffix(".csv").open("w", newline="") as file:
        csv.writer(file).writerows(rows)


def main() -> None:
    kinds = [*SHEETS, *CARDS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", nargs="+", type=int, default=[0])
    parser.add_argument("--fonts", type=Path, help="draw with the typefaces in this folder")
    parser.add_argument("--only", nargs="+", choices=kinds, default=kinds, metavar="KIND")
    given = parser.parse_args()
    fonts = sorted(given.fonts.rglob("*.[ot]tf")) if given.fonts else FONTS
    given.folder.mkdir(parents=True, exist_ok=True)
    for name, kind in ((f"{kind}-seed{n}", kind) for n in given.seed for kind in given.only):
        draw(kind, given.folder / f"{name}.jpg", fonts, Random(name))


if __name__ == "__main__":
    main()
