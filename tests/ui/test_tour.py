from companion.golf.setup import Player
from companion.scoring.tournaments.event import Cut
from companion.ui.screens.tournaments.leaderboard import LeaderboardScreen
from scripts.harness.tournaments import begin, line_of, professionals


def tour(app, rivals=3, **options):
    app.club.roster.add("Ann")
    event = begin(app.club, [Player("Ann"), *professionals(rivals)], ties="stand", **options)
    app.open(LeaderboardScreen(app.wiring.context, event))
    return event


def test_averages_come_from_a_file_or_the_keypad(sit):
    app = sit()
    (app.club.folder / "exchange").mkdir()
    (app.club.folder / "exchange" / "pros.csv").write_text("name,average\nAnn,\nNick,70.5\nSeve,\n")
    app.touch("Competitions", "Tournaments", "New tournament", "Golfers", "From a file")
    app.wait_for(lambda: "pros.csv" in app.targets)
    app.touch("pros.csv")
    app.wait_for(lambda: app.shows("Computer, 70.5"))
    app.touch("Averages", "Done", "7", "1", "Done", "Done", "Start")
    golfers = app.club.tournaments.event(1).golfers
    assert [(one.average, one.by_computer) for one in golfers] == [
        (None, False),
        (70.5, True),
        (71, True),
    ]


def test_the_leaderboard_is_alive_during_the_round(sit):
    app = sit()
    event = tour(app)
    app.touch("Begin round 1", "9", "9")
    assert app.shows("Ann 4th") and app.shows("lead")
    app.touch("Leaders")
    assert app.shows("Pro 1*") and app.shows("* Simulated") and "› Ann" in app.texts
    assert line_of(app.club, event, "Pro 1").thru == 2
    app.touch("Golfers", "Pro 1*", "Round 1")
    assert app.shows("Simulated by the computer")


def test_a_leader_is_taken_over_for_the_last_round_and_stays_out_of_the_family(sit):
    app = sit()
    event = tour(app, rounds=2, cut=Cut(1, 2), holes=(1, 2), practice=False)
    app.touch("Begin round 1", "12", "12", "Leaderboard")
    leader = app.club.tournaments.leaderboard(event).lines[0].name
    app.touch("Take over", leader, "Done", "Begin round 2", "1", "1", "Leaderboard")
    assert app.shows(f"{leader} wins") and app.shows(f"{leader}*")
    app.touch("Back", "Handicap book")
    assert "Ann" in app.targets and leader not in app.targets
    app.touch("Back", "New round", "Add a player")
    assert "Ann" in app.targets and leader not in app.targets


def test_the_computer_plays_on_after_the_owner_misses_the_cut(sit):
    app = sit()
    tour(app, rivals=24, rounds=3, cut=Cut(1, 5), holes=(1, 2))
    app.touch("Begin round 1", "12", "12", "Leaderboard", "Mine")
    assert "› Ann" in app.texts
    app.touch("Play round 2", "More", "Play to the end", "Back", "Competitions", "Tournaments")
    assert app.shows("(simulated)")
