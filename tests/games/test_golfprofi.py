import random
from decimal import Decimal

import pytest

from companion.games.golfprofi import GAME
from companion.golf.errors import BadAnswer
from companion.golf.prompts import Cell
from companion.golf.setup import BACK_NINE, Player
from companion.round.overrides import CorrectScore, MoveBall, PlayNext
from scripts.harness.bots import Bot, check_round
from scripts.harness.playing import change, play, setup_for, standing

READ_IT_MYSELF = None


@pytest.fixture
def tee(clubhouse):
    """Ann alone, on the first tee of the practice course (index 7) unless told otherwise."""

    def start(handicap=None, lie=None, **options):
        ann = Player("Ann", handicap and Decimal(handicap))
        table = clubhouse.new_round(setup_for(clubhouse, "golfprofi", (ann,), **options))
        if lie:
            table.override(table.token, MoveBall(0))
            play(table, lie)
        return table

    return start


def headline(table):
    return table.view.results[0].headline


def score(table, hole=1):
    return table.card.score(0, hole)


def dice_allowed(table):
    return [option.label for option in standing(table, "die").prompt.options]


def offered(table):
    prompt = table.prompt
    return [option.value for option in getattr(prompt, "instead", None) or prompt.options]


def test_a_hole_can_be_one_touch_a_stroke(tee):
    table = tee()
    assert table.prompt.text.startswith("Throw the white d20 + direction")
    play(table, "fairway", "rough", "bunker")
    assert table.view.caption == "Ann, stroke 4, from a bunker"
    assert [die.name for die in table.dice.dice] == ["white-d6", "direction"]
    play(table, "green")
    assert [die.name for die in table.dice.dice] == ["putter"]
    play(table, "green", "tap-in")
    assert headline(table) == "Holed in 7"
    assert (score(table).strokes, score(table).putts) == (7, 3)


@pytest.mark.parametrize(
    ("lie", "faces", "words"),
    [
        (None, ("12", "logo"), "12 squares, on line"),
        (None, ("12", "L"), "12 squares, hook left"),
        (None, ("12", "R"), "12 squares, slice right"),
        (None, ("12", "2L"), "12 squares, on line"),
        ("bunker", ("1", "2L"), "1 square, shank 2L"),
        ("small-wood", ("4", "2L"), "4 squares, shank 2L"),
    ],
)
def test_the_direction_die_turns_a_shot(tee, lie, faces, words):
    assert play(tee(lie=lie), faces).results[0].headline == words


def test_2l_follows_the_lie_and_not_the_die(tee):
    table = tee(lie="rough")
    change(table, "die", "white-d8")
    assert play(table, ("4", "2L")).results[0].headline == "4 squares, on line"


def test_a_declared_pull_is_the_line_that_the_direction_die_counts_from(tee):
    table = tee()
    change(table, "line", "pull")
    assert play(table, ("9", "R")).results[0].working == "white d20 shows 9 · aimed as a pull · R"


def test_a_face_that_the_die_lacks_is_refused(tee):
    with pytest.raises(BadAnswer):
        play(tee(), ("16", "logo"))


def test_a_nought_is_a_stroke_and_asks_for_no_lie(tee):
    table = tee(lie="small-wood")
    assert play(table, ("0", "L")).caption == "Ann, stroke 2, from the small wood"


def test_a_white_die_goes_alone_once_its_green_twin_is_earned(tee):
    table = tee("40", "bunker")
    change(table, "die", "white-d6")
    assert play(table, ("3",)).results[0].headline == "3 squares, on line"
    assert "chip" not in offered(table)


def test_one_chip_makes_2l_a_hook_and_a_second_straightens_it(tee):
    table = tee("44", "bunker")
    assert play(table, ("5", "2L"), "chip").results[0].headline == "5 squares, hook left"
    assert play(table, "chip").results[0].headline == "5 squares, on line"
    assert "chip" not in offered(table)
    assert play(table, "fairway").caption == "Ann (1 chip), stroke 2, from the fairway"


def test_chips_last_for_the_round_and_need_no_values(tee):
    table = tee("52")
    play(table, "chip", "holed")
    assert score(table).strokes == 1
    assert table.view.hole.startswith("Hole 2")
    assert "chip" not in offered(table)


def test_a_chip_stays_spent_when_the_lie_waits(tee):
    table = tee("48")
    play(table, ("9", "R"), "chip")
    table.override(table.token, PlayNext(0))
    assert table.view.caption == "Ann (1 chip), lying 1"


def test_correcting_the_direction_die_gives_the_chip_back(tee):
    table = tee("52")
    play(table, ("9", "R"), "chip")
    assert change(table, "shot", ("9", "logo")).caption == "Ann (1 chip), lying 1"


@pytest.mark.parametrize(("face", "words"), [("1/2", "Putt 1, 2 or 3"), ("2/2", "Putt 2 or 4")])
def test_a_putt_is_either_number_or_their_sum(tee, face, words):
    table = tee(lie="green")
    assert play(table, (face,)).results[0].headline == words
    play(table, "holed")
    assert score(table).strokes == 1


