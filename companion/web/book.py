"""The handicap book: the players of each game, each one's page, and the records."""

from collections.abc import Iterable

from flask import Blueprint, render_template, request

from companion.clubhouse.printing import event_played_for
from companion.games import find_game
from companion.games.game import Game
from companion.golf.errors import CompanionError
from companion.golf.names import name_key
from companion.scoring.handicaps.book import Book
from companion.web.paging import page_of
from companion.web.statistics import headline_figures
from companion.web.trend import plot_trend
from companion.web.visit import clubhouse

routes = Blueprint("book", __name__)


@routes.get("/players")
def players() -> str:
    club = clubhouse()
    shelves = [
        (game, _by_handicap(game, club.roster.names(game.id)), club.roster.professionals(game.id))
        for game in club.boxes.games
    ]
    return render_template("players.html", shelves=[each for each in shelves if any(each[1:])])


@routes.get("/professionals/<game_id>")
def professionals(game_id: str) -> str:
    game = find_game(game_id)
    books = _by_handicap(game, clubhouse().roster.professionals(game.id))
    return render_template("professionals.html", game=game, books=books)


@routes.get("/players/<game_id>")
def player(game_id: str) -> str:
    """The name is in the query, since a path cannot hold every name."""
    club, game = clubhouse(), find_game(game_id)
    name = club.roster.require(request.args.get("name", ""))
    book = club.handicaps.book(game.id, name)
    page = page_of(club.handicaps.cards_of(game.id, name)[::-1])
    return render_template(
        "player.html",
        game=game,
        name=name,
        book=book,
        trend=plot_trend(book.entries),
        page=page,
        events={card.round_id: event_played_for(club, card.round_id) for card in page.items},
        entries={entry.card.round_id: entry for entry in book.entries},
        figures=headline_figures(game.id, name),
    )


@routes.get("/records")
def records() -> str:
    club = clubhouse()
    held = [(game, club.seasons.records(game.id)) for game in club.boxes.games]
    return render_template("records.html", held=[each for each in held if each[1]])


@routes.get("/records/<game_id>")
def hole_records(game_id: str) -> str:
    game, name = find_game(game_id), request.args.get("name", "")
    for course in clubhouse().seasons.records(game.id):
        if name_key(course.course) == name_key(name):
            return render_template("hole_records.html", game=game, course=course)
    raise CompanionError(f"{game.title} has no card on a course called “{name}”.")


def _by_handicap(game: Game, names: Iterable[str]) -> list[tuple[str, Book]]:
    """The lowest first, and then those who have none."""
    books = [(name, clubhouse().handicaps.book(game.id, name)) for name in names]
    books.sort(key=lambda one: (one[1].handicap is None, one[1].handicap or 0, name_key(one[0])))
    return books
