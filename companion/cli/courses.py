"""`course`: one course's card, to and from a file."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from companion.charts.kinds import BadCell
from companion.charts.tables import COURSE, sheet_id
from companion.cli.arguments import game_argument
from companion.cli.charts import carry_out, dry_run_option, file_argument
from companion.cli.photographs import PictureFlags, import_picture, is_a_picture, picture_options
from companion.clubhouse.clubhouse import Clubhouse
from companion.files.charts.courses import course_page, plan_course
from companion.files.sheets.limits import MOST_FILLED_CELLS
from companion.files.sheets.spreadsheet import read_file, write_file


@click.group(no_args_is_help=False)
def course() -> None:
    """Export and import courses."""


@course.command("export")
@game_argument
@click.argument("name")
@file_argument
@click.option("--new", is_flag=True, help="Write an empty card for a course that is not there yet.")
def export_course(game: str, name: str, file: Path, new: bool) -> None:
    """Write a course as CSV or xlsx: hole, par, index, length."""
    with Clubhouse() as clubhouse:
        book = clubhouse.book(game)
        known = book.known_name(COURSE, name)
        if known is None and not (new and name.strip()):
            courses = ", ".join(f"“{each}”" for each in book.names(COURSE))
            choose = f"Choose from {courses}, or add" if courses else "Add"
            raise BadCell(f"There is no course “{name}”. {choose} --new for an empty card.")
        write_file(file, [course_page(book, known or name)])
    click.echo(f"Wrote {known or name} to {file}.")


@course.command("import")
@game_argument
@click.argument("name")
@file_argument
@dry_run_option
@picture_options
def import_course(game: str, name: str, file: Path, dry_run: bool, **given: Any) -> None:
    """Add or correct a course from a photograph of its scorecard, CSV or xlsx."""
    if is_a_picture(file, flags := PictureFlags(**given)):
        import_picture(game, file, replace(flags, table=sheet_id(COURSE, name)), dry_run)
        return
    with Clubhouse() as clubhouse:
        book = clubhouse.book(game)
        carry_out(
            plan_course(book, name, read_file(file, MOST_FILLED_CELLS), file.name), book, dry_run
        )
