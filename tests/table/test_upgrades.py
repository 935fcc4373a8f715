"""Resuming under rules that have changed since the round was played."""

from dataclasses import replace

import pytest

from companion.games import GAMES
from companion.golf.facts import Penalty
from companion.golf.prompts import Choose
from companion.round.overrides import CorrectScore
from scripts.harness.playing import play, setup_for


@pytest.fixture
def reopen_with_dearer_lies(clubhouse, monkeypatch):
    """The prompts stay the same, so only comparing the facts can notice."""

    def reopen(table):
        game = GAMES["challenge-golf"]

        def find_ball(turn):
            yield Penalty("a new rule")
            return (yield from game.find_ball(turn))

        table.close()
        monkeypatch.setitem(GAMES, game.id, replace(game, find_ball=find_ball))
        return clubhouse.open_round(table.id)

    return reopen


@pytest.fixture
def on_second_tee(clubhouse):
    table = clubhouse.new_round(setup_for(clubhouse))
    play(table, "Boomer", 3, 7, 7, "Zone 1", 7)
    return table


def test_finished_holes_are_not_replayed(on_second_tee, reopen_with_dearer_lies):
    table = reopen_with_dearer_lies(on_second_tee)
    assert table.view.stuck is None
    assert table.card.score(0, 1).gross == 2


@pytest.mark.parametrize(("score_only", "asked"), [(False, "distance"), (True, "score")])
def test_a_hole_that_plays_differently_is_started_again(
    on_second_tee, reopen_with_dearer_lies, score_only, asked
):
    play(on_second_tee, 7, 7, "Fairway")
    on_second_tee.override(on_second_tee.token, CorrectScore(1, 0, 5))
    table = reopen_with_dearer_lies(on_second_tee)
    assert "Hole 2" in table.view.stuck
    table.restart_hole(table.token, score_only)
    assert (table.prompt.key, table.card.score(0, 2).strokes) == (asked, 0)
    assert table.card.score(0, 1).gross == 5


def without(script, label):
    """The same script, but that one choice is no longer offered."""
    answer = None
    try:
        while True:
            asked = script.send(answer)
            if isinstance(asked, Choose):
                options = tuple(option for option in asked.options if option.label != label)
                asked = replace(asked, options=options)
            answer = yield asked
    except StopIteration as end:
        return end.value


@pytest.mark.parametrize(
    ("answers", "asked", "strokes"),
    [(("Rough 1", 7, 7, "Lateral water", "Rough 2"), "distance", 3), (("Water",), "lie", 1)],
    ids=["finished", "half played"],
)
def test_strokes_stand_when_an_answer_is_no_longer_allowed(
    clubhouse, on_second_tee, monkeypatch, answers, asked, strokes
):
    play(on_second_tee, 7, 7, *answers)
    on_second_tee.override(on_second_tee.token, CorrectScore(1, 0, 5))
    on_second_tee.close()
    game = GAMES["challenge-golf"]
    stricter = replace(game, find_ball=lambda turn: without(game.find_ball(turn), answers[-1]))
    monkeypatch.setitem(GAMES, game.id, stricter)
    table = clubhouse.open_round(on_second_tee.id)
    assert (table.prompt.key, table.card.score(0, 2).strokes) == (asked, strokes)
    play(table, 7 if asked == "distance" else "Fairway")
    table.close()
    again = clubhouse.open_round(table.id)
    assert (again.prompt, again.card.score(0, 1).gross) == (table.prompt, 5)
