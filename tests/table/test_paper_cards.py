import random
from contextlib import closing

import pytest
from msgspec import structs

from companion.games import GAMES
from companion.golf.errors import BadAnswer
from companion.golf.setup import FRONT_NINE, Player, eighteen_from
from companion.round.paper import PaperScore, hole_to_copy, last_from_paper
from companion.scoring.formats import FORMATS
from companion.scoring.summary import summarise


def new_round(clubhouse, game="challenge-golf", names=("Ann", "Bob"), **options):
    players = tuple(map(Player, names))
    options = {"players": players, "score_only": True, "ties": "stand"} | options
    return clubhouse.new_round(structs.replace(clubhouse.draft(game, practice=True), **options))


def copy(table, ball, card):
    for hole, strokes in card.items():
        table.override(table.token, PaperScore(hole, ball, strokes))


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize("seed", range(4))
def test_cards_copied_a_player_at_a_time_end_as_if_scored_hole_by_hole(clubhouse, form, seed):
    chance = random.Random(seed)
    holes = eighteen_from(chance.choice((1, 7)))
    cards = [{hole: chance.choice((3, 4, 4, 5, 6, None)) for hole in sorted(holes)} for _ in "ab"]
    with closing(new_round(clubhouse, format=form, holes=holes)) as played:
        while played.prompt:
            state = played.play.state
            played.answer(played.token, cards[state.up][state.hole] or "picked-up")
    with closing(new_round(clubhouse, format=form, holes=holes)) as copied:
        for ball in (0, 1):
            # A hole that a match gave has no score on the paper either.
            scores = {hole: played.card.score(ball, hole) for hole in played.card.holes_begun}
            written = (hole for hole in sorted(scores) if scores[hole].finish.name != "GIVEN")
            copy(copied, ball, {hole: scores[hole].gross for hole in written})
    assert copied.prompt is None
    assert copied.outcome == played.outcome
    assert summarise(clubhouse.card(copied.id)) == summarise(played.card)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("score_only", [True, False])
def test_a_half_copied_round_opens_again_where_it_was(clubhouse, game, score_only):
    with closing(new_round(clubhouse, game, holes=FRONT_NINE, score_only=score_only)) as table:
        copy(table, 0, dict.fromkeys(FRONT_NINE, 5))
        copy(table, 1, {1: 4, 2: 4, 3: 9})
    with closing(clubhouse.open_round(table.id)) as table:
        assert last_from_paper(table.play.entries) == PaperScore(3, 1, 9)
        table.undo(table.token)
        assert hole_to_copy(table.card, 1) == 3
        copy(table, 1, dict.fromkeys(FRONT_NINE[2:], 4))
        assert table.view.finished
        assert [table.card.total(ball) for ball in (0, 1)] == [45, 36]


def test_a_match_keeps_its_result_when_the_cards_run_on_past_it(clubhouse):
    with closing(new_round(clubhouse, format="match", holes=FRONT_NINE)) as table:
        copy(table, 0, dict.fromkeys(FRONT_NINE, 4))
        copy(table, 1, dict.fromkeys(FRONT_NINE[:5], 5))
        won = table.outcome.headline
        copy(table, 1, dict.fromkeys(FRONT_NINE[5:], 3))
        assert "Ann" in won and table.outcome.headline == won
        assert (
            clubhouse.round_list.get(table.id).summary.balls[1].strokes[:9] == (5,) * 5 + (3,) * 4
        )


@pytest.mark.parametrize(
    ("score", "cause"),
    [(PaperScore(10, 0, 4), "not part of"), (PaperScore(1, 0, 0), "from 1 to 99")],
)
def test_a_score_that_cannot_be_is_refused(clubhouse, score, cause):
    with (
        closing(new_round(clubhouse, holes=FRONT_NINE)) as table,
        pytest.raises(BadAnswer, match=cause),
    ):
        table.override(table.token, score)
