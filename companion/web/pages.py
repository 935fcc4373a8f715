"""The pages to read: the live card and leaderboard, and the list of files."""

from flask import Blueprint, render_template

from companion.charts.tables import COURSE
from companion.clubhouse.printing import printout_of
from companion.devices.sharing import MOST_WAITING
from companion.games import find_game
from companion.web.card_grid import CardGrid
from companion.web.rounds import listed_round
from companion.web.sending import LIMITS
from companion.web.visit import clubhouse

routes = Blueprint("pages", __name__)

ROUNDS_LISTED = 10


@routes.get("/")
@routes.get("/rounds/<id:round_id>")
def card(round_id: int | None = None) -> str:
    """A round's card: by default the one last played here, or else the latest imported."""
    club, rounds = clubhouse(), clubhouse().round_list
    round_id = round_id or rounds.last_played() or next(iter(rounds.finished_ids()), None)
    if round_id is None:
        return render_template("card.html", printout=None)
    printout = printout_of(club, round_id)
    in_play = [stored.id for stored in rounds.unfinished() if stored.id != round_id]
    return render_template(
        "card.html",
        printout=printout,
        stored=rounds.get(round_id),
        grid=CardGrid(printout.card),
        tournament=club.tournaments.of_round(round_id),
        match=club.seasons.contests.of_round(round_id),
        in_play=list(map(listed_round, in_play[:ROUNDS_LISTED])),
    )


@routes.get("/leaders")
def leaders() -> str:
    return render_template("leaders.html", board=clubhouse().tournaments.current())


@routes.get("/files")
def files() -> str:
    games = clubhouse().boxes.games
    return render_template("files.html", games=games, limits=LIMITS, most=MOST_WAITING)


@routes.get("/files/<game_id>")
def game_files(game_id: str) -> str:
    book = clubhouse().book(game_id)
    return render_template(
        "game.html", game=find_game(game_id), courses=book.names(COURSE), tables=book.tables()
    )
