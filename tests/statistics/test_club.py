"""Which rounds the statistics take, and that they follow every change."""

import random
from contextlib import closing
from decimal import Decimal

import pytest

from companion.clubhouse.clubhouse import Clubhouse
from companion.golf.errors import BadAnswer
from companion.golf.setup import FRONT_NINE, Player
from companion.round.overrides import CorrectScore
from companion.scoring.dice import DiceReport
from companion.scoring.performance import Ratio
from companion.scoring.presentation.performance import figures, net_figures, tables
from scripts.harness import tournaments
from scripts.harness.bots import Bot
from scripts.harness.playing import setup_for
from scripts.harness.real_rounds import copy_practice_charts, play_real_round
from scripts.harness.seasons import GAME, day, hand_in, new_season, row


@pytest.fixture
def play(clubhouse):
    course, chance = copy_practice_charts(clubhouse, GAME), random.Random(1)
    return lambda **options: play_real_round(
        clubhouse, GAME, course, chance, holes=FRONT_NINE, **options
    )


def lines(performance):
    return {
        one.label: (one.value, one.note) for one in figures(performance) + net_figures(performance)
    }


def test_a_paper_card_has_scores_and_says_why_it_has_no_more(clubhouse):
    hand_in(clubhouse, row("Ann", 90, handicap=12), row("Ann", [4] * 17 + ["X"], on=2))
    shown = lines(clubhouse.performances.player(GAME, "Ann"))
    assert shown["Fairways hit"] == shown["Sand saves"] == ("–", "No lies were given")
    assert shown["Greens in regulation"][0] == shown["Putts a hole"][0] == "–"
    assert shown["To par, per 18"] == ("+18.0", "gross, over 18 holes")
    assert shown["Net to par, per 18"][0] == "+6.0"
    assert shown["Points, per 18"] == ("38.0", "over 36 holes")
    [table] = tables(clubhouse.performances.player(GAME, "Ann"))
    assert (table.title, table.lines[0].cells[:3]) == ("Home", ("2", "+0.50", "-0.50"))


def test_a_player_with_no_handicap_has_no_net_figures(clubhouse, play):
    play(players=(Player("Ann"), Player("Bob", Decimal(5))))
    ann, bob = (one.tally for one in clubhouse.performances.everyone(GAME).rows)
    assert (ann.points, ann.net_greens, bob.points.count) == (Ratio(), Ratio(), 9)


def test_practice_stays_out_and_a_shared_ball_gives_only_dice(clubhouse, play):
    clubhouse.roster.add("Ann")
    Bot(clubhouse, setup_for(clubhouse, holes=(1, 2)), random.Random(1)).finish()
    assert clubhouse.performances.dice(GAME) == DiceReport((), ())
    play(players=4, partners=((0, 1), (2, 3)), shared_ball=True)
    assert clubhouse.performances.everyone(GAME).rows == ()
    assert {one.name for one in clubhouse.performances.dice(GAME).luck} == {
        "Ann",
        "Bob",
        "Cy",
        "Di",
    }


def test_a_stored_digest_gives_way_to_a_correction_and_to_its_undoing(clubhouse, play):
    round_id = play().id
    clubhouse.digester.keep(1)
    before = clubhouse.performances.player(GAME, "Ann")
    with closing(clubhouse.open_round(round_id)) as table:
        table.override(table.token, CorrectScore(1, 0, 9))
        assert clubhouse.performances.player(GAME, "Ann").total.greens.count == 8
        assert clubhouse.digester.keep(1) == 1
        table.undo(table.token)
    assert clubhouse.performances.player(GAME, "Ann") == before
    assert before.total.greens.count == 9


def test_figures_follow_a_renamed_player_and_go_with_a_removed_one(clubhouse, play):
    play(players=2)
    clubhouse.digester.keep(1)
    bobs = clubhouse.performances.player(GAME, "Bob")
    clubhouse.roster.rename("Bob", "Rob")
    clubhouse.remove_player("Ann")
    assert clubhouse.performances.player(GAME, "rob") == bobs
    assert [one.name for one in clubhouse.performances.dice(GAME).luck] == ["Rob"]


def test_whoever_has_written_keeps_the_digests_on_closing(clubhouse, play, data_folder):
    play()
    clubhouse.close()
    with Clubhouse(data_folder) as again:
        assert again.digester.keep(1) == 0


def test_a_season_takes_its_tournaments_and_the_cards_that_count(clubhouse, play):
    play(on=day(1), players=2)
    first = clubhouse.performances.player(GAME, "Ann").total
    play(on=day(1))
    play(on=day(2))
    season = new_season(clubhouse)
    clubhouse.seasons.add_evening(season, day(1))
    [league] = clubhouse.performances.by_season(GAME, "Ann").rows
    assert (league.label, league.tally) == ("League", first)

    tournament = tournaments.begin(clubhouse, 3, practice=False)
    tournaments.play_day(clubhouse, tournament)
    clubhouse.seasons.add_tournament(season, tournament)
    rows = clubhouse.performances.everyone(GAME, season).rows
    assert {one.label: one.tally.rounds for one in rows} == {"Ann": 2, "Bob": 2, "Cy": 1}
    with pytest.raises(BadAnswer, match="League is played in Challenge Golf"):
        clubhouse.performances.everyone("golfprofi", season)
