"""After a correction, a round is what it would have been had the right thing come first."""

import random
from decimal import Decimal

import pytest
from msgspec import structs

from companion.games import GAMES
from companion.golf.errors import BadAnswer
from companion.golf.journal import Source
from companion.golf.setup import FRONT_NINE, Hole, Player
from companion.round.amend import settle
from companion.round.driver import Round
from companion.round.overrides import (
    Abandon,
    ConcedeHole,
    CorrectHole,
    CorrectScore,
    GivePutt,
    PickUp,
    PlayNext,
    PlayOut,
)
from companion.scoring.card import Finish
from scripts.harness.playing import play, setup_for
from scripts.harness.rounds import LINE_UPS

X = "picked-up"
FIVE_AND_FOUR = (3, 4) * 5


def scored(clubhouse, *scores, players=2, **options):
    options = {"format": "match", "holes": FRONT_NINE} | options
    table = clubhouse.new_round(setup_for(clubhouse, players=players, score_only=True, **options))
    play(table, *scores)
    return table


def guided(clubhouse, **options):
    table = clubhouse.new_round(setup_for(clubhouse, players=2, **options))
    play(table, 12, 2, "Boomer", "Ironsides", 3)
    return table


def do(table, override):
    table.override(table.token, override)
    return table.view


def resumed(clubhouse, table):
    before = table.view
    table.close()
    table = clubhouse.open_round(table.id)
    assert (table.prompt, table.view.balls, table.view.stuck) == (before.prompt, before.balls, None)
    return table


def test_the_honour_follows_and_undo_returns_it(clubhouse):
    table = scored(clubhouse, 4, 5, 4, 4)
    assert do(table, CorrectScore(1, 0, 6)).up == 1
    table = resumed(clubhouse, table)
    table.undo(table.token)
    assert (table.view.up, table.card.score(0, 1).gross) == (0, 4)


def test_a_player_who_was_called_up_or_has_thrown_keeps_the_tee(clubhouse):
    table = guided(clubhouse)
    play(table, 7, 7, "Zone 1", 7, 7, "Zone 1", 7, 7)
    do(table, PlayNext(0))
    assert do(table, CorrectScore(1, 0, 9)).up == 0
    play(table, 7)
    view = do(table, CorrectScore(1, 0, 8))
    assert (view.up, view.prompt.key, table.play.state.order) == (0, "direction", (1, 0))


def test_a_corrected_par_is_the_default_score(clubhouse):
    assert do(scored(clubhouse), CorrectHole(1, par=6)).prompt.default == 6


def test_a_hole_that_is_no_longer_given_is_played_on_from_where_the_ball_lay(clubhouse):
    table = guided(clubhouse, format="match")
    on_the_first = play(table, 7, 7, "Zone 1", 7, 7, "Zone 3").conditions
    assert do(table, PickUp(0)).hole.startswith("Hole 2")
    view = do(table, CorrectScore(1, 0, 4))
    assert view.caption == "Bob (Ironsides), stroke 2, on the green, zone 3"
    assert (view.hole, view.conditions) == ("Hole 1 · par 4", on_the_first)
    assert play(resumed(clubhouse, table), 7).hole.startswith("Hole 2")


def test_a_score_owed_on_an_earlier_hole_is_asked_for(clubhouse):
    table = scored(clubhouse, X, 4, 4, 5)
    view = do(table, CorrectScore(1, 0, 2))
    assert (view.prompt.text, view.caption) == ("Bob: how many strokes on hole 1?", "")
    view = play(resumed(clubhouse, table), 3)
    assert (view.undo, view.prompt.text) == ("Bob: 3 on hole 1", "Ann: how many strokes?")
    assert [(ball.figure, ball.strokes) for ball in view.balls] == [("1 up", 0), ("1 down", 5)]


