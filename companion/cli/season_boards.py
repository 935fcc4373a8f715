"""`honours` and `records`."""

from pathlib import Path

import click

from companion.cli.arguments import game_argument, json_option
from companion.cli.season_output import find, out_option, show
from companion.clubhouse.clubhouse import Clubhouse
from companion.files.seasons.reports import honours_report, records_report
from companion.games import GAMES


@click.command()
@click.argument(
    "game", required=False, type=click.Choice(list(GAMES), case_sensitive=False), metavar="[GAME]"
)
@out_option
@json_option
def honours(game: str | None, out: Path | None, as_json: bool) -> None:
    """List the winners of seasons, tournaments, knock-outs and cups."""
    with Clubhouse() as club:
        won = club.seasons.honours(game)
    show(honours_report(won), out, as_json, won)


@click.command()
@game_argument
@click.option("--course", metavar="NAME", help="Default: every course.")
@out_option
@json_option
def records(game: str, course: str | None, out: Path | None, as_json: bool) -> None:
    """Print the records, gross, net and Stableford, by course and by hole."""
    with Clubhouse() as club:
        courses = club.seasons.records(game)
    if course is not None:
        names = {number: one.course for number, one in enumerate(courses, start=1)}
        courses = (courses[find("course with a card called", names, course) - 1],)
    show(records_report(game, courses), out, as_json, courses)
