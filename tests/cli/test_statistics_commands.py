import json
import random

import pytest

from scripts.harness.real_rounds import copy_practice_charts, play_real_round
from scripts.harness.seasons import GAME, day, new_season


@pytest.fixture
def card(clubhouse):
    course = copy_practice_charts(clubhouse, GAME)
    table = play_real_round(clubhouse, GAME, course, random.Random(1), on=day(1), players=2)
    clubhouse.seasons.add_evening(new_season(clubhouse), day(1))
    return table.card


def test_statistics_in_words_and_for_scripts(run, card):
    assert "Fairways hit" in run("statistics", GAME, "ann").out
    assert "\nBob " in run("statistics", GAME, "--season", "league").out
    assert "\nLeague " in run("statistics", GAME, "Ann", "--by", "season").out
    assert "\n18 " in run("statistics", GAME, "Ann", "--by", "hole").out
    found = json.loads(run("statistics", GAME, "Ann", "--json").out)
    assert found["total"]["over_par"]["total"] == card.to_par(0)
    assert found["total"]["points"] == {"total": 0, "count": 0, "mean": None}
    assert found["rows"][17]["hole"] == 18
    assert found["rows"][17]["putts"]["mean"] == card.score(0, 18).putts


def test_luck_in_words_and_for_scripts(run, card):
    assert "Faces of both dice: No sign of bias" in run("luck", GAME).out
    found = json.loads(run("luck", GAME, "--json").out)
    both, totals = found["dice"]
    assert sum(both["observed"]) == 2 * totals["throws"] == pytest.approx(sum(both["expected"]))
    assert {one["name"] for one in found["luck"]} == {"Ann", "Bob"}


def test_an_empty_book_says_so(run):
    assert "No finished rounds yet." in run("statistics", GAME).out
    assert "No throws of real dice yet." in run("luck", GAME).out


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["Zed"], 1, "Zed"),
        (["--season", "Winter"], 1, "no season “Winter”"),
        (["--by", "hole"], 2, "Name a player"),
        (["Ann", "--by", "season", "--season", "League"], 2, "not both"),
    ],
)
def test_a_wrong_call_gets_one_line(run, arguments, status, words):
    ran = run("statistics", GAME, *arguments)
    assert (ran.status, ran.err.count("\n")) == (status, 1)
    assert words in ran.err
