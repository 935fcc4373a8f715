"""Times the statistics at 1,000 rounds, and tries the test of the dice on simulated throws.

    python -m benchmarks.performances

One player holds every round, which is the worst case. The rounds are copies of five that a bot
played, and times are the best of five, in processor time.
"""

import random
from collections import Counter
from datetime import date, timedelta
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.book import milliseconds
from companion.clubhouse.clubhouse import Clubhouse
from companion.golf.dice import BLACK_DIE, SUM, THREE_COLOUR, Scheme
from companion.golf.journal import Source, Step
from companion.golf.setup import Player
from companion.round.throws import Thrown, count_throws
from companion.scoring.dice import Verdict, fairness_of, luck_of
from scripts.harness.real_rounds import copy_practice_charts, play_real_round
from scripts.harness.seasons import GAME, new_season

ROUNDS, PLAYED, EVENINGS = 1_000, 5, 40
FAIR_PAGES, LOADED_PAGES = 4_000, 400
LOAD = 0.1
"""The share of the first die's throws that are forced onto its last face: a six comes 1 in 4."""


def time_reading(club: Clubhouse) -> None:
    course, chance = copy_practice_charts(club, GAME), random.Random(0)
    ann = (Player("Ann", Decimal(12)),)
    tables = [play_real_round(club, GAME, course, chance, players=ann) for _ in range(PLAYED)]
    print(f"Digest one round: {milliseconds(lambda: club.digester.keep(1)):.0f} ms")
    days = [date(2000, 1, 1) + timedelta(days=number) for number in range(ROUNDS - PLAYED)]
    with club.database.transaction():
        for day in days:
            play = chance.choice(tables).play
            copy = club.rounds.create(play.state.setup, day, Step("", 0, tuple(play.entries)))
            club.rounds.note_progress(copy, play.state.hole, finished=True)
    season, figures = new_season(club), club.performances
    for day in days[:EVENINGS]:
        club.seasons.add_evening(season, day)
    print(
        f"A player, with no digests: {milliseconds(lambda: figures.player(GAME, 'Ann'), 1):.0f} ms"
    )
    club.digester.keep(ROUNDS)
    assert figures.player(GAME, "Ann").total.rounds == ROUNDS
    jobs = {
        "A player, by hole": lambda: figures.player(GAME, "Ann"),
        "A player, by season": lambda: figures.by_season(GAME, "Ann"),
        "Everyone": lambda: figures.everyone(GAME),
        "The dice": lambda: figures.dice(GAME),
    }
    for name, job in jobs.items():
        print(f"{name}: {milliseconds(job):.0f} ms")


def alarms(scheme: Scheme, source: Source, throws: int, load: float, pages: int) -> str:
    chance, found = random.Random(throws), Counter[str]()

    def thrown(player: int) -> Thrown:
        first, *others = (chance.choice(die.faces) for die in scheme.dice)
        first = scheme.dice[0].faces[-1] if chance.random() < load else first
        return Thrown(scheme, (first, *others), source, player)

    for _ in range(pages):
        dice = count_throws(thrown(number % 4) for number in range(throws))
        luck = luck_of({str(one.seat): [one] for one in dice.heights})
        found["dice"] += fairness_of(dice.counted)[0].verdict is Verdict.BEYOND_CHANCE
        found["luck"] += any(one.verdict is Verdict.BEYOND_CHANCE for one in luck)
    return f"dice {found['dice'] / pages:.1%}, luck {found['luck'] / pages:.1%}"


def main() -> None:
    with TemporaryDirectory() as folder, Clubhouse(Path(folder)) as club:
        club.database.query("PRAGMA synchronous = OFF")
        time_reading(club)
    for scheme in (SUM, BLACK_DIE, THREE_COLOUR):
        print(
            f"Fair {scheme.name}, 300 throws: {alarms(scheme, Source.CAMERA, 300, 0, FAIR_PAGES)}"
        )
    for scheme, source in (
        (THREE_COLOUR, Source.CAMERA),
        (SUM, Source.CAMERA),
        (SUM, Source.PLAYER),
    ):
        for throws in (300, 1_000, 3_000):
            found = alarms(scheme, source, throws, LOAD, LOADED_PAGES)
            print(f"Loaded {scheme.name}, {source}, {throws} throws: {found}")


if __name__ == "__main__":
    main()
