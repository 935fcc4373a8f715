"""The formats as the table drives them."""

import pytest

from companion.clubhouse.printing import printout_of
from companion.files.cards.export import exported
from companion.games import GAMES
from companion.golf.errors import BadAnswer
from companion.golf.setup import FRONT_NINE
from companion.round.overrides import ConcedeMatch, CorrectScore
from scripts.harness.playing import setup_for
from scripts.harness.rounds import LINE_UPS, play_seeded_round


def start(clubhouse, **options):
    return clubhouse.new_round(setup_for(clubhouse, score_only=True, holes=FRONT_NINE, **options))


def score(table, *holes):
    """Each hole's strokes by name, which must be just those who are asked."""
    for strokes in holes:
        waiting = dict(strokes)
        while waiting:
            table.answer(table.token, waiting.pop(table.view.caption))


@pytest.mark.parametrize(
    ("game", "seed"),
    [*(("challenge-golf", seed) for seed in range(6, len(LINE_UPS))), ("golfprofi", 10)],
)
def test_mischievous_bots_finish_every_format(clubhouse, game, seed):
    table = play_seeded_round(clubhouse, GAMES[game], seed, seed % 3 > 0, nine_holes=True)
    printout = printout_of(clubhouse, table.id)
    assert printout.outcome == table.outcome
    assert table.outcome.headline in exported(printout, "card.txt").decode()


def test_only_the_tied_are_asked_in_a_play_off(clubhouse):
    table = start(clubhouse, players=3, ties="sudden-death")
    score(table, *[{"Ann": 4, "Bob": 5, "Cy": 4}] * 9, {"Ann": 4, "Cy": 4}, {"Ann": 4, "Cy": 3})
    assert (table.view.finished, table.outcome.headline) == (True, "Cy wins the play-off")
    table.override(table.token, CorrectScore(1, 0, 3))
    assert (table.view.finished, table.outcome.headline) == (True, "Ann wins")


def test_a_correction_that_makes_a_tie_starts_a_play_off(clubhouse):
    table = start(clubhouse, players=2, format="stableford", ties="sudden-death")
    score(table, {"Ann": 3, "Bob": 4}, *[{"Ann": 4, "Bob": 4}] * 8)
    table.override(table.token, CorrectScore(1, 0, 4))
    assert table.view.hole.startswith("Play-off")


def test_a_three_ball_goes_on_when_one_concedes(clubhouse):
    table = start(clubhouse, players=3, format="match")
    score(table, {"Ann": 3, "Bob": 4, "Cy": 4})
    table.override(table.token, ConcedeMatch(0))
    score(table, *[{"Bob": 4, "Cy": 5}] * 5)
    assert table.view.finished
    assert table.outcome.working.splitlines() == [
        "Ann v Bob: Bob wins: conceded.",
        "Ann v Cy: Cy wins: conceded.",
        "Bob v Cy: Bob wins 5 and 3.",
    ]


def test_the_winner_of_a_net_hole_takes_the_honour(clubhouse):
    table = start(clubhouse, players=2, format="match", net=True, allowances=(0, 18))
    score(table, {"Ann": 4, "Bob": 5})
    assert table.play.state.order == (1, 0)


def test_putts_and_penalties_can_be_corrected_within_the_score(clubhouse):
    table = start(clubhouse)
    score(table, {"Ann": 5})
    table.override(table.token, CorrectScore(1, 0, 5, putts=2))
    table.override(table.token, CorrectScore(1, 0, 5, penalties=1))
    written = clubhouse.card(table.id).score(0, 1)
    assert (written.gross, written.putts, written.penalties) == (5, 2, 1)
    with pytest.raises(BadAnswer, match="part of the score"):
        table.override(table.token, CorrectScore(1, 0, 5, putts=6))
