"""What stands above the question, and what the tiles and Undo say."""

import random
from decimal import Decimal

import pytest

from companion.games import GAMES
from companion.golf.setup import Player
from companion.round.overrides import ChangeUse, ConcedeHole, CorrectScore, GivePutt, PickUp
from companion.table.describing import awaited_lie
from scripts.harness.playing import change, play, setup_for

TWO_HOLED = (7, 7, "Zone 1", 7, 7, "Zone 2", 7, 7)


@pytest.fixture
def table(clubhouse):
    table = clubhouse.new_round(setup_for(clubhouse, players=2))
    play(table, 12, 2, "Boomer", "Ironsides", 4)
    return table


def summary(table):
    return table.view.board.summary and table.view.board.summary.words


def scoring(clubhouse, players=2, **options):
    return clubhouse.new_round(setup_for(clubhouse, players=players, score_only=True, **options))


def test_a_result_says_whose_it_is_once_the_question_moves_on(table):
    assert not play(table, 7, 7).board.whose
    assert play(table, "Fairway").board.whose == "Ann’s last stroke"


def test_the_last_throw_for_the_order_says_who_won(clubhouse):
    table = clubhouse.new_round(setup_for(clubhouse, players=2))
    assert play(table, 7, 7).board.result.working == "Ann 7 · Bob 7"
    assert play(table, 9, 4).board.result.working == "Ann 9 · Bob 4 · Ann wins the throw"


def test_a_players_own_result_gives_way_to_their_next_stroke(clubhouse):
    table = clubhouse.new_round(setup_for(clubhouse))
    assert not play(table, "Boomer", 4, 7, 7).board.whose
    assert play(table, "Fairway").board.whose == "Ann’s last stroke"
    assert not play(table, 7).board.whose


def test_a_lie_that_waited_is_asked_under_its_own_stroke(clubhouse):
    table = clubhouse.new_round(setup_for(clubhouse, players=3))
    play(table, 12, 7, 2, "Boomer", "Ironsides", "The Blade", 4)
    drive = play(table, 7, 5).board.result
    table.pick_ball(table.token, 1)
    play(table, 4, 7, "Fairway", 9, 7, "Fairway")
    table.pick_ball(table.token, 0)
    assert (table.view.board.result, table.view.board.whose) == (drive, "")


def test_a_holed_ball_is_named_while_the_others_play_on(table):
    board = play(table, *TWO_HOLED[:-1]).board
    assert (board.score.name, board.score.feat is not None, board.summary) == ("Bob", True, None)


def test_the_summary_lasts_until_the_next_throw_and_comes_back_with_undo(table, clubhouse):
    play(table, *TWO_HOLED)
    words = "Hole 1: Ann eagle 2; Bob birdie 3. Ann leads after 1 hole."
    assert summary(table) == words
    change(table, "shot", "woods 250")
    assert summary(table) == words
    assert play(table, 7).board.result.hole == 2 and not summary(table)
    table.undo(table.token)
    assert summary(table) == words
    table.close()
    assert summary(clubhouse.open_round(table.id)) == words


def test_the_last_putt_is_corrected_under_the_summary(table):
    putt = next(one for one in play(table, *TWO_HOLED).board.result.given if one.label == "1+6")
    table.amend(table.token, putt.position, ("5", "5"))
    assert "Ann birdie 3" in summary(table)
    table.override(table.token, CorrectScore(1, 1, 9))
    assert "Bob 9, 5 over. Ann leads" in summary(table)


def test_a_stroke_with_no_result_does_not_leave_an_older_one_up(table):
    play(table, *TWO_HOLED[:6])
    table.override(table.token, GivePutt(0))
    assert (table.view.board.result, summary(table)) == (None, "Hole 1: Ann eagle 2.")


