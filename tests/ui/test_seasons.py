from decimal import Decimal

import pytest
from pypdf import PdfReader

from companion.games import GAMES
from companion.scoring.seasons.presets import MONEY, POINTS
from companion.ui.screens.seasons.season import SeasonScreen
from scripts.harness.seasons import day, hand_in, new_season, order_of_merit, row
from scripts.harness.tournaments import begin, play_day, professionals, score

MARCH_1, MARCH_2 = "1 March 2026", "2 March 2026"


def show(app, season):
    app.open(SeasonScreen(app.wiring.context, season))


def league(app, **terms):
    """Ann wins the first evening, and Bob the second."""
    hand_in(app.club, row("Ann", 72), row("Bob", 73), row("Cy", 80))
    hand_in(app.club, row("Ann", 90, on=2), row("Bob", 73, on=2), row("Cy", 80, on=2))
    season = new_season(app.club, **terms)
    for evening in (1, 2):
        app.club.seasons.add_evening(season, day(evening))
    show(app, season)
    return season


def finish_round(app, over_par):
    score(app.table, over_par)
    app.stage.refresh()
    app.settle()


def test_a_season_is_begun_and_takes_an_evening(sit):
    app = sit()
    hand_in(app.club, row("Ann", 72), row("Bob", 72), row("Cy", 80))
    app.touch("Competitions", "Seasons", "New season", "Name", *"cup", "Done")
    app.touch("By place", "Top four", "Counting", "Only the best…", "3", "Done", "Start")
    app.touch("Add an event", MARCH_1)
    assert app.shows("Ann and Bob tie") and app.shows("3.5")
    app.touch("Done")
    assert app.shows("share the lead after 1 event") and app.shows("Best 3 events")
    app.touch("Add an event")
    assert MARCH_1 not in app.targets and app.shows("nothing new to add")
    app.touch("Close", "Back")
    assert app.shows("Cup") and app.shows("Ann and Bob share the lead")


def test_typed_awards_are_checked_and_outlast_a_change_to_money(sit):
    app = sit()
    app.touch("Competitions", "Seasons", "New season", "By place", "Type my own…", *"5,8", "Done")
    assert app.shows("2nd place would get 8")
    app.touch(*"8,2.5", "Done", "Played for", "Prize money, £", "Scoring", "Stableford, net")
    app.touch("Start")
    [stored] = app.club.seasons.every()
    terms = stored.terms
    assert terms.awards == (8, Decimal("2.5"))
    assert (terms.currency, terms.format, terms.net) == ("£", "stableford", True)


def test_every_preset_can_be_chosen(sit):
    app = sit()
    app.touch("Competitions", "Seasons", "New season")
    for played_for, presets in (("Prize money, $", MONEY), ("Points", POINTS)):
        app.touch("Played for", played_for)
        for preset in presets:
            app.touch("By place", preset.title)
            assert app.shows(f"{preset.awards[0]:,}") and not app.stage.message


def test_a_card_corrected_from_an_event_flows_through_to_the_standings(sit):
    app = sit()
    season = league(app)
    assert app.shows("Bob leads after 2 events")
    app.touch("Events", MARCH_1, "Table", "Ann", "Card", "Front nine")
    app.touch(next(name for name in app.targets if "Ann" in name and "hole 1" in name.lower()))
    app.touch("9")
    while not isinstance(app.stage.screen, SeasonScreen):
        app.touch("Back")
    assert order_of_merit(app.club, season) == ["1 Bob 20", "T2 Ann 10", "T2 Cy 10"]
    assert app.shows("20") and app.shows("T2")


def test_a_golfers_season_shows_what_does_not_count(sit):
    app = sit()
    league(app, best=1)
    app.touch("Table", "Ann")
    assert app.shows("Tied 1st in League, with 10 points from 2 events") and app.shows("(4)")
    app.touch("Table", MARCH_2)
    assert app.shows("Bob wins")


def test_a_card_is_set_aside_and_put_back_and_an_event_is_removed(sit):
    app = sit()
    season = league(app)
    app.touch("Events", MARCH_2, "Table", "Bob", "Set it aside")
    assert app.shows("Cy wins") and app.shows("Set aside by hand: Bob.")
    app.touch("More", "Put cards back")
    assert app.shows("Bob wins")
    app.touch("More", "Holes", "9 holes")
    assert app.shows("No cards yet")
    app.touch("More", "Remove", "Remove")
    assert MARCH_2 not in app.targets
    assert order_of_merit(app.club, season) == ["1 Ann 10", "2 Bob 6", "3 Cy 4"]


