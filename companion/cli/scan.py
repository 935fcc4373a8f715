"""`scan`: any printed table as text. OpenCV starts only when it runs."""

from __future__ import annotations

import json
import re
from pathlib import Path

import click

from companion.cli.arguments import json_option
from companion.files.errors import BadFile
from companion.files.sheets.spreadsheet import Page, to_bytes, write_file
from companion.games.common import plural
from hardware.vision.print.page import Point, PrintedPage, PrintedTable, PrintedText, PrintError

_PIXEL = r"\s*(\d{1,6}(?:\.\d+)?)\s*"


def _parse_corners(_: object, __: object, words: tuple[str, ...] | None) -> list[Point]:
    corners = []
    for word in words or ():
        if not (match := re.fullmatch(f"{_PIXEL},{_PIXEL}", word)):
            raise click.BadParameter(f"'{word}' is not a place in pixels, such as 120,85.")
        corners.append((float(match[1]), float(match[2])))
    return corners


def _parse_shape(_: object, __: object, word: str | None) -> tuple[int, int] | None:
    if word is None:
        return None
    match = re.fullmatch(r"\s*(\d{1,6})\s*[xX×]\s*(\d{1,6})\s*", word)
    if not match or not int(match[1]) or not int(match[2]):
        raise click.BadParameter(f"'{word}' is not rows by columns, such as 30x7.")
    return int(match[1]), int(match[2])


@click.command()
@click.argument("picture", type=click.Path(path_type=Path, readable=False))
@click.option(
    "--corners",
    nargs=4,
    metavar="X,Y X,Y X,Y X,Y",
    callback=_parse_corners,
    help="The centres of one table's corner cells, clockwise from the top left.",
)
@click.option("--shape", metavar="ROWSxCOLUMNS", callback=_parse_shape, help="That table's size.")
@click.option("--out", type=click.Path(path_type=Path, readable=False), help="Save as CSV or xlsx.")
@json_option
def scan(
    picture: Path,
    corners: list[Point],
    shape: tuple[int, int] | None,
    out: Path | None,
    as_json: bool,
) -> None:
    """Read the printed tables in a photograph."""
    if bool(corners) != bool(shape):
        raise click.UsageError("Give --corners and --shape together.")
    if out:
        # A name of the wrong kind is refused before the wait, not after it.
        to_bytes(out.name, [Page("Table", [])])
    tables = _read(picture, corners, shape).tables
    if out:
        write_file(out, [_as_page(number, table) for number, table in enumerate(tables, 1)])
    if as_json:
        click.echo(json.dumps({"tables": [_as_json(table) for table in tables]}))
        return
    if out:
        click.echo(f"Wrote {plural(len(tables), 'table')} to {click.format_filename(out)}.")
    else:
        click.echo("\n\n".join(map(_in_columns, tables)))
    if unsure := sum(not cell.sure for table in tables for row in table.cells for cell in row):
        click.echo(f"Check {plural(unsure, 'unsure cell')}, marked with a question mark.")


def _read(picture: Path, corners: list[Point], shape: tuple[int, int] | None) -> PrintedPage:
    from hardware.pictures import PictureError
    from hardware.vision.print.reader import open_sheet, read_page, read_table

    try:
        frame, scale = open_sheet(picture, str(picture))
        if shape is None:
            return read_page(frame)
        return read_table(frame, [(x * scale, y * scale) for x, y in corners], shape)
    except (PictureError, PrintError) as error:
        raise BadFile(str(error)) from error


def _as_json(table: PrintedTable) -> dict[str, object]:
    return {"cells": [[{"text": c.text, "sure": c.sure} for c in row] for row in table.cells]}


def _as_page(number: int, table: PrintedTable) -> Page:
    return Page(f"Table {number}", [list(map(_marked, row)) for row in table.cells], headings=())


def _in_columns(table: PrintedTable) -> str:
    rows = [list(map(_marked, row)) for row in table.cells]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _marked(cell: PrintedText) -> str:
    return cell.text if cell.sure else f"{cell.text}?"
