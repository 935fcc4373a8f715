from contextlib import closing
from decimal import Decimal

import pytest

from companion.golf.errors import BadAnswer, CompanionError
from companion.golf.setup import ALL_HOLES, Player
from companion.round.overrides import Abandon, CorrectScore, SetStrokes
from companion.scoring.tournaments.event import Cut
from scripts.harness.tournaments import begin, draw, play_day, positions, score, send_out


@pytest.fixture
def club(clubhouse):
    return clubhouse


def headline(club, tournament):
    return club.tournaments.leaderboard(tournament).headline


def correct(club, tournament, name, day, by):
    group = next(
        group
        for group in club.tournaments.get(tournament).begun
        if group.day == day and name in group.names
    )
    with closing(club.open_round(group.round_id)) as table:
        ball = group.names.split(", ").index(name)
        table.override(table.token, CorrectScore(2, ball, table.card.hole(2).par + by))


def test_groups_are_even_and_keep_together_whichever_goes_first(club):
    event = begin(club, 10)
    assert draw(club, event) == ["Ann, Bob, Cy, Di", "Ed, Flo, Gus", "Hal, Ivy, Jo"]
    send_out(club, event, 1).close()
    assert draw(club, event) == ["Ann, Bob, Cy, Di", "Hal, Ivy, Jo"]


def test_the_board_is_live_with_several_rounds_open(club):
    event = begin(club, 5, group_size=2)
    with closing(send_out(club, event)) as first, closing(send_out(club, event)) as second:
        score(second, {"Cy": -1}, through=2)
        score(first, {"Ann": 2}, through=7)
    lines = club.tournaments.leaderboard(event).lines
    assert positions(club, event) == ["1 Cy", "T2 Bob", "T2 Di", "4 Ann", " Ed"]
    assert [line.cells[:3] for line in lines[::3]] == [("-1", "2", "-1"), ("+2", "7", "+2")]
    assert club.tournaments.get(event).to_play[0].names == "Ann, Bob"


def test_the_cut_keeps_ties_and_then_the_leaders_go_out_last(club):
    event = begin(club, 8, rounds=2, group_size=2, cut=Cut(1, 3))
    play_day(club, event, Ann=3, Bob=-2, Cy=1, Di=1, Ed=2, Flo=-1, Gus=4, Hal=4)
    assert positions(club, event)[2:6] == ["T3 Cy", "T3 Di", "CUT Ed", "CUT Ann"]
    assert club.tournaments.leaderboard(event).cut.below == 4
    assert draw(club, event) == ["Cy, Di", "Bob, Flo"]
    play_day(club, event, Bob=3)
    assert headline(club, event) == "Flo wins"


def test_a_correction_moves_the_cut_and_reopens_a_finished_event(club):
    event = begin(club, 3, rounds=2, cut=Cut(1, 2))
    play_day(club, event, Bob=1, Cy=2)
    play_day(club, event)
    correct(club, event, "Cy", day=1, by=-2)
    assert positions(club, event) == ["T1 Ann", "T1 Cy", "CUT Bob"]
    assert draw(club, event) == ["Cy"]
    play_day(club, event, Cy=-1)
    assert headline(club, event) == "Cy wins"


def test_a_play_off_takes_more_golfers_than_one_group_holds(club):
    event = begin(club, 7)
    play_day(club, event, Gus=1)
    assert draw(club, event) == ["Ann, Bob, Cy", "Di, Ed, Flo"]
    play_day(club, event, Bob=-1, Ed=-1)
    assert headline(club, event) == "Play-off, hole 2: Bob and Ed"
    play_day(club, event)
    play_day(club, event, Bob="X")
    board = club.tournaments.leaderboard(event)
    assert (board.headline, board.finished) == ("Ed wins the play-off", True)
    assert [line.position for line in board.lines] == ["1", *["T2"] * 5, "7"]
    assert board.working[0][-1].startswith("Play-off, hole 3: Bob picked up, Ed ")


def test_strokes_fall_on_a_play_off_hole_as_they_did_in_the_round(club):
    field = [Player("Ann", Decimal(0)), Player("Bob", Decimal(19))]
    event = begin(club, field, net=True)
    play_day(club, event, Bob=dict.fromkeys(range(1, 10), 1))
    with closing(send_out(club, event)) as table:
        assert table.card.setup.allowances == (0, 1)
        score(table, {})
    assert headline(club, event) == "Bob wins the play-off"