def test_a_score_corrected_to_picked_up_gives_the_hole(clubhouse):
    table = scored(clubhouse, 4)
    do(table, CorrectScore(1, 0, None))
    assert (table.card.score(1, 1).finish, table.play.state.hole) == (Finish.GIVEN, 2)


def test_a_hole_set_aside_by_one_correction_comes_back_whole_with_the_next(clubhouse):
    table = scored(clubhouse, *FIVE_AND_FOUR[:8], 4, 4, 7)
    assert do(table, CorrectScore(5, 0, 3)).finished
    assert (table.outcome.headline, table.card.score(0, 6).gross) == ("Ann wins 5 and 4", None)
    table = resumed(clubhouse, table)
    assert do(table, CorrectScore(5, 1, 3)).prompt.text == "Bob: how many strokes?"
    assert table.card.score(0, 6).gross == 7


def test_a_play_off_ends_when_there_was_no_tie(clubhouse):
    table = scored(clubhouse, 4, 4, 5, 5, 3, format="stroke", holes=(1,), ties="sudden-death")
    assert do(table, CorrectScore(1, 1, 3)).finished
    assert (table.card.extra_holes, table.outcome.standings[0].name) == ([], "Bob")


def test_a_player_who_tied_after_all_joins_the_play_off(clubhouse):
    options = {"players": 3, "format": "stroke", "holes": (1,), "ties": "sudden-death"}
    table = scored(clubhouse, 4, 4, 5, 3, 4, **options)
    assert do(table, CorrectScore(1, 2, 4)).prompt.text == "Cy: how many strokes?"
    assert play(table, 2).finished
    assert table.outcome.standings[0].name == "Cy"


def test_a_match_abandoned_after_it_was_won_is_won(clubhouse):
    table = scored(clubhouse, *FIVE_AND_FOUR[:8], 4, 4)
    do(table, Abandon())
    do(table, CorrectScore(5, 0, 3))
    assert table.outcome.headline == "Ann wins 5 and 4"


def test_a_decided_match_is_played_out_with_no_hole_given_and_its_result_stands(clubhouse):
    table = scored(clubhouse, *FIVE_AND_FOUR, practice=False)
    result = table.outcome
    assert not clubhouse.handicaps.entry(table.id, 0).counts
    assert not do(table, PlayOut()).can_play_out
    with pytest.raises(BadAnswer, match="decided"):
        do(table, ConcedeHole(1))
    assert play(table, X).prompt.text == "Bob: how many strokes?"
    table = resumed(clubhouse, table)
    view = play(table, 3, *(6, 3) * 3)
    assert (view.finished, view.can_play_out, table.outcome) == (True, False, result)
    entry = clubhouse.handicaps.entry(table.id, 1)
    assert (entry.gross, entry.card.is_whole) == (32, True)


def test_playing_out_can_be_stopped_and_taken_up_again(clubhouse):
    table = scored(clubhouse, *FIVE_AND_FOUR)
    do(table, PlayOut())
    play(table, 5)
    assert do(table, Abandon()).finished
    assert table.outcome.headline == "Ann wins 5 and 4"
    assert do(table, PlayOut()).up == 1


def test_an_undecided_match_cannot_be_played_out(clubhouse):
    with pytest.raises(BadAnswer, match="holes to spare"):
        do(scored(clubhouse, 4, 5), PlayOut())


