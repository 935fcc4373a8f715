"""What a new owner meets on the way from Home to the first tee, and the ways to type a throw."""

from contextlib import closing
from decimal import Decimal

import pytest

from companion.games import GAMES
from companion.golf.setup import Player
from companion.ui.camera import ScreenCamera
from scripts.harness.playing import setup_for
from scripts.harness.tournaments import begin, play_day


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_demo_offers_every_game(sit, game):
    app = sit(demo=True)
    app.touch("Play the demo", game.title)
    assert app.view.setup.game == game.id and app.shows("Practice")


def test_home_keeps_to_one_page_and_goes_back_to_resume(sit):
    app = sit()
    for _ in range(2):
        app.touch("New round", "Score only", "Start", "Menu", "Home")
        assert app.focused == "Resume"
    app.touch("New round", "Start", "4", "Menu", "Abandon the round", "Abandon", "Menu", "Home")
    assert "Next page" not in app.targets
    app.touch("Other rounds", "Last round")
    assert app.view.finished


def test_a_tournament_field_does_not_bury_the_family(sit):
    app = sit()
    family = (Player("Gran"), Player("Flo"))
    with closing(app.club.new_round(setup_for(app.club, players=family, practice=False))):
        play_day(app.club, begin(app.club, 6, practice=False, holes=(1,)))
    app.touch("New round", "Remove Gran", "Flo")
    assert app.targets[1:3] == ["Someone new…", "Gran"] and "Ed" in app.targets


def test_a_settled_choice_is_not_laid_out_under_the_next_players_throw(sit):
    app = sit()
    app.start(game="go-for-the-green")
    app.touch("Men's chart", "Women's chart")
    assert app.shows("throw for the order")
    assert "Men's chart" not in app.targets
    app.touch("Bob: which chart?", "Men's chart")
    assert not app.shows("Women's")


def test_with_no_camera_a_throw_is_one_touch_a_die(sit):
    app = sit()
    app.start(game="asg-golf")
    assert app.focused == "Die 1: 3"
    app.touch("Die 1: 4", "Die 2: 2")
    assert app.shows("Ann throws 42")


def test_with_a_real_tray_the_focus_never_starts_on_undo(sit, monkeypatch):
    monkeypatch.setattr(ScreenCamera, "watching", True)
    app = sit()
    app.start()
    app.touch("Virtual dice")
    assert "Undo" in app.targets and app.focused == "Type dice"


def test_a_dot_shows_who_receives_a_stroke_on_this_hole(sit, monkeypatch):
    app, dots = sit(), set()
    monkeypatch.setattr(
        "companion.ui.screens.play.tiles.paint_dots",
        lambda painter, box, received, colour: dots.add((box, received)),
    )
    app.start(handicaps=(Decimal(0), Decimal(18)), net=True, score_only=True)
    tile = app.find("Bob").box
    assert {(tile.contains(*box.centre), count) for box, count in dots} == {(True, 1)}
