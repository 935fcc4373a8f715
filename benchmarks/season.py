"""Times opening a season of 40 tournaments, each of 150 computer golfers over four rounds.

    python -m benchmarks.season

Each try is a new process, which opens the data and works out the order of merit. Times are the
median of five, in processor time, without Python's imports. It fails above 200 ms.
"""

import json
import statistics
import subprocess
import sys
import time
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.clubhouse.clubhouse import Clubhouse
from companion.scoring.seasons.terms import SeasonTerms
from companion.scoring.tournaments.averages import TourGolfer
from companion.scoring.tournaments.event import MOST_ROUNDS, Terms

GAME, EVENTS, GOLFERS, PAID = "challenge-golf", 40, 150, 70
MOST_MILLISECONDS, TRIES = 200, 5


def play_season(folder: Path) -> None:
    field = [
        TourGolfer(f"Golfer {number}", average=69 + Decimal(number) / 40)
        for number in range(GOLFERS)
    ]
    prizes = tuple(Decimal(1_800_000 // place) for place in range(1, PAID + 1))
    with Clubhouse(folder) as club:
        season = club.seasons.create(
            SeasonTerms(name="Tour", game=GAME, awards=prizes, currency="$", best=25)
        )
        setup = club.tournaments.draft(GAME)
        for number in range(EVENTS):
            terms = Terms(name=f"Open {number + 1}", setup=setup, rounds=MOST_ROUNDS)
            tournament = club.tournaments.create(terms, field, seed=number)
            club.seasons.add_tournament(season, tournament)
            club.tournaments.computer.simulate(tournament)


def open_once(folder: Path) -> dict[str, float]:
    start = time.process_time()
    with Clubhouse(folder) as club:
        opened = time.process_time()
        seasons = club.seasons
        imported = time.process_time()
        standings = seasons.standings(seasons.every()[0].id)
        done = time.process_time()
        honours = seasons.honours()
        listed = time.process_time()
    assert [line.events for line in standings.lines] == [EVENTS] * GOLFERS
    assert len(honours) == EVENTS
    seconds = {
        "open the data": opened - start,
        "the order of merit": done - imported,
        "both": opened - start + done - imported,
        "import the seasons' code": imported - opened,
        "the honours board": listed - done,
    }
    return {job: taken * 1000 for job, taken in seconds.items()}


def main() -> int:
    if sys.argv[1:]:
        print(json.dumps(open_once(Path(sys.argv[1]))))
        return 0
    with TemporaryDirectory() as folder:
        play_season(Path(folder))
        command = [sys.executable, "-m", "benchmarks.season", folder]
        tries = [json.loads(subprocess.check_output(command)) for _ in range(TRIES)]
    times = {job: statistics.median(one[job] for one in tries) for job in tries[0]}
    for job, taken in times.items():
        print(f"{job:28}{taken:6.0f} ms")
    missed = times["both"] > MOST_MILLISECONDS
    print("The target was missed." if missed else "The target was met.")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
