import pytest

from companion.golf.prompts import Cell
from scripts.harness.playing import play, setup_for

GAME = "tee-to-green"


@pytest.mark.parametrize(
    ("answers", "score"),
    [([2], 5), (["gimme", 2], 6), (["hanging", 1, "It drops"], 4), (["hanging", 1, "stays"], 5)],
)
def test_a_hole_is_the_approach_die_plus_the_strokes_on_the_mat(clubhouse, answers, score):
    table = clubhouse.new_round(setup_for(clubhouse, GAME))
    assert play(table, ("3", "moon")).results[0].headline == "On the green in 3"
    play(table, *answers)
    assert (table.card.score(0, 1).gross, table.card.score(0, 1).putts) == (score, score - 3)


def test_one_player_holes_out_before_the_next_tees_off(clubhouse):
    table = clubhouse.new_round(setup_for(clubhouse, GAME, players=2))
    assert play(table, 1, 3).up == 1
    assert play(table, 2).up == 1
    assert play(table, 1).up == 0


def test_the_faces_and_pars_are_learnt_from_the_owner(clubhouse):
    clubhouse.book(GAME).put(Cell("dice", "accuracy", "faces"), "Red flag, tee, Tee")
    table = clubhouse.new_round(setup_for(clubhouse, GAME, practice=False))
    play(table, "4", "1 2 2 3 3 4")
    assert table.view.hole == "Hole 1 · par 4"
    assert [die.faces for die in table.prompt.scheme.dice] == [
        tuple("122334"),
        ("red flag", "tee", "tee"),
    ]
    assert table.book.get(Cell("dice", "approach", "faces")).source == "owner"


def test_no_icon_is_asked_for(clubhouse):
    table = clubhouse.new_round(setup_for(clubhouse, GAME, practice=False))
    play(table, "4", "1 2 2 3 3 4", ("3",), 2)
    assert table.card.score(0, 1).gross == 5


def test_with_nothing_known_a_hole_is_two_numbers(clubhouse):
    table = clubhouse.new_round(setup_for(clubhouse, GAME, practice=False, read_myself=True))
    play(table, None, 3, 2)
    assert table.card.score(0, 1).gross == 5
