import random

import pytest

from companion.charts.kinds import BadCell
from companion.games import GAMES
from companion.games.asg_golf import cells, sums
from companion.golf.prompts import Ask, LookUp
from scripts.harness.bots import Bot, any_answer
from scripts.harness.playing import setup_for


@pytest.mark.parametrize(
    ("kind", "typed", "value"),
    [
        (cells.LETTERED_LINE, "04 P", "4p"),
        (cells.LETTERED_LINE, "7.0", "7"),
        (cells.DRIFT, "l/r 5", "L/R5"),
        (cells.DRIFT, "10 left", "L10"),
        (cells.DRIFT, "5o", "O5"),
        (cells.OFFSET, "5shortI5", "5 short I5"),
        (cells.OFFSET, "−10, R5", "10 short R5"),
        (cells.OFFSET, "L5", "PH L5"),
        (cells.OFFSET, "0", "PH"),
        (cells.POINT, "405l10", "405 L10"),
        (cells.POINT, "405, 10 right", "405 R10"),
        (cells.POINT, "410.0", "410"),
        (cells.POINT, "410 0", "410"),
        (cells.PUTT, "Tap in", "tap-in"),
        (cells.PUTT, "4 ft", "4"),
        (cells.POOR_LIE, "−20", "-20"),
    ],
)
def test_a_cell_has_one_spelling(kind, typed, value):
    assert kind.parse(typed) == value == kind.parse(value)


@pytest.mark.parametrize(
    ("kind", "typed"),
    [
        (cells.LETTERED_LINE, "4x"),
        (cells.LETTERED_LINE, "p"),
        (cells.DRIFT, "5"),
        (cells.OFFSET, ""),
        (cells.OFFSET, "5"),
        (cells.POINT, "405 I5"),
        (cells.POINT, "4050"),
        (cells.POINT, "4055L"),
        (cells.PUTT, "0"),
    ],
)
def test_other_text_is_refused(kind, typed):
    with pytest.raises(BadCell, match="Expected"):
        kind.parse(typed)


def test_a_ball_that_meets_a_white_trap_at_exactly_half_its_roll_goes_on():
    assert sums.roll_left(20, 10, sums.SAND) == 5
    assert sums.roll_left(20, 15, sums.SAND) == 0


def test_rough_spares_a_roll_of_five_yards_and_trees_do_not():
    assert sums.roll_left(15, 10, sums.ROUGH, round_up=False) == 5
    assert sums.roll_left(15, 10, sums.TREES, round_up=False) == 0


def test_a_practice_round_with_every_option_meets_no_blank(clubhouse):
    rules = {rule.key: rule.choices[-1].value for rule in GAMES["asg-golf"].house_rules}
    setup = setup_for(clubhouse, "asg-golf", 2, rules=rules, notes={"wind": "SW"})
    bot = Bot(clubhouse, setup, random.Random(1))
    while bot.table.play.state.up is None:
        likeliest = getattr(bot.table.prompt, "default", None)
        bot.table.answer(bot.table.token, likeliest or any_answer(bot.table.prompt, bot.rng))
    play = bot.finish().play
    wanted = [
        (prompt.cell, play.entries[position].answer)
        for position, prompt in play.prompts.items()
        if isinstance(prompt, LookUp) and prompt.ask is not Ask.NEVER
    ]
    assert len(wanted) > 300
    assert [cell for cell, value in wanted if value is None] == []
