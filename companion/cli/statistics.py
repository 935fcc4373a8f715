"""`statistics` and `luck`: what the lies say of the players, and the throws of the dice."""

import json
from collections.abc import Iterable
from dataclasses import asdict

import click

from companion.cli.arguments import game_argument, json_option
from companion.cli.season_output import find_season
from companion.clubhouse.clubhouse import Clubhouse
from companion.games import find_game
from companion.scoring.dice import Fairness
from companion.scoring.performance import Performance, Ratio, Tally
from companion.scoring.presentation import dice as words
from companion.scoring.presentation.performance import Table, figures, key_to, net_figures, tables
from companion.scoring.presentation.statistics import Figure

_LONGEST_BAR = 40


@click.command()
@game_argument
@click.argument("player", required=False)
@click.option("--season", metavar="NAME", help="Count only that season's cards.")
@click.option("--by", type=click.Choice(["hole", "season"]), help="Add a table of a player's.")
@json_option
def statistics(
    game: str, player: str | None, season: str | None, by: str | None, as_json: bool
) -> None:
    """Print fairways, greens, drives, sand saves and putts: a player's, or everyone's."""
    if by and player is None:
        raise click.UsageError(f"Name a player to go with --by {by}.")
    if by == "season" and season is not None:
        raise click.UsageError("Give --season or --by season, not both.")
    with Clubhouse() as club:
        number = None if season is None else find_season(club, season)
        name = None if player is None else club.roster.require(player)
        if name is None:
            performance = club.performances.everyone(game, number)
        elif by == "season":
            performance = club.performances.by_season(game, name)
        else:
            performance = club.performances.player(game, name, number)
        title = club.performances.seasons(game).get(number or 0)
    if as_json:
        click.echo(json.dumps(_as_json(performance)))
        return
    click.echo(", ".join(filter(None, (name, find_game(game).title, title))))
    if name:
        _print_figures([*figures(performance), *net_figures(performance)])
    if by or not name:
        for table in tables(performance):
            _print_table(table)
        click.echo(key_to(performance) if performance.rows else "No finished rounds yet.")


@click.command()
@game_argument
@json_option
def luck(game: str, as_json: bool) -> None:
    """Print each player's luck, and whether the dice are fair."""
    with Clubhouse() as club:
        report = club.performances.dice(game)
    if as_json:
        click.echo(json.dumps(asdict(report)))
        return
    click.echo(words.LUCK_MEANS if report.luck else words.NO_LUCK)
    _print_figures(words.luck_figures(report))
    for die in report.dice:
        _print_die(die)
    click.echo(f"\n{words.PLOT_KEY if report.dice else words.NO_THROWS}")


def _print_figures(listed: Iterable[Figure]) -> None:
    for figure in listed:
        click.echo(f"{figure.label:<24}{figure.value:>7}  {figure.note}")


def _print_table(table: Table) -> None:
    lines = [table.headings, *((line.label, *line.cells) for line in table.lines)]
    widest = max(len(line[0]) for line in lines)
    click.echo(f"\n{table.title}".rstrip())
    for label, *cells in lines:
        click.echo(f"{label:<{widest}}{''.join(f'{cell:>9}' for cell in cells)}")


def _print_die(die: Fairness) -> None:
    figure = words.fairness_figure(die)
    click.echo(f"\n{figure.label}: {figure.value}. {figure.note}")
    scale = _LONGEST_BAR / max(*die.observed, *die.expected)
    widest = max(map(len, die.outcomes))
    for outcome, seen, due in zip(die.outcomes, die.observed, die.expected, strict=True):
        bar = list(f"{'#' * round(seen * scale):<{_LONGEST_BAR + 1}}")
        bar[round(due * scale)] = "|"
        click.echo(f"  {outcome:>{widest}} {''.join(bar)} {seen:>6}, expected {due:.1f}")


def _as_json(performance: Performance) -> dict[str, object]:
    rows = [
        {performance.by.lower(): int(row.label) if row.course else row.label}
        | ({"course": row.course} if row.course else {})
        | _tally_as_json(row.tally)
        for row in performance.rows
    ]
    return {"unit": performance.unit, "total": _tally_as_json(performance.total), "rows": rows}


def _tally_as_json(tally: Tally) -> dict[str, object]:
    return {
        name: asdict(value) | {"mean": value.mean} if isinstance(value, Ratio) else value
        for name, value in vars(tally).items()
    }
