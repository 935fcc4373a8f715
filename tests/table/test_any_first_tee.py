"""Eighteen holes from a tee other than the first."""

import random
from contextlib import closing
from decimal import Decimal

import pytest

from companion.clubhouse.printing import printout_of
from companion.games import GAMES
from companion.golf import facts
from companion.golf.setup import ALL_HOLES, Player, eighteen_from
from companion.round.corrections import CorrectScore
from companion.scoring.formats import format_of
from companion.scoring.presentation.lines import nines
from scripts.harness.bots import Bot, check_round
from scripts.harness.playing import play, setup_for
from tests.scoring.cards import card_of, outcome_of

FROM_7 = eighteen_from(7)


def by_hole(**unusual):
    """Fours in the order of play, but for those given as h18=3."""
    return [unusual.get(f"h{hole}", 4) for hole in FROM_7]


def test_countback_goes_by_the_cards_last_holes_and_not_the_last_played():
    outcome = outcome_of(by_hole(h18=3), by_hole(h6=3), holes=FROM_7, ties="countback")
    assert outcome.headline.startswith("Ann wins") and "Last 9: Ann 35, Bob 36" in outcome.working


def test_a_match_is_won_by_the_holes_left_to_play():
    outcome = outcome_of([3] * 10, [4] * 10, holes=FROM_7, format="match")
    assert outcome.headline == "Ann wins 10 and 8"


def test_a_side_that_concedes_after_the_18th_keeps_the_holes_that_it_played():
    card = card_of([4] * 14, [4] * 13, holes=FROM_7, format="match")
    card.add(facts.MatchConceded(1))
    assert format_of(card.setup).holes_of(card, 1) == [*range(7, 19), 1, 2]


def test_out_and_in_are_the_cards_own_and_a_play_off_starts_where_the_round_did():
    card = card_of([4] * 19, [4] * 19, holes=FROM_7, ties="sudden-death")
    assert list(nines(card).values()) == [ALL_HOLES[:9], ALL_HOLES[9:], (19,)]
    assert card.setup.course_hole(19) == 7


@pytest.mark.parametrize(("first", "turn"), [(1, 10), (7, 16), (10, 1), (18, 9)])
def test_the_second_wind_comes_after_nine_holes(clubhouse, first, turn):
    setup = setup_for(clubhouse, holes=eighteen_from(first), rules={"wind-at-turn": "throw"})
    with closing(clubhouse.new_round(setup)) as table:
        play(table, "Boomer", 3)
        while table.prompt.key != "wind":
            table.override(table.token, CorrectScore(table.play.state.hole, 0, 4))
        assert table.play.state.hole == turn


def test_the_book_and_the_strokes_are_those_of_the_same_scores_from_the_first_tee(clubhouse):
    def booked(name, holes):
        players = (Player(name, Decimal("20.4")),)
        options = {"practice": False, "score_only": True, "net": True, "holes": holes}
        with closing(
            clubhouse.new_round(setup_for(clubhouse, "golfprofi", players, **options))
        ) as table:
            while not table.view.finished:
                hole = table.play.state.hole
                asks_score = table.prompt.key == "score"
                play(table, 3 + hole % 4 if asks_score else _figure(table.prompt.cell.row, hole))
        printout = printout_of(clubhouse, table.id)
        received = [printout.card.strokes_received(0, hole) for hole in ALL_HOLES]
        [entry] = clubhouse.handicaps.book("golfprofi", name).entries
        return printout.competition, (received, entry.card.strokes, entry.after)

    (plain, usual), (named, shotgun) = booked("Ann", ALL_HOLES), booked("Bob", FROM_7)
    assert shotgun == usual and named == f"{plain}, from the 7th tee"


def _figure(row, hole):
    return "4" if row == "par" else str(hole)


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_plays_round_past_the_18th(clubhouse, game):
    setup = setup_for(clubhouse, game, holes=eighteen_from(16))
    check_round(Bot(clubhouse, setup, random.Random(1), mischief=0))
    assert clubhouse.card(clubhouse.round_list.latest().id).holes_begun == list(setup.holes)
