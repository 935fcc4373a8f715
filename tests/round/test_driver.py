import pytest

from companion.golf.errors import BadAnswer
from companion.golf.setup import BACK_NINE
from companion.round import overrides
from companion.scoring.card import Finish
from scripts.harness.playing import play, setup_for


def start(clubhouse, **options):
    return clubhouse.new_round(setup_for(clubhouse, **options))


def score_holes(table, *holes):
    for scores in holes:
        for _ in scores:
            play(table, scores[table.view.up])


def test_a_match_ends_when_the_lead_passes_the_holes_left(clubhouse):
    table = start(clubhouse, players=2, format="match", score_only=True)
    score_holes(table, *[(4, 5)] * 3, *[(4, 4)] * 13)
    assert table.view.finished
    assert table.outcome.headline == "Ann wins 3 and 2"


def test_a_correction_can_reopen_a_match(clubhouse):
    table = start(clubhouse, players=2, format="match", score_only=True)
    score_holes(table, *[(4, 5)] * 10)
    table.override(table.token, overrides.CorrectScore(1, 0, 6))
    assert table.view.hole.startswith("Hole 11")
    assert clubhouse.rounds.unfinished()[0].id == table.id


def test_a_halved_match_goes_on_from_the_first_hole_when_asked(clubhouse):
    options = {"format": "match", "ties": "sudden-death", "holes": BACK_NINE}
    table = start(clubhouse, players=2, score_only=True, **options)
    score_holes(table, *[(4, 4)] * 10)
    assert table.view.hole == "Play-off · hole 11 · par 3"
    score_holes(table, (4, 3))
    assert table.view.finished
    assert table.outcome.standings[0].name == "Bob"


def test_ties_keep_their_order_on_the_tee(clubhouse):
    table = start(clubhouse, players=3, score_only=True)
    score_holes(table, (5, 4, 3), (4, 4, 5))
    assert table.play.state.order == (1, 0, 2)


def test_a_conceded_hole_is_won_without_finishing(clubhouse):
    table = start(clubhouse, players=2, format="match")
    play(table, 12, 2, "Boomer", "Ironsides", 3, 7)
    table.override(table.token, overrides.ConcedeHole(0))
    assert table.card.score(1, 1).finish is Finish.GIVEN
    assert (table.outcome.standings[0].name, table.view.up) == ("Bob", 1)


def test_nothing_is_conceded_in_stroke_play(clubhouse):
    table = start(clubhouse, players=2)
    with pytest.raises(BadAnswer, match="match"):
        table.override(table.token, overrides.ConcedeMatch(0))


def test_partners_alternate_on_one_ball_and_a_penalty_keeps_the_order(clubhouse):
    table = start(clubhouse, players=2, partners=((0, 1),), shared_ball=True)
    assert play(table, 12, 2, "Boomer", "The Blade", 3).caption.startswith("Ann")
    assert play(table, 7, 7, "Out of bounds").caption.startswith("Bob (The Blade), stroke 3")
    assert play(table, 7, 7, "Zone 1").caption.startswith("Ann")
    assert play(table, 7).caption == "Bob (The Blade), stroke 1, from the tee"


def test_an_override_abandons_the_unfinished_stroke(clubhouse):
    table = start(clubhouse)
    play(table, "Boomer", 3, 7)
    table.override(table.token, overrides.SetStrokes(0, 2))
    assert (table.view.caption, table.prompt.key) == (
        "Ann (Boomer), stroke 3, from the tee",
        "distance",
    )


def test_a_score_only_player_can_turn_to_guided_play(clubhouse):
    table = start(clubhouse, score_only=True)
    play(table, 4)
    table.override(table.token, overrides.ChangeUse(0, "guided"))
    assert play(table, "Boomer", 3).caption == "Ann (Boomer), stroke 1, from the tee"
    assert table.card.total(0) == 4


def test_an_abandoned_round_keeps_its_finished_holes(clubhouse):
    table = start(clubhouse, score_only=True)
    play(table, 4, 6)
    table.override(table.token, overrides.Abandon())
    assert table.view.finished
    assert clubhouse.card(table.id).total(0) == 10
