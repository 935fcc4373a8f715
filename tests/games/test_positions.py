import random
from decimal import Decimal

import pytest

from companion.games import GAMES
from companion.games.position import Length, Position
from companion.golf.setup import Player
from scripts.harness.bots import Bot
from scripts.harness.playing import play, setup_for


def position(table, ball=0):
    state = table.play.state
    return state.game.position(state.turn(ball), table.book)


@pytest.mark.parametrize("practice", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_every_ball_with_a_lie_has_a_word_or_two_for_it(clubhouse, game, practice):
    bot = Bot(clubhouse, setup_for(clubhouse, game, 2, practice, holes=(1, 2)), random.Random(3))
    while bot.table.prompt:
        state = bot.table.play.state
        for ball in state.in_play if state.tee else ():
            words = position(bot.table, ball).lie.split()
            assert bool(words) == bool(state.spot(ball).lie)
            assert len(words) <= 3
        bot.step()


def test_a_distance_on_a_board_without_a_grid_is_an_estimate_past_the_tee(clubhouse):
    table = clubhouse.new_round(setup_for(clubhouse, notes={"wind": "calm", "golfer 0": "blade"}))
    assert position(table) == Position("Tee", Length(table.card.hole(1).length))
    play(table, 7, 7, "Rough 2")
    assert position(table).lie == "Rough 2"
    assert str(position(table).to_go).startswith("about ")


def test_asg_claims_no_distance_on_a_hole_of_unknown_length(clubhouse):
    setup = setup_for(clubhouse, "asg-golf", practice=False, read_myself=True)
    table = clubhouse.new_round(setup)
    play(table, "4", "Stuart Appleby", "Red")
    assert position(table) == Position("Tee")


def test_a_golfprofi_kit_grows_with_the_handicap_and_is_used_up_in_play(clubhouse):
    game = GAMES["golfprofi"]
    assert game.kit_at(None).supplies == ()
    assert {die.colour for die in game.kit_at(None).dice} == {"white"}
    kit = game.kit_at(Decimal(36))
    assert list(map(str, kit.supplies)) == ["Chips: 5", "Green d20 holes: 9"]

    players = (Player("Ann", Decimal(36)),)
    table = clubhouse.new_round(setup_for(clubhouse, "golfprofi", players))
    play(table, "chip")
    chips, tee_holes = game.kit(table.play.state.turn(0)).supplies
    assert (str(chips), len(tee_holes.holes)) == ("Chips: 4 of 5", 9)
