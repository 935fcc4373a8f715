from contextlib import closing
from decimal import Decimal

import pytest

from companion.clubhouse.clubhouse import Clubhouse
from companion.games import GAMES
from companion.golf.errors import BadAnswer
from companion.golf.prompts import Cell
from companion.golf.setup import Player
from companion.round.corrections import CorrectScore
from companion.scoring.tournaments.averages import TourGolfer
from companion.scoring.tournaments.event import Cut
from companion.store.seasons import StoredSeasons
from scripts.harness.seasons import GAME, new_season, order_of_merit
from scripts.harness.tournaments import begin, play_day

PROS = [TourGolfer("Jack", average=Decimal(62)), TourGolfer("Arnie", average=Decimal(100))]


@pytest.fixture
def played(clubhouse):
    season, tournament = new_season(clubhouse), begin(clubhouse, 3, practice=False)
    play_day(clubhouse, tournament, Bob=1, Cy=2)
    clubhouse.seasons.add_tournament(season, tournament)
    return season, tournament


def is_stored(club):
    return not StoredSeasons(club.database).without_results()


def correct(club, _):
    with closing(club.open_round(1)) as table:
        table.override(table.token, CorrectScore(1, 0, 9))


@pytest.mark.parametrize(
    ("change", "lines"),
    [
        (correct, ["1 Bob 10", "2 Cy 6", "3 Ann 4"]),
        (lambda club, _: club.delete_round(1), []),
        (lambda club, _: club.roster.rename("Ann", "Zoe"), ["1 Zoe 10", "2 Bob 6", "3 Cy 4"]),
        (lambda club, it: club.tournaments.delete(it), []),
    ],
)
def test_a_stored_result_never_outlives_its_cards(clubhouse, played, change, lines):
    season, tournament = played
    assert is_stored(clubhouse)
    assert order_of_merit(clubhouse, season) == ["1 Ann 10", "2 Bob 6", "3 Cy 4"]
    with Clubhouse(clubhouse.folder) as other:
        change(other, tournament)
        assert order_of_merit(clubhouse, season) == lines
    assert is_stored(clubhouse) and order_of_merit(clubhouse, season) == lines
    clubhouse.database.check()


def test_a_result_that_is_not_stored_is_remembered_only_until_a_write(clubhouse, played):
    season, tournament = played
    correct(clubhouse, tournament)
    assert order_of_merit(clubhouse, season)[0] == "1 Bob 10" and not is_stored(clubhouse)
    clubhouse.roster.rename("Bob", "Rob")
    assert order_of_merit(clubhouse, season)[0] == "1 Rob 10"


def test_a_course_drops_only_its_own_results_and_reading_stores_none(clubhouse, played):
    book, course = clubhouse.book(GAME), clubhouse.tournaments.leaderboard(played[1]).course
    book.put(Cell(f"course:{book.add_name('course', 'Other')}", "par", "1"), "3")
    assert is_stored(clubhouse)
    book.put(Cell(f"course:{course}", "index", "1"), "3")
    with Clubhouse(clubhouse.folder) as reader:
        assert reader.seasons.standings(played[0]).lines and reader.seasons.honours()
    assert not is_stored(clubhouse)


def test_a_deleted_tournament_is_owned_up_to(clubhouse, played):
    clubhouse.tournaments.delete(played[1])
    [event] = clubhouse.seasons.standings(played[0]).events
    assert (event.result.title, event.result.headline) == (
        "The Open",
        "The tournament has been deleted",
    )


def test_a_card_counts_once(clubhouse, played):
    season, tournament = played
    clubhouse.seasons.add_evening(season, clubhouse.clock.today())
    assert order_of_merit(clubhouse, season)[0] == "1 Ann 10"
    with pytest.raises(BadAnswer, match="already an event"):
        clubhouse.seasons.add_tournament(season, tournament)
    with pytest.raises(BadAnswer, match="practice season"):
        clubhouse.seasons.add_tournament(season, begin(clubhouse))
    with pytest.raises(BadAnswer, match="played in ASG Golf"):
        clubhouse.seasons.add_tournament(season, begin(clubhouse, game="asg-golf"))


@pytest.mark.parametrize("game", GAMES)
def test_a_tournament_pays_when_it_is_over_and_not_below_the_cut(clubhouse, game):
    season = new_season(clubhouse, game=game, practice=True, currency="£")
    tournament = begin(clubhouse, 3, game, rounds=2, cut=Cut(1, 2))
    clubhouse.seasons.add_tournament(season, tournament)
    play_day(clubhouse, tournament, Bob=1, Cy=2)
    assert order_of_merit(clubhouse, season) == []
    with pytest.raises(BadAnswer, match="no result yet"):
        clubhouse.seasons.close(season)
    play_day(clubhouse, tournament)
    assert order_of_merit(clubhouse, season) == ["1 Ann £10", "2 Bob £6", "3 Cy £0"]


def test_the_computers_golfers_are_placed_and_marked_and_hold_no_record(clubhouse):
    season = new_season(clubhouse)
    tournament = begin(clubhouse, [Player("Ann"), *PROS], practice=False, rounds=4, ties="stand")
    clubhouse.seasons.add_tournament(season, tournament)
    for _ in range(4):
        clubhouse.tournaments.computer.simulate(tournament, seed=1)
        play_day(clubhouse, tournament)
    now = clubhouse.seasons.standings(season)
    assert [line.label for line in now.lines] == ["Jack *", "Ann", "Arnie *"]
    assert [(one.who, one.simulated) for one in clubhouse.seasons.honours()] == [("Jack", True)]
    [course] = clubhouse.seasons.records(GAME)
    assert {record.who for hole in course.holes for record in hole.records} == {"Ann"}


def test_a_professional_played_that_afternoon_stays_out_of_the_league(clubhouse):
    clubhouse.roster.add("Ann")
    tour = begin(clubhouse, [Player("Ann"), Player("Seve"), *PROS], practice=False)
    play_day(clubhouse, tour, Seve=-1)
    league = new_season(clubhouse)
    clubhouse.seasons.add_evening(league, clubhouse.clock.today())
    assert [line.name for line in clubhouse.seasons.standings(league).lines] == ["Ann"]
