"""Guided tournaments: what groups share, and whole events played by a bot."""

import random
from contextlib import closing

import pytest

from companion.games import GAMES
from companion.games.challenge_golf import wind
from companion.golf.setup import ALL_HOLES, Player
from companion.round.overrides import ChangeUse, CorrectScore, PickUp
from companion.scoring.tournaments.event import Cut
from scripts.harness.bots import any_answer
from scripts.harness.playing import play
from scripts.harness.tournaments import begin, send_out


def skip_to(table, hole):
    while table.prompt and table.play.state.hole < hole:
        state = table.play.state
        table.override(table.token, CorrectScore(state.hole, state.in_play[0], 4))


def notes(table):
    return table.play.state.notes


@pytest.fixture
def windy(clubhouse):
    options = {"score_only": False, "holes": ALL_HOLES, "rules": {"wind-at-turn": "throw"}}
    return begin(clubhouse, 2, rounds=2, group_size=1, **options)


def test_the_wind_and_its_change_at_the_turn_are_thrown_once_a_day(clubhouse, windy):
    with closing(send_out(clubhouse, windy)) as first:
        play(first, "Boomer", 2)
        morning = notes(first)[wind.NOTE]
        skip_to(first, 10)
        play(first, 11)
        afternoon = notes(first)[wind.NOTE]
        skip_to(first, 19)
    with closing(send_out(clubhouse, windy)) as second:
        play(second, "The Blade")
        assert notes(second)[wind.NOTE] == morning
        skip_to(second, 10)
        assert notes(second)[wind.NOTE] == afternoon != morning
        skip_to(second, 19)
    with closing(send_out(clubhouse, windy)) as next_day:
        assert next_day.prompt.key == "wind"
        assert notes(next_day)["golfer 0"] == "blade"


@pytest.mark.parametrize("left_on", [1, 4, 10])
def test_a_round_left_open_takes_the_wind_thrown_meanwhile(clubhouse, windy, left_on):
    with closing(send_out(clubhouse, windy)) as waiting:
        play(waiting, "Boomer", *([2] if left_on > 1 else []))
        skip_to(waiting, left_on)
    with closing(send_out(clubhouse, windy)) as ahead:
        play(ahead, "Boomer", *([] if left_on > 1 else [2]))
        skip_to(ahead, 10)
        play(ahead, 11)
    with closing(clubhouse.open_round(waiting.id)) as resumed:
        assert not resumed.view.stuck and resumed.play.state.hole == left_on
        if resumed.prompt.key == "golfer 0":
            play(resumed, "Boomer")
        skip_to(resumed, 10)
        assert notes(resumed)[wind.NOTE] == notes(ahead)[wind.NOTE]
        resumed.undo(resumed.token)
    with closing(clubhouse.open_round(waiting.id)) as again:
        assert not again.view.stuck


def test_asg_golfers_play_their_own_cards_to_the_pin_of_the_day(clubhouse):
    cards = clubhouse.book("asg-golf", practice=True).names("golfer")[:2]
    options = {"score_only": False, "rules": {"wind": "on", "conditions": "on"}}
    event = begin(clubhouse, list(map(Player, cards)), "asg-golf", 2, group_size=1, **options)
    seen = []
    for answers in (("Strong NE", "Hard"), (), ("Calm, light", "Soft"), ()):
        with closing(send_out(clubhouse, event)) as table:
            play(table, *answers)
            assert notes(table)["golfer 0"] == table.card.setup.players[0].name
            seen.append(table.view.conditions)
            skip_to(table, 19)
    assert seen == ["Red pin, strong wind NE, hard course"] * 2 + ["White pin, soft course"] * 2


def test_a_chart_chosen_after_starting_score_only_is_kept(clubhouse):
    event = begin(clubhouse, 2, "go-for-the-green", rounds=2, format="stableford")
    with closing(send_out(clubhouse, event)) as table:
        table.override(table.token, ChangeUse(0, "guided"))
        play(table, "women", "men")
        table.override(table.token, PickUp(0))
        skip_to(table, 19)
    with closing(send_out(clubhouse, event)) as table:
        assert [player.name for player in table.card.setup.players] == ["Bob", "Ann"]
        assert (notes(table)["chart 0"], notes(table)["chart 1"]) == ("men", "women")


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_plays_a_whole_event_with_a_cut_and_a_play_off(clubhouse, game):
    rng, tournaments = random.Random(1), clubhouse.tournaments
    event = begin(clubhouse, 6, game, rounds=2, cut=Cut(1, 3), score_only=False, holes=(1, 2))
    totals = {}

    def play_everything():
        while groups := tournaments.get(event).to_play:
            with closing(tournaments.play(event, groups[0])) as table:
                while table.prompt:
                    assert not table.prompt.key.startswith("order")
                    assert groups[0].day == 1 or not table.prompt.key.startswith("golfer")
                    table.answer(table.token, any_answer(table.prompt, rng))
                for ball, golfer in enumerate(groups[0].golfers):
                    totals[golfer.name, groups[0].day] = table.card.total(ball)

    play_everything()
    board = tournaments.leaderboard(event)
    line_to_beat = sorted(total for (_, day), total in totals.items() if day == 1)[2]
    for line in board.lines:
        assert line.rounds == (totals[line.name, 1], totals.get((line.name, 2)))
        assert (line.position == "CUT") == (line.rounds[0] > line_to_beat)

    # A corrected card brings the runner-up level.
    first, second = board.lines[:2]
    group = next(g for g in tournaments.get(event).begun if g.day == 2 and first.name in g.names)
    with closing(clubhouse.open_round(group.round_id)) as table:
        ball = group.names.split(", ").index(first.name)
        strokes = table.card.score(ball, 1).strokes + second.total - first.total
        table.override(table.token, CorrectScore(1, ball, strokes))
    play_everything()
    board = tournaments.leaderboard(event)
    assert board.headline == f"{board.lines[0].name} wins the play-off"
    last_hole = max(day for _, day in totals)
    best = min((total, name) for (name, day), total in totals.items() if day == last_hole)
    assert last_hole > 2 and best[1] == board.lines[0].name
