"""Times the handicap book as it grows: one player holds every round, which is the worst case.

    python -m benchmarks.book [--screen]

Times are the best of five, in processor time. It fails if a book of 1,000 rounds takes over
100 ms to open, or if a round costs half as much again at 10,000.
"""

from __future__ import annotations

import argparse
import random
import sys
import time
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.clubhouse.clubhouse import Clubhouse
from companion.clubhouse.rounds_exchange import apply_import, cards_to_export
from companion.files.rounds.file import read_rounds, write_rounds
from companion.files.sheets.spreadsheet import read_sheets
from companion.games import find_game
from companion.golf.setup import ALL_HOLES

SIZES = (1_000, 10_000)
MOST_MILLISECONDS, MOST_GROWTH = 100, 1.5
PLAYER = "Ann"
PARS = (4, 5, 4, 4, 3, 5, 3, 4, 4) * 2


def shoebox(game: str, rounds: int) -> bytes:
    chance, holes = random.Random(0), list(map(str, ALL_HOLES))
    lines = [["date", "game", "course", "player", *holes, "pars", "indexes"]]
    for number in range(rounds):
        day = date(1990, 1, 1) + timedelta(days=number)
        strokes = [str(par + chance.choice((-1, 0, 0, 1, 1, 2, 4))) for par in PARS]
        course = [" ".join(map(str, PARS)), " ".join(holes)]
        lines.append([str(day), game, "Bench", PLAYER, *strokes, *course])
    return "\n".join(map(",".join, lines)).encode()


def milliseconds(job: Callable[[], object], tries: int = 5) -> float:
    def once() -> float:
        start = time.process_time()
        job()
        return (time.process_time() - start) * 1000

    return min(once() for _ in range(tries))


def time_screen(folder: Path, game: str) -> float:
    """From opening the player's page to its being drawn, in a real window."""
    from scripts.harness.sitting import Sitting

    sitting = Sitting(folder)
    from companion.ui.screens.handicaps.player_book import PlayerBook

    def show() -> None:
        sitting.open(PlayerBook(sitting.wiring.context, find_game(game), PLAYER))

    taken = milliseconds(show)
    sitting.close()
    return taken


def measure(game: str, rounds: int, screen: bool) -> dict[str, float]:
    content = shoebox(game, rounds)
    with TemporaryDirectory() as folder, Clubhouse(Path(folder)) as club:

        def take_in() -> None:
            apply_import(club, read_rounds(read_sheets(content, "cards.csv"), "cards.csv"))

        times = {"import": milliseconds(take_in, tries=1)}
        assert len(club.handicaps.book(game, PLAYER).entries) == rounds
        times["book"] = milliseconds(lambda: club.handicaps.book(game, PLAYER))
        times["statistics"] = milliseconds(lambda: club.statistics(game, PLAYER))
        times["export"] = milliseconds(lambda: write_rounds("a.csv", *cards_to_export(club)), 1)
        if screen:
            times["screen"] = time_screen(Path(folder), game)
        return times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--screen", action="store_true", help="also draw the page, under Xvfb")
    screen, missed = parser.parse_args().screen, False
    for game in ("challenge-golf", "golfprofi"):
        small, large = (measure(game, rounds, screen) for rounds in SIZES)
        print(f"{game:16}{SIZES[0]:>12,}{SIZES[1]:>12,}   a round")
        for job, taken in small.items():
            growth = (large[job] / SIZES[1]) / (taken / SIZES[0])
            print(f"  {job:14}{taken:9.0f} ms{large[job]:9.0f} ms{growth:9.2f}x")
            if job in ("book", "screen"):
                missed |= taken > MOST_MILLISECONDS or growth > MOST_GROWTH
    print("A target was missed." if missed else "The targets were met.")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
