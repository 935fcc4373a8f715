"""`knockout` and `cup`: beginning one, and changing its draw."""

from collections.abc import Sequence
from typing import Any

import click
from msgspec import structs

from companion.cli.arguments import HOLES_PLAYED, game_argument, holes_option, practice_option
from companion.cli.season_matches import COMMANDS, change, match_argument
from companion.cli.season_output import find_season, name_argument, show
from companion.clubhouse.clubhouse import Clubhouse
from companion.golf.setup import Setup
from companion.scoring.seasons.bracket import MOST_IN_A_KNOCK_OUT
from companion.scoring.seasons.cup import SESSIONS

_line_up = click.Choice(list(SESSIONS))
_golfers_argument = click.argument("golfers", nargs=-1, metavar="GOLFER...")


def _round_options(command: Any) -> Any:
    for option in (
        practice_option,
        click.option("--read-myself", is_flag=True, help="Never ask for a blank chart cell."),
        click.option("--score-only", is_flag=True, help="Take each hole's strokes, and no dice."),
        click.option("--counts/--no-counts", default=True, help="For the handicap book."),
        click.option("--net", is_flag=True, help="Give handicap strokes."),
        holes_option,
        click.option("--course", metavar="NAME", help="Default: the last one played."),
        click.option("--season", metavar="NAME", help="The season that it belongs to."),
    ):
        command = option(command)
    return command


def _setup(
    club: Clubhouse, game: str, course: str | None, holes: str, practice: bool, **switches: bool
) -> Setup:
    draft = club.tournaments.draft(game, practice)
    course = course or draft.course
    return structs.replace(draft, course=course, holes=HOLES_PLAYED[holes], **switches)


@click.group(no_args_is_help=False, commands=COMMANDS)
def knockout() -> None:
    """Run knock-out match play."""


@knockout.command("new")
@game_argument
@name_argument
@click.option("--golfer", "golfers", multiple=True, metavar="NAME", help="Once for each golfer.")
@click.option(
    "--seed",
    type=click.Choice(["given", "handicap", "merit"]),
    help="Default: the order given, or with no --golfer the season's order of merit.",
)
@click.option(
    "--top", type=click.IntRange(2, MOST_IN_A_KNOCK_OUT), metavar="N", help="Only the best seeds."
)
@_round_options
def new_knock_out(
    game: str,
    name: str,
    golfers: Sequence[str],
    seed: str | None,
    top: int | None,
    season: str | None,
    **options: Any,
) -> None:
    """Make the draw. The top seeds get any byes."""
    if season is None and (seed == "merit" or not golfers):
        raise click.UsageError("Give --season for its order of merit, or else --golfer for each.")
    with Clubhouse() as club:
        contests, seeds = club.seasons.contests, [golfer.strip() for golfer in golfers]
        within = None if season is None else find_season(club, season)
        if within and (seed == "merit" or not seeds):
            standings = club.seasons.standings(within)
            seeds = standings.seeded(seeds or [line.name for line in standings.lines])[:top]
        if seed == "handicap":
            seeds = contests.by_handicap(game, seeds)
        setup = _setup(club, game, **options)
        show(contests.get(contests.create_knock_out(name.strip(), setup, seeds[:top], within)))


@knockout.command()
@name_argument
@_golfers_argument
def reseed(name: str, golfers: Sequence[str]) -> None:
    """Make the draw again before any match, with the top seed first."""
    change(name, lambda club, contest: club.seasons.contests.reseed(contest, golfers))


@click.group(no_args_is_help=False, commands=COMMANDS)
def cup() -> None:
    """Run a cup between two teams, of foursomes, four-balls and singles."""


@cup.command("new")
@game_argument
@name_argument
@click.option("--team", "teams", multiple=True, metavar="NAME=ANN,BOB", help="Once for each team.")
@click.option("--session", "sessions", multiple=True, type=_line_up, help="Default: one of each.")
@_round_options
def new_cup(
    game: str,
    name: str,
    teams: Sequence[str],
    sessions: Sequence[str],
    season: str | None,
    **options: Any,
) -> None:
    """Begin a cup. Each session pairs off the teams in the order given."""
    if len(teams) != 2 or not all("=" in team for team in teams):
        raise click.UsageError("Give --team twice, such as --team Reds=Ann,Bob.")
    named = [
        (title.strip(), [golfer.strip() for golfer in golfers.split(",") if golfer.strip()])
        for title, golfers in (team.split("=", 1) for team in teams)
    ]
    with Clubhouse() as club:
        contests, setup = club.seasons.contests, _setup(club, game, **options)
        within = None if season is None else find_season(club, season)
        made = contests.create_cup(name.strip(), setup, named, sessions or None, within)
        show(contests.get(made))


@cup.command()
@name_argument
@click.argument("line_up", type=_line_up)
@_golfers_argument
def add(name: str, line_up: str, golfers: Sequence[str]) -> None:
    """Add a match between these golfers, or with none a whole session."""
    if golfers:
        change(name, lambda club, it: club.seasons.contests.add_match(it, line_up, golfers))
    else:
        change(name, lambda club, it: club.seasons.contests.add_session(it, line_up))


@cup.command()
@name_argument
@match_argument
@_golfers_argument
def pair(name: str, match: int, golfers: Sequence[str]) -> None:
    """Name the golfers of a match, from both teams."""
    change(name, lambda club, it: club.seasons.contests.set_golfers(it, match, golfers))


@cup.command()
@name_argument
@match_argument
def remove(name: str, match: int) -> None:
    """Take out a match that has not been played."""
    change(name, lambda club, it: club.seasons.contests.remove_match(it, match))
