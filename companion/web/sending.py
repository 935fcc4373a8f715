"""Files sent from a phone. Each is checked here, so that the sender hears what is wrong at once."""

from contextlib import suppress

import msgspec
from flask import Blueprint, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import FileStorage

from companion.charts.pasting import pasted_values
from companion.charts.plan import Plan
from companion.clubhouse.inbox import LARGEST_PICTURE_MEGABYTES
from companion.clubhouse.rounds_exchange import plan_import
from companion.clubhouse.uploads import Upload
from companion.files.backup import check_backup
from companion.files.errors import BadFile
from companion.files.rounds.file import AmbiguousDates, read_rounds
from companion.files.sheets.spreadsheet import MOST_MEGABYTES
from companion.golf.prompts import Cell
from companion.web.visit import clubhouse

routes = Blueprint("sending", __name__)

LARGEST_BACKUP_MEGABYTES = 50
_MOST_LEFT_OUT = 5
LIMITS = (
    f"A spreadsheet can be up to {MOST_MEGABYTES} MB, a picture {LARGEST_PICTURE_MEGABYTES} MB, "
    f"and a backup {LARGEST_BACKUP_MEGABYTES} MB."
)


@routes.post("/files/<game_id>/charts")
def charts(game_id: str) -> ResponseReturnValue:
    return _for_the_chart_book(Upload("charts", *_file(), game_id))


@routes.post("/files/<game_id>/course")
def course(game_id: str) -> ResponseReturnValue:
    return _for_the_chart_book(Upload("course", *_file(), game_id, request.form["name"]))


@routes.post("/files/<game_id>/column")
def column(game_id: str) -> ResponseReturnValue:
    try:
        table_id, row = msgspec.json.decode(request.form["row"], type=tuple[str, str])
    except msgspec.DecodeError as error:
        raise BadFile("Choose the row that the values are for.") from error
    table = clubhouse().book(game_id).table(table_id)
    first = Cell(table_id, row, request.form.get("from", "").strip() or table.columns_of(row)[0])
    name, values = f"{table.title} · {table.row(row).label}", request.form["values"].encode()
    upload = Upload("column", name, values, game_id, first_cell=first)
    plan = upload.plan(clubhouse(), [])
    return _deliver(upload, "\n".join([plan.summary(), *_values_taken(game_id, first, plan)]))


@routes.post("/rounds")
def rounds() -> ResponseReturnValue:
    upload = Upload("rounds", *_file())
    summary = "The companion will ask whether the day or the month comes first."
    with suppress(AmbiguousDates):
        source = read_rounds(upload.sheets(), upload.name, None)
        summary = plan_import(clubhouse(), source).describe()
    return _deliver(upload, summary)


@routes.post("/backup")
def backup() -> ResponseReturnValue:
    upload = Upload("backup", *_file())
    return _deliver(upload, f"Made on {check_backup(upload.content).made:%-d %B %Y, %H:%M}.")


def name_of(file: FileStorage) -> str:
    return "".join(filter(str.isprintable, file.filename or ""))[-80:]


def _file() -> tuple[str, bytes]:
    file = request.files.get("file")
    if file is None or not file.filename:
        raise BadFile("Choose a file first.")
    return name_of(file), file.read()


def _values_taken(game_id: str, first: Cell, plan: Plan) -> list[str]:
    """Each beside its roll or hole, so that a paste that has slipped can be seen."""
    book, new = clubhouse().book(game_id), {change.cell: change.new for change in plan.changes}
    table, taken = book.table(first.table), []
    for column, _, _ in pasted_values(table, first, request.form["values"]):
        cell = first._replace(column=column)
        value = new.get(cell) or (kept.text if (kept := book.get(cell)) else "")
        taken.append(f"{table.column_word.capitalize()} {column}: {value}".strip())
    return taken


def _for_the_chart_book(upload: Upload) -> ResponseReturnValue:
    return _deliver(upload, "\n".join(_outline(upload.plan(clubhouse(), upload.sheets()))))


def _outline(plan: Plan) -> list[str]:
    left_out = [f"Left out: {each}" for each in plan.left_out[:_MOST_LEFT_OUT]]
    more = len(plan.left_out) - len(left_out)
    return [plan.summary(), *left_out, *[f"And {more} more"] * bool(more)]


def _deliver(upload: Upload, summary: str) -> ResponseReturnValue:
    current_app.config["DELIVER"](msgspec.structs.replace(upload, summary=summary))
    if request.form.get("then") == "inbox":  # Our own forms ask, so that a reload sends nothing.
        return redirect(url_for("photographs.inbox"), 303)
    lines = [
        *f"{upload.name}: {summary}".split("\n"),
        "Nothing changes until you touch it there, under Phones.",
    ]
    return render_template("message.html", heading="Now confirm it on the companion", lines=lines)