@pytest.mark.parametrize(
    ("form", "words"),
    [
        ("stroke", "Ann birdie 3; Bob bogey 5. Ann leads after 1 hole."),
        ("match", "Ann birdie 3; Bob bogey 5. Ann wins the hole. Ann 1 up."),
        ("stableford", "Ann birdie 3, 3 pts; Bob bogey 5, 1 pt. Ann leads after 1 hole."),
        ("par", "Ann birdie 3, won; Bob bogey 5, lost. Ann leads after 1 hole."),
        ("skins", "Ann birdie 3, 1 skin; Bob bogey 5. Ann leads with 1 skin."),
    ],
)
def test_each_format_sums_up_a_hole_that_was_only_scored(clubhouse, form, words):
    table = scoring(clubhouse, format=form)
    play(table, 3, 5)
    assert summary(table) == f"Hole 1: {words}"
    assert not play(table, 5).board.summary.is_complete


def test_a_net_hole_says_so(clubhouse):
    players = (Player("Ann", Decimal(0)), Player("Bob", Decimal(18)))
    table = scoring(clubhouse, players, format="match", net=True)
    assert [ball.received for ball in table.view.balls] == [0, 1]
    play(table, 4, 5)
    assert summary(table) == "Hole 1: Ann par 4; Bob bogey 5, net par. Halved. All square, net."


def test_a_conceded_hole_and_an_ace(clubhouse):
    table = scoring(clubhouse, format="match")
    play(table, 1)
    table.override(table.token, ConcedeHole(1))
    assert summary(table).startswith("Hole 1: Ann hole in one; Bob picked up. Ann wins the hole")


def test_a_play_off_is_summed_up_without_those_who_sit_it_out(clubhouse):
    table = scoring(clubhouse, 3, ties="sudden-death", holes=(1,))
    view = play(table, 4, 4, 6)
    assert view.hole.startswith("Play-off") and summary(table).startswith("Hole 1: ")
    assert [ball.sits_out for ball in view.balls] == [False, False, True]
    play(table, 4)
    table.override(table.token, PickUp(1))
    assert summary(table) == "Play-off · hole 1: Ann par 4; Bob picked up. Ann wins the play-off."


def test_a_tournaments_play_off_says_that_it_is_one(clubhouse):
    assert scoring(clubhouse, holes=(2,), counts=False).view.hole == "Play-off · hole 2 · par 5"


def test_undo_names_a_typed_roll_and_no_faces(table):
    play(table, 7, 7)
    assert change(table, "distance", 9).undo == "Change to roll 9"
    play(table, "Fairway", 8, 6)
    assert "+" not in change(table, "lie", "Water").notice


@pytest.mark.parametrize("game", GAMES)
def test_no_result_stands_unnamed_over_another_players_question(clubhouse, game):
    table = clubhouse.new_round(setup_for(clubhouse, game, players=3, holes=(1, 2)))
    chance, summed_up = random.Random(1), set()
    while not (view := table.view).finished:
        state, board = table.play.state, view.board
        if board.summary:
            summed_up.add(board.summary.hole)
        elif board.result:
            assert board.result.hole == state.hole
            assert board.whose or board.result.ball == view.up
            assert awaited_lie(state) in (None, board.result.ball)
        if awaited_lie(state) is not None and len(state.in_play) > 1 and chance.random() < 0.3:
            table.pick_ball(table.token, chance.choice(state.in_play))
        else:
            play_anything(table, chance)
    assert 1 in summed_up and view.board.summary.hole == 2


def play_anything(table, chance):
    prompt = table.prompt
    options = getattr(prompt, "options", None) or getattr(prompt, "instead", ())
    if hasattr(prompt, "scheme") and not options:
        table.throw_virtually(table.token)
    elif options and not hasattr(prompt, "lowest"):
        table.answer(table.token, chance.choice(options).value)
    else:
        table.answer(table.token, prompt.lowest if prompt.default is None else prompt.default)


def test_a_stroke_is_still_its_players_after_another_ball_was_overridden(table):
    table.override(table.token, ChangeUse(1, "score-only"))
    result = play(table, 7, 7).board.result
    assert result.name == "Ann" and "yards" in result.headline
