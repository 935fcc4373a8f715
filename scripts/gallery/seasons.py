"""Seasons, knock-outs, cups, honours and records."""

import random

from scripts.gallery.scenes import Studio, scene
from scripts.harness.seasons import day, hand_in, new_season, row
from scripts.harness.tournaments import NAMES


@scene(
    "SeasonList SeasonForm SeasonScreen GolfersSeason EventList EventScreen NewKnockOut"
    " ContestScreen MatchPlay KnockOutList HonoursBoard RecordsScreen"
)
def season(app: Studio) -> None:
    club, chance = app.club, random.Random(3)
    league = new_season(club, (10, 7, 5, 3, 2, 1), "Winter League", best=3)
    for evening in (1, 8, 15, 22):
        hand_in(club, *(row(name, chance.randint(70, 82), evening) for name in NAMES[:6]))
        club.seasons.add_evening(league, day(evening))
    app.touch("Competitions", "Seasons")
    app.shoot("seasons")
    app.touch("New season")
    app.shoot("new-season")
    app.touch("Back", "Winter League")
    app.shoot("season")
    app.touch("Table", "Ann")
    app.shoot("golfers-season")
    app.touch("Back", "Events")
    app.shoot("events")
    app.touch("8 March 2026")
    app.shoot("event")
    app.touch("Back", "Back", "More", "Knock-out")
    app.shoot("new-knock-out")
    app.touch("Start", "Match 1", "Record a result")
    app.touch(club.seasons.standings(league).lines[4].name, "3 and 2")
    app.shoot("bracket")
    app.touch("Play match 2")
    app.shoot("match")
    app.home()
    app.touch("Competitions", "Seasons", "Winter League")
    app.touch("More", "Close the season", "Name the winner")
    for place in ("Knock-outs", "Honours", "Records"):
        app.home()
        app.touch("Competitions", place)
        app.shoot(place.lower())


@scene("NewCup GolferPicker ContestScreen SidesPicker CupList")
def cup(app: Studio) -> None:
    for name in NAMES[:6]:
        app.club.roster.add(name)
    app.touch("Competitions", "Cups", "New cup", "Team 1", "Ann", "Bob", "Cy")
    app.shoot("pick-a-team")
    app.touch("Done", "Team 2", "Enter all", "Done")
    app.shoot("new-cup")
    app.touch("Start")
    app.shoot("cup")
    app.touch("Match 1", "Change the golfers")
    app.shoot("pick-sides")
    app.home()
    app.touch("Competitions", "Cups")
    app.shoot("cups")
