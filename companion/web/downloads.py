"""Files to take away."""

import io
import re
from datetime import date

from flask import Blueprint, Response, abort, request, send_file

from companion.clubhouse.printing import printout_of
from companion.clubhouse.rounds_exchange import cards_to_export
from companion.devices import report as machine_report
from companion.files.backup import make_backup
from companion.files.cards.export import exported
from companion.files.charts.courses import course_page
from companion.files.charts.layout import chart_pages
from companion.files.rounds.file import write_rounds
from companion.files.seasons import export as reports
from companion.files.seasons.report import Report
from companion.files.seasons.reports import event_report, honours_report, records_report
from companion.files.sheets.spreadsheet import to_bytes
from companion.files.tournaments import leaderboard as leaderboards
from companion.games import find_game
from companion.scoring.seasons.bracket import Bracket
from companion.scoring.seasons.cup import Cup
from companion.scoring.seasons.standings import Standings
from companion.web.seasons import find_event
from companion.web.visit import clubhouse

routes = Blueprint("downloads", __name__)

_SHEET = "<any(csv, xlsx):kind>"
_REPORT = "<any(pdf, csv, xlsx, txt):kind>"


@routes.get(f"/rounds/<id:round_id>/card.{_REPORT}")
def card(round_id: int, kind: str) -> Response:
    printout = printout_of(clubhouse(), round_id)
    name = printout.file_name(f".{kind}")
    return _attachment(name, exported(printout, name))


@routes.get(f"/tournaments/<id:tournament>/leaderboard.{_REPORT}")
def leaderboard(tournament: int, kind: str) -> Response:
    board = clubhouse().tournaments.leaderboard(tournament)
    name = _file_name(board.name, kind)
    return _attachment(name, leaderboards.exported(board, name))


@routes.get(f"/seasons/<id:season>/standings.{_REPORT}")
def standings(season: int, kind: str) -> Response:
    return _results(clubhouse().seasons.standings(season), kind)


@routes.get(f"/seasons/<id:season>/events/<id:event_id>/results.{_REPORT}")
def event(season: int, event_id: int, kind: str) -> Response:
    return _results(event_report(*find_event(season, event_id)), kind)


@routes.get(f"/contests/<id:contest>/matches.{_REPORT}")
def matches(contest: int, kind: str) -> Response:
    return _results(clubhouse().seasons.contests.get(contest), kind)


@routes.get(f"/honours.{_REPORT}")
def honours(kind: str) -> Response:
    return _results(honours_report(clubhouse().seasons.honours()), kind)


@routes.get(f"/records/<game_id>/records.{_REPORT}")
def records(game_id: str, kind: str) -> Response:
    game = find_game(game_id)
    return _results(records_report(game.id, clubhouse().seasons.records(game.id)), kind)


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


@routes.get(f"/{machine_report.FILE_NAME}")
def report() -> Response:
    kept = machine_report.kept_report(clubhouse().folder)
    return _attachment(kept.name, kept.read_bytes()) if kept.exists() else abort(404)


def _results(results: Standings | Bracket | Cup | Report, kind: str) -> Response:
    name = _file_name(reports.report_of(results).title, kind)
    return _attachment(name, reports.exported(results, name))


def _file_name(title: str, kind: str) -> str:
    """Without what a phone's or a computer's files cannot be called."""
    words = re.sub(r'[\\/:*?"<>|]', " ", title).strip(". ").split()
    return f"{' '.join(words) or 'Results'}.{kind}"


def _attachment(name: str, content: bytes) -> Response:
    return send_file(io.BytesIO(content), as_attachment=True, download_name=name)
