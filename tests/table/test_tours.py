from contextlib import closing
from decimal import Decimal

import pytest

from companion.clubhouse.rounds_exchange import cards_to_export
from companion.games import GAMES
from companion.golf.errors import BadAnswer
from companion.golf.setup import ALL_HOLES, Player, eighteen_from
from companion.round.overrides import Abandon, CorrectScore
from companion.scoring.tournaments.averages import TourGolfer
from companion.scoring.tournaments.event import Cut
from companion.scoring.tournaments.tour_words import assumed_pars, who_plays
from scripts.harness.tournaments import (
    begin,
    draw,
    line_of,
    play_day,
    professionals,
    score,
    send_out,
)

ANN = Player("Ann")


@pytest.fixture
def club(clubhouse):
    return clubhouse


def board(club, event):
    return club.tournaments.leaderboard(event)


def thru(club, event):
    return {line.thru for line in board(club, event).lines if line.simulated}


def simulate(club, event, **options):
    return club.tournaments.computer.simulate(event, **options)


def strokes(club, event, day=1):
    golfers = club.tournaments.event(event).golfers
    return {one.name: one.cards[day].strokes for one in golfers if day in one.cards}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "scoring", [{}, {"net": True, "format": "stableford", "ties": "countback"}]
)
def test_the_computer_plays_a_whole_tournament_once(club, game, scoring):
    field = professionals(12, 70, step=2)
    event = begin(club, field, game, rounds=3, cut=Cut(2, 5), holes=ALL_HOLES, **scoring)
    assert simulate(club, event) >= 3
    done = board(club, event)
    assert done.finished and len(done.winners) == 1
    assert all(line.simulated and line.total for line in done.lines)
    assert {line.rounds[2] is None for line in done.lines if line.position == "CUT"} == {True}
    revision = club.handicaps.revision
    assert simulate(club, event) == 0 and club.handicaps.revision == revision
    assert simulate(club, event, seed=99) == 0 and board(club, event) == done


def test_scores_follow_from_the_seed_and_from_nothing_else(club):
    field = professionals(5)
    first, again, other = begin(club, field), begin(club, [ANN, *field[::-1]]), begin(club, field)
    simulate(club, first, seed=7)
    simulate(club, again, seed=7)
    simulate(club, other, seed=8)
    assert strokes(club, first) == strokes(club, again) != strokes(club, other)