@pytest.mark.parametrize("game", ["challenge-golf", "golfprofi"])
def test_a_play_off_moves_no_handicap_and_is_no_pattern_for_the_next_round(club, game):
    before = club.draft(game)
    event = begin(club, 2, game, net=True, practice=False, holes=ALL_HOLES)
    play_day(club, event)
    play_day(club, event, Bob=4)
    assert headline(club, event) == "Ann wins the play-off"
    assert [entry.counts for entry in club.handicaps.book(game, "Ann").entries] == [True]
    assert club.draft(game) == before


def test_withdrawing_from_a_play_off_loses_it(club):
    event = begin(club, 2)
    play_day(club, event)
    club.tournaments.stored.withdraw(event, 0)
    assert positions(club, event) == ["1 Bob", "2 Ann"]
    assert club.tournaments.leaderboard(event).finished


def test_countback_settles_every_place_on_the_last_round(club):
    event = begin(club, 4, rounds=2, ties="countback")
    play_day(club, event, Ann={9: -1}, Cy=2, Di=2)
    play_day(club, event, Bob={9: -1}, Di={1: 1, 8: -1})
    assert positions(club, event) == ["1 Bob", "2 Ann", "3 Di", "4 Cy"]
    assert headline(club, event) == "Bob wins on countback"
    assert club.tournaments.leaderboard(event).working[0][0].startswith("Last 6: Ann")


def test_ties_can_stand(club):
    event = begin(club, 3, ties="stand")
    play_day(club, event, Bob=1)
    assert headline(club, event) == "Ann and Cy tie"


def test_picking_up_is_a_no_return_in_stroke_play_but_not_in_stableford(club):
    strokes, points = (begin(club, 2, rounds=2, format=form) for form in ("stroke", "stableford"))
    for event in (strokes, points):
        play_day(club, event, Ann="X", Bob=1)
    assert (positions(club, strokes), draw(club, strokes)) == (["1 Bob", "NR Ann"], ["Bob"])
    assert [line.total for line in club.tournaments.leaderboard(points).lines] == [17, 16]


def test_an_abandoned_round_is_a_no_return(club):
    event = begin(club, 2)
    with closing(send_out(club, event)) as table:
        table.override(table.token, Abandon())
    assert headline(club, event) == "Nobody finished"


def test_a_golfer_who_withdraws_in_mid_round_is_passed_over(club):
    event = begin(club, 2, rounds=2)
    play_day(club, event, Bob=1)
    with closing(send_out(club, event)) as table:
        club.tournaments.stored.withdraw(event, 0)
        club.tournaments.pass_over_withdrawn(table)
        assert table.view.caption == "Bob"
        table.undo(table.token)
        club.tournaments.pass_over_withdrawn(table)
        assert table.view.caption == "Ann"
    withdrawn = club.tournaments.leaderboard(event).lines[-1]
    assert withdrawn.position == "WD" and withdrawn.rounds[0] and withdrawn.rounds[1] is None
    club.tournaments.stored.reinstate(event, 0)
    assert positions(club, event) == ["1 Ann", "2 Bob"]


def test_reopening_the_card_of_a_withdrawn_golfer_does_not_hold_up_the_cut(club):
    event = begin(club, 3, rounds=2, group_size=1, cut=Cut(1, 1))
    play_day(club, event, Bob=1, Cy=2)
    club.tournaments.stored.withdraw(event, 0)
    with closing(club.open_round(club.tournaments.get(event).begun[0].round_id)) as table:
        table.undo(table.token)
    assert (positions(club, event), draw(club, event)) == (["1 Bob", "CUT Cy", "WD Ann"], ["Bob"])


def test_handicaps_are_those_of_the_day_of_entry(club):
    event = begin(club, 1, "golfprofi", rounds=2, net=True, practice=False, holes=ALL_HOLES)
    play_day(club, event)
    assert club.handicaps.current("golfprofi", "Ann") < 54
    with closing(send_out(club, event)) as table:
        assert table.card.setup.allowances == (54,)


def test_a_late_entry_is_taken_during_the_first_round_only(club):
    event = begin(club, 2, rounds=2)
    club.tournaments.enter(event, [Player("Zed")])
    play_day(club, event)
    with pytest.raises(BadAnswer, match="Entries close"):
        club.tournaments.enter(event, [Player("Yan")])
    assert draw(club, event) == ["Ann, Bob, Zed"]


