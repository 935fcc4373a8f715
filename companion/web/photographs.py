"""Photographs of the owner's sheets, and the inbox in which everything sent waits."""

from dataclasses import dataclass, replace
from itertools import groupby

from flask import (
    Blueprint,
    Response,
    current_app,
    redirect,
    render_template,
    request,
    send_file,
    url_for,
)
from werkzeug.wrappers import Response as Redirection

from companion.charts.book import LONGEST_SHEET_NAME, ChartBook
from companion.clubhouse.inbox import LARGEST_PICTURE_MEGABYTES, Inbox, InboxItem
from companion.clubhouse.reviews import VIEW, Label, percent_read, review_of
from companion.clubhouse.uploads import Upload
from companion.clubhouse.viewport import Viewport, cell_size
from companion.files.errors import BadFile
from companion.games import find_game
from companion.golf.errors import CompanionError
from companion.golf.setup import check_name
from companion.web.sending import name_of
from companion.web.visit import clubhouse

routes = Blueprint("photographs", __name__)

CELL_WIDTH, CELL_HEIGHT = 46, 40
"""The least that a cell is shown at, so that its value fits under its print."""


@dataclass(frozen=True)
class Overlay:
    title: str
    view: Viewport
    labels: list[Label]


@routes.get("/photograph")
@routes.get("/photograph/<game_id>")
def camera(game_id: str | None = None) -> str:
    return render_template(
        "photograph.html",
        game=find_game(game_id) if game_id else None,
        games=clubhouse().boxes.games,
        megabytes=LARGEST_PICTURE_MEGABYTES,
        **_listing(),
    )


@routes.post("/photograph/<game_id>")
def send(game_id: str) -> Redirection:
    game, course = find_game(game_id), request.form.get("course", "").strip()
    if course:
        check_name(course, LONGEST_SHEET_NAME)
    files = [file for file in request.files.getlist("file") if file.filename]
    if not files:
        raise BadFile("Take or choose a picture first.")
    for file in files:
        current_app.config["DELIVER"](
            Upload("photograph", name_of(file), file.read(), game.id, course)
        )
    return redirect(url_for(".camera", game_id=game.id), 303)


@routes.get("/inbox")
def inbox() -> str:
    return render_template("inbox.html", **_listing())


@routes.get("/inbox/<key>")
def review(key: str) -> str | Redirection:
    item = _inbox().get(key)
    if not (item and item.is_photograph and item.state == "ready"):
        return redirect(url_for(".inbox"))
    found, book = review_of(clubhouse(), item), clubhouse().book(item.upload.game)
    overlays = _overlays(book, found.labels())
    return render_template("review.html", item=item, review=found, book=book, overlays=overlays)


@routes.get("/inbox/<key>/picture.jpg")
def picture(key: str) -> Response:
    try:
        return send_file(_inbox().path(key, VIEW).absolute())
    except FileNotFoundError as error:
        raise CompanionError("That picture is no longer waiting.") from error


def _inbox() -> Inbox:
    return Inbox(current_app.config["FOLDER"])


def _listing() -> dict[str, list[tuple[InboxItem, int | None]]]:
    """The newest first, so that a picture just sent is in view."""
    return {"waiting": [(item, percent_read(_inbox(), item)) for item in _inbox().items()][::-1]}


def _overlays(book: ChartBook, labels: list[Label]) -> list[Overlay]:
    overlays = []
    by_table = sorted(labels, key=lambda label: label.cell.table)
    for table_id, group in groupby(by_table, key=lambda label: label.cell.table):
        shown = list(group)
        quads = [label.quad for label in shown]
        width, height = cell_size(quads)
        zoom = max(CELL_WIDTH / width, CELL_HEIGHT / height)
        view = Viewport.around(quads, (1, 1), (0, 0))
        across, down = view.extent(quads)
        # The margin holds the headings.
        size = ((across + 2.2 * width) * zoom, (down + 4 * height) * zoom)
        title = book.charts.table(table_id).title
        overlays.append(Overlay(title, replace(view, zoom=zoom, size=size), shown))
    return overlays
