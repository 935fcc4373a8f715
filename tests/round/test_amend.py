"""What an amendment carries over, works out afresh, and lets go."""

from companion.golf.prompts import Cell
from companion.round.overrides import PickUp, PlayNext
from scripts.harness.playing import change, play, setup_for, standing

CALM, NORTH_TO_SOUTH_20, SOUTH_TO_NORTH_20 = 3, 2, 4


def challenge_golf(clubhouse, players=2, wind=CALM):
    """Ann (Boomer), then Bob and Cy, on a hole that runs north."""
    table = clubhouse.new_round(setup_for(clubhouse, players=players))
    order = (12, 8, 4)[:players] if players > 1 else ()
    play(table, *order, *("Boomer", "Ironsides", "The Blade")[:players], wind)
    return table


def change_earlier(table, key, answer):
    """Amend the result before the latest."""
    given = next(one for one in table.view.results[1].given if one.prompt.key == key)
    table.amend(table.token, given.position, answer)
    return table.view


def test_the_distance_that_a_throw_accepted_outlives_a_change_of_wind(clubhouse):
    table = challenge_golf(clubhouse, players=1, wind=SOUTH_TO_NORTH_20)
    play(table, 7, 7, "Fairway")
    intended = standing(table, "shot").answer.split()[1]
    play(table, 7, 7)
    assert change(table, "bearing", "Against").results[0].working.startswith(intended)


def test_a_corrected_wind_reaches_the_stroke_already_played(clubhouse):
    table = challenge_golf(clubhouse, wind=SOUTH_TO_NORTH_20)
    assert "tail wind +20" in play(table, 7, 7).results[0].working
    assert "head wind -20" in change(table, "wind", NORTH_TO_SOUTH_20).results[0].working


def test_a_putts_length_follows_the_corrected_shot_before_it(clubhouse):
    table = clubhouse.new_round(setup_for(clubhouse, "asg-golf", notes={"day": 1}))
    play(table, table.prompt.default, ("3", "3", "3"), "Fairway")
    change(table, "club", "At the pin")
    play(table, ("6", "6"))
    while table.prompt.key != "lie":
        play(table, table.prompt.default)
    play(table, "Green", ("3", "3"))
    before = table.view.results[0].working
    change_earlier(table, "wedge", ("2", "1"))
    amended = table.view.results[0].working
    for _ in range(3):
        table.undo(table.token)
    change(table, "wedge", ("2", "1"))
    assert play(table, "Green", ("3", "3")).results[0].working == amended != before


def test_a_later_override_does_not_cut_short_the_amended_stroke(clubhouse):
    book = clubhouse.book("asg-golf")
    book.put(Cell("course:Pinehurst No. 2", "par", "2"), "4")
    book.put(Cell("1-wood", "tee-4", "4"), "R5")
    options = {"practice": False, "read_myself": True, "holes": (2,), "notes": {"day": 1}}
    table = clubhouse.new_round(setup_for(clubhouse, "asg-golf", players=2, **options))
    play(table, 66, 11, "Stuart Appleby", "Read it myself", ("4", "2", "3"))
    table.override(table.token, PlayNext(1))
    view = change(table, "shot", ("4", "2", "4"))
    assert (view.balls[0].strokes, view.up) == (1, 1)
    assert view.results[0].headline == "265 + 35, 5 right"


def test_a_later_override_does_not_swallow_a_new_question(clubhouse):
    table = challenge_golf(clubhouse)
    play(table, 7, 7, "Fairway")
    table.override(table.token, PickUp(1))
    view = change(table, "lie", "Water")
    assert view.prompt.key == "drop"
    assert "Bob picks up" in view.notice


def test_changing_one_strokes_player_leaves_a_third_players_stroke_alone(clubhouse):
    table = challenge_golf(clubhouse, players=3)
    play(table, 7, 7, "Fairway", 6, 6)
    view = change_earlier(table, "player", "2")
    assert [result.name for result in view.results] == ["Bob", "Cy"]


def test_two_players_taken_in_the_wrong_order_swap_strokes(clubhouse):
    table = challenge_golf(clubhouse)
    play(table, 7, 7, "Fairway", 6, 6)
    view = change_earlier(table, "player", "1")
    assert [result.name for result in view.results] == ["Ann", "Bob"]


def test_a_stroke_that_needs_fewer_answers_keeps_the_next_players(clubhouse):
    table = challenge_golf(clubhouse)
    play(table, 7, 7, "Water", "Rough 1", 6, 6)
    view = change_earlier(table, "lie", "fairway")
    assert [ball.strokes for ball in view.balls] == [1, 1]
    assert view.notice.startswith("Dropped: Rough 1.")
