"""`season`: begin one, change its terms, and print its order of merit."""

from pathlib import Path
from typing import Any

import click
from msgspec import structs

from companion.cli import season_events
from companion.cli.arguments import game_argument, json_option
from companion.cli.season_output import find_season, name_argument, out_option, show
from companion.clubhouse.clubhouse import Clubhouse
from companion.files.seasons.report import Report, Section
from companion.golf.errors import BadAnswer
from companion.scoring.seasons.standings import Standings
from companion.scoring.seasons.terms import MOST_EVENTS, SeasonTerms, read_awards
from companion.scoring.tournaments.event import FORMAT_IDS


def _awards_option(name: str, about: str) -> Any:
    def read(_context: click.Context, _option: object, text: str | None) -> object:
        try:
            return None if text is None else read_awards(text)
        except BadAnswer as error:
            raise click.BadParameter(str(error)) from error

    return click.option(name, metavar="10,6,4", callback=read, help=about)


def _terms_options(command: Any) -> Any:
    for option in (
        click.option("--best-card/--first-card", default=None, help="Of two cards in an evening."),
        click.option("--format", type=click.Choice(FORMAT_IDS), help="Default: stroke."),
        click.option("--net/--gross", default=None, help="Default: gross."),
        click.option(
            "--best", type=click.IntRange(1, MOST_EVENTS), metavar="N", help="Events that count."
        ),
        click.option("--currency", metavar="SIGN", help="For --money. Default: $."),
        _awards_option("--money", "The prize for each place, from first."),
        _awards_option("--points", "The points for each place, from first."),
    ):
        command = option(command)
    return command


def _terms_given(options: dict[str, Any], currency: str = "") -> dict[str, Any]:
    given = {key: value for key, value in options.items() if value is not None}
    points, money = given.pop("points", None), given.pop("money", None)
    if points and (money or "currency" in given):
        raise click.UsageError("--points goes with neither --money nor --currency.")
    if points or money:
        given["awards"] = points or money
        given["currency"] = "" if points else given.get("currency") or currency or "$"
    return given


@click.group(no_args_is_help=False, commands=season_events.COMMANDS)
def season() -> None:
    """Run a season: a list of events with an order of merit."""


@season.command()
@game_argument
@name_argument
@_terms_options
@click.option("--practice", is_flag=True, help="For practice tournaments only.")
def new(game: str, name: str, **options: Any) -> None:
    """Begin a season. Its evenings are gross stroke play, unless you say otherwise."""
    given = _terms_given(options)
    if "awards" not in given:
        raise click.UsageError("Give --points or --money for each place, such as --points 10,6,4.")
    with Clubhouse() as club:
        number = club.seasons.create(SeasonTerms(name=name.strip(), game=game, **given))
        made = club.seasons.standings(number)
    click.echo(f"Season {number}: {made.name}. {made.about}.")


@season.command()
@name_argument
@click.option("--name", "new_name", metavar="NAME", help="Rename it.")
@_terms_options
@click.option("--all-events", is_flag=True, help="Count every event, and not the best N.")
def change(name: str, new_name: str | None, all_events: bool, **options: Any) -> None:
    """Change a season's name or terms, for the events that are in and those to come."""
    if all_events and options["best"]:
        raise click.UsageError("Give --best or --all-events, not both.")
    with Clubhouse() as club:
        number = find_season(club, name)
        terms = club.seasons.standings(number).terms
        given = _terms_given(options, terms.currency)
        given |= {"best": None} if all_events else {}
        given |= {} if new_name is None else {"name": new_name.strip()}
        if not given:
            raise click.UsageError("Say what to change. --help lists the options.")
        club.seasons.set_terms(number, structs.replace(terms, **given))
        show(club.seasons.standings(number))


@season.command("list")
@json_option
def list_all(as_json: bool) -> None:
    """List the seasons, those still open first."""
    with Clubhouse() as club:
        every = [club.seasons.standings(one.id) for one in club.seasons.every()]
    rows = [(str(one.id), one.name, one.terms.game, one.headline) for one in every]
    section = Section("", ("No", "Season", "Game", "Standing"), rows, 4)
    report = Report("", "", "No seasons yet." * (not every), (section,))
    show(report, None, as_json, list(map(_in_brief, every)))


@season.command()
@name_argument
@out_option
@json_option
def standings(name: str, out: Path | None, as_json: bool) -> None:
    """Print the order of merit, and the list of events."""
    with Clubhouse() as club:
        now = club.seasons.standings(find_season(club, name))
    show(now, out, as_json, _for_scripts(now) if as_json else None)


@season.command()
@name_argument
def close(name: str) -> None:
    """End a season, and put its winner on the honours board."""
    with Clubhouse() as club:
        club.seasons.close(number := find_season(club, name))
        show(club.seasons.standings(number))


@season.command()
@name_argument
def reopen(name: str) -> None:
    """Let a closed season be changed again."""
    with Clubhouse() as club:
        club.seasons.reopen(find_season(club, name))
    click.echo(f"{name} is open.")


@season.command()
@name_argument
@click.confirmation_option(prompt="Delete the season? Its cards and tournaments are kept.")
def delete(name: str) -> None:
    """Delete a season. Its cards and tournaments are kept."""
    with Clubhouse() as club:
        club.seasons.delete(find_season(club, name))
    click.echo(f"Deleted {name}.")


def _in_brief(now: Standings) -> dict[str, object]:
    brief = {"id": now.id, "name": now.name, "game": now.terms.game}
    return brief | {"closed": now.closed, "headline": now.headline}


def _for_scripts(now: Standings) -> dict[str, object]:
    lines = [
        {
            "name": line.name,
            "place": line.place,
            "points": line.points,
            "events": line.events,
            "counted": sum(one.counts for one in line.earned),
            "wins": line.wins,
            "simulated": line.simulated,
        }
        for line in now.lines
    ]
    events = [season_events.in_brief(now, event) for event in now.events]
    terms = {"best": now.terms.best, "currency": now.terms.currency, "scoring": now.terms.scoring}
    return _in_brief(now) | terms | {"lines": lines, "events": events, "notice": now.notice}
