"""Times a rounds file whose every card is on a new course, as the courses grow in number.

    python -m benchmarks.imports

It fails if a course costs half as much again in the largest file as in the smallest.
"""

import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.clubhouse.clubhouse import Clubhouse
from companion.clubhouse.rounds_exchange import apply_import
from companion.files.rounds.file import read_rounds
from companion.files.sheets.spreadsheet import read_sheets

SIZES = (300, 900, 3600)
MOST_GROWTH = 1.5
GAME = "challenge-golf"


def seconds(courses: int) -> tuple[float, float]:
    """To import the file, and then to work out the book."""
    lines = ["date,game,course,player,1,2,3,4,5,6,7,8,9"]
    lines += [f"2026-03-01,{GAME},Course {number},Ann{',4' * 9}" for number in range(courses)]
    with TemporaryDirectory() as folder, Clubhouse(Path(folder)) as club:
        start = time.process_time()
        apply_import(club, read_rounds(read_sheets("\n".join(lines).encode(), "a.csv"), "a.csv"))
        imported = time.process_time()
        assert len(club.handicaps.book(GAME, "Ann").entries) == courses
        return imported - start, time.process_time() - imported


def main() -> int:
    seconds(1)  # The first import loads its libraries.
    each = []
    for courses in SIZES:
        importing, opening = seconds(courses)
        print(f"{courses:6,} courses: import {importing:.1f} s, book {opening:.1f} s")
        each.append((importing + opening) / courses)
    return int(each[-1] > MOST_GROWTH * each[0])


if __name__ == "__main__":
    sys.exit(main())
