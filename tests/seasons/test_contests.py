from contextlib import closing

import pytest
from msgspec import structs

from companion.games import GAMES
from companion.golf.errors import BadAnswer, CompanionError
from companion.golf.setup import Player
from companion.round.corrections import CorrectScore
from companion.scoring.seasons.bracket import draw_order
from companion.scoring.seasons.matches import MatchState
from scripts.harness.seasons import GAME, match_setup, play_match
from scripts.harness.tournaments import NAMES, score

TEAMS = ("Reds", ["Ann", "Bob"]), ("Blues", ["Cy", "Di"])


@pytest.fixture
def contests(clubhouse):
    return clubhouse.seasons.contests


def knock_out(club, golfers, **options):
    setup = match_setup(club, **options)
    return club.seasons.contests.create_knock_out("The Jug", setup, NAMES[:golfers])


def sentences(contests, contest):
    return [match.sentence for match in contests.get(contest).matches]


def correct(club, round_id, hole, ball, strokes):
    with closing(club.open_round(round_id)) as table:
        table.override(table.token, CorrectScore(hole, ball, strokes))


def friendly(club, over_par, *names, **options):
    setup = match_setup(club, players=tuple(map(Player, names)), ties="stand", **options)
    with closing(club.new_round(setup)) as table:
        score(table, over_par)
    return table.id


def test_the_draw_keeps_the_top_seeds_apart():
    assert draw_order(8) == draw_order(5) == [1, 8, 4, 5, 2, 7, 3, 6]


@pytest.mark.parametrize("golfers", [2, 3, 5, 12, 33, 64])
def test_any_field_comes_down_to_one_winner(clubhouse, contests, golfers):
    names = [f"Golfer {seed}" for seed in range(1, golfers + 1)]
    jug = contests.create_knock_out("The Jug", match_setup(clubhouse), names)
    byes = [one.sides[0].seed for one in contests.get(jug).stages[0].matches if not one.number]
    assert sorted(byes) == list(range(1, len(draw_order(golfers)) - golfers + 1))
    for number in range(1, golfers):
        seeds = [side.seed for side in contests.get(jug).match(number).sides]
        contests.give(jug, number, seeds.index(min(seeds)))
    assert contests.get(jug).matches[-1].sentence == "Golfer 1 beat Golfer 2, walkover"


@pytest.mark.parametrize("game", GAMES)
def test_an_all_square_match_goes_on_in_every_game(clubhouse, contests, game):
    jug = knock_out(clubhouse, 3, game=game, practice=True)
    with pytest.raises(BadAnswer, match="waits for an earlier one"):
        contests.play(jug, 2)
    play_match(clubhouse, jug, 1, {"Bob": {20: 1}})
    play_match(clubhouse, jug, 2, {"Ann": dict.fromkeys((1, 2, 3), 1)})
    assert sentences(contests, jug) == [
        "Cy beat Bob, on the 2nd extra hole",
        "Cy beat Ann, 3 and 2",
    ]
    assert contests.get(jug).headline == "Cy wins"
    assert clubhouse.seasons.honours() == []


def test_a_changed_winner_sets_later_matches_aside_until_it_is_changed_back(clubhouse, contests):
    jug = knock_out(clubhouse, 3)
    semi_final = play_match(clubhouse, jug, 1, {"Cy": {9: 1}})
    play_match(clubhouse, jug, 2, {"Ann": {9: 1}})
    correct(clubhouse, semi_final, 9, 0, 9)
    now = contests.get(jug)
    assert (now.headline, clubhouse.seasons.honours()) == ("Final: Ann v Cy", [])
    assert "Match 2 between Ann and Bob is set aside" in now.notes[0]
    correct(clubhouse, semi_final, 9, 0, 4)
    [won] = clubhouse.seasons.honours()
    assert (won.who, won.detail, contests.get(jug).notes) == ("Bob", "beat Ann, 1 up", ())
    clubhouse.delete_round(semi_final)
    assert contests.get(jug).match(1).state is MatchState.TO_PLAY


def test_a_match_is_resumed_and_shows_how_it_stands(clubhouse, contests):
    jug = knock_out(clubhouse, 2)
    with closing(contests.play(jug, 1)) as table:
        score(table, {"Ann": 1}, through=3)
    assert sentences(contests, jug) == ["Ann v Bob: Bob 1 up after 3"]
    with pytest.raises(BadAnswer, match="draw is fixed"):
        contests.reseed(jug, ["Bob", "Ann"])
    assert play_match(clubhouse, jug, 1, {}) == table.id