@pytest.mark.parametrize("score_only", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_no_putt_is_given_on_the_tee(clubhouse, game, score_only):
    table = clubhouse.new_round(setup_for(clubhouse, game, score_only=score_only))
    with pytest.raises(BadAnswer, match="only on or near the green"):
        do(table, GivePutt(0))


@pytest.mark.parametrize(
    ("lie", "is_near"),
    [((), False), (["Fairway"], False), (["Green trap"], False), (["Zone 2"], True)],
)
def test_a_putt_is_given_by_the_lie(clubhouse, lie, is_near):
    table = guided(clubhouse)
    play(table, 7, 7, *lie)
    if is_near:
        assert do(table, GivePutt(0)).balls[0].strokes == 2
    else:
        with pytest.raises(BadAnswer):
            do(table, GivePutt(0))


def test_a_stored_putt_given_on_the_tee_still_replays(clubhouse):
    old = guided(clubhouse).play
    old.override(GivePutt(0))
    assert Round(old.state.game, old.state.setup, old.entries).state.card.total(0) == 1


def play_by(scores, play, upto):
    """Give each score that is asked for from `scores`, until `upto` holds or the round ends."""

    def automatic(prompt):
        return (prompt.default, Source.ASSUMED) if prompt.assumed else None

    settle(play, automatic)
    while play.prompt and not upto(play):
        state = play.state
        play.answer(scores(*(state.owed[0] if state.owed else (state.hole, state.up))))
        settle(play, automatic)
    return play


def position(play):
    state = play.state
    outcome = state.format.outcome(state.card)
    in_play = (state.hole, state.order, state.up) if play.prompt else None
    return play.prompt, in_play, state.card.extra_holes, outcome.headline, outcome.standings


@pytest.mark.parametrize("line_up", [one for one in LINE_UPS if one["players"] > 1], ids=str)
@pytest.mark.parametrize("ties", [None, "sudden-death"])
def test_random_slips_once_corrected_leave_no_trace(clubhouse, line_up, ties):
    line_up = line_up | ({"ties": ties} if ties else {})
    draft = setup_for(clubhouse, score_only=True, holes=(1, 2, 3, 4), **line_up)
    players = (Player(one.name, Decimal(3 * at)) for at, one in enumerate(draft.players))
    setup = clubhouse.prepared(structs.replace(draft, players=tuple(players)))
    for seed in range(20):
        check_corrections(setup, random.Random(seed))


def check_corrections(setup, rng):
    """Slip in the scores and the course, correct both, and compare with a clean round."""
    game, balls = GAMES[setup.game], range(len(setup.balls))
    right = {(hole, ball): rng.choice((4, 4, 5)) for hole in range(1, 200) for ball in balls}
    slips = {
        (rng.choice((*setup.holes, 19)), rng.choice(balls)): rng.choice((3, 4, 5, 7, X, X))
        for _ in range(rng.randint(1, 4))
    }
    misread = rng.choice(setup.holes)
    wrong_course = list(setup.card)
    wrong_course[misread - 1] = Hole(rng.randint(3, 5), rng.randint(1, 18))
    last = rng.randint(1, 7 * len(balls))
    slipped = play_by(
        lambda *cell: slips.get(cell, right[cell]),
        Round(game, structs.replace(setup, card=tuple(wrong_course))),
        lambda play: sum(entry.key == "score" for entry in play.entries) == last,
    )
    card, known = slipped.state.card, setup.card[misread - 1]
    reached = max(card.holes_begun)
    made = [(hole, ball) for hole, ball in slips if card.score(ball, hole).finish]
    corrections = [CorrectHole(misread, known.par, known.index)]
    corrections += [CorrectScore(*cell, right[cell]) for cell in made if cell[0] != 19]
    rng.shuffle(corrections)
    # A play-off hole may be set aside by the others, so its own scores are put right first.
    extra = [CorrectScore(19, ball, right[19, ball]) for hole, ball in made if hole == 19]
    for correction in [one for one in extra if not card.sits_out(one.ball, 19)] + corrections:
        slipped.override(correction)
        play_by(None, slipped, lambda play: True)

    def by_the_truth(play, upto):
        return play_by(lambda *cell: right[cell], play, upto)

    # Both rounds go on to the next tee, where they must agree, and then to the end.
    clean = Round(game, setup)
    for upto in (lambda play: play.state.hole > reached, lambda play: False):
        assert position(by_the_truth(slipped, upto)) == position(by_the_truth(clean, upto))
    replayed = Round(game, slipped.state.setup, slipped.entries)
    assert position(replayed) == position(clean)
