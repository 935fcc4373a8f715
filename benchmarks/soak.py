"""Round after round in one process and the real window, watching memory, threads and open files.

    python benchmarks/soak.py [--rounds 20] [--players 2] [--holes 18]

Bots play the games in turn, by touch. The camera is opened for every round and released after it.
Where the game throws two pip dice, they come as pictures through the reader; other dice are
virtual. It exits 1 if memory still grows in the second half, when every cache has been filled.
"""

import argparse
import gc
import os
import random
import sys
import tempfile
import threading
from itertools import cycle, islice
from pathlib import Path

from benchmarks.window import render_apart
from companion.games import GAMES
from companion.golf.dice import SUM
from scripts.harness.driver import open_window
from scripts.harness.golfers import golfer_for
from scripts.harness.sitting import NAMES, Sitting

MOST_GROWTH_MEGABYTES = 10


class Soaking(Sitting):
    def throw(self) -> None:
        if self.table.dice == SUM:
            super().throw()
        else:
            self.table.throw_virtually(self.table.token)
            self.stage.refresh()
            self.settle()


def resident_megabytes() -> float:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def play_round(sitting: Sitting, game: str, seed: int, options: argparse.Namespace) -> None:
    golfer = golfer_for(game, random.Random(seed))
    holes = tuple(range(1, options.holes + 1))
    handicaps = getattr(golfer, "handicaps", ())
    sitting.start(NAMES[: options.players], game, handicaps=handicaps, holes=holes)
    while not sitting.view.finished:
        sitting.play_on(golfer)
    sitting.touch("See the result")
    sitting.stage.go_home()
    sitting.wait_for(lambda: sitting.camera.tray.latest_frame() is None)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--players", type=int, default=2, choices=range(1, len(NAMES) + 1))
    parser.add_argument("--holes", type=int, default=18)
    options = parser.parse_args()

    open_window()
    sizes = []
    with tempfile.TemporaryDirectory() as scratch:
        pictures = render_apart(Path(scratch, "pictures"), 101)
        sitting = Soaking(Path(scratch, "data"), pictures)
        sitting.wiring.start()
        for number, game in enumerate(islice(cycle(GAMES), options.rounds), 1):
            play_round(sitting, game, number, options)
            gc.collect()
            sizes.append(resident_megabytes())
            print(
                f"{number:3} {game:17} {sizes[-1]:5.0f} MB, {len(gc.get_objects()):7,} objects,"
                f" {threading.active_count()} threads,"
                f" {len(list(Path('/proc/self/fd').iterdir()))} open files",
                flush=True,
            )
        sitting.close()
    half = len(sizes) // 2
    growth = max(sizes[half:]) - max(sizes[:half] or sizes)
    print(f"The second half's peak is {growth:+.1f} MB on the first half's.")
    return 1 if growth > MOST_GROWTH_MEGABYTES else 0


if __name__ == "__main__":
    sys.exit(main())
