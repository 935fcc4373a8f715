"""`book`: a player's handicap book and statistics."""

import json
from collections.abc import Sequence
from decimal import Decimal

import click

from companion.cli.arguments import game_argument, json_option
from companion.clubhouse.clubhouse import Clubhouse
from companion.clubhouse.handicaps import unlocks_between
from companion.games import find_game
from companion.scoring.handicaps.book import Book, BookEntry
from companion.scoring.handicaps.rounding import spell_handicap
from companion.scoring.presentation.statistics import averages, lists
from companion.scoring.statistics import Statistics


@click.command()
@game_argument
@click.argument("player")
@click.option("--stats", is_flag=True, help="Print statistics in place of the rounds.")
@json_option
def book(game: str, player: str, stats: bool, as_json: bool) -> None:
    """Print a player's handicap book, oldest round first."""
    if stats and as_json:
        raise click.UsageError("Give --stats or --json, not both.")
    with Clubhouse() as club:
        name = club.roster.require(player)
        kept = club.handicaps.book(game, name)
        if as_json:
            rounds = [_as_json(entry) for entry in kept.entries]
            click.echo(json.dumps({"handicap": _number(kept.handicap), "rounds": rounds}))
            return
        handicap = "no handicap yet" if kept.handicap is None else spell_handicap(kept.handicap)
        click.echo(f"{name}, {find_game(game).title}: {handicap}")
        if stats:
            _print_statistics(club.statistics(game, name))
        else:
            _print_entries(kept)
            if ahead := unlocks_between(game, kept.handicap, kept.handicap).next:
                labels = ", ".join(unlock.label for unlock in ahead)
                click.echo(f"Next, at {spell_handicap(ahead[0].handicap)}: {labels}")


def confirm_date(club: Clubhouse) -> None:
    """Ask for today's date on a Pi that has not had the time from a network."""
    if club.clock.needs_confirming:
        today = club.clock.today().isoformat()
        kind = click.DateTime(["%Y-%m-%d"])
        club.clock.confirm(
            click.prompt("The clock is not set. Today's date", today, type=kind).date()
        )


def _number(handicap: Decimal | None) -> float | None:
    return None if handicap is None else float(handicap)


def _as_json(entry: BookEntry) -> dict[str, object]:
    return {
        "date": entry.card.played_on.isoformat(),
        "gross": entry.gross,
        "net": entry.net,
        "points": entry.points,
        "handicap_after": _number(entry.after),
        "handicap_before": _number(entry.before),
        "course": entry.card.course,
        "holes": len(entry.card.played),
        "counts": entry.counts,
        "explanation": entry.explanation,
    }


def _print_entries(kept: Book) -> None:
    if not kept.entries:
        click.echo("No rounds yet.")
        return
    click.echo(_line("Date", ("Gross", "Net", "Points", "After"), "Working"))
    for entry in kept.entries:
        after = None if entry.after is None else spell_handicap(entry.after)
        figures = (entry.gross, entry.net, entry.points, after)
        click.echo(_line(str(entry.card.played_on), figures, entry.explanation))


def _line(day: str, figures: Sequence[object], words: str) -> str:
    columns = "".join(f"{'-' if figure is None else figure:>7}" for figure in figures)
    return f"{day:<10}{columns}  {words}"


def _print_statistics(stats: Statistics) -> None:
    for figure in averages(stats):
        click.echo(f"{figure.label}: {figure.value} {figure.note}".rstrip())
    click.echo(", ".join(f"{name} {times}" for name, times in stats.scores.items()))
    for title, figures in lists(stats).items():
        if figures:
            click.echo(f"\n{title}")
        for figure in figures:
            click.echo(f"  {figure.value:>10}  {figure.label}, {figure.note}")
