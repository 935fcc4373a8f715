"""Rules that the app applies because it knows the lie or the distance."""

import pytest

from companion.golf.errors import BadAnswer
from companion.golf.prompts import Cell, Throw
from companion.round.overrides import MoveBall
from scripts.harness.playing import change, play, setup_for, standing

GO = "go-for-the-green"


@pytest.fixture
def tee(clubhouse):
    """One player, about to throw for the first stroke."""

    def start(game, practice=True):
        table = clubhouse.new_round(setup_for(clubhouse, game, practice=practice))
        while table.view.up is None or not isinstance(table.prompt, Throw):
            if isinstance(table.prompt, Throw):
                table.throw_virtually(table.token)
            else:
                play(table, table.prompt.default)
        return table

    return start


def lay(table, *answers):
    table.override(table.token, MoveBall(0))
    return play(table, *answers)


def values(prompt):
    return [option.value for option in prompt.options]


def test_asg_has_no_shorter_wedge_from_the_tee_and_no_full_club_from_close_in(tee):
    table = tee("asg-golf")
    with pytest.raises(BadAnswer):
        change(table, "club", "pin")
    lay(table, "fairway", 350, "0")
    assert values(standing(table, "club").prompt) == ["pin", "centre"]
    lay(table, "fairway", "unknown")
    assert {"pin", "7-iron"} <= set(values(standing(table, "club").prompt))


def test_asg_has_no_shorter_wedge_from_a_par_fours_tee_even_with_blank_charts(clubhouse):
    book, setup = clubhouse.book("asg-golf"), setup_for(clubhouse, "asg-golf", 1, False)
    book.put(Cell(f"course:{setup.course}", "par", "1"), "4")
    table = clubhouse.new_round(setup)
    while not isinstance(table.prompt, Throw):
        play(table, getattr(table.prompt, "default", None))
    assert "pin" not in values(standing(table, "club").prompt)


@pytest.mark.parametrize(("ground", "roll"), [("Behind trees", 30), ("Behind trees, in rough", 15)])
def test_asg_rolls_by_the_ground_and_not_by_the_trees_ahead(tee, ground, roll):
    table = tee("asg-golf")
    view = play(table, ("3", "3", "3"), ground)
    assert f"roll {roll}" in view.results[0].working
    assert values(standing(table, "club").prompt)[0] == "7-iron"


@pytest.mark.parametrize(
    ("game", "trouble", "green"),
    [
        ("asg-golf", "water", "green"),
        ("asg-golf", "lateral", "green"),
        ("challenge-golf", "water", "1"),
        ("challenge-golf", "lateral", "0"),
        (GO, "water", "1"),
        ("golfprofi", "water", "green"),
        ("golfprofi", "wrong-green", "green"),
    ],
)
def test_no_drop_is_on_the_green(tee, game, trouble, green):
    table = tee(game)
    lay(table)
    assert green in values(table.prompt)
    play(table, trouble)
    assert "fairway" in values(table.prompt)
    assert green not in values(table.prompt)


@pytest.mark.parametrize(
    ("game", "lie", "drops"),
    [
        ("asg-golf", ("yellow", 250, "0"), ["again", "yellow"]),
        ("challenge-golf", ("trap",), ["again", "trap", "greenside-trap"]),
    ],
)
def test_an_unplayable_ball_stays_in_its_trap_or_is_played_again(tee, game, lie, drops):
    table = tee(game)
    lay(table, *lie)
    lay(table, "unplayable")
    assert sorted(values(table.prompt)) == sorted(drops)


def test_golfprofis_unplayable_ball_stays_in_its_bunker_until_it_is_struck(tee):
    table = tee("golfprofi")
    play(table, "bunker")
    assert lay(table, "unplayable").caption.endswith("stroke 3, from a bunker")
    play(table, "unplayable")
    assert "fairway" in values(table.prompt)


def test_go_for_the_green_asks_whether_a_shot_at_the_pin_went_in(clubhouse, tee):
    clubhouse.book(GO).put(Cell("men-approach-fairway", "0-25", "33"), "0A")
    clubhouse.book(GO).put(Cell("men-clubs", "1-wood", "23"), "340A")
    table = tee(GO, practice=False)
    play(table, 23, "fairway", 31)
    assert table.prompt.text == "Where is it?"
    change(table, "shot", table.dice.faces_for("33"))
    assert table.prompt.text.startswith("Did it go in?")
    assert "In the hole" in [option.label for option in table.prompt.options if option.likely]
    play(table, "In the hole")
    assert table.card.score(0, 1).gross == 2


@pytest.mark.parametrize(
    ("known", "drive", "then"),
    [
        ({"1-wood": 230}, 235, "8-iron"),
        ({"1-wood": 180, "3-wood": 165}, 150, "3-wood"),
        ({"3-wood": 260, "7-iron": 135}, 225, "7-iron"),
    ],
)
def test_go_for_the_green_judges_blank_clubs_by_known_ones(clubhouse, tee, known, drive, then):
    cells = {(club, "33"): yards for club, yards in known.items()} | {("1-wood", "23"): drive}
    for (club, roll), yards in cells.items():
        clubhouse.book(GO).put(Cell("men-clubs", club, roll), f"{yards}A")
    table = tee(GO, practice=False)
    assert standing(table, "club").answer == "1-wood"
    play(table, 23, "fairway")
    assert standing(table, "club").answer == then
