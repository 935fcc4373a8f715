"""Scores the calibrated reader on varied throws in simulated trays.

    python -m benchmarks.dice_simulated [--throws 10000] [--seed 1] [--each 100] [--spoilt 0.1]

Each tray has its own floor, camera, lamp and dice. The light changes from throw to throw, and some
more pictures are spoilt by a hand, or by a cocked, stacked, missing or extra die.
"""

from __future__ import annotations

import argparse
from collections import Counter, defaultdict

from benchmarks.dice_accuracy import print_table
from scripts.harness.dice.simulated import FAULTS, trials


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--throws", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--each", type=int, default=100, help="throws in each tray")
    parser.add_argument("--spoilt", type=float, default=0.1, help="spoilt pictures for each throw")
    given = parser.parse_args()
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for trial in trials(given.throws, given.seed, given.each, given.spoilt):
        group = "spoilt" if trial.name in FAULTS else "fair"
        for name in (trial.name, "~ all"):
            tallies[f"{group}: {name}"][trial.outcome] += 1
    print_table(dict(sorted(tallies.items())))


if __name__ == "__main__":
    main()
