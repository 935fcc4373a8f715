"""`rounds`: played cards in and out of the handicap book."""

from pathlib import Path

import click

from companion.clubhouse.clubhouse import Clubhouse
from companion.clubhouse.rounds_exchange import apply_import, cards_to_export, plan_import
from companion.files import write_atomically
from companion.files.errors import BadFile
from companion.files.rounds.dates import Order
from companion.files.rounds.file import AmbiguousDates, read_rounds, write_rounds
from companion.files.sheets.spreadsheet import read_file
from companion.games.common import plural

_file_argument = click.argument("file", type=click.Path(path_type=Path, readable=False))


@click.group(no_args_is_help=False)
def rounds() -> None:
    """Import and export played cards, as CSV or xlsx."""


@rounds.command("import")
@_file_argument
@click.option("--day-first", is_flag=True, help="Read 01/03/2026 as 1 March.")
@click.option("--month-first", is_flag=True, help="Read 01/03/2026 as 3 January.")
@click.option("--dry-run", is_flag=True, help="Say what would be added, and add nothing.")
def import_rounds(file: Path, day_first: bool, month_first: bool, dry_run: bool) -> None:
    """Add cards with the columns date,game,course,player,handicap,1,2,...,18."""
    if day_first and month_first:
        raise click.UsageError("Give --day-first or --month-first, not both.")
    order: Order | None = "day-first" if day_first else "month-first" if month_first else None
    try:
        source = read_rounds(read_file(file), file.name, order)
    except AmbiguousDates as error:
        raise BadFile(f"{error} Add --day-first or --month-first.") from error
    with Clubhouse() as club:
        plan = (plan_import if dry_run else apply_import)(club, source)
    click.echo(f"{'Would import' if dry_run else 'Imported'} {plan.describe()}")


@rounds.command("export")
@_file_argument
def export_rounds(file: Path) -> None:
    """Write every finished card but practice, one row for each player and round."""
    with Clubhouse() as club:
        cards, starting = cards_to_export(club)
    write_atomically(file, write_rounds(file.name, cards, starting))
    click.echo(f"Wrote {plural(len(cards), 'card')} to {click.format_filename(file)}.")
