from contextlib import closing
from decimal import Decimal
from fractions import Fraction

import pytest
from msgspec import structs

from companion.golf.errors import BadAnswer
from companion.golf.setup import Player, Setup
from companion.round.corrections import CorrectScore
from companion.scoring.seasons.evenings import EventTerms
from companion.scoring.seasons.terms import SeasonTerms, read_awards
from scripts.harness.seasons import GAME, day, hand_in, new_season, order_of_merit, row
from scripts.harness.tournaments import score


def evening(club, *rows, event=None, **terms):
    hand_in(club, *rows)
    season = new_season(club, **terms)
    club.seasons.add_evening(season, day(1), event)
    return season


def notes(club, season):
    return " ".join(club.seasons.standings(season).events[0].result.notes)


def sit_down(club, *names, **options):
    setup = Setup(
        game=GAME, course="Home", players=tuple(map(Player, names)), score_only=True, **options
    )
    return closing(club.new_round(setup, day(1)))


def test_a_tie_shares_the_places_that_it_fills_exactly(clubhouse):
    rows = row("Ann", 70), row("Bob", 72), row("Cy", 72), row("Di", 72), row("Ed", 73)
    season = evening(clubhouse, *rows)
    lines = ["1 Ann 10", "T2 Bob 3.33", "T2 Cy 3.33", "T2 Di 3.33", "5 Ed 0"]
    assert order_of_merit(clubhouse, season) == lines
    assert clubhouse.seasons.standings(season).lines[1].points == Fraction(10, 3)


def test_only_the_best_events_count(clubhouse):
    season = new_season(clubhouse, best=2)
    for on, (ann, bob) in enumerate([(75, 70), (70, 75), (70, 70)], start=1):
        hand_in(clubhouse, row("Ann", ann, on), row("Bob", bob, on))
        clubhouse.seasons.add_evening(season, day(on))
    ann, _ = clubhouse.seasons.standings(season).lines
    assert (ann.position, ann.points, ann.events) == ("T1", 18, 3)
    assert [(one.award, one.counts) for one in ann.earned] == [(6, False), (10, True), (8, True)]


def test_handicaps_move_between_net_events(clubhouse):
    hand_in(clubhouse, *(row("Ann", 90, on) for on in (1, 2, 3, 4)))
    hand_in(clubhouse, row("Bob", 80, 1), row("Bob", 80, 4))
    season = new_season(clubhouse, net=True)
    for on in (4, 1):
        clubhouse.seasons.add_evening(season, day(on))
    first, last = (event.result for event in clubhouse.seasons.standings(season).events)
    assert (first.headline, last.headline) == ("Bob wins", "Ann wins")
    assert last.finishers[0].score == "90 − 16 = 74"
    assert last.notes == ("No handicap yet, so playing off scratch: Bob.",)


@pytest.mark.parametrize(("best_card", "winner"), [(False, "Bob"), (True, "Ann")])
def test_one_of_two_cards_counts(clubhouse, best_card, winner):
    rows = row("Ann", [4, 4]), row("Ann", 80), row("Ann", 70), row("Bob", 75)
    season = evening(clubhouse, *rows, best_card=best_card)
    assert order_of_merit(clubhouse, season)[0] == f"1 {winner} 10"
    assert "More than one card" in notes(clubhouse, season)


def test_a_card_set_aside_gives_way_to_the_next(clubhouse):
    season = evening(clubhouse, row("Ann", 80), row("Ann", 70), row("Bob", 75))
    [event] = clubhouse.seasons.standings(season).events
    aside = EventTerms(set_aside=(event.result.finishers[1].card_id,))
    clubhouse.seasons.set_event_terms(season, event.id, aside)
    assert order_of_merit(clubhouse, season) == ["1 Ann 10", "2 Bob 6"]


@pytest.mark.parametrize(("holes", "winner", "out"), [(None, "Bob", "Ann"), (9, "Ann", "Bob")])
def test_nine_holes_never_meet_eighteen(clubhouse, holes, winner, out):
    season = evening(clubhouse, row("Ann", [4] * 9), row("Bob", 80), event=EventTerms(holes=holes))
    assert order_of_merit(clubhouse, season) == [f"1 {winner} 10"]
    assert notes(clubhouse, season) == f"Left out, as not over {holes or 18} holes: {out}."


def test_different_courses_are_compared_against_par(clubhouse):
    season = evening(clubhouse, row("Ann", 60, course="Short", par=3), row("Bob", 75))
    [event] = clubhouse.seasons.standings(season).events
    assert [one.score for one in event.result.finishers] == ["75 (+3)", "60 (+6)"]
    clubhouse.seasons.set_event_terms(season, event.id, EventTerms(course="short"))
    assert order_of_merit(clubhouse, season) == ["1 Ann 10"]