def test_a_round_already_played_is_scored_as_a_match(clubhouse, contests):
    jug = knock_out(clubhouse, 2)
    played = friendly(clubhouse, {"Ann": {1: 5}, "Bob": {2: 1, 3: 1}}, "Bob", "Cy", "Ann")
    halved, other = friendly(clubhouse, {}, "Ann", "Bob"), friendly(clubhouse, {}, "Ann", "Cy")
    assert [one.id for one in contests.rounds_to_take(jug, 1)] == [halved, played]
    for round_id, why in ((halved, "needs a winner"), (other, "not played between")):
        with pytest.raises(BadAnswer, match=why):
            contests.take_round(jug, 1, round_id)
    contests.take_round(jug, 1, played)
    assert sentences(contests, jug) == ["Ann beat Bob, 1 up"]
    correct(clubhouse, played, 2, 0, clubhouse.card(played).hole(2).par)
    assert contests.get(jug).match(1).state is MatchState.UNDECIDED


def test_seeds_follow_handicaps_and_names_follow_players(clubhouse, contests):
    for name, handicap in (("Bob", "12"), ("Cy", "+1"), ("Zed", "3")):
        clubhouse.roster.start_book(GAME, name, handicap)
    seeds = contests.by_handicap(GAME, ["Ann", "bob", "Cy"])
    jug = contests.create_knock_out("The Jug", match_setup(clubhouse), seeds)
    play_match(clubhouse, jug, 1, {"Ann": 1})
    clubhouse.roster.merge("Bob", "Zed")
    assert sentences(contests, jug) == ["Zed beat Ann, 1 up", "Cy v Zed: To play"]
    with pytest.raises(CompanionError, match="another golfer in “The Jug”"):
        clubhouse.roster.merge("Cy", "Zed")


def test_a_cup_is_won_when_the_other_team_cannot_catch_up(clubhouse, contests):
    cup = contests.create_cup("The Cup", match_setup(clubhouse), TEAMS)
    play_match(clubhouse, cup, 1, {})
    assert contests.get(cup).headline == "Level at ½–½"
    play_match(clubhouse, cup, 2, {"Ann": {1: 1, 2: 1}, "Bob": {1: 1}})
    assert sentences(contests, cup)[1] == "Cy & Di beat Ann & Bob, 1 up"
    assert contests.get(cup).headline == "Blues lead 1½–½"
    contests.give(cup, 3, 1)
    now = contests.get(cup)
    assert (now.headline, now.finished) == ("Blues win 2½–½", False)
    contests.clear(cup, 3)
    for number, side in ((3, 0), (4, None)):
        contests.give(cup, number, side)
    assert clubhouse.seasons.honours()[0].winners == ("Reds", "Blues")


def test_each_line_up_gets_its_own_allowances(clubhouse, contests):
    for name, handicap in (("Ann", "0"), ("Bob", "10"), ("Cy", "20"), ("Di", "30")):
        clubhouse.roster.start_book(GAME, name, handicap)
    setup = structs.replace(match_setup(clubhouse, net=True), holes=tuple(range(1, 19)))
    cup = contests.create_cup("The Cup", setup, TEAMS)
    for number, strokes in ((1, (0, 20)), (2, (0, 9, 18, 27)), (4, (0, 20))):
        with closing(contests.play(cup, number)) as table:
            assert table.card.setup.allowances == strokes


def test_a_cups_pairings_share_the_golf_and_can_be_changed(clubhouse, contests):
    teams = ("Reds", ["Ann", "Bob", "Ed"]), TEAMS[1]
    cup = contests.create_cup("The Cup", match_setup(clubhouse), teams, ["four-ball", "single"])
    contests.set_golfers(cup, 2, ["di", "Ann"])
    contests.remove_match(cup, 1)
    assert contests.add_match(cup, "single", ["Bob", "Cy"]) == 4
    assert [one.versus for one in contests.get(cup).matches] == ["Ann v Di", "Ed v Cy", "Bob v Cy"]
    with pytest.raises(BadAnswer, match="one from each team"):
        contests.set_golfers(cup, 2, ["Ann", "Bob"])
    contests.give(cup, 2, 0)
    with pytest.raises(BadAnswer, match="Clear it first"):
        contests.remove_match(cup, 2)
