from contextlib import closing
from decimal import Decimal

import pytest

from companion.charts.tables import COURSE, sheet_id
from companion.games import GAMES
from companion.golf.errors import BadAnswer
from companion.golf.prompts import Cell
from companion.golf.setup import ALL_HOLES, Player
from companion.round.overrides import CorrectScore
from companion.scoring.tournaments.event import Cut
from scripts.harness.tournaments import begin, draw, line_of, play_day, professionals, score


@pytest.fixture
def club(clubhouse):
    return clubhouse


def play(club, event, *golfers, **over_par):
    with closing(club.tournaments.play(event, club.tournaments.group_of(event, golfers))) as table:
        score(table, over_par)
        return table.card.setup


def test_any_golfers_go_out_together_and_the_rest_are_drawn_again(club):
    event = begin(club, 7, group_size=2)
    assert [player.name for player in play(club, event, 6, 0, 3).players] == ["Gus", "Ann", "Di"]
    assert draw(club, event) == ["Bob, Cy", "Ed, Flo"]


def test_an_absentee_holds_nobody_up_until_the_cut(club):
    event = begin(club, [*map(Player, ["Ann", "Bob"]), *professionals(1)], rounds=3, cut=Cut(2, 2))
    play(club, event, 0)
    with pytest.raises(BadAnswer, match="Bob has round 1, and Ann has round 2 to play"):
        club.tournaments.group_of(event, [0, 1])
    play(club, event, 0)
    assert line_of(club, event, "Pro 1").simulated_rounds == (1, 2)
    with pytest.raises(BadAnswer, match="Ann must wait for the cut"):
        club.tournaments.group_of(event, [0])
    play(club, event, 1, Bob=30)
    assert line_of(club, event, "Pro 1").thru == 9
    play(club, event, 1)
    assert draw(club, event) == ["Ann"]


@pytest.mark.parametrize(
    ("golfers", "cause"),
    [
        ([], "one to 4"),
        ([0, 1, 2, 3, 4], "one to 4"),
        ([2, 2], "only once"),
        ([0], "Ann is in the middle of a round"),
        ([1], "Bob has withdrawn"),
        ([3], "Pro 1 is played by the computer"),
    ],
)
def test_a_group_that_cannot_go_out_is_refused_with_its_cause(club, golfers, cause):
    event = begin(club, [*map(Player, ["Ann", "Bob", "Cy"]), *professionals(2)])
    club.tournaments.play(event, club.tournaments.group_of(event, [0])).close()
    club.tournaments.withdraw(event, 1)
    with pytest.raises(BadAnswer, match=cause):
        club.tournaments.group_of(event, golfers)


def add_course(club, name, par):
    book = club.book("challenge-golf")
    book.add_name(COURSE, name)
    for hole in ALL_HOLES:
        book.put(Cell(sheet_id(COURSE, name), "par", str(hole)), str(par))
        book.put(Cell(sheet_id(COURSE, name), "index", str(hole)), str(hole))


def test_a_tournament_changes_course_between_rounds_and_plays_off_on_the_last(club):
    add_course(club, "Short", 3)
    add_course(club, "Long", 5)
    field = [Player("Ann"), Player("Bob"), *professionals(1, 140)]
    event = begin(club, field, rounds=3, practice=False, course="Short")
    play_day(club, event)
    with pytest.raises(BadAnswer, match="Round 1 has begun"):
        club.tournaments.set_course(event, 1, "Long")
    club.tournaments.set_course(event, 2, "long")
    play_day(club, event)
    play_day(club, event)
    ann, pro = line_of(club, event, "Ann"), line_of(club, event, "Pro 1")
    assert (ann.rounds, ann.to_par, pro.to_par) == ((27, 45, 45), 0, pro.total - 117)
    assert club.tournaments.leaderboard(event).course == "Short and Long"
    assert play(club, event, 0, 1, Bob=1).course == "Long"


@pytest.mark.parametrize("game", GAMES)
def test_a_finished_card_is_handed_in_and_can_be_corrected(club, game):
    field = [Player("Ann", Decimal(18)), Player("Bob"), *professionals(1)]
    event = begin(club, field, game, practice=False, holes=ALL_HOLES, net=True, score_only=False)
    round_id = club.tournaments.hand_in(event, 0, [5] * 18)
    ann = line_of(club, event, "Ann")
    assert ann.total == 90 - ann.allowance and ann.allowance >= 17
    assert (draw(club, event), line_of(club, event, "Pro 1").thru) == (["Bob"], 18)
    with closing(club.open_round(round_id)) as table:
        assert table.view.finished and not table.view.stuck
        table.override(table.token, CorrectScore(3, 0, 4))
    assert [entry.card.gross for entry in club.handicaps.book(game, "Ann").entries] == [89]


@pytest.mark.parametrize(("card", "cause"), [([4] * 8, "9 scores, not 8"), ([0] * 9, "Hole 1")])
def test_a_bad_card_is_refused_and_nothing_is_kept(club, card, cause):
    event = begin(club, 1)
    with pytest.raises(BadAnswer, match=cause):
        club.tournaments.hand_in(event, 0, card)
    assert draw(club, event) == ["Ann"]
    club.tournaments.hand_in(event, 0, [4] * 8 + [None])
    assert line_of(club, event, "Ann").position == "NR"
