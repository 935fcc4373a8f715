"""Every tournament, its leaderboard, and each golfer's cards in it."""

from flask import Blueprint, render_template

from companion.clubhouse.seasons.events import EventResults
from companion.golf.errors import CompanionError
from companion.scoring.tournaments.cards import full_card
from companion.scoring.tournaments.leaderboard import leaderboard_of
from companion.web.card_grid import CardGrid
from companion.web.paging import page_of
from companion.web.visit import clubhouse

routes = Blueprint("tournaments", __name__)


@routes.get("/tournaments")
def every() -> str:
    club = clubhouse()
    page = page_of(club.tournaments.every())
    results = EventResults(club, club.tournaments).of_tournaments([one.id for one in page.items])
    return render_template("tournaments.html", page=page, results=results)


@routes.get("/tournaments/<id:tournament>")
def leaderboard(tournament: int) -> str:
    return render_template("leaders.html", board=clubhouse().tournaments.leaderboard(tournament))


@routes.get("/tournaments/<id:tournament>/golfers/<id:number>")
def golfer(tournament: int, number: int) -> str:
    progress = clubhouse().tournaments.progress(tournament)
    board, terms = leaderboard_of(progress), progress.terms
    line = next((line for line in board.lines if line.golfer == number), None)
    if line is None:
        raise CompanionError(f"{board.name} has no golfer {number}.")
    entrant = progress.event.golfers[number]
    days = [
        (day, entrant.cards[day], CardGrid(full_card(terms, entrant, day)))
        for day in sorted(entrant.cards)
    ]
    return render_template("golfer.html", board=board, terms=terms, line=line, days=days)
