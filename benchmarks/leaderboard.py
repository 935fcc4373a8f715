"""Times the leaderboard of 160 golfers over four rounds with no cut, among many other rounds.

    python -m benchmarks.leaderboard [--screen]

Times are the best of five, in processor time, and nothing is remembered from one to the next. It
fails if the leaderboard takes over 100 ms with 1,000 rounds stored, or ten times as long with
10,000.
"""

from __future__ import annotations

import argparse
import random
import sys
from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from msgspec import structs

from benchmarks.book import MOST_MILLISECONDS, SIZES, milliseconds
from companion.clubhouse.clubhouse import Clubhouse
from companion.golf.facts import HoleBegun, Scored
from companion.golf.journal import Entry, Source, Step
from companion.golf.setup import HOLES, Player, Setup
from companion.scoring.tournaments import cards
from companion.scoring.tournaments.event import MOST_GOLFERS, MOST_ROUNDS, Terms
from companion.store.tournaments import Start

GAME = "challenge-golf"
EVENTS: dict[str, dict[str, Any]] = {
    "gross, ties stand": {"ties": "stand"},
    "net, countback": {"net": True, "ties": "countback"},
    "net Stableford, countback": {"format": "stableford", "net": True, "ties": "countback"},
}


def store_round(club: Clubhouse, setup: Setup, chance: random.Random) -> int:
    """A finished card in one step, since playing thousands of rounds would take too long."""
    setup, balls = club.prepared(setup), tuple(range(len(setup.players)))
    facts: list[HoleBegun | Scored] = []
    for hole, known in enumerate(setup.card, start=1):
        facts.append(HoleBegun(hole, balls))
        for ball in balls:
            over = chance.choice((-1, 0, 0, 0, 0, 1, 1, 2))
            facts.append(Scored(hole, ball, (known.par or 4) + over))
    entry = Entry("start", HOLES, Source.BOOK, facts=tuple(facts), ends_turn=True)
    round_id = club.rounds.create(setup, date(2026, 3, 1), Step("", 0, (entry,)))
    club.rounds.note_progress(round_id, HOLES, finished=True)
    return round_id


def store_event(club: Clubhouse, terms: Terms, field: Sequence[Player], days: int) -> int:
    chance, tournament = random.Random(0), club.tournaments.create(terms, field)
    for _ in range(days):
        for group in club.tournaments.get(tournament).to_begin:
            players = tuple(Player(golfer.name, golfer.handicap) for golfer in group.golfers)
            setup = structs.replace(terms.setup, players=players, ties="stand")
            round_id = store_round(club, setup, chance)
            for seat, golfer in enumerate(group.golfers):
                start = Start(tournament, golfer.number, group.day, round_id, seat)
                club.tournaments.stored.add_start(start)
    return tournament


def forget() -> None:
    for function in vars(cards).values():
        if hasattr(function, "cache_clear"):
            function.cache_clear()


def time_screens(folder: Path, events: dict[str, int]) -> dict[str, float]:
    """From opening the leaderboard to its being drawn, in a real window."""
    from scripts.harness.sitting import Sitting

    sitting = Sitting(folder)
    from companion.ui.screens.tournaments.leaderboard import LeaderboardScreen

    def show(tournament: int) -> None:
        forget()
        sitting.stage.open(LeaderboardScreen(sitting.wiring.context, tournament))
        sitting.frame()

    times = {f"{name}, drawn": milliseconds(partial(show, one)) for name, one in events.items()}
    sitting.close()
    return times


def measure(rounds: int, screen: bool) -> dict[str, float]:
    field = [Player(f"Golfer {number}", Decimal(number % 37)) for number in range(MOST_GOLFERS)]
    with TemporaryDirectory() as folder, Clubhouse(Path(folder)) as club:
        setup, events = club.tournaments.draft(GAME, practice=True), {}
        with club.database.transaction():
            for name, options in EVENTS.items():
                terms = Terms(
                    name=name, setup=structs.replace(setup, **options), rounds=MOST_ROUNDS
                )
                events[name] = store_event(club, terms, field, MOST_ROUNDS)
            chance, friendly = random.Random(1), structs.replace(setup, players=tuple(field[:2]))
            for _ in range(rounds - len(club.rounds.finished_ids())):
                store_round(club, friendly, chance)

        def open_afresh(tournament: int) -> None:
            forget()
            assert club.tournaments.get(tournament).leaderboard.finished

        times = {name: milliseconds(partial(open_afresh, one)) for name, one in events.items()}
        return times | (time_screens(Path(folder), events) if screen else {})


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--screen", action="store_true", help="also draw the page, under Xvfb")
    screen, missed = parser.parse_args().screen, False
    small, large = (measure(rounds, screen) for rounds in SIZES)
    print(f"{'Rounds stored':34}{SIZES[0]:>12,}{SIZES[1]:>12,}")
    for job, taken in small.items():
        print(f"  {job:32}{taken:9.0f} ms{large[job]:9.0f} ms")
        missed |= taken > MOST_MILLISECONDS or large[job] / taken > SIZES[1] / SIZES[0]
    print("A target was missed." if missed else "The targets were met.")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
