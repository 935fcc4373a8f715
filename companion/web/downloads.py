"""Files to take away."""

import io
from datetime import date

from flask import Blueprint, Response, request, send_file

from companion.clubhouse.printing import printout_of
from companion.clubhouse.rounds_exchange import cards_to_export
from companion.files.backup import make_backup
from companion.files.cards.export import exported
from companion.files.charts.courses import course_page
from companion.files.charts.layout import chart_pages
from companion.files.rounds.file import write_rounds
from companion.files.sheets.spreadsheet import to_bytes
from companion.games import find_game
from companion.web.visit import clubhouse

routes = Blueprint("downloads", __name__)

_SHEET = "<any(csv, xlsx):kind>"


@routes.get("/rounds/<int(max=999999999):round_id>/card.<any(pdf, csv, xlsx, txt):kind>")
def card(round_id: int, kind: str) -> Response:
    printout = printout_of(clubhouse(), round_id)
    name = printout.file_name(f".{kind}")
    return _attachment(name, exported(printout, name))


@routes.get(f"/files/<game_id>/charts.{_SHEET}")
def charts(game_id: str, kind: str) -> Response:
    name = f"{game_id}-charts.{kind}"
    sheets = chart_pages(find_game(game_id), clubhouse().book(game_id))
    return _attachment(name, to_bytes(name, sheets))


@routes.get(f"/files/<game_id>/course.{_SHEET}")
def course(game_id: str, kind: str) -> Response:
    name = f"{game_id}-course.{kind}"
    sheet = course_page(clubhouse().book(game_id), request.args["name"])
    return _attachment(name, to_bytes(name, [sheet]))


@routes.get(f"/rounds.{_SHEET}")
def rounds(kind: str) -> Response:
    name = f"rounds.{kind}"
    return _attachment(name, write_rounds(name, *cards_to_export(clubhouse())))


@routes.get("/backup.zip")
def backup() -> Response:
    return _attachment(f"golf-companion-{date.today()}.zip", make_backup(clubhouse().folder))


def _attachment(name: str, content: bytes) -> Response:
    return send_file(io.BytesIO(content), as_attachment=True, download_name=name)
