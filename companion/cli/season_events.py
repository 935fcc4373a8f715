"""`season add`, `season event` and `season remove`."""

from datetime import date
from pathlib import Path

import click
from msgspec import structs

from companion.cli.arguments import json_option
from companion.cli.season_output import find, find_season, name_argument, out_option, show
from companion.clubhouse.clubhouse import Clubhouse
from companion.files.rounds.dates import read_date
from companion.files.seasons.reports import event_report
from companion.golf.errors import BadAnswer
from companion.golf.names import name_key
from companion.scoring.seasons.evenings import EventTerms
from companion.scoring.seasons.standings import SeasonEvent, Standings, shares_of

_event_argument = click.argument("which", metavar="EVENT")
_title_option = click.option("--title", metavar="NAME", help="Default: its date.")
_holes_option = click.option(
    "--holes", type=click.Choice(["9", "18"]), help="Default: what more golfers played."
)
_course_option = click.option("--course", metavar="NAME", help="Take only the cards from there.")


def _read_day(_context: click.Context, _option: object, text: str | None) -> date | None:
    try:
        return None if text is None else read_date(text.strip(), None)
    except BadAnswer as error:
        raise click.BadParameter(f"{error} Write it as YYYY-MM-DD.") from error


@click.command()
@name_argument
@click.option("--date", "day", metavar="YYYY-MM-DD", callback=_read_day, help="That day's cards.")
@click.option("--tournament", metavar="TOURNAMENT", help="Its name or number.")
@_title_option
@_holes_option
@_course_option
@click.option("--ahead", is_flag=True, help="Add a day that has no cards yet.")
def add(
    name: str,
    day: date | None,
    tournament: str | None,
    title: str | None,
    holes: str | None,
    course: str | None,
    ahead: bool,
) -> None:
    """Add an event: one day's finished cards, or a tournament."""
    if (day is None) == (tournament is None):
        raise click.UsageError("Give either --date or --tournament.")
    if day is None and (title or holes or course or ahead):
        raise click.UsageError("--title, --holes, --course and --ahead go with --date.")
    with Clubhouse() as club:
        season = find_season(club, name)
        if day:
            terms = _revised(EventTerms(), title, holes, course)
            added = club.seasons.add_evening(season, day, terms, ahead)
        else:
            names = {one.id: one.terms.name for one in club.tournaments.every()}
            added = club.seasons.add_tournament(season, find("tournament", names, tournament or ""))
        now = club.seasons.standings(season)
    show(event_report(now, now.event(added)))


@click.command()
@name_argument
@_event_argument
@_title_option
@_holes_option
@_course_option
@click.option("--set-aside", multiple=True, metavar="GOLFER", help="Leave out their card.")
@click.option("--reset", is_flag=True, help="Undo --holes, --course and --set-aside.")
@out_option
@json_option
def event(
    name: str,
    which: str,
    title: str | None,
    holes: str | None,
    course: str | None,
    set_aside: tuple[str, ...],
    reset: bool,
    out: Path | None,
    as_json: bool,
) -> None:
    """Show an event, or change which cards count. EVENT is its number, date or title."""
    with Clubhouse() as club:
        now = club.seasons.standings(find_season(club, name))
        shown = _find_event(now, which)
        terms = EventTerms(title=shown.terms.title) if reset else shown.terms
        cards = tuple(_card_of(shown, golfer) for golfer in set_aside)
        terms = _revised(terms, title, holes, course)
        terms = structs.replace(terms, set_aside=terms.set_aside + cards)
        if terms != shown.terms:
            club.seasons.set_event_terms(now.id, shown.id, terms)
            now = club.seasons.standings(now.id)
    shown = now.event(shown.id)
    shares = shares_of(now.terms, shown.result)
    lines = [
        {"name": one.name, "place": one.place, "score": one.score, "simulated": one.simulated}
        | {"points": shares.get(one.place or 0, 0)}
        for one in shown.result.finishers
    ]
    show(event_report(now, shown), out, as_json, in_brief(now, shown) | {"lines": lines})


@click.command()
@name_argument
@_event_argument
def remove(name: str, which: str) -> None:
    """Take an event out, and keep its cards. EVENT is its number, date or title."""
    with Clubhouse() as club:
        now = club.seasons.standings(find_season(club, name))
        removed = _find_event(now, which)
        club.seasons.remove_event(now.id, removed.id)
    click.echo(f"Removed {removed.result.title} from {now.name}.")


COMMANDS = [add, event, remove]


def in_brief(now: Standings, one: SeasonEvent) -> dict[str, object]:
    return {
        "number": now.events.index(one) + 1,
        "date": one.played_on,
        "title": one.result.title,
        "tournament": one.tournament,
        "counts": one.result.counts,
        "headline": one.result.headline,
        "notes": one.result.notes,
    }


def _revised(
    terms: EventTerms, title: str | None, holes: str | None, course: str | None
) -> EventTerms:
    return structs.replace(
        terms,
        title=terms.title if title is None else title.strip(),
        holes=int(holes) if holes else terms.holes,
        course=course or terms.course,
    )


def _find_event(now: Standings, which: str) -> SeasonEvent:
    found = [
        one
        for number, one in enumerate(now.events, start=1)
        if name_key(which) in (str(number), str(one.played_on), name_key(one.result.title))
    ]
    if len(found) != 1:
        how_many = "more than one" if found else "no"
        raise BadAnswer(f"{now.name} has {how_many} event “{which}”. Its standings number them.")
    return found[0]


def _card_of(shown: SeasonEvent, golfer: str) -> str:
    for one in shown.result.finishers:
        if name_key(one.name) == name_key(golfer):
            return one.card_id
    raise BadAnswer(f"{golfer} has no card that counts in {shown.result.title}.")
