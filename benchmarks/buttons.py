"""Presses a stroke, for a player who has only previous, next, OK and undo.

    python -m benchmarks.buttons [--game GAME] [--rounds N] [--players N] [--seed N]

A bot from `scripts/harness/golfers` plays the practice set in the real window, under a virtual
display, and every wrong default costs the presses that change it. Each throw is read at once.
"""

import argparse
import random
import statistics
import tempfile
from contextlib import closing
from pathlib import Path

from companion.games import GAMES
from scripts.harness.driver import open_window
from scripts.harness.effort import play_round
from scripts.harness.golfers.golfprofi import Golfer
from scripts.harness.pressing import ButtonSitting, without_pixels
from scripts.harness.sitting import NAMES

BUDGET = 4
GOLFPROFI_HABITS = {"gives_values": "with every throw read", "names_die": "naming each die"}
"""Other ways to play than giving the lie alone. They are reported beside the budget."""


def measure_game(game: str, options: argparse.Namespace, folder: Path, habit: str = "") -> float:
    presses = []
    with closing(ButtonSitting(folder / f"{game}{habit}", seed=options.seed)) as sitting:
        for seed in range(options.seed, options.seed + options.rounds):
            golfer = Golfer(random.Random(seed), **{habit: True}) if habit else None
            turns = play_round(sitting, game, options.players, seed, golfer)
            presses += [count for count, _ in turns]
    mean, high = statistics.mean(presses), statistics.quantiles(presses, n=20)[-1]
    title = f"{GAMES[game].title} {GOLFPROFI_HABITS.get(habit, '')}".strip()
    print(
        f"{title}: {len(presses)} strokes, mean {mean:.2f} presses, 95th percentile {high:.0f}",
        flush=True,
    )
    return mean


def measure_long_iron(folder: Path) -> None:
    """On Challenge Golf's first tee, with the golfer who has the longest strip."""
    with closing(ButtonSitting(folder / "long iron")) as sitting:
        sitting.start(NAMES[:1])
        sitting.choose("Boomer")
        while sitting.view.up is None:
            sitting.throw()
        for start in ("Wood 280", "Wood 250"):
            sitting.choose(start)
            before = sitting.presses
            sitting.choose("Long iron 170")
            assert sitting.view.standing[-1].label == "Long iron 170"
            print(f"Long iron 170, from {start}: {sitting.presses - before} presses")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", choices=list(GAMES), help="all games if left out")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--players", type=int, default=4, choices=range(1, len(NAMES) + 1))
    parser.add_argument("--seed", type=int, default=0, help="that of the first round")
    options = parser.parse_args()

    with without_pixels(open_window()), tempfile.TemporaryDirectory() as scratch:
        measure_long_iron(Path(scratch))
        games = [options.game] if options.game else GAMES
        means = [measure_game(game, options, Path(scratch)) for game in games]
        if "golfprofi" in games:
            for habit in GOLFPROFI_HABITS:
                measure_game("golfprofi", options, Path(scratch), habit)
    if max(means) > BUDGET:
        raise SystemExit(f"Over the budget of {BUDGET} presses a stroke.")


if __name__ == "__main__":
    main()
