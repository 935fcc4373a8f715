import pytest

from companion.games import GAMES
from companion.ui.screens.seasons.contest import ContestScreen
from scripts.harness.seasons import day, hand_in, match_setup, new_season, row
from scripts.harness.tournaments import NAMES, score


def show(app, contest):
    app.open(ContestScreen(app.wiring.context, contest))
    return contest


def knock_out(app, seeds=NAMES[:3], **options):
    setup = match_setup(app.club, **options)
    return show(app, app.club.seasons.contests.create_knock_out("Spring", setup, seeds))


def cup(app, reds=NAMES[:2], blues=NAMES[2:4], **options):
    teams, setup = [("Reds", reds), ("Blues", blues)], match_setup(app.club, **options)
    return show(app, app.club.seasons.contests.create_cup("Family", setup, teams))


def play_out(app, over_par):
    score(app.table, over_par)
    app.stage.refresh()
    app.settle()


def latest(app):
    contests = app.club.seasons.contests
    return contests.get(contests.every()[0].id)


def test_a_knock_out_is_entered_and_seeded_by_handicap(sit):
    app = sit()
    for name, handicap in (("Ann", "20"), ("Bob", "5")):
        app.club.roster.start_book("challenge-golf", name, handicap)
    app.touch("Competitions", "Knock-outs", "New knock-out", "Golfers", "Enter all")
    app.touch("Someone new…", *"ann", "Done")
    assert app.shows("Ann is entered already")
    app.touch(*"cy", "Done", "Done", "Seeds", "By handicap", "Scoring", "Net", "Back", "Stay")
    app.touch("Start")
    assert app.shows("This is a net knock-out, but there is no handicap for Cy")
    app.touch("Start anyway")
    assert latest(app).golfers == ("Bob", "Ann", "Cy") and app.shows("Bye")
    app.touch("More", "Change the draw", "Bob", "Ann", "Done")
    assert app.shows("takes 2 to 64 golfers")
    app.touch("Ann", "Done")
    assert latest(app).golfers == ("Cy", "Ann")


def test_a_seasons_order_of_merit_seeds_a_knock_out(sit):
    app = sit()
    hand_in(app.club, row("Ann", 80), row("Bob", 70), row("Cy", 75))
    app.club.seasons.add_evening(new_season(app.club), day(1))
    app.touch("Competitions", "Seasons", "League", "More", "Knock-out", "Start")
    assert latest(app).golfers == ("Bob", "Cy", "Ann")


@pytest.mark.parametrize("game", GAMES)
def test_one_touch_plays_a_match_and_one_leads_back_to_the_bracket(sit, game):
    app = sit()
    knock_out(app, game=game)
    app.touch("Play match 1")
    play_out(app, {"Bob": 1})
    app.touch("To the bracket")
    assert app.shows("Final: Ann v Cy") and app.shows("1 up") and app.focused == "Play match 2"


def test_a_match_resumed_from_home_still_leads_to_its_bracket(sit):
    app = sit()
    knock_out(app, NAMES[:2])
    app.touch("Play match 1", "Menu", "Home", "Resume")
    play_out(app, {"Ann": 1})
    app.touch("To the bracket")
    assert app.shows("Bob wins")


def test_a_match_under_way_shows_its_lead_and_is_offered_to_no_season(sit):
    app = sit()
    new_season(app.club)
    cup(app)
    app.touch("Play match 3")
    score(app.table, {"Ann": 1}, through=4)
    app.touch("Menu", "Home", "Competitions", "Cups", "Family")
    assert app.shows("1 up after 4 ›") and app.focused == "Play match 3"
    app.touch("Play match 3")
    play_out(app, {})
    app.touch("See the result")
    assert "Season" not in app.targets


def test_results_are_recorded_and_clearing_one_sets_the_next_aside(sit):
    app = sit()
    knock_out(app)
    app.touch("Match 1", "Record a result", "Cy", "Walkover")
    app.touch("Match 2", "Record a result", "Cy", "3 and 2")
    assert app.shows("Cy wins") and app.shows("3 and 2")
    assert app.club.seasons.honours()[0].detail == "beat Ann, 3 and 2"
    app.touch("Match 1", "Clear", "Clear")
    assert app.shows("Match 2 between Ann and Cy is set aside") and "Play match 1" in app.targets


def test_a_round_already_played_stands_for_a_match(sit):
    app = sit()
    app.start(practice=False, score_only=True, holes=tuple(range(1, 10)))
    play_out(app, {"Ann": 2})
    played_on = app.club.round_list.latest().played_on
    app.stage.go_home()
    knock_out(app, NAMES[:2])
    app.touch("Match 1", "Use a round", f"{played_on:%-d %B %Y}")
    assert app.shows("Bob wins")


@pytest.mark.parametrize("golfers", [9, 17, 64])
def test_the_pages_of_a_large_bracket_show_every_match(sit, golfers):
    app = sit()
    knock_out(app, [f"Wolfgang Wunderbaum {seed:04}" for seed in range(golfers)])
    assert app.focused == "Play match 1"
    seen = set()
    for _ in range(9):
        seen |= {text for text in app.texts if text.startswith("Match ")}
        app.touch("Next page")
    assert seen == {f"Match {number}" for number in range(1, golfers)}


def test_a_cups_teams_are_picked_and_its_pairs_changed(sit):
    app = sit()
    for name in NAMES[:6]:
        app.club.roster.add(name)
    app.touch("Competitions", "Cups", "New cup", "Team 1", "Ann", "Bob", "Cy", "Done", "Team 2")
    assert "Ann" not in app.targets
    app.touch("Someone new…", *"ann", "Done")
    assert app.shows("Ann is in the other team")
    app.touch("Close", "Enter all", "Done", "Team names", "Rename Reds", *"us", "Done", "Start")
    assert app.shows("Us v Blues") and len(latest(app).matches) == 5
    app.touch("Match 1", "Change the golfers", "Cy", "Done")
    assert latest(app).match(1).versus == "Bob & Cy v Di & Ed"
    app.touch("More", "Add a match", "Singles", "Ann", "Flo", "Done", "Match 2", "Take it out")
    assert [match.number for match in latest(app).matches] == [1, 3, 4, 5, 6]


@pytest.mark.parametrize("game", GAMES)
def test_a_cup_is_played_to_its_end(sit, game):
    app = sit()
    cup(app, game=game)
    for number, over_par in ((1, {"Ann & Bob": 1}), (2, {})):
        app.touch(f"Play match {number}")
        play_out(app, over_par)
        app.touch("To the cup")
    assert app.shows("Blues lead 1½–½")
    app.touch("Match 3", "Record a result", "Halved", "Match 4", "Record a result", "Di", "2 up")
    assert app.shows("Blues win 3–1")


def test_a_bracket_is_exported_renamed_and_deleted(sit, drives):
    app, drives.plugged_in = sit(), True
    knock_out(app)
    app.touch("More", "Rename", "s", "Done", "More", "Export", "Forum post")
    app.wait_for(lambda: app.shows("You can take it out now"))
    [post] = drives.folder.rglob("springs.txt")
    assert "(2) Bob" in post.read_text()
    app.touch("OK", "More", "Delete", "Delete")
    assert not app.club.seasons.contests.every() and "Competitions" in app.targets