def test_an_unknown_par_is_owned_up_to(clubhouse):
    season = evening(clubhouse, row("Ann", 60, course="Short", par=None), row("Bob", 75))
    assert "compared by strokes" in notes(clubhouse, season)
    terms = structs.replace(clubhouse.seasons.standings(season).terms, format="stableford")
    clubhouse.seasons.set_terms(season, terms)
    now = clubhouse.seasons.standings(season)
    assert (now.lines, now.notice) == ((), "Not counted: 1 March 2026.")
    with pytest.raises(BadAnswer, match="Waiting for a par"):
        clubhouse.seasons.close(season)


@pytest.mark.parametrize(
    ("form", "lines"),
    [
        ("stroke", ["1 Bob 10", "T2 Ann 0", "T2 Cy 0"]),
        ("stableford", ["1 Ann 10", "2 Bob 6", "3 Cy 0"]),
    ],
)
def test_a_pick_up_or_a_short_card_is_no_low_score(clubhouse, form, lines):
    rows = row("Ann", ["X", *[4] * 17]), row("Bob", 80), row("Cy", [3] * 17)
    assert order_of_merit(clubhouse, evening(clubhouse, *rows, format=form)) == lines


def test_a_late_card_joins_and_a_correction_flows_through(clubhouse):
    season = evening(clubhouse, row("Ann", 73))
    with sit_down(clubhouse, "Bob") as table:
        assert notes(clubhouse, season) == "Still playing, and not yet placed: Bob."
        score(table, {})
        assert order_of_merit(clubhouse, season) == ["1 Bob 10", "2 Ann 6"]
        clubhouse.seasons.close(season)
        table.override(table.token, CorrectScore(1, 0, 5))
    assert clubhouse.seasons.honours()[0].winners == ("Ann", "Bob")
    clubhouse.correct_date(table.id, day(2))
    assert order_of_merit(clubhouse, season) == ["1 Ann 10"]


def test_practice_shared_balls_and_other_games_are_left_out(clubhouse):
    season = evening(clubhouse, row("Ann", 99), row("Ed", 60, game="asg-golf"))
    with sit_down(clubhouse, "Bob", "Cy", partners=((0, 1),), shared_ball=True) as table:
        score(table, {})
    with closing(clubhouse.new_round(clubhouse.draft(GAME, practice=True), day(1))) as table:
        score(table, {})
    assert order_of_merit(clubhouse, season) == ["1 Ann 10"]
    assert notes(clubhouse, season) == "Left out, as a shared ball: Bob and Cy."


def test_results_follow_the_players(clubhouse):
    season = evening(clubhouse, row("Ann", 70), row("Bob", 71), row("Rob", 60, 2))
    clubhouse.seasons.add_evening(season, day(2))
    clubhouse.roster.merge("Rob", "Bob")
    clubhouse.roster.rename("Bob", "Robert")
    assert order_of_merit(clubhouse, season) == ["1 Robert 16", "2 Ann 10"]
    clubhouse.roster.remove("Robert")
    assert order_of_merit(clubhouse, season) == ["1 Ann 10"]
    assert clubhouse.seasons.standings(season).notice == "Not counted: 2 March 2026."


def test_what_a_season_refuses(clubhouse):
    season, seasons = evening(clubhouse, row("Ann", 70)), clubhouse.seasons
    with pytest.raises(BadAnswer, match="already an event"):
        seasons.add_evening(season, day(1))
    with pytest.raises(BadAnswer, match="The nearest is of 1 March"):
        seasons.add_evening(season, day(5))
    with pytest.raises(BadAnswer, match="already a season"):
        new_season(clubhouse, name=" LEAGUE")
    seasons.close(season)
    with pytest.raises(BadAnswer, match="is closed"):
        seasons.add_evening(season, day(5), ahead=True)
    seasons.reopen(season)
    seasons.remove_event(season, seasons.add_evening(season, day(5), ahead=True))
    assert (len(seasons.standings(season).events), seasons.days_to_add(season)) == (1, {})


@pytest.mark.parametrize("text", ["", "0", "4,6", "1,000,500", "10,-1", "ten", "nan", "1e9", "٣"])
def test_awards_that_make_no_sense_are_refused(text):
    with pytest.raises(BadAnswer):
        read_awards(text)


@pytest.mark.parametrize(
    ("currency", "award", "spelt"),
    [
        ("", 1000, "1000"),
        ("", Fraction(15, 2), "7.5"),
        ("", Fraction(1, 8), "0.13"),
        ("$", Fraction(2501, 2), "$1,250.50"),
        ("EUR", 1250, "EUR 1,250"),
    ],
)
def test_awards_are_spelt_sensibly(currency, award, spelt):
    terms = SeasonTerms(name="A", game=GAME, awards=(Decimal(1),), currency=currency)
    assert terms.spell(Fraction(award)) == spelt
