"""Times 150 computer golfers over four rounds, and compares their scores with their averages.

    python -m benchmarks.tour [--seed N]

The time is that of the whole `tournament simulate` command, in a new process. One golfer's four
rounds are too few to judge by, so the field's mean is compared for one tournament, and each
golfer's own mean over many. It fails above 5 s, or if either is out by more than half a stroke.
"""

import argparse
import os
import resource
import statistics
import subprocess
import sys
import time
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.clubhouse.clubhouse import Clubhouse
from companion.scoring.tournaments.averages import TourGolfer
from companion.scoring.tournaments.event import MOST_ROUNDS, Terms

GAME, GOLFERS, EVENTS = "challenge-golf", 150, 200
MOST_SECONDS, MOST_STROKES_OUT = 5, 0.5
AVERAGES = [68 + Decimal(number) / 15 for number in range(GOLFERS)]


def begin(club: Clubhouse, seed: int) -> int:
    field = [TourGolfer(f"Golfer {n}", average=round(each, 2)) for n, each in enumerate(AVERAGES)]
    terms = Terms(name="Open", setup=club.tournaments.draft(GAME), rounds=MOST_ROUNDS)
    return club.tournaments.create(terms, field, seed)


def over_average(club: Clubhouse, tournament: int) -> list[list[float]]:
    """For each golfer and round, read back from the stored cards."""
    days = range(1, MOST_ROUNDS + 1)
    return [
        [sum(golfer.cards[day].strokes) - float(average) for day in days]
        for golfer, average in zip(
            club.tournaments.event(tournament).golfers, AVERAGES, strict=True
        )
    ]


def time_command(folder: Path) -> tuple[float, float]:
    """By the clock, and in processor time."""
    command = [sys.executable, "-m", "companion", "tournament", "simulate"]
    environment = os.environ | {"GOLF_COMPANION_DATA": str(folder)}
    start = time.perf_counter()
    subprocess.run(command, env=environment, check=True, stdout=subprocess.DEVNULL)
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.perf_counter() - start, used.ru_utime + used.ru_stime


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="of the first tournament")
    seed = parser.parse_args().seed
    with TemporaryDirectory() as folder, Clubhouse(Path(folder)) as club:
        events = [begin(club, seed)]
        waited, worked = time_command(Path(folder))
        for later in range(1, EVENTS):
            events.append(begin(club, seed + later))
            club.tournaments.computer.simulate(events[-1])
        played = [over_average(club, event) for event in events]
    fields = [abs(statistics.fmean(over for one in event for over in one)) for event in played]
    careers = [[over for event in played for over in event[golfer]] for golfer in range(GOLFERS)]
    worst_golfer = max(abs(statistics.fmean(career)) for career in careers)
    in_four = statistics.fmean(abs(statistics.fmean(one)) for event in played for one in event)
    spreads = [statistics.stdev(career) for career in careers]
    print(f"The command took {waited:.2f} s, and {worked:.2f} s of processor time.")
    print("Strokes a round between scores and averages:")
    print(f"  the field, in the timed tournament   {fields[0]:.2f}")
    print(f"  the field, in the worst of {EVENTS}       {max(fields):.2f}")
    print(f"  the worst golfer, over {EVENTS * MOST_ROUNDS} rounds    {worst_golfer:.2f}")
    print(f"  a golfer over four rounds, as a mean {in_four:.2f}")
    print(
        f"A golfer's rounds have a standard deviation of {min(spreads):.1f} to {max(spreads):.1f}."
    )
    missed = worked > MOST_SECONDS or max(*fields, worst_golfer) > MOST_STROKES_OUT
    print("A target was missed." if missed else "The targets were met.")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