@pytest.mark.parametrize("dice", [(), (("8", "logo"),)], ids=["lie alone", "with values"])
@pytest.mark.parametrize(
    ("answers", "caption"),
    [
        (("water", "rough"), "stroke 4, from the rough"),
        (("water", "again"), "stroke 4, from the fairway"),
        (("out",), "stroke 4, from the fairway"),
        (("unplayable", "small-wood"), "stroke 4, from the small wood"),
        (("unplayable-in-bunker",), "stroke 4, from a bunker"),
        (("wrong-green", "rough"), "stroke 3, from the rough"),
        (("wrong-green", "again"), "stroke 3, from the fairway"),
    ],
)
def test_penalties_and_free_relief(tee, dice, answers, caption):
    assert play(tee(), "fairway", *dice, *answers).caption == f"Ann, {caption}"


def test_a_ball_cannot_be_holed_before_a_stroke(tee):
    table = tee()
    table.override(table.token, MoveBall(0))
    assert "holed" not in offered(table)


def test_the_driver_comes_out_on_the_easiest_hole_alone(tee):
    assert "Driver" not in dice_allowed(tee("11.5", holes=(2,)))
    assert dice_allowed(tee("11.5", holes=(12,)))[:2] == ["Driver", "Green d20 alone"]


def test_with_free_choice_a_hole_is_spent_only_by_throwing_the_die(tee):
    table = tee("11.5", rules={"tee-dice": "free"})
    assert "driver for 1 hole" in table.view.caption
    assert dice_allowed(table)[:2] == ["Driver", "Green d20"]
    change(table, "die", "green-d20")
    play(table, "holed")
    change(table, "die", "driver")
    play(table, "out")
    assert "Driver" in dice_allowed(table), "a second ball from the same tee"
    play(table, "holed")
    assert "Driver" not in dice_allowed(table)


def test_a_missing_index_is_asked_for_when_a_tee_die_depends_on_it(tee):
    table = tee("30", practice=False, holes=(7,))
    assert table.view.blank.cell == Cell("course:GolfProfi", "index", "7")
    play(table, "9", READ_IT_MYSELF, READ_IT_MYSELF)
    assert "Green d20" not in dice_allowed(table)


def test_with_no_par_index_or_faces_a_hole_is_still_played(tee):
    table = tee("30", practice=False, holes=(8,))
    while table.view.blank:
        play(table, READ_IT_MYSELF)
    assert "green d20 for 4 holes" in table.view.caption, "five of her nine are on the printed card"
    result = play(table, ("14",)).results[0]
    assert (result.headline, result.working[-22:]) == ("14 squares", "read the direction die")
    assert play(table, "chip", "green", ("1/4",)).results[0].headline == "Putt 1, 4 or 5"
    assert play(table, "tap-in").finished
    assert score(table, 8).strokes == 3


def test_the_owners_faces_give_virtual_dice(tee):
    table = tee(practice=False)
    play(table, "L, L", "3/4, 3/4")
    table.throw_virtually(table.token)
    assert headline(table).endswith("hook left")
    play(table, "green")
    table.throw_virtually(table.token)
    assert headline(table) == "Putt 3, 4 or 7"


def test_the_honour_is_drawn_and_then_the_shorter_drive_plays_first(clubhouse):
    table = clubhouse.new_round(setup_for(clubhouse, "golfprofi", 2))
    assert play(table, 2, 5).caption.startswith("Bob")
    view = play(table, ("15", "logo"), "fairway", ("6", "logo"), "fairway")
    assert view.caption == "Ann, stroke 2, from the fairway"


def test_players_who_have_drawn_lots_tee_off_as_listed(clubhouse):
    table = clubhouse.new_round(setup_for(clubhouse, "golfprofi", 2))
    assert change(table, "draw", "As listed").caption == "Ann, stroke 1, from the tee"


def test_a_tie_goes_to_sudden_death(clubhouse):
    table = clubhouse.new_round(
        setup_for(clubhouse, "golfprofi", 2, format="match", ties=GAME.ties)
    )
    for hole in range(1, 19):
        for ball in (0, 1):
            table.override(table.token, CorrectScore(hole, ball, 5))
    assert table.view.hole.startswith("Play-off · hole 1")


@pytest.mark.parametrize("seed", range(4))
def test_a_mischievous_round_overspends_no_bag(clubhouse, seed):
    players = tuple(Player(f"HC {figure}", Decimal(figure)) for figure in ("48", "20", "11"))
    rules = {"tee-dice": "free" if seed % 2 else "easiest"}
    setup = setup_for(clubhouse, "golfprofi", players, seed < 2, holes=BACK_NINE, rules=rules)
    notes = check_round(Bot(clubhouse, setup, random.Random(seed), 0.08)).play.state.notes
    chips = [notes.get(f"chips used {player}", 0) for player in range(3)]
    assert all(used <= earned for used, earned in zip(chips, (2, 9, 9), strict=True))
    if setup.practice or rules["tee-dice"] == "free":  # a bot types any index, twice too
        assert len(notes.get("driver holes 2", "").split()) <= 2
