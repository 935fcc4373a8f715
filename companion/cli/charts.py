"""`chart`: the chart book from the command line."""

import json
from pathlib import Path
from typing import Any

import click

from companion.charts.book import ChartBook
from companion.charts.kinds import BadCell
from companion.charts.plan import Plan
from companion.cli.arguments import game_argument, json_option, practice_option
from companion.cli.photographs import PictureFlags, import_picture, is_a_picture, picture_options
from companion.clubhouse.clubhouse import Clubhouse
from companion.files.charts.importing import plan_charts
from companion.files.charts.layout import chart_pages
from companion.files.sheets.limits import MOST_FILLED_CELLS
from companion.files.sheets.spreadsheet import read_file, write_file
from companion.games import find_game
from companion.golf.prompts import Cell

file_argument = click.argument("file", type=click.Path(path_type=Path, readable=False))
dry_run_option = click.option(
    "--dry-run", is_flag=True, help="Check the file and say what would change, but change nothing."
)


@click.group(no_args_is_help=False)
def chart() -> None:
    """Look up, export and import chart cells."""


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
            unknown = "blank" if book.guess(cell) is None else "unsure in its photograph"
            found = f"{value.text} ({value.source})" if value else unknown
            click.echo(f"{book.describe(cell)}: {found}")


@chart.command("export")
@game_argument
@file_argument
def export_charts(game: str, file: Path) -> None:
    """Write the charts as CSV or xlsx. With its blanks, the file is a form to fill in."""
    with Clubhouse() as clubhouse:
        book = clubhouse.book(game)
        write_file(file, chart_pages(find_game(game), book))
        cells = [cell for table in book.tables() for cell in table.cells()]
        click.echo(f"Wrote {file}: {len(cells)} cells, {len(book.blanks(cells))} of them blank.")


@chart.command("import")
@game_argument
@file_argument
@dry_run_option
@click.option("--table", help="The table that a picture shows, if its title does not say.")
@picture_options
def import_charts(game: str, file: Path, dry_run: bool, **given: Any) -> None:
    """Take cells from a photograph, CSV or xlsx. An error changes nothing."""
    if is_a_picture(file, flags := PictureFlags(**given)):
        import_picture(game, file, flags, dry_run)
        return
    with Clubhouse() as clubhouse:
        book = clubhouse.book(game)
        carry_out(
            plan_charts(find_game(game), book, read_file(file, MOST_FILLED_CELLS), file.name),
            book,
            dry_run,
        )


def carry_out(plan: Plan, book: ChartBook, dry_run: bool) -> None:
    if not dry_run:
        plan.apply(book)
    for line in plan.details(book):
        click.echo(line)
    click.echo(f"{'Dry run, nothing saved' if dry_run else 'Imported'}: {plan.summary()}.")


def _find_cell(book: ChartBook, table: str, row: str, roll: str) -> Cell:
    table = _one_of([known.id for known in book.tables()], table, "table")
    row = book.known_name(table, row) or _one_of(list(book.names(table)), row, "row")
    chart = book.table(table)
    return Cell(
        table, row, _one_of(list(chart.columns_of(row)), roll, chart.column_word or "column")
    )


def _one_of(known: list[str], given: str, what: str) -> str:
    for name in known:
        if name.casefold() == given.strip().casefold():
            return name
    others = f"Choose from {', '.join(known)}." if known else "None has been added yet."
    raise BadCell(f"There is no {what} “{given}”. {others}")