def test_a_season_is_renamed_closed_honoured_reopened_and_deleted(sit):
    app = sit()
    league(app)
    app.touch("More", "Terms", "By place", "Top six", "Save")
    app.touch("More", "Rename", "Space", "2", "Done", "More", "Close the season", "Name the winner")
    assert app.shows("Bob wins") and "Add an event" not in app.targets
    app.touch("Back", "Competitions", "Honours")
    assert app.shows("League 2 · 17 points")
    app.touch("League 2", "More", "Reopen")
    assert "Add an event" in app.targets
    app.touch("More", "Delete", "Delete")
    assert app.shows("Nothing has been won yet") and len(app.club.round_list.finished_ids()) > 1


def test_the_standings_are_exported_to_a_stick(sit, drives):
    app, drives.plugged_in = sit(), True
    league(app)
    for kind in ("PDF to print", "Forum post"):
        app.touch("More", "Export", kind)
        app.wait_for(lambda: app.shows("You can take it out now"))
        app.touch("OK")
    [pdf], [post] = (list(drives.folder.rglob(f"league.{kind}")) for kind in ("pdf", "txt"))
    assert "Bob leads" in PdfReader(pdf).pages[0].extract_text()
    assert post.read_text().startswith("[code]\nLeague")


@pytest.mark.parametrize("game", GAMES)
def test_tonights_cards_are_counted_from_the_result(sit, game):
    app = sit()
    season = new_season(app.club, game=game)
    app.start(game=game, practice=False, score_only=True, holes=tuple(range(1, 10)))
    finish_round(app, {"Ann": 1})
    app.touch("See the result")
    assert app.shows("Count it in")
    app.touch("Season")
    assert app.shows("Bob leads after 1 event")
    app.touch("Back", "Last round", "See the result")
    assert app.shows("Standings")
    app.touch("Season")
    assert order_of_merit(app.club, season) == ["1 Bob 10", "2 Ann 6"]


def test_a_result_offers_only_the_open_seasons_that_could_take_it(sit):
    app = sit()
    new_season(app.club, name="Another game", game="golfprofi")
    new_season(app.club, name="Practice", practice=True)
    app.start(practice=False, score_only=True, holes=tuple(range(1, 10)))
    finish_round(app, {"Ann": 1})
    app.touch("See the result")
    assert "Season" not in app.targets
    new_season(app.club, name="Winter"), new_season(app.club, name="All year")
    app.touch("Card", "Back", "Season")
    assert {"Winter", "All year"} < set(app.targets) and "Practice" not in app.targets


def test_a_tournament_is_an_event_and_its_day_is_not_offered_again(sit):
    app = sit()
    play_day(app.club, begin(app.club, 2, practice=False), Ann=1)
    show(app, new_season(app.club))
    app.touch("Add an event", "The Open", "Leaderboard", "Back", "Done", "Add an event")
    assert app.shows("nothing new to add")


def test_a_tour_turns_its_pages_and_marks_the_computers_golfers(sit):
    app = sit()
    event = begin(app.club, professionals(12))
    app.club.tournaments.computer.simulate(event)
    show(app, new_season(app.club, MONEY[-1].awards, currency="$", practice=True))
    app.touch("Add an event", "The Open", "Done", "Next page")
    assert app.shows("Simulated by the computer") and app.shows("2/2")
    assert sum(text.startswith("Pro ") and text.endswith(" *") for text in app.texts) == 2
    app.touch("More", "Find a golfer", "Pro 7 *")
    assert app.shows("in League, with $")


def test_a_season_that_another_process_deletes_gives_way_to_home(sit):
    app = sit()
    season = league(app)
    app.touch("Events", MARCH_1)
    app.club.seasons.delete(season)
    app.stage.reload()
    app.settle()
    assert "Competitions" in app.targets


def test_records_are_shown_by_course_and_by_hole(sit):
    app = sit()
    hand_in(app.club, row("Ann", 70, handicap=0), row("Bob", 80, handicap=18))
    hand_in(app.club, row("Cy", 75, on=2, course="Away"))
    app.touch("Competitions", "Records")
    assert app.shows("70 (-2)") and app.shows("62 (-10)") and app.shows("46 pts")
    app.touch("Holes", "Next page")
    assert app.shows("4 (E)  2 golfers")
    app.touch("Table", "Hole 18")
    assert app.shows("Gross 3 (-1): Ann (1 March 2026).")
    app.touch("OK", "Rounds", "Course", "Away")
    assert app.shows("75 (+3)")
    app.touch("Game", "GolfProfi")
    assert app.shows("No card has been finished in this game yet")
