"""Spreadsheets as rows of text: CSV, TSV and xlsx, read as people save them and written safely."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from companion.files.errors import BadFile
from companion.files.sheets import delimited
from companion.files.sheets.limits import MOST_CELLS
from companion.files.sheets.limits import MOST_COLUMNS as MOST_COLUMNS
from companion.files.sheets.limits import MOST_LINES as MOST_LINES
from companion.store.atomic import write_atomically

SUFFIXES = (".xlsx", ".csv", ".tsv", ".txt")
MOST_MEGABYTES = 5

_ZIP, _OLD_EXCEL = (b"PK\x03\x04", b"PK\x05\x06"), b"\xd0\xcf\x11\xe0"
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_FORMULA_LIKE = re.compile(r"'*\s*[=+@-]")
_SCIENTIFIC = re.compile(r"[+-]?[0-9](?:[.,][0-9]{1,15})?[eE][+-]0[0-9]")
_FULL_WIDTH_NUMBER = re.compile("[＋－+-]?[０-９]+(?:[．.][０-９]+)?")
_BLANKS = frozenset(("", "-", "--", "–", "—", "n/a", "#n/a", "na", "nan", "null", "none"))
_NUMBER = re.compile(r"[+-][0-9]+(\.[0-9]+)?")


class SheetRow(NamedTuple):
    number: int
    """From 1, as the spreadsheet shows it."""
    cells: tuple[str, ...]
    """Trimmed, and without the empty ones at the end."""

    def cell(self, column: int) -> str:
        """The text in a column, counted from 0. It is empty past the end of the line."""
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Spreadsheet:
    name: str
    """A workbook's tab, or a text file's name."""
    lines: tuple[SheetRow, ...]
    """Only those with something in them."""

    def place(self, line: SheetRow, column: int | None = None) -> str:
        """Where something is, for a message: `Putts, line 4, column C`."""
        where = f"{self.name}, line {line.number}"
        return where if column is None else f"{where}, column {column_letters(column)}"


@dataclass(frozen=True)
class Page:
    """A sheet to write. In a workbook an int or a float is a number, and the rest is text."""

    name: str
    rows: Sequence[Sequence[str | int | float]]
    headings: Sequence[int] = (0,)
    """The rows to set in bold, counted from 0."""


def read_file(path: Path, most_filled: int = MOST_CELLS) -> list[Spreadsheet]:
    try:
        with path.open("rb") as file:
            content = file.read(MOST_MEGABYTES * 2**20 + 1)
    except OSError as error:
        raise BadFile(f"Cannot read {path}: {error.strerror}.") from error
    return read_sheets(content, path.name, most_filled)


def read_sheets(content: bytes, file_name: str, most_filled: int = MOST_CELLS) -> list[Spreadsheet]:
    """The sheets that hold anything. The content decides the format, whatever the name says.

    A workbook's dates come as `2026-03-01`, with ` 14:30:00` if they have a time, and its whole
    numbers come without a point. One with more than `most_filled` values is refused unread.
    """
    if len(content) > MOST_MEGABYTES * 2**20:
        raise BadFile(f"{file_name} is larger than {MOST_MEGABYTES} MB, the most that is read.")
    if content.startswith(_OLD_EXCEL):
        raise BadFile(
            f"{file_name} is an old or password-protected workbook. Save it as plain xlsx or CSV."
        )
    if content.startswith(_ZIP):
        from companion.files.sheets import workbook

        tabs = workbook.read(content, file_name, most_filled)
    else:
        tabs = iter([(file_name, delimited.read(content, file_name))])
    sheets = [sheet for name, rows in tabs if (sheet := _tidy_sheet(name, rows)).lines]
    if not sheets:
        raise BadFile(f"{file_name} is empty.")
    return sheets


def write_file(path: Path, pages: Sequence[Page]) -> None:
    write_atomically(path, to_bytes(path.name, pages))


def to_bytes(file_name: str, pages: Sequence[Page]) -> bytes:
    """A tab for each page in xlsx. In CSV they follow one another, an empty line between."""
    suffix = Path(file_name).suffix.lower()
    if suffix == ".xlsx":
        from companion.files.sheets import workbook

        return workbook.write(
            (page.name, [list(map(_for_workbook, row)) for row in page.rows], page.headings)
            for page in pages
        )
    if suffix not in SUFFIXES:
        raise BadFile(f"Cannot tell what kind of file {file_name} is. End it in .csv or .xlsx.")
    rows: list[list[str]] = []
    for page in pages:
        rows += [[]] if rows else []
        rows += [[_defused(str(cell)) for cell in row] for row in page.rows]
    return delimited.write(rows, "," if suffix == ".csv" else "\t")


def is_blank(text: str) -> bool:
    """Whether a cell is empty, or says that it is."""
    return text.lower() in _BLANKS


def column_letters(column: int) -> str:
    """A column counted from 0, as a spreadsheet names it: A, B, ... AA."""
    earlier, last = divmod(column, len(ascii_uppercase))
    return (column_letters(earlier - 1) if earlier else "") + ascii_uppercase[last]


def _tidy_sheet(name: str, rows: Iterable[Sequence[str]]) -> Spreadsheet:
    lines = []
    for number, row in enumerate(rows, start=1):
        cells = [_tidy(cell) if cell else "" for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MOST_COLUMNS:
            raise BadFile(f"{name}, line {number} has more than {MOST_COLUMNS} columns.")
        if cells:
            lines.append(SheetRow(number, tuple(cells)))
        if len(lines) > MOST_LINES:
            raise BadFile(f"{name} has more than {MOST_LINES:,} lines.")
    return Spreadsheet(name, tuple(lines))


def _tidy(cell: str) -> str:
    if not cell.isascii():
        cell = unicodedata.normalize("NFC", _INVISIBLE.sub("", cell)).replace("\xa0", " ")
        if _FULL_WIDTH_NUMBER.fullmatch(cell.strip()):
            cell = unicodedata.normalize("NFKC", cell)
    cell = cell.strip()
    # The two ways of telling a spreadsheet that a cell is text.
    if cell.startswith("'") and _FORMULA_LIKE.match(cell):
        return cell[1:]
    if cell.startswith('="') and cell.endswith('"') and cell.count('"') == 2:
        return cell[2:-1]
    return _written_out(cell) if _SCIENTIFIC.fullmatch(cell) else cell


def _written_out(scientific: str) -> str:
    """`3.78E+02` is 378. `4E+02` has lost its last digits, and is left to be refused."""
    number = Decimal(scientific.replace(",", "."))
    return scientific if int(number.as_tuple().exponent) > 0 else f"{number.normalize():f}"


def _defused(text: str) -> str:
    """Put an apostrophe, which reading removes, before text that would be taken for a formula."""
    return f"'{text}" if _FORMULA_LIKE.match(text) and not _NUMBER.fullmatch(text) else text


def _for_workbook(cell: str | int | float) -> str | int | float:
    """A workbook marks its text as text, so only what reading would alter needs defusing."""
    return _defused(cell) if isinstance(cell, str) and _tidy(cell) != cell.strip() else cell
