"""Times opening a season of 40 tournaments, each of 150 computer golfers over four rounds.

    python -m benchmarks.season [--screen]

Each try is a new process, which makes one change and then opens the season for the first time.
Times are the median of five, in processor time. It fails above 200 ms, except after a change to the
course, when every tournament has to be worked out again. Loading the screens' code has no target.
"""

import argparse
import json
import shutil
import statistics
import subprocess
import sys
import time
from contextlib import closing
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.charts.tables import COURSE, sheet_id
from companion.clubhouse.clubhouse import Clubhouse
from companion.golf.prompts import Cell
from companion.scoring.seasons.terms import SeasonTerms
from companion.scoring.tournaments.averages import TourGolfer
from companion.scoring.tournaments.event import MOST_ROUNDS, Terms

GAME, EVENTS, GOLFERS, PAID = "challenge-golf", 40, 150, 70
MOST_MILLISECONDS, TRIES = 200, 5
IMPORTS = "Competitions, with its imports"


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


def as_it_is(club: Clubhouse) -> None:
    """Every tournament's result is stored."""


def change_one(club: Clubhouse) -> None:
    club.tournaments.set_net(club.tournaments.every()[0].id, True)


def change_the_course(club: Clubhouse) -> None:
    course = club.tournaments.every()[0].terms.setup.course
    club.book(GAME).put(Cell(sheet_id(COURSE, course), "par", "1"), "5")


CHANGES = {
    "nothing": as_it_is,
    "one tournament": change_one,
    "a par of every event's course": change_the_course,
}


def open_in_python(folder: Path, change: str) -> dict[str, float]:
    start = time.process_time()
    with Clubhouse(folder) as club:
        opening = time.process_time() - start
        seasons = club.seasons
        CHANGES[change](club)
        start = time.process_time()
        standings = seasons.standings(seasons.every()[0].id)
        taken = time.process_time() - start
    assert [line.events for line in standings.lines] == [EVENTS] * GOLFERS
    return {"the data and the standings": opening + taken}


def open_on_screen(folder: Path, change: str) -> dict[str, float]:
    """From lifting the finger to the page's being drawn."""
    from scripts.harness.sitting import Sitting

    with closing(Sitting(folder)) as app:
        CHANGES[change](app.club)
        app.touch("Competitions", "Seasons", "Tour")
        assert app.shows(f"after {EVENTS} events")
        app.touch("Next page")
        steps = (IMPORTS, "the list", "the season", "a page turned")
        return dict(zip(steps, app.redraw_cpu_times, strict=True))


WAYS = {"python": open_in_python, "screen": open_on_screen}


def median_milliseconds(played: Path, way: str, change: str) -> dict[str, float]:
    tries = []
    for _ in range(TRIES):
        with TemporaryDirectory() as scratch:
            folder = shutil.copytree(played, Path(scratch, "data"))
            command = [sys.executable, "-m", "benchmarks.season", "--once", folder, way, change]
            tries.append(json.loads(subprocess.check_output(command)))
    return {job: 1000 * statistics.median(one[job] for one in tries) for job in tries[0]}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--screen", action="store_true", help="also touch and draw, under Xvfb")
    parser.add_argument("--once", nargs=3, help=argparse.SUPPRESS)
    options, missed = parser.parse_args(), False
    if options.once:
        folder, way, change = options.once
        print(json.dumps(WAYS[way](Path(folder), change)))
        return 0
    with TemporaryDirectory() as folder:
        play_season(Path(folder))
        for change, make in CHANGES.items():
            print(f"The first opening after changing {change}")
            for way in list(WAYS)[: 1 + options.screen]:
                for job, taken in median_milliseconds(Path(folder), way, change).items():
                    print(f"  {job:32}{taken:6.0f} ms", flush=True)
                    has_target = make is not change_the_course and job != IMPORTS
                    missed |= has_target and taken > MOST_MILLISECONDS
    print("The target was missed." if missed else "The target was met.")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
