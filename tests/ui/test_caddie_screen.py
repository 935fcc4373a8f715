import random
from decimal import Decimal

import pytest

from companion.games import GAMES
from companion.table.caddie import has_advice
from scripts.harness.driver import LARGE_SCREEN, SMALL_SCREEN
from scripts.harness.golfers import golfer_for
from scripts.harness.sitting import render_throws


def on_the_tee(sitting, practice=True):
    """Boomer, with a 20 mph wind behind."""
    sitting.club.settings.set("caddie", True)
    sitting.start(["Ann"], practice=practice, read_myself=True)
    for answer in ("boomer", ("2", "2"), "N")[: 2 if practice else 3]:
        sitting.table.answer(sitting.view.token, answer)
    sitting.stage.refresh()
    sitting.settle()
    return sitting


def test_the_caddie_is_off_until_asked_for(sit):
    sitting = sit()
    sitting.start(["Ann"], "tee-to-green")
    assert not sitting.shows("Caddie")
    sitting.touch("Menu", "Home", "Settings", "Caddie and caller", "Offer the caddie", "On")
    sitting.touch("Back", "Resume", "Caddie")
    assert sitting.shows("On the green in 2")


def test_clubs_are_compared_against_one_distance_and_one_is_played(sit):
    sitting = on_the_tee(sit())
    sitting.touch("Caddie", "Distance", *"290", "Done")
    assert sitting.shows("5 in 6")
    sitting.touch("Club and distance: previous", "Club and distance: previous")
    assert sitting.shows("5 in 18")
    sitting.touch("Back")
    assert sitting.view.standing[-1].label == "Wood 280"
    sitting.touch("Caddie", "Club and distance", "Long iron 150", "Play this")
    assert sitting.view.standing[-1].label == "Long iron 150"


def test_it_works_by_buttons_alone(sit):
    sitting = on_the_tee(sit())
    sitting.choose("Caddie", "Distance: next", "Club and distance: previous", "Play this")
    assert sitting.view.standing[-1].label == "Wood 270"


def test_blank_cells_are_shown_as_unknown_and_never_asked_for(sit):
    sitting = on_the_tee(sit(), practice=False)
    sitting.touch("Caddie", "Club and distance", "Long iron 160")
    assert {"Unknown", "83%", "Line unknown", "Carries, at least"} <= set(sitting.texts)
    sitting.touch("Club and distance", "Short iron 100")
    assert sitting.shows("No landing is known")


def test_a_throw_in_the_tray_goes_back_to_the_round(sit, tmp_path):
    sitting = on_the_tee(sit(camera=render_throws(tmp_path / "throws", ["34"])))
    sitting.touch("Caddie")
    sitting.throw()
    sitting.wait_for(lambda: "Caddie" in sitting.targets)
    assert sitting.shows("300 yards")


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_forecast_fits_the_screen(sit, game):
    sitting = sit(size=LARGE_SCREEN if game == "challenge-golf" else SMALL_SCREEN)
    sitting.club.settings.set("caddie", True)
    sitting.start(["Ann"], game, handicaps=[Decimal(2)], holes=(1,))
    golfer, consulted = golfer_for(game, random.Random(1)), 0
    while not sitting.view.finished:
        if has_advice(sitting.table):
            sitting.touch("Caddie")
            sitting.touch(*{"Stops", "Leaves"}.intersection(sitting.targets), "Back")
            consulted += 1
        sitting.play_on(golfer)
    assert consulted
