"""From the welcome to the story of a round."""

import random
from decimal import Decimal

from scripts.gallery.scenes import Studio, scene
from scripts.harness.golfers import golfer_for
from scripts.harness.playing import play
from scripts.harness.sitting import NAMES, random_throws

FIRST_THROWS = ["65", "54", "43", "21", "22", "34", "23"]
"""Four throws for golfers, one for the wind, then a drive's distance and direction."""


@scene("Welcome Menu BoxScreen CameraCheck MyBoxes BagSheet", ["34"], welcomed=False)
def first_start(app: Studio) -> None:
    app.touch("Challenge Golf", "GolfProfi")
    app.shoot("welcome")
    app.touch("Continue")
    app.shoot("first-box")
    app.touch("Challenge Golf")
    app.shoot("box")
    app.touch("Check the camera")
    app.reach("Throw")
    app.see("Is this your throw?")
    app.shoot("camera-check")
    app.touch("That's right", "Back")
    app.shoot("home-two-boxes")
    app.touch("My boxes")
    app.shoot("my-boxes")
    app.club.handicaps.set_starting("golfprofi", app.club.roster.add("Eve"), "11")
    app.touch("Back", "Box: GolfProfi", "Play", "Player 1", "Eve", "Bag of Eve")
    app.shoot("bag")


@scene(
    "Keyboard NewRound Dialogue FillCells PlayScreen DiceSheet TraySheet Scorecard PlayerCard"
    " AnswerSheet Home ResultScreen",
    [*FIRST_THROWS, *random_throws(94)],
)
def challenge_golf(app: Studio) -> None:
    _set_up(app)
    _first_drive(app)
    golfer = golfer_for("challenge-golf", random.Random(2))
    while not app.table.card.is_complete(9):
        app.play_on(golfer)
    app.shoot("hole")
    app.touch("Card", "Front nine")
    app.shoot("card")
    app.touch("Ann")
    app.shoot("player-card")
    app.touch("Ann, hole 3")
    app.shoot("correct-score")
    app.touch("Close", "Back", "Back", "Menu")
    app.shoot("round-menu")
    app.touch("Home")
    app.shoot("home")
    app.touch("Resume")
    while not app.view.finished:
        app.play_on(golfer)
    app.shoot("last-putt")
    app.touch("See the result")
    app.shoot("practice-result")


def _set_up(app: Studio) -> None:
    app.touch("New round", "Player 1", *"ann", "Done", "Add a player", *"bob")
    app.shoot("keyboard")
    app.touch("Done", "Add a player", *"cat", "Done", "Add a player", *"dev", "Done")
    app.shoot("new-round")
    app.touch("Start")
    app.shoot("playchart-offer")
    app.touch("Copy them now", "Skip this row", "Skip this row")
    app.shoot("fill-in")
    app.touch("Back", "Charts", "Practice", "Start")


def _first_drive(app: Studio) -> None:
    for _ in NAMES:
        app.throw_and_confirm()
    app.touch("Boomer", "Ironsides", "The Blade")
    app.throw_and_confirm()
    app.touch("Wood 250")
    app.throw_and_confirm()
    app.shoot("strip")
    app.throw_and_confirm()
    app.shoot("play")
    for opener, name in (
        ("Change the result", "change"),
        ("Throw 1", "correct-dice"),
        ("Tray", "tray"),
        ("Ann", "ball-menu"),
    ):
        app.touch(opener)
        app.shoot(name)
        app.touch("Close")


@scene("PlayScreen")
def printed_cells(app: Studio) -> None:
    app.start(["Ann"], practice=False)
    app.touch("Boomer", "Roll 4")
    app.shoot("compass")
    app.touch("North")
    app.shoot("blank-range")
    app.touch("Read it myself", "Wood 250", "Roll 7", "Roll 7", "Zone 2", "Roll 7")
    app.shoot("blank-putts")
    app.touch("2", "Undo")
    app.shoot("undone")


@scene("PaperCards ResultScreen")
def paper_cards(app: Studio) -> None:
    app.touch("New round", "Player 1", *"ann", "Done", "Add a player", *"bob", "Done")
    app.touch("Paper card", "Start", *"45346443544")
    app.shoot("paper-card")
    app.touch(*"5347435", "Next card", *"554535445544455546", "See the result")
    app.shoot("result")


@scene("PlayScreen")
def play_off(app: Studio) -> None:
    app.start(NAMES[:3], score_only=True, holes=(1,), ties="sudden-death")
    app.touch("4", "4", "6")
    app.shoot("play-off")


@scene("CaddieScreen")
def caddie(app: Studio) -> None:
    app.club.settings.set("caddie", True)
    app.start(["Ann"])
    play(app.table, "Boomer", 5)
    app.shoot("play-with-caddie")
    app.touch("Caddie", "Club and distance", "Wood 250", "Distance", *"245", "Done")
    app.shoot("caddie")
    app.start(["Ann"], "golfprofi", handicaps=[Decimal(20)])
    app.touch("Fairway", "Caddie", "To go", *"11", "Done")
    app.shoot("caddie-dice")


@scene("Welcome BoxScreen NewRound PlayScreen", welcomed=False)
def by_buttons(app: Studio) -> None:
    app.choose("GolfProfi")
    app.shoot("buttons-welcome")
    app.choose("Continue")
    app.shoot("buttons-box")
    app.choose("Try the practice set")
    app.shoot("buttons-new-round")
    app.choose("Start", "Rough")
    app.shoot("buttons-play")
