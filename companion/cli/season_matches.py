"""The commands that `knockout` and `cup` share: showing one, and settling its matches."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import click

from companion.cli.arguments import json_option
from companion.cli.book import confirm_date
from companion.cli.season_output import find, name_argument, out_option, show
from companion.cli.terminal import Terminal
from companion.clubhouse.clubhouse import Clubhouse
from companion.files.seasons.report import Report, Section
from companion.golf.errors import BadAnswer
from companion.golf.names import name_key
from companion.scoring.seasons.bracket import Bracket
from companion.scoring.seasons.cup import Cup
from companion.scoring.seasons.matches import MatchState

match_argument = click.argument("match", type=click.IntRange(1, 9999))


def find_contest(club: Clubhouse, which: str) -> int:
    names = {one.id: one.terms.name for one in club.seasons.contests.every()}
    return find("knock-out or cup", names, which)


def change(name: str, action: Callable[[Clubhouse, int], object]) -> None:
    """Do something to a contest, and print it as it then stands."""
    with Clubhouse() as club:
        action(club, contest := find_contest(club, name))
        show(club.seasons.contests.get(contest))


@click.command("list")
@json_option
def list_all(as_json: bool) -> None:
    """List the knock-outs and cups, newest first."""
    with Clubhouse() as club:
        every = [club.seasons.contests.get(one.id) for one in club.seasons.contests.every()]
    rows = [(str(one.id), one.terms.name, one.terms.setup.game, one.headline) for one in every]
    section = Section("", ("No", "Name", "Game", "Standing"), rows, 4)
    report = Report("", "", "No knock-outs or cups yet." * (not every), (section,))
    show(report, None, as_json, list(map(_in_brief, every)))


@click.command("show")
@name_argument
@out_option
@json_option
def show_one(name: str, out: Path | None, as_json: bool) -> None:
    """Print the matches, with their numbers."""
    with Clubhouse() as club:
        now = club.seasons.contests.get(find_contest(club, name))
    teams = {"teams": now.teams} if isinstance(now, Cup) else {}
    show(now, out, as_json, _in_brief(now) | teams | {"stages": now.stages, "notes": now.notes})


@click.command()
@name_argument
@click.argument("match", type=click.IntRange(1, 9999), required=False)
def play(name: str, match: int | None) -> None:
    """Play a match in the terminal: by default the one under way, or else the next."""

    def at_the_table(club: Clubhouse, contest: int) -> None:
        now = club.seasons.contests.get(contest)
        number = match or _next_match(now)
        if not now.terms.setup.practice:
            confirm_date(club)
        with closing(club.seasons.contests.play(contest, number)) as table:
            click.echo(f"Match {number}: {now.match(number).versus}")
            Terminal(table, club).run()
        click.echo()

    change(name, at_the_table)


@click.command()
@name_argument
@match_argument
@click.option(
    "--round",
    "round_id",
    type=click.IntRange(1, 2**63 - 1),
    metavar="NUMBER",
    help="As `card --list` gives it. Default: the only one between these sides.",
)
def take(name: str, match: int, round_id: int | None) -> None:
    """Let a round that has been played already stand for a match."""

    def taking(club: Clubhouse, contest: int) -> None:
        club.seasons.contests.take_round(contest, match, round_id or _only(club, contest, match))

    change(name, taking)


@click.command()
@name_argument
@match_argument
@click.argument("winner", required=False)
@click.option("--halved", is_flag=True, help="In a cup, share the point.")
@click.option("--by", "margin", default="", metavar='"3 and 2"', help="Default: a walkover.")
def give(name: str, match: int, winner: str | None, halved: bool, margin: str) -> None:
    """Give a match that has no card. WINNER is a golfer or a team."""
    if halved == (winner is not None):
        raise click.UsageError("Name the winner, or give --halved.")

    def giving(club: Clubhouse, contest: int) -> None:
        now = club.seasons.contests.get(contest)
        side = None if winner is None else _side_of(now, match, winner)
        club.seasons.contests.give(
            contest, match, side, " ".join(margin.replace("&", " and ").split()).capitalize()
        )

    change(name, giving)


@click.command()
@name_argument
@match_argument
def clear(name: str, match: int) -> None:
    """Leave a match to be played again. Its round is kept."""
    change(name, lambda club, contest: club.seasons.contests.clear(contest, match))


@click.command("change")
@name_argument
@click.option("--name", "new_name", metavar="NAME", help="Rename it.")
@click.option("--course", metavar="NAME")
@click.option("--score-only/--guided", default=None)
def change_terms(
    name: str, new_name: str | None, course: str | None, score_only: bool | None
) -> None:
    """Rename it, or change how the matches to come are played."""

    def changing(club: Clubhouse, contest: int) -> None:
        if new_name is not None:
            club.seasons.contests.rename(contest, new_name.strip())
        club.seasons.contests.set_options(contest, course, score_only)

    change(name, changing)


@click.command()
@name_argument
@click.confirmation_option(prompt="Delete it? Its rounds are kept.")
def delete(name: str) -> None:
    """Delete it. Its rounds are kept."""
    with Clubhouse() as club:
        club.seasons.contests.delete(find_contest(club, name))
    click.echo(f"Deleted {name}.")


COMMANDS = [list_all, show_one, play, take, give, clear, change_terms, delete]


def _in_brief(now: Bracket | Cup) -> dict[str, object]:
    brief = {"id": now.id, "name": now.terms.name, "game": now.terms.setup.game}
    return brief | {"headline": now.headline, "finished": now.finished, "winner": now.winner}


def _next_match(now: Bracket | Cup) -> int:
    due = [match for match in now.matches if match.can_play]
    if not due:
        raise BadAnswer(f"{now.terms.name} has no match to play. {now.headline}.")
    return min(due, key=lambda match: match.state is not MatchState.UNDER_WAY).number or 0


def _only(club: Clubhouse, contest: int, match: int) -> int:
    fitting = club.seasons.contests.rounds_to_take(contest, match)
    if not fitting:
        raise BadAnswer(f"No round fits match {match}. Name one with --round to see why.")
    if len(fitting) > 1:
        rounds = ", ".join(f"{one.id} ({one.played_on})" for one in fitting[:8])
        raise BadAnswer(f"Several rounds fit match {match}. Choose with --round: {rounds}.")
    return fitting[0].id


def _side_of(now: Bracket | Cup, number: int, winner: str) -> int:
    match = now.match(number)
    for side, own in enumerate(match.sides):
        if name_key(winner) in map(name_key, (*own.names, *now.terms.teams[side : side + 1])):
            return side
    raise BadAnswer(f"{winner} is not in match {number}, {match.versus}.")
