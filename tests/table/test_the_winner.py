"""Gross or net, head to head, and play-off holes."""

from contextlib import closing
from decimal import Decimal

import pytest

from companion.clubhouse.printing import printout_of
from companion.files.cards.text import card_and_result
from companion.golf.errors import BadAnswer
from companion.golf.prompts import LookUp
from companion.golf.setup import FRONT_NINE, Player
from companion.round.overrides import Abandon, ConcedeMatch
from companion.scoring.tournaments.event import Terms
from scripts.harness.playing import setup_for

GAME = "challenge-golf"
ANN_AND_BOB = (Player("Ann", Decimal(36)), Player("Bob", Decimal(0)))


def score(table, strokes, holes=99):
    """Each ball takes the same `strokes` on every hole, for at most so many holes."""
    while table.prompt and len(table.card.holes_begun) <= holes:
        answer = None if isinstance(table.prompt, LookUp) else strokes[table.view.up]
        table.answer(table.token, answer)
    return table


def begin(club, players, game=GAME, **options):
    setup = setup_for(club, game, players, practice=False, score_only=True, **options)
    return club.new_round(setup)


def meetings(club, name):
    return {one.opponent: one[1:] for one in club.statistics(GAME, name).head_to_head}


def test_a_finished_round_changes_its_winner_with_net_and_back(clubhouse):
    players = tuple(map(Player, ("Ann", "Bob", "Cy"), map(Decimal, (54, 39, 11))))
    table = score(begin(clubhouse, players, "golfprofi"), (7, 7, 6))
    assert table.outcome.headline == "Cy wins"
    clubhouse.set_net(table, True)
    assert card_and_result(table.card, table.outcome).count("Ann wins (net)") == 1
    assert printout_of(clubhouse, table.id).outcome.standings[0].detail == "126 − 54 = 72"
    clubhouse.set_net(table, False)
    assert "Cy wins (gross)" in card_and_result(table.card, table.outcome)


@pytest.mark.parametrize("form", ["stroke", "match", "stableford", "par", "skins"])
def test_a_round_turned_net_on_the_way_ends_as_one_begun_net(clubhouse, form):
    begun_net = score(begin(clubhouse, ANN_AND_BOB, format=form, net=True), (5, 4))
    with closing(score(begin(clubhouse, ANN_AND_BOB, format=form), (5, 4), holes=3)) as table:
        clubhouse.set_net(table, True)
    resumed = score(clubhouse.open_round(table.id), (5, 4))
    assert resumed.card.setup == begun_net.card.setup
    assert resumed.outcome == begun_net.outcome
    assert resumed.outcome.standings[0].name == "Ann"


def test_a_match_that_net_leaves_undecided_opens_again_and_gross_closes_it(clubhouse):
    players = (Player("Ann", Decimal(18)), Player("Bob", Decimal(0)))
    table = score(begin(clubhouse, players, format="match"), (5, 4))
    assert table.outcome.headline == "Bob wins 10 and 8"
    clubhouse.set_net(table, True)
    assert (table.view.finished, table.play.state.hole) == (False, 11)
    assert not clubhouse.round_list.get(table.id).finished
    clubhouse.set_net(table, False)
    assert (table.view.finished, table.outcome.headline) == (True, "Bob wins 10 and 8")
    assert clubhouse.round_list.get(table.id).finished


def test_undo_takes_back_a_change_of_scoring_also_after_a_restart(clubhouse):
    with closing(score(begin(clubhouse, ANN_AND_BOB, format="match"), (5, 4), holes=2)) as table:
        assert table.view.up == 1
        clubhouse.set_net(table, True)
        assert (table.outcome.headline, table.view.up) == ("Ann 2 up", 0)
    table = clubhouse.open_round(table.id)
    assert (table.view.undo, table.view.stuck, table.view.setup.net) == ("Scored net", None, True)
    table.undo(table.token)
    assert (table.outcome.headline, table.view.up) == ("Bob 2 up", 1)
    assert not clubhouse.card(table.id).setup.net
    table.redo(table.token)
    assert clubhouse.round_list.get(table.id).setup.net