@pytest.mark.parametrize("holes", [ALL_HOLES, eighteen_from(16)])
def test_the_field_keeps_step_with_the_owner_forwards_and_back(club, holes):
    event = begin(club, [ANN, Player("Bob"), *professionals(6)], holes=holes)
    assert draw(club, event) == ["Ann, Bob"]
    with closing(send_out(club, event)) as table:
        seen = []
        for _ in range(8):
            seen.append(thru(club, event))
            table.answer(table.token, 4)
        assert seen == [{count // 2} for count in range(8)]
        after_four = strokes(club, event)
        assert {hole for hole in holes if after_four["Pro 1"][hole - 1]} == set(holes[:4])
        assert simulate(club, event) == 0 and thru(club, event) == {4}
        table.undo(table.token)
        assert thru(club, event) == {3}
        table.answer(table.token, 4)
        assert strokes(club, event) == after_four


def test_deleting_the_owners_round_gives_no_score_away(club):
    event = begin(club, [ANN, *professionals(3)])
    with closing(send_out(club, event)) as table:
        score(table, {}, through=2)
    club.delete_round(table.id)
    assert thru(club, event) == {0}


def test_simulating_stops_at_the_round_that_a_person_has_to_play(club):
    event = begin(club, [ANN, *professionals(4)], rounds=2)
    assert simulate(club, event) == 1
    assert board(club, event).headline == "Round 1 of 2: 1 card to come"
    played_out = strokes(club, event)
    with closing(send_out(club, event)) as table:
        score(table, {}, through=3)
        assert thru(club, event) == {3}
        score(table, {})
    assert played_out.items() <= strokes(club, event).items()


def test_when_the_owner_misses_the_cut_a_leader_is_taken_over_for_the_last_round(club):
    event = begin(club, [ANN, *professionals(8)], rounds=3, cut=Cut(1, 4))
    play_day(club, event, Ann=20)
    assert draw(club, event) == [] and club.tournaments.progress(event).waits_on_computer
    simulate(club, event, days=1)
    leader = board(club, event).lines[0]
    club.tournaments.computer.take_over(event, leader.golfer)
    said = who_plays(club.tournaments.progress(event), leader.golfer)
    assert (said, draw(club, event)) == (f"You play {leader.name} from round 3.", [leader.name])
    play_day(club, event, **{leader.name: {1: -2, 2: -2, 3: -2, 4: -2}})
    [winner] = board(club, event).winners
    assert (winner.name, winner.simulated_rounds, winner.simulated) == (leader.name, (1, 2), True)


@pytest.mark.parametrize(("through", "drawn"), [(0, ["Pro 1"]), (1, [])])
def test_a_golfer_taken_over_in_mid_round_finishes_it_with_the_computer(club, through, drawn):
    event = begin(club, [ANN, *professionals(2)], rounds=2)
    with closing(send_out(club, event)) as table:
        score(table, {}, through=through)
        club.tournaments.computer.take_over(event, 1)
        score(table, {})
    assert line_of(club, event, "Pro 1").simulated_rounds == (1,) * through
    assert draw(club, event) == drawn or (not drawn and "Pro 1" in draw(club, event)[0])


def test_a_golfer_handed_over_joins_the_round_in_step_on_a_learnt_average(club):
    event = begin(club, 2, rounds=2, group_size=1)
    with pytest.raises(BadAnswer, match="Bob has played fewer than 9 holes"):
        club.tournaments.computer.hand_to_computer(event, 1)
    play_day(club, event, Bob=5)
    first_round = line_of(club, event, "Bob").total
    with closing(club.tournaments.play(event, club.tournaments.group_of(event, [0]))) as table:
        score(table, {}, through=5)
        club.tournaments.computer.hand_to_computer(event, 1)
    bob = line_of(club, event, "Bob")
    assert (bob.average, bob.thru, bob.simulated_rounds) == (2 * first_round, 5, (2,))


def test_an_average_is_learnt_from_the_book_on_entry(club):
    play_day(club, begin(club, 1, practice=False, holes=ALL_HOLES), Ann=9)
    event = begin(club, [TourGolfer("ann")], practice=False)
    assert line_of(club, event, "Ann").average == 81
    with pytest.raises(BadAnswer, match="Zed has played fewer"):
        begin(club, [TourGolfer("Zed")])
    with pytest.raises(BadAnswer, match="from 54 to 162, not 7"):
        begin(club, professionals(1, 7))
    assert len(club.tournaments.every()) == 2


def tie_with_the_computer(club):
    event = begin(club, [ANN, *professionals(1)])
    simulate(club, event)
    club.tournaments.hand_in(event, 0, strokes(club, event)["Pro 1"][:9])
    return event


def test_a_play_off_against_the_computer_hides_its_score_until_the_person_has_holed(club):
    event = tie_with_the_computer(club)
    assert board(club, event).headline == "Play-off, hole 1: Ann and Pro 1"
    with closing(send_out(club, event)) as table:
        assert "Pro 1" not in strokes(club, event, day=2)
        table.answer(table.token, 1)
        assert board(club, event).headline == "Ann wins the play-off"
        table.undo(table.token)
        table.answer(table.token, 15)
    assert board(club, event).headline == "Pro 1 wins the play-off"


def test_the_computers_golfers_play_off_among_themselves(club):
    event = begin(club, professionals(30, 54), holes=(1,))
    assert simulate(club, event) > 1
    assert board(club, event).headline.endswith("wins the play-off")


def test_a_correction_that_moves_the_cut_brings_the_computers_golfer_back(club):
    event = begin(club, [ANN, *professionals(1)], rounds=2, cut=Cut(1, 1))
    play_day(club, event, Ann=dict.fromkeys(range(1, 10), -2))
    play_day(club, event)
    with closing(club.open_round(club.tournaments.get(event).begun[0].round_id)) as table:
        table.override(table.token, CorrectScore(1, 0, 60))
    assert simulate(club, event) == 1
    assert board(club, event).headline == "Pro 1 wins"


@pytest.mark.parametrize("leave", ["abandon", "withdraw"])
def test_the_computer_finishes_a_round_that_the_owner_gives_up(club, leave):
    event = begin(club, [ANN, *professionals(3)], ties="stand")
    with closing(send_out(club, event)) as table:
        score(table, {}, through=2)
        if leave == "abandon":
            table.override(table.token, Abandon())
        else:
            club.tournaments.withdraw(event, 0)
    assert thru(club, event) == {2}
    simulate(club, event)
    assert board(club, event).finished


def test_a_computers_golfer_withdraws_with_their_finished_rounds_and_comes_back(club):
    event = begin(club, [ANN, *professionals(2)], rounds=2)
    play_day(club, event)
    with closing(send_out(club, event)) as table:
        score(table, {}, through=4)
        before = line_of(club, event, "Pro 2")
        club.tournaments.withdraw(event, 2)
        gone = line_of(club, event, "Pro 2")
        assert (gone.position, gone.rounds) == ("WD", before.rounds)
        club.tournaments.reinstate(event, 2)
        assert line_of(club, event, "Pro 2") == before


def test_unknown_pars_are_taken_as_four_and_a_birdie_stays_a_birdie(club):
    event = begin(club, [ANN, *professionals(4)], practice=False, course="Home")
    simulate(club, event)
    assert "holes 1 to 9" in assumed_pars(club.tournaments.event(event))
    as_fours = strokes(club, event)["Pro 1"]
    assert line_of(club, event, "Pro 1").to_par is None
    with closing(send_out(club, event)) as table:
        while table.view.blank:
            table.answer(table.token, "5" if table.view.blank.cell.row == "par" else "1")
        score(table, {})
    assert strokes(club, event)["Pro 1"] == (as_fours[0] + 1, *as_fours[1:])
    assert not assumed_pars(club.tournaments.event(event))


def test_net_goes_by_the_handicap_or_else_the_average_and_can_be_switched(club):
    field = [TourGolfer("Hi", Decimal(20), Decimal(100)), TourGolfer("Lo", None, Decimal(82))]
    event = begin(club, field, holes=ALL_HOLES, ties="stand")
    simulate(club, event)
    gross = {line.name: line.total for line in board(club, event).lines}
    club.tournaments.set_net(event, True)
    net = {line.name: line.total for line in board(club, event).lines}
    assert (gross["Hi"] - net["Hi"], gross["Lo"] - net["Lo"]) == (19, 10)


def test_gross_or_net_is_fixed_once_the_computer_has_played_after_the_cut(club):
    event = begin(club, professionals(4), rounds=2, cut=Cut(1, 2))
    simulate(club, event)
    with pytest.raises(BadAnswer, match="after the cut"):
        club.tournaments.set_net(event, True)


def test_simulated_scores_enter_no_book_and_professionals_no_list(club):
    club.roster.add("Ann")
    field = [TourGolfer("Ann", average=Decimal(80)), Player("Tiger"), *professionals(3)]
    event = begin(club, field, rounds=2, practice=False, holes=ALL_HOLES, ties="stand")
    play_day(club, event)
    club.tournaments.computer.take_over(event, 2)
    play_day(club, event)
    assert (club.roster.names(), club.roster.professionals()) == (["Ann"], ["Pro 1", "Tiger"])
    assert sorted(card.player for card in cards_to_export(club)[0]) == ["Pro 1", "Tiger", "Tiger"]
    assert not club.handicaps.book("challenge-golf", "Ann").entries
    play_day(club, begin(club, [Player("Tiger"), Player("Bob")], practice=False))
    club.tournaments.delete(event)
    assert sorted(club.roster.names()) == ["Ann", "Bob"]
    club.roster.add("Tiger")
    assert club.roster.names()[0] == "Tiger"


def test_removing_a_player_keeps_the_result_that_the_computer_won_for_them(club):
    club.roster.add("Pro 1")
    event = begin(club, professionals(2, 60, step=60), rounds=2)
    simulate(club, event)
    club.roster.remove("Pro 1")
    assert board(club, event).headline == "Pro 1 wins"


def test_a_field_is_used_again_with_its_averages_and_whoever_played_each(club):
    event = begin(club, [ANN, *professionals(2)])
    club.tournaments.computer.take_over(event, 2)
    mine = TourGolfer("Pro 2", average=Decimal(72), by_computer=False)
    assert club.tournaments.field_again(event) == [ANN, *professionals(1), mine]
