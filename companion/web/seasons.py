"""Seasons and their events, knock-outs, cups and the honours board."""

from flask import Blueprint, render_template, request

from companion.golf.errors import CompanionError
from companion.golf.names import name_key
from companion.scoring.seasons.standings import SeasonEvent, Standings
from companion.web.visit import clubhouse

routes = Blueprint("seasons", __name__)


@routes.get("/seasons")
def every() -> str:
    seasons = clubhouse().seasons
    return render_template(
        "seasons.html",
        seasons=[seasons.standings(one.id) for one in seasons.every()],
        contests=[seasons.contests.get(one.id) for one in seasons.contests.every()],
    )


@routes.get("/seasons/<id:season>")
def standings(season: int) -> str:
    seasons = clubhouse().seasons
    own = [one.id for one in seasons.contests.every() if one.season == season]
    return render_template(
        "season.html",
        standings=seasons.standings(season),
        contests=list(map(seasons.contests.get, own)),
    )


@routes.get("/seasons/<id:season>/events/<id:event_id>")
def event(season: int, event_id: int) -> str:
    found, own = find_event(season, event_id)
    return render_template("event.html", standings=found, event=own)


@routes.get("/seasons/<id:season>/golfer")
def golfer(season: int) -> str:
    found, name = clubhouse().seasons.standings(season), request.args.get("name", "")
    for line in found.lines:
        if name_key(line.name) == name_key(name):
            return render_template("earnings.html", standings=found, line=line)
    raise CompanionError(f"“{name}” has no result in {found.name}.")


@routes.get("/contests/<id:contest>")
def matches(contest: int) -> str:
    return render_template("contest.html", contest=clubhouse().seasons.contests.get(contest))


@routes.get("/honours")
def honours() -> str:
    return render_template("honours.html", honours=clubhouse().seasons.honours())


def find_event(season: int, event_id: int) -> tuple[Standings, SeasonEvent]:
    found = clubhouse().seasons.standings(season)
    if event_id not in (one.id for one in found.events):
        raise CompanionError(f"{found.name} has no such event.")
    return found, found.event(event_id)