def test_a_group_cannot_be_sent_out_twice(club):
    event = begin(club)
    group = club.tournaments.get(event).to_begin[0]
    club.tournaments.play(event, group).close()
    with pytest.raises(BadAnswer, match="draw has changed"):
        club.tournaments.play(event, group)
    assert len(club.rounds.unfinished()) == 1


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"field": []}, "at least one"),
        ({"field": [Player(f"G{n}") for n in range(161)]}, "160 golfers at most"),
        ({"field": [Player("Ann"), Player("ANN")]}, "already in the field"),
        ({"rounds": 5}, "one to 4 rounds"),
        ({"rounds": 2, "cut": Cut(2, 3)}, "between two rounds"),
        ({"format": "match"}, "stroke play or Stableford"),
    ],
)
def test_bad_terms_are_refused_and_nothing_is_kept(club, options, cause):
    with pytest.raises(BadAnswer, match=cause):
        begin(club, **options)
    assert not club.tournaments.stored.every()


def test_renaming_and_merging_reach_the_field(club):
    club.players.add("Cy")
    event = begin(club, 3, group_size=2, practice=False)
    with closing(send_out(club, event)) as table:
        score(table, {"Bob": 1})
    club.players.rename("Ann", "Anne")
    club.players.merge("Cy", into=club.players.add("Cyril"))
    with pytest.raises(CompanionError, match="another golfer in the tournament"):
        club.players.merge("Cyril", into="Bob")
    assert positions(club, event) == ["1 Anne", "2 Bob", " Cyril"]


def test_a_removed_player_withdraws_but_keeps_a_finished_result(club):
    done, going = begin(club, 2, practice=False), begin(club, 2, rounds=2, practice=False)
    play_day(club, done, Bob=1)
    play_day(club, going, Bob=1)
    club.players.remove("Ann")
    assert headline(club, done) == "Ann wins"
    assert (positions(club, going), draw(club, going)) == (["1 Bob", "WD Ann"], ["Bob"])


def test_a_deleted_round_is_to_be_played_again_and_the_cut_stands_meanwhile(club):
    event = begin(club, 4, rounds=2, group_size=1, cut=Cut(1, 2))
    play_day(club, event, Bob=1, Cy=2, Di=3)
    play_day(club, event)
    club.delete_round(club.tournaments.get(event).begun[0].round_id)
    assert draw(club, event) == ["Ann"]
    assert positions(club, event)[-1] == "CUT Di"
    play_day(club, event)
    assert positions(club, event) == ["1 Ann", "2 Bob", "CUT Cy", "CUT Di"]


def test_deleting_a_tournament_keeps_its_rounds(club):
    event = begin(club, 2)
    play_day(club, event)
    club.tournaments.stored.delete(event)
    [round_id] = club.rounds.finished_ids()
    assert club.tournaments.of_round(round_id) is None
    assert club.tournaments.current() is None


@pytest.mark.parametrize("game", ["challenge-golf", "golfprofi"])
@pytest.mark.parametrize("net", [True, False])
def test_a_change_between_gross_and_net_is_as_if_it_had_been_so_all_along(club, game, net):
    field = [Player("Ann", Decimal(4)), Player("Bob", Decimal(30)), Player("Cy", Decimal(12))]
    boards = []
    for begun_net in (net, not net):
        event = begin(club, field, game, group_size=2, net=begun_net)
        with closing(send_out(club, event)) as table:
            score(table, {"Bob": 2})
        with closing(send_out(club, event)) as table:
            score(table, {"Cy": 1}, through=4)
        club.tournaments.set_net(event, net)
        play_day(club, event)
        board = club.tournaments.leaderboard(event)
        boards.append((board.scoring, board.headline, [line.cells for line in board.lines]))
    assert boards[0] == boards[1]
    assert boards[1][1] == ("Bob wins" if net else "Ann wins")


def test_a_play_off_with_no_score_gives_way_to_a_change_to_net(club):
    event = begin(club, [Player("Ann", Decimal(0)), Player("Bob", Decimal(18))])
    play_day(club, event)
    send_out(club, event).close()
    club.tournaments.set_net(event, True)
    assert (headline(club, event), club.rounds.unfinished()) == ("Bob wins", [])


def test_gross_or_net_is_fixed_once_a_play_off_has_a_stroke(club):
    event = begin(club, 2)
    play_day(club, event)
    with closing(send_out(club, event)) as table:
        table.override(table.token, SetStrokes(0, 1))
    with pytest.raises(BadAnswer, match="play-off"):
        club.tournaments.set_net(event, True)
