"""The site: every address starts with the token, and nothing is loaded from anywhere else."""

import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, g, render_template, request
from werkzeug.exceptions import HTTPException, InternalServerError, NotFound, RequestEntityTooLarge
from werkzeug.routing import IntegerConverter

from companion.charts.plan import BadCells
from companion.clubhouse.uploads import Upload
from companion.games import GAMES
from companion.golf.errors import CompanionError
from companion.scoring.card import spell_to_par
from companion.scoring.handicaps.rounding import spell_handicap
from companion.scoring.presentation.words import counted
from companion.scoring.seasons.words import marked, simulated_key, spell_day
from companion.web import (
    book,
    downloads,
    pages,
    photographs,
    rounds,
    seasons,
    sending,
    statistics,
    tournaments,
)

LARGEST_REQUEST = (sending.LARGEST_BACKUP_MEGABYTES + 1) * 1_000_000

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; form-action 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_NOT_INVITED = "There is nothing here. Scan the code on the companion's screen again."

_PARTS = (pages, rounds, book, statistics, tournaments, seasons, downloads, sending, photographs)
_WORDING = (counted, marked, simulated_key, spell_day, spell_handicap, spell_to_par)


class _Id(IntegerConverter):
    """Short enough for the database to look up."""

    regex = "[0-9]{1,9}"


def create_site(folder: Path, token: str, deliver: Callable[[Upload], None]) -> Flask:
    site = Flask(__name__, static_url_path="/<token>/static")
    site.config.update(FOLDER=folder, DELIVER=deliver, MAX_CONTENT_LENGTH=LARGEST_REQUEST)
    site.jinja_env.trim_blocks = site.jinja_env.lstrip_blocks = True
    site.jinja_env.filters.update({function.__name__: function for function in _WORDING})
    site.jinja_env.globals["GAMES"] = GAMES
    site.url_map.converters["id"] = _Id
    for part in _PARTS:
        site.register_blueprint(part.routes, url_prefix="/<token>")

    @site.url_value_preprocessor
    def check_token(_endpoint: str | None, values: dict[str, Any] | None) -> None:
        # From the path, since an address that matches no page has no values.
        given = request.path.split("/")[1]
        (values or {}).pop("token", None)
        if not secrets.compare_digest(given.encode(), token.encode()):
            abort(Response(_NOT_INVITED, 404, {"Sharing-Code": "refused"}, mimetype="text/plain"))

    @site.url_defaults
    def add_token(_endpoint: str, values: dict[str, Any]) -> None:
        values["token"] = token

    @site.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @site.teardown_request
    def close_clubhouse(_error: BaseException | None) -> None:
        if club := g.pop("club", None):
            club.close()

    site.register_error_handler(CompanionError, _refuse)
    site.register_error_handler(RequestEntityTooLarge, _too_large)
    site.register_error_handler(NotFound, _not_found)
    site.register_error_handler(InternalServerError, _failed)
    return site


def _refuse(error: CompanionError) -> tuple[str, int]:
    lines = error.problems if isinstance(error, BadCells) else [str(error)]
    return render_template("message.html", heading="That did not work", lines=lines), 400


def _too_large(_error: HTTPException) -> tuple[str, int]:
    return render_template("message.html", heading="That is too big", lines=[sending.LIMITS]), 413


def _not_found(_error: HTTPException) -> tuple[str, int]:
    lines = ["The companion has no page at this address."]
    return render_template("message.html", heading="There is no such page", lines=lines), 404


def _failed(_error: HTTPException) -> tuple[str, int]:
    lines = ["The companion met an error of its own while making this page."]
    return render_template("message.html", heading="That did not work", lines=lines), 500
