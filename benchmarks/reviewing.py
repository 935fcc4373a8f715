"""The app's memory and redraw time while a photograph is read, reviewed and kept between rounds.

    python -m benchmarks.reviewing GAME PICTURE

Two rounds of Challenge Golf are played through the dice reader, as in `benchmarks.window`.
"""

import argparse
import gc
import resource
import statistics
import tempfile
from pathlib import Path

from benchmarks.window import PICTURES, play_round, render_apart
from companion.clubhouse.uploads import Upload
from scripts.harness.driver import open_window
from scripts.harness.sitting import Sitting

PATIENCE = 900


def report(sitting: Sitting, when: str) -> None:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    redraw = 1000 * statistics.median(sitting.redraw_cpu_times)
    print(f"{when}: peak {peak:.0f} MB, median redraw {redraw:.0f} ms of processor time")
    sitting.redraw_cpu_times.clear()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game")
    parser.add_argument("picture", type=Path)
    options = parser.parse_args()
    open_window()
    with tempfile.TemporaryDirectory() as scratch:
        sitting = Sitting(Path(scratch, "data"), render_apart(Path(scratch, "throws"), PICTURES))
        gc.collect()
        gc.freeze()
        jobs = sitting.wiring.context.pictures
        with options.picture.open("rb") as content:
            jobs.inbox.add(Upload("photograph", "sheet", b"", options.game), content)
        play_round(sitting, "challenge-golf", 1, 0)
        report(sitting, "A round while it is read")
        sitting.wait_for(lambda: jobs.items[0].state != "unread", PATIENCE)
        sitting.touch("Phones", "Look at it")
        while "Accept" not in sitting.targets:
            sitting.touch(sitting.focused)
        sitting.touch(*["Down", "Right", "Whole sheet", "Show values"] * 5, "Accept")
        sitting.wait_for(lambda: not jobs.items, PATIENCE)
        report(sitting, "The review")
        sitting.stage.go_home()
        play_round(sitting, "challenge-golf", 1, 1)
        report(sitting, "Another round")
        sitting.close()


if __name__ == "__main__":
    main()
