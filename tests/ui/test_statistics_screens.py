import random

import pytest

from companion.scoring.presentation.performance import figures
from companion.ui.idle_digests import PAUSE, IdleDigests
from scripts.harness.real_rounds import copy_practice_charts, play_real_round
from scripts.harness.seasons import GAME, day, hand_in, new_season, row


@pytest.fixture
def app(sit):
    app = sit()
    app.club.database.query("PRAGMA synchronous = OFF")
    course = copy_practice_charts(app.club, GAME)
    play_real_round(app.club, GAME, course, random.Random(1), on=day(1), players=2)
    app.club.seasons.add_evening(new_season(app.club), day(1))
    hand_in(app.club, row("Ann", 90, on=2, handicap=20), row("Cy", 80, on=2, handicap=4))
    return app


def test_a_players_shots_by_hole_and_by_season(app):
    fairways = figures(app.club.performances.player(GAME, "Ann"))[0]
    app.touch("Handicap book", "Ann", "Statistics", "Shots")
    assert app.shows(fairways.value) and app.shows(fairways.note) and app.shows("over 36 holes")
    app.touch("By hole", "Next page")
    assert "18" in app.texts
    app.touch("Course", "Home")
    assert "+1.00" in app.texts
    app.touch("Back", "Season", "League")
    assert not app.shows("over 36 holes") and app.shows("Needs a handicap")
    app.touch("By season")
    assert "League" in app.texts


def test_everyone_is_listed_by_handicap_and_compared(app):
    app.touch("Handicap book")
    assert [name for name in app.targets if name in ("Ann", "Bob", "Cy")] == ["Cy", "Ann", "Bob"]
    app.touch("Statistics")
    assert "Cy" in app.texts
    app.touch("Season", "League")
    assert "Bob" in app.texts and "Cy" not in app.texts


def test_the_dice_page(app):
    app.touch("Handicap book", "Dice")
    assert app.shows("Faces of both dice") and app.shows("No sign of bias")
    app.touch("Next page")
    assert app.shows("Totals")
    app.touch("Luck")
    assert app.shows("within what chance gives") and app.shows("High is not always good")
    app.touch("Back", "Game", "GolfProfi", "Dice")
    assert app.shows("No throws of real dice yet")


def test_digests_are_kept_only_while_home_is_idle(app):
    idle, revision = IdleDigests(app.stage, app.club), app.club.handicaps.revision
    app.touch("Handicap book")
    app.rest(PAUSE + 1)
    idle.update()
    assert app.club.handicaps.revision == revision
    app.touch("Back")
    app.rest(PAUSE + 1)
    idle.update()
    assert app.club.digester.keep(1) == 0
