"""Times the caddie before every throw of some holes of each game, in processor time.

    python -m benchmarks.caddie [--holes 9] [--game GAME]

The practice cells are typed into the owner's book, so that look-ups go through SQLite. "Odds" is
the sum alone. "Open" runs from the touch on Caddie to the end of the redraw in a real window, and
"another club" likewise for the next choice. It fails if any time is over 50 ms.
"""

from __future__ import annotations

import argparse
import gc
import random
import sys
import time
from collections import defaultdict
from decimal import Decimal
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from companion.games import GAMES
from companion.golf.facts import Note
from companion.golf.setup import Player, Setup
from companion.table.caddie import Caddie, has_advice
from scripts.harness.golfers import golfer_for
from scripts.harness.sitting import Sitting

MOST_MILLISECONDS = 50
HARDEST_RULES = {"asg-golf": {"rough": "us-open", "wind": "on", "conditions": "on"}}
NOTES: dict[str, dict[str, Note]] = {
    "asg-golf": {"golfer 0": "Mulligan Moon", "wind": "N", "course condition": "hard"}
}

Times = dict[str, list[float]]


def start(sitting: Sitting, game: str, holes: int) -> None:
    from companion.ui.screens.play.screen import PlayScreen

    club = sitting.club
    club.settings.set("caddie", True)
    club.book(game).put_all(GAMES[game].charts.practice)
    setup = Setup(
        game=game,
        course=club.draft(game, True).course,
        players=(Player("Ann", Decimal(2)),),
        holes=tuple(range(1, holes + 1)),
        rules=HARDEST_RULES.get(game, {}),
        notes=NOTES.get(game, {}),
        read_myself=True,
    )
    sitting.open(PlayScreen(sitting.wiring.context, club.new_round(setup)))


def consult(sitting: Sitting, times: Times) -> None:
    started = time.process_time()
    Caddie(sitting.table)
    times["odds"].append(time.process_time() - started)
    sitting.touch("Caddie")
    times["open"].append(sitting.redraw_cpu_times[-1])
    if steps := [name for name in sitting.targets if name.endswith(": next")]:
        sitting.touch(steps[-1])
        times["another club"].append(sitting.redraw_cpu_times[-1])
    sitting.touch("Back")


def measure(game: str, holes: int) -> Times:
    times: Times = defaultdict(list)
    with TemporaryDirectory() as folder:
        sitting = Sitting(Path(folder))
        gc.collect()
        gc.freeze()  # as the app does once it has started
        start(sitting, game, holes)
        golfer = golfer_for(game, random.Random(0))
        while not sitting.view.finished:
            if has_advice(sitting.table):
                consult(sitting, times)
            sitting.play_on(golfer)
        sitting.close()
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--holes", type=int, default=9, choices=range(1, 19), metavar="1-18")
    parser.add_argument("--game", choices=GAMES)
    options = parser.parse_args()
    slowest = 0.0
    print(f"{'':18}{'':14}{'times':>6}{'median':>8}{'95%':>6}{'worst':>7}  (ms)")
    for game in [options.game] if options.game else GAMES:
        for what, seconds in measure(game, options.holes).items():
            times = [1000 * each for each in seconds]
            high = quantiles(times * 2, n=20, method="inclusive")[-1]
            slowest = max(slowest, *times)
            figures = f"{len(times):6}{median(times):8.1f}{high:6.1f}{max(times):7.1f}"
            print(f"{game:18}{what:14}{figures}", flush=True)
    sys.exit(slowest > MOST_MILLISECONDS)


if __name__ == "__main__":
    main()
