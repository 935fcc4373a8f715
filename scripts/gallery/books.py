"""The handicap book, past rounds and statistics."""

import random

from scripts.gallery.scenes import Studio, scene
from scripts.harness.real_rounds import copy_practice_charts, play_real_round
from scripts.harness.seasons import GAME, day, hand_in, new_season, rounds_file, row


@scene("HandicapBook PlayerBook PastRounds _PastCard DateSheet ImportProgress Waiting")
def handicap_book(app: Studio) -> None:
    from companion.ui.parts.importing import ImportProgress
    from companion.ui.parts.waiting import Waiting

    chance = random.Random(1)
    levels = {"Ann": 78, "Bob": 84, "Cy": 92}
    cards = [
        row(name, level + chance.randint(-5, 5), on)
        for on in range(1, 60, 7)
        for name, level in levels.items()
    ]
    hand_in(app.club, *cards)
    app.touch("Handicap book")
    app.shoot("handicap-book")
    app.touch("Ann")
    app.shoot("player-book")
    app.touch("26 Apr 2026")
    app.shoot("book-entry")
    app.touch("Close", "Back", "Past rounds")
    app.shoot("past-rounds")
    app.touch("Go to a date")
    app.shoot("date")
    app.touch("Close")
    app.touch(next(name for name in app.targets if "Ann" in name), "Card")
    app.shoot("past-card")
    app.put_in_exchange("loft.csv", rounds_file(row("Gran", 95)))
    app.reach("Back", "Back", "Import cards", "loft.csv")
    app.see("Import loft.csv?")
    app.shoot("import-cards")
    app.touch("Close")

    # These two are gone in a moment unless the work is long.
    app.open(Waiting("Looking for a USB stick"))
    app.shoot("waiting")
    app.touch("Close")
    app.open(ImportProgress("Importing loft.csv")).percent = 40
    app.shoot("import-progress")


@scene("PlayerStatistics FigureTable EveryonesFigures DicePage")
def statistics(app: Studio) -> None:
    course = copy_practice_charts(app.club, GAME)
    for number in (1, 2, 3):
        play_real_round(app.club, GAME, course, random.Random(number), on=day(number), players=2)
    app.club.seasons.add_evening(new_season(app.club), day(1))
    app.touch("Handicap book", "Ann", "Statistics")
    app.shoot("statistics")
    app.touch("Shots")
    app.shoot("shots")
    app.touch("By hole")
    app.shoot("shots-by-hole")
    app.touch("Back", "Back", "Back", "Statistics")
    app.shoot("everyones-figures")
    app.touch("Back", "Dice")
    app.shoot("dice-luck")
