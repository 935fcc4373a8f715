"""Scores the print reader on sheets of our own drawing, with no help and no legal values.

python -m benchmarks.print_drawn [--seeds FIRST END] [--fonts FOLDER] [--misses]
"""

from __future__ import annotations

import argparse
import time
from collections import Counter
from pathlib import Path

from benchmarks.print_real import summary
from hardware.vision.print.page import PrintedPage, PrintError
from hardware.vision.print.reader import load_sheet, read_page
from scripts.harness.sheets import FONTS, as_jpeg
from scripts.harness.sheets.samples import sample
from scripts.harness.sheets.scoring import judge


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", nargs=2, type=int, default=(1000, 1040))
    parser.add_argument("--fonts", type=Path, help="draw with the typefaces in this folder")
    parser.add_argument("--misses", action="store_true", help="list each wrong or unsure cell")
    given = parser.parse_args()
    fonts = sorted(given.fonts.rglob("*.[ot]tf")) if given.fonts else FONTS
    total: Counter[str] = Counter()
    for seed in range(*given.seeds):
        drawn = sample(seed, fonts)
        picture = load_sheet(as_jpeg(drawn.sheet.picture), drawn.kind)
        started = time.process_time()
        try:
            page = read_page(picture)
        except PrintError:
            page = PrintedPage((0, 0), ())
        seconds = time.process_time() - started
        cells = list(judge(page, drawn.tables))
        tally = Counter(cell.outcome for cell in cells)
        total += tally
        whole = "" if all(cell.read for cell in cells) else "NOT FOUND WHOLE"
        line = summary(f"{seed} {drawn.kind}", tally)
        print(f"{line}  {seconds:4.1f} s {drawn.style.font.stem} {whole}", flush=True)
        for outcome, text, read in cells:
            if given.misses and read and outcome != "right":
                print(f"    {outcome} {text!r} as {[look[0] for look in read.looks]}")
    print(summary("all", total))


if __name__ == "__main__":
    main()