def test_a_change_of_scoring_keeps_the_dice_of_a_stroke_in_hand(clubhouse):
    setup = setup_for(clubhouse, "golfprofi", ANN_AND_BOB, notes={"order drawn": 1})
    table = clubhouse.new_round(setup)
    table.throw_virtually(table.token)
    before = table.view
    clubhouse.set_net(table, True)
    assert (table.view.results[0].headline, table.prompt) == (
        before.results[0].headline,
        before.prompt,
    )


def test_a_four_ball_is_won_against_both_opponents_and_never_against_a_partner(clubhouse):
    score(begin(clubhouse, 4, format="match", partners=((0, 1), (2, 3))), (6, 3, 4, 4))
    assert meetings(clubhouse, "Ann") == {"Cy": (1, 0, 0), "Di": (1, 0, 0)}
    assert meetings(clubhouse, "Cy") == {"Ann": (0, 1, 0), "Bob": (0, 1, 0)}


def test_a_foursome_is_a_meeting_but_no_round_of_ones_own(clubhouse):
    sides = {"partners": ((0, 2), (1, 3)), "shared_ball": True}
    score(begin(clubhouse, 4, format="match", **sides), (4, 5))
    assert meetings(clubhouse, "Cy") == {"Bob": (1, 0, 0), "Di": (1, 0, 0)}
    assert clubhouse.statistics(GAME, "Cy").rounds == 0


def test_head_to_head_follows_net_scores_and_a_change_to_gross(clubhouse):
    table = score(begin(clubhouse, ANN_AND_BOB, net=True), (5, 4))
    assert meetings(clubhouse, "Ann") == {"Bob": (1, 0, 0)}
    clubhouse.set_net(table, False)
    assert meetings(clubhouse, "Ann") == {"Bob": (0, 1, 0)}


def test_head_to_head_follows_a_play_off_and_a_concession_but_no_abandoned_round(clubhouse):
    score(score(begin(clubhouse, 2, ties="sudden-death"), (4, 4), holes=18), (3, 4))
    for ending in (ConcedeMatch(1), Abandon()):
        table = score(begin(clubhouse, 2, format="match"), (5, 4), holes=2)
        table.override(table.token, ending)
    assert meetings(clubhouse, "Ann") == {"Bob": (2, 0, 0)}


def test_each_match_of_a_three_ball_counts_by_itself(clubhouse):
    score(begin(clubhouse, 3, format="match", holes=FRONT_NINE), (4, 4, 5))
    assert meetings(clubhouse, "Ann") == {"Bob": (0, 0, 1), "Cy": (1, 0, 0)}


def test_a_tournaments_play_off_holes_are_no_rounds_even_once_it_is_deleted(clubhouse):
    tournaments = clubhouse.tournaments
    setup = setup_for(clubhouse, GAME, (), False, score_only=True, ties="sudden-death")
    cup = tournaments.create(Terms(name="Cup", setup=setup, rounds=1), ANN_AND_BOB)
    for strokes in ((4, 4), (4, 4), (3, 4)):
        table = score(tournaments.play(cup, tournaments.get(cup).to_play[0]), strokes)
    assert not tournaments.get(cup).to_play
    with pytest.raises(BadAnswer, match="scored gross for everyone"):
        clubhouse.set_net(table, True)
    clubhouse.set_counts(table.id, True)
    assert len(clubhouse.handicaps.book(GAME, "Ann").entries) == 1
    clubhouse.set_counts(table.id, False)
    tournaments.delete(cup)
    assert len(clubhouse.handicaps.book(GAME, "Ann").entries) == 1
    stats = clubhouse.statistics(GAME, "Ann")
    assert (stats.rounds, sum(stats.scores.values())) == (1, 18)
