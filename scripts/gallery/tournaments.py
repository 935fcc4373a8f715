"""A tournament, from entering its field to its leaderboard."""

from companion.golf.setup import Player
from scripts.gallery.scenes import Studio, scene
from scripts.harness.tournaments import NAMES, begin, play_day, professionals


@scene("Competitions TournamentList NewTournament FieldScreen Picker")
def new_tournament(app: Studio) -> None:
    for name in NAMES[:6]:
        app.club.roster.add(name)
    begin(app.club)
    app.touch("Competitions")
    app.shoot("competitions")
    app.touch("Tournaments")
    app.shoot("tournaments")
    app.touch("New tournament")
    app.shoot("new-tournament")
    app.touch("Golfers", "Players", "Ann", "Cy")
    app.shoot("pick-entrants")
    app.touch("Enter all", "Done")
    app.shoot("field")


@scene("LeaderboardScreen Listing GroupMaker GroupScreen WhoseCard _HandedIn")
def league_night(app: Studio) -> None:
    event = begin(app.club, 6, rounds=2)
    app.touch("Competitions", "Tournaments", "The Open", "Groups")
    app.shoot("groups")
    app.touch("Make a group", "Ed", "Bob")
    app.shoot("make-a-group")
    app.touch("Tee off", "4", "5")
    app.shoot("group-in-play")
    app.touch("Leaders", "Paper card")
    app.shoot("whose-card")
    app.touch("Cy", *"45346")
    app.shoot("handed-in")
    app.home()
    play_day(app.club, event, Ann=-1, Bob=2, Di=1, Flo=3)
    app.touch("Competitions", "Tournaments", "The Open")
    app.shoot("leaderboard")


@scene("LeaderboardScreen WhoPlays SimulatedCardScreen")
def tour(app: Studio) -> None:
    app.club.roster.add("Ann")
    begin(app.club, [Player("Ann"), *professionals(9)], rounds=2, holes=(1, 2, 3), ties="stand")
    app.touch("Competitions", "Tournaments", "The Open", "Begin round 1", *"454", "Leaderboard")
    app.shoot("tour")
    app.touch("Take over")
    app.shoot("take-over")
    app.touch("Back", "Golfers", "Pro 1*", "Round 1")
    app.shoot("computers-card")
