"""The pages to read: the live card and leaderboard, and the list of files."""

from flask import Blueprint, render_template

from companion.charts.tables import COURSE
from companion.clubhouse.printing import printout_of
from companion.devices.sharing import MOST_WAITING
from companion.games import GAMES, find_game
from companion.scoring.card import Card
from companion.scoring.presentation.lines import CardLine, nines
from companion.scoring.presentation.printout import course_lines, player_lines
from companion.web.sending import LIMITS
from companion.web.visit import clubhouse

routes = Blueprint("pages", __name__)

ROUNDS_LISTED = 10
_MARKS = {-2: "eagle", -1: "birdie", 1: "bogey", 2: "worse"}


@routes.get("/")
@routes.get("/rounds/<int(max=999999999):round_id>")
def card(round_id: int | None = None) -> str:
    """A round's card, by default that of the round last played."""
    club = clubhouse()
    round_id = round_id or club.round_list.last_played()
    if round_id is None:
        return render_template("card.html", printout=None)
    printout = printout_of(club, round_id)
    recent = club.round_list.finished(ROUNDS_LISTED)[::-1]
    return render_template(
        "card.html",
        printout=printout,
        stored=club.round_list.get(round_id),
        nines=nines(printout.card),
        course_lines=course_lines(printout.card),
        player_lines=player_lines(printout.card),
        mark=_mark,
        dots=_dots,
        others=[*club.round_list.unfinished()[:ROUNDS_LISTED], *recent],
        games=GAMES,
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


def _mark(card: Card, line: CardLine, hole: int) -> str:
    strokes, par = line.cells.get(hole), card.hole(hole).par
    if line.ball is None or par is None or not isinstance(strokes, int):
        return ""
    return _MARKS.get(max(-2, min(2, strokes - par)), "")


def _dots(card: Card, line: CardLine, hole: int) -> str:
    if line.ball is None:
        return ""
    received = card.strokes_received(line.ball, hole, line.allowance) or 0
    return "•" * received + "+" * -received
