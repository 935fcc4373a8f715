"""`chart`: the chart book from the command line."""

import json

import click

from companion.charts.book import ChartBook
from companion.charts.kinds import BadCell
from companion.cli.arguments import game_argument, json_option, practice_option
from companion.golf.prompts import Cell
from companion.table.clubhouse import Clubhouse


@click.group(no_args_is_help=False)
def chart() -> None:
    """Look up chart cells."""


@chart.command()
@game_argument
@click.argument("table")
@click.argument("row")
@click.argument("roll")
@practice_option
@json_option
def lookup(game: str, table: str, row: str, roll: str, practice: bool, as_json: bool) -> None:
    """Print one cell, and where its value came from."""
    with Clubhouse() as clubhouse:
        book = clubhouse.book(game, practice)
        cell = _find_cell(book, table, row, roll)
        value = book.get(cell)
        if as_json:
            click.echo(
                json.dumps({"value": value and value.text, "source": value and value.source})
            )
        else:
            found = f"{value.text} ({value.source})" if value else "blank"
            click.echo(f"{book.describe(cell)}: {found}")


def _find_cell(book: ChartBook, table: str, row: str, roll: str) -> Cell:
    table = _one_of([known.id for known in book.tables()], table, "table")
    row = _one_of(list(book.names(table)), row, "row")
    chart = book.table(table)
    return Cell(
        table, row, _one_of(list(chart.columns_of(row)), roll, chart.column_word or "column")
    )


def _one_of(known: list[str], given: str, what: str) -> str:
    for name in known:
        if name.casefold() == given.strip().casefold():
            return name
    raise BadCell(f"There is no {what} “{given}”. Choose from {', '.join(known)}.")
