"""The first start, the owner's boxes, and how ready each is."""

from contextlib import closing

import pytest

from companion.clubhouse.clubhouse import Clubhouse
from companion.games import GAMES
from scripts.harness.playing import setup_for
from scripts.harness.sitting import Sitting, render_throws

TITLES = [game.title for game in GAMES.values()]
WITH_CHARTS = TITLES[:3]


def offered(app):
    return [title for title in TITLES if title in app.targets]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_one_box_leads_to_its_practice_round_in_four_touches(sit, game):
    app = sit(welcomed=False)
    app.touch(game.title, "Continue")
    assert ("Photograph the charts" in app.targets) == (game.title in WITH_CHARTS)
    app.touch("Try the practice set", "Start")
    assert (app.view.setup.game, app.view.setup.practice) == (game.id, True)
    app.touch("Menu", "Home")
    assert [name for name in app.targets if name.startswith("Box")] == [f"Box: {game.title}"]


def test_the_box_opens_its_own_photographs_and_comes_back(sit):
    app = sit(welcomed=False)
    app.touch("ASG Golf", "Tee to Green", "Continue", "ASG Golf", "Photograph the charts")
    assert app.shows("Photograph: ASG Golf")
    app.touch("Back", "Play")
    assert app.shows("Mine, I read blanks")


def test_skipping_shows_every_game_and_is_not_asked_again(data_folder):
    with closing(Sitting(data_folder, welcomed=False)) as app:
        assert "Continue" not in app.targets
        app.touch("Skip")
    with closing(Sitting(data_folder, welcomed=False)) as app:
        app.touch("New round", "Game")
        assert offered(app) == TITLES


def test_an_owner_who_upgrades_is_not_welcomed_but_one_who_tried_the_demo_is(tmp_path):
    with Clubhouse(tmp_path / "old") as club:
        club.new_round(setup_for(club)).close()
    with closing(Sitting(tmp_path / "old", welcomed=False)) as app:
        assert app.focused == "Resume"
    with closing(Sitting(tmp_path / "new", demo=True, welcomed=False)) as app:
        app.touch("Play the demo", "Tee to Green")
    with closing(Sitting(tmp_path / "new", welcomed=False)) as app:
        assert app.shows("Welcome")


def test_only_the_owners_boxes_are_offered(sit):
    app = sit(welcomed=False)
    app.touch("Go For The Green", "GolfProfi", "Continue", "Close")
    for way in (
        ("New round", "Game"),
        ("Look-up", "Game"),
        ("Chart book", "Game"),
        ("Handicap book", "Game"),
        ("Competitions", "Tournaments", "New tournament", "Game"),
        ("Competitions", "Seasons", "New season", "Game"),
        ("Competitions", "Cups", "New cup", "Game"),
        ("Competitions", "Records", "Game"),
        ("Settings", "House rules"),
        ("Settings", "Teach special dice"),
    ):
        app.touch(*way)
        assert offered(app) == ["Go For The Green", "GolfProfi"], way
        app.stage.go_home()
        app.settle()


def test_a_hidden_games_round_resumes_and_its_box_can_come_back(sit):
    app = sit()
    app.start(game="asg-golf", practice=False, score_only=True)
    app.stage.go_home()
    app.settle()
    app.touch("My boxes", *TITLES[:4], "Done", "New round")
    assert app.shows("Tee to Green")
    app.touch("Back", "Competitions", "Tournaments", "New tournament")
    assert app.shows("Tee to Green")
    app.touch("Back", "Back", "Back", "Settings")
    assert "House rules" not in app.targets
    app.touch("Back", "My boxes", "Tee to Green", "Done")
    assert app.shows("at least one box")
    app.touch("Challenge Golf", "Back", "Settings", "Teach special dice")
    assert app.shows("need no teaching")
    app.touch("Back", "Back", "Resume")
    assert app.view.setup.game == "asg-golf"


def test_home_follows_the_pars_as_they_are_typed(sit):
    app = sit(welcomed=False)
    app.touch("GolfProfi", "Continue", "Type the pars", "4", "4", "Back", "Back", "Back")
    app.stage.go_home()
    app.settle()
    assert app.shows("Course: 9 of 18 pars") and not app.shows("Charts:")


def test_one_throw_checks_the_camera(sit, tmp_path):
    app = sit(welcomed=False, camera=render_throws(tmp_path / "throws", [("2", "5")]))
    app.touch("Challenge Golf", "Continue")
    assert app.shows("Dice: camera not checked")
    app.touch("Check the camera")
    app.wait_for(lambda: "Throw" in app.targets)
    app.touch("Throw")
    app.wait_for(lambda: "That's right" in app.targets)
    app.touch("That's right", "Back")
    assert app.shows("Dice: read by the camera")


def test_a_camera_that_is_not_there_does_not_hold_the_evening_up(sit, tmp_path):
    app = sit(welcomed=False, camera=tmp_path / "no such folder")
    app.touch("Challenge Golf", "Continue", "Check the camera")
    app.wait_for(lambda: "Go on without it" in app.targets)
    app.touch("Go on without it")
    assert app.shows("Dice: camera not checked")
    app.touch("Try the practice set", "Start", "Boomer")
    app.wait_for(lambda: "Roll 7" in app.targets)


def test_a_list_that_cannot_be_read_is_named_and_hides_nothing(sit, data_folder):
    data_folder.mkdir()
    (data_folder / "boxes.json").write_text("{")
    app = sit(welcomed=False)
    assert app.shows("cannot be read") and "Box: ASG Golf" in app.targets
    app.touch("My boxes", "Done")
    assert not app.shows("cannot be read")
