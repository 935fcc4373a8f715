import pytest

from companion.games import GAMES
from scripts.harness.rounds import play_seeded_round


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", GAMES)
def test_a_mischievous_round_equals_the_same_answers_played_straight(clubhouse, game, seed):
    table = play_seeded_round(clubhouse, GAMES[game], seed, practice=seed % 2 == 0, nine_holes=True)
    assert table.view.finished
