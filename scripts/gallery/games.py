"""The play screen in the other four games, from the printed cells and from the practice sets."""

import random
from collections.abc import Mapping
from decimal import Decimal

from scripts.gallery.scenes import Studio, scene
from scripts.harness.golfers import golfer_for
from scripts.harness.sitting import NAMES
from scripts.harness.tournaments import score


def _shoot_questions(app: Studio, names: Mapping[str, str]) -> None:
    """Play on, and picture the first question with each of these keys."""
    golfer, wanted = golfer_for(app.view.setup.game, random.Random(1)), dict(names)
    while wanted:
        if name := wanted.pop(app.view.prompt.key, None):
            app.shoot(name)
        app.play_on(golfer)


@scene("PlayScreen DiceSheet")
def go_for_the_green(app: Studio) -> None:
    app.start(game="go-for-the-green", practice=False, read_myself=True)
    app.touch("Men's chart", "Women's chart", "Virtual dice")
    app.shoot("green-order")
    app.touch("Virtual dice", "Die 1: 2")
    app.shoot("green-dice")
    app.touch("Die 2: 1", "Die 3: 2")
    app.shoot("green-roll")
    app.touch("Fairway", "Fairway")
    app.shoot("green-without-dice")
    app.home()
    app.start(game="go-for-the-green")
    app.touch("Men's chart", "Men's chart")
    _shoot_questions(app, {"lie": "green-lie", "putt": "green-putt"})


@scene("PlayScreen")
def asg_golf(app: Studio) -> None:
    app.start(game="asg-golf")
    _shoot_questions(app, {"shot": "asg-clubs", "landing": "asg-landing", "putt": "asg-putt"})
    app.home()
    app.start(["Ann"], "asg-golf", practice=False, read_myself=True)
    app.touch("4", "Stuart Appleby", "Red", "Virtual dice")
    app.shoot("asg-roll")
    app.touch("Green")
    app.shoot("asg-from-the-pin")


@scene("PlayScreen BagsSheet QuizScreen ResultScreen Keypad _ListPad")
def golfprofi(app: Studio) -> None:
    handicaps = tuple(map(Decimal, ("54", "41", "24.3", "8.5")))
    app.start(NAMES, "golfprofi", handicaps=handicaps, net=True)
    app.shoot("profi-draw")
    app.touch("As listed", "Rough", "Virtual dice")
    app.shoot("profi-lie")
    app.touch("Fairway", "Fairway")
    app.shoot("profi-dice")
    app.touch("Bags")
    app.shoot("profi-bags")
    app.home()
    app.start(["Ann"], "golfprofi", practice=False)
    app.touch("Other", "logo", "logo", "L")
    app.shoot("profi-direction-faces")
    app.touch("Close", "Read it myself", "Other")
    app.shoot("profi-putter-faces")
    app.home()
    app.touch("New round", "Licence quiz")
    app.shoot("quiz")
    app.home()
    app.start(NAMES[:2], "golfprofi", practice=False, score_only=True, net=True)
    score(app.table, {"Ann": dict.fromkeys(range(1, 19), 2), "Bob": dict.fromkeys(range(1, 19), 3)})
    app.shoot("profi-last-hole")
    app.touch("See the result")
    app.shoot("profi-result")


@scene("PlayScreen")
def tee_to_green(app: Studio) -> None:
    app.start(game="tee-to-green")
    app.shoot("flick-throw")
    app.touch("Roll 3", "Roll 1", "Virtual dice")
    app.shoot("flick-count")
