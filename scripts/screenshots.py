"""Makes the pictures in docs/images by playing the real app under a virtual display.

python scripts/screenshots.py [--size 800x480] [--into FOLDER]
"""

import argparse
import random
import tempfile
from collections.abc import Callable
from decimal import Decimal
from pathlib import Path

from companion.clubhouse.uploads import Upload
from scripts.harness import box
from scripts.harness.golfers import golfer_for
from scripts.harness.playing import play
from scripts.harness.seasons import day, hand_in, new_season, row
from scripts.harness.sheets import as_jpeg, draw_sheet
from scripts.harness.sitting import Sitting, random_throws, render_throws
from scripts.harness.tournaments import NAMES

GAME = "challenge-golf"
IMAGES = Path(__file__).parent.parent / "docs" / "images"
FIRST_THROWS = ["65", "54", "43", "21", "22", "34", "23"]
"""Four throws for golfers, one for the wind, then a drive's distance and direction."""

Shoot = Callable[[str], None]


def first_start(sitting: Sitting, shoot: Shoot) -> None:
    sitting.touch("Challenge Golf", "GolfProfi")
    shoot("welcome")
    sitting.touch("Continue", "Challenge Golf")
    shoot("box")
    sitting.club.handicaps.set_starting("golfprofi", sitting.club.roster.add("Eve"), "11")
    sitting.touch("Back", "Box: GolfProfi", "Play", "Player 1", "Eve", "Bag of Eve")
    shoot("bag")
    sitting.touch("Close", "Back")
    sitting.club.remove_player("Eve")


def setting_up(sitting: Sitting, shoot: Shoot) -> None:
    sitting.touch("Settings")
    shoot("settings")
    sitting.touch("Back", "New round", "Player 1", *"ann", "Done", "Add a player", *"bob")
    shoot("keyboard")
    sitting.touch("Done", "Add a player", *"cat", "Done", "Add a player", *"dev", "Done")
    shoot("new-round")
    sitting.touch("Start", "Copy them now", "Skip this row", "Skip this row")
    shoot("fill-in")
    sitting.touch("Back", "Charts", "Practice", "Start")


def first_drive(sitting: Sitting, shoot: Shoot) -> None:
    for _ in range(4):
        sitting.throw_and_confirm()
    sitting.touch("Boomer", "Ironsides", "The Blade")
    sitting.throw_and_confirm()
    sitting.touch("Wood 250")
    sitting.throw_and_confirm()
    shoot("strip")
    sitting.throw_and_confirm()
    shoot("play")
    sitting.touch("Change the result")
    shoot("change")
    sitting.touch("Close", "Throw 1")
    shoot("correct-dice")
    sitting.touch("Close")


def rest_of_round(sitting: Sitting, shoot: Shoot) -> None:
    golfer = golfer_for(GAME, random.Random(2))
    while not sitting.table.card.is_complete(9):
        sitting.play_on(golfer)
    sitting.touch("Card", "Front nine")
    shoot("card")
    sitting.touch("Back", "Menu", "Home")
    shoot("home")
    sitting.touch("Resume")
    while not sitting.view.finished:
        sitting.play_on(golfer)
    sitting.touch("See the result")
    shoot("result")
    sitting.touch("Home", "Look-up", "Type dice", "Die 1: 4", "Die 2: 5")
    shoot("look-up")


def caddie(sitting: Sitting, shoot: Shoot) -> None:
    sitting.club.settings.set("caddie", True)
    sitting.start(["Ann"], GAME)
    play(sitting.table, "Boomer", 5)
    sitting.stage.refresh()
    sitting.settle()
    sitting.touch("Caddie", "Club and distance", "Wood 250", "Distance", *"245", "Done")
    shoot("caddie")
    sitting.start(["Ann"], "golfprofi", handicaps=[Decimal(20)])
    sitting.touch("Fairway", "Caddie", "To go", *"11", "Done")
    shoot("caddie-dice")


def phones(sitting: Sitting, shoot: Shoot) -> None:
    sitting.stage.go_home()
    sitting.settle()
    sitting.wiring.context.sharing.start("127.0.0.1")
    sitting.touch("Phones")
    sitting.wait_for(lambda: sitting.shows("Scan the code with"))
    shoot("phones")


def photographing(sitting: Sitting, shoot: Shoot) -> None:
    from companion.ui.screens.charts.photographs.start import photograph_charts

    game, jobs = "go-for-the-green", sitting.wiring.context.pictures
    for title, table in list(box.mens_chart().items())[:3]:
        table[2][1] = table[2][1].replace("0", "#")
        picture = as_jpeg(draw_sheet([table], [title]))
        jobs.inbox.add(Upload("photograph", f"IMG_{len(title)}.jpg", picture, game))
    sitting.stage.go_home()
    photograph_charts(sitting.stage, sitting.wiring.context, game)
    sitting.wait_for(lambda: (jobs.percent.get(jobs.items[1].key) or 0) > 50, seconds=600)
    shoot("photograph")
    sitting.touch("Look at it")
    shoot("review")
    for item in jobs.items:
        jobs.remove(item.key)
    sitting.stage.go_home()
    sitting.settle()


def league(sitting: Sitting, shoot: Shoot) -> None:
    club, chance = sitting.club, random.Random(3)
    season = new_season(club, (10, 7, 5, 3, 2, 1), "Winter League", best=3)
    for evening in (1, 8, 15, 22):
        hand_in(club, *(row(name, chance.randint(70, 82), evening) for name in NAMES[:6]))
        club.seasons.add_evening(season, day(evening))
    sitting.stage.go_home()
    sitting.settle()
    sitting.touch("Competitions", "Seasons", "Winter League")
    shoot("season")
    sitting.touch("More", "Knock-out", "Start", "Match 1", "Record a result")
    sitting.touch(club.seasons.standings(season).lines[4].name, "3 and 2")
    shoot("bracket")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--size", default="800x480")
    parser.add_argument("--into", type=Path, default=IMAGES)
    options = parser.parse_args()

    def shoot(name: str) -> None:
        sitting.screenshot(options.into / f"{name}.png")

    with tempfile.TemporaryDirectory() as scratch:
        pictures = render_throws(Path(scratch, "throws"), [*FIRST_THROWS, *random_throws(94)])
        size = tuple(map(int, options.size.split("x")))
        sitting = Sitting(Path(scratch, "data"), pictures, size=size, welcomed=False)
        first_start(sitting, shoot)
        for scene in (setting_up, first_drive, rest_of_round, phones, photographing, caddie):
            scene(sitting, shoot)
        league(sitting, shoot)
        sitting.close()


if __name__ == "__main__":
    main()
