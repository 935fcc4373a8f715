"""Random touches, presses and keys in the real window, under a virtual display.

    python benchmarks/monkey.py [--acts 5000] [--seed 0] [--camera none|simulated]

It exits 1 if anything was raised. Clipped text and small targets are listed too.
"""

import argparse
import sys
import tempfile
import traceback
from contextlib import closing
from pathlib import Path

from scripts.harness.driver import open_window
from scripts.harness.monkey import Monkey


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--acts", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--camera", choices=("none", "simulated"), default="none")
    options = parser.parse_args()

    open_window()
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Monkey(Path(folder), options.seed, camera=options.camera)) as monkey,
    ):
        monkey.romp(options.acts)
    for failure, acts in monkey.failures:
        print(f"After {acts}:\n{''.join(traceback.format_exception(failure, limit=-4))}")
    for fault in monkey.layout_faults:
        print(fault)
    print(", ".join(f"{screen} {count}" for screen, count in monkey.visits.most_common()))
    print(
        f"{options.acts} acts on {len(monkey.visits)} kinds of screen:"
        f" {len(monkey.failures)} failures, {len(monkey.layout_faults)} faults of layout."
    )
    return 1 if monkey.failures else 0


if __name__ == "__main__":
    sys.exit(main())
