"""xlsx workbooks, through openpyxl, which is slow to import."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, time
from typing import Any

from openpyxl import Workbook, load_workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.writer.excel import ExcelWriter

from companion.files.errors import BadFile
from companion.files.sheets.limits import MOST_CELLS as MOST_CELLS
from companion.files.sheets.limits import MOST_UNPACKED_MEGABYTES as MOST_UNPACKED_MEGABYTES
from companion.files.sheets.limits import check_workbook
from companion.files.zips import UndatedZip

_LONGEST_TAB_NAME = 31
_TEXT_FORMAT = "@"
_FORMULA_TAG = re.compile(rb"<(\w+:)?f[ >]")

Rows = Sequence[Sequence[str | int | float]]


def read(
    content: bytes, file_name: str, most_filled: int = MOST_CELLS
) -> Iterator[tuple[str, Iterable[Sequence[str]]]]:
    """Each visible tab's name and rows."""
    try:
        has_formulas = _inspect(content, file_name, most_filled)
        tabs = _tabs(content, file_name, results=True)
        if has_formulas:
            _show_unworked_formulas(tabs, _tabs(content, file_name, results=False))
    except BadFile:
        raise
    except Exception as error:  # A damaged workbook fails in openpyxl in any number of ways.
        raise BadFile(f"{file_name} is damaged, or is not an xlsx workbook.") from error
    return iter(tabs.items())


def write(pages: Iterable[tuple[str, Rows, Sequence[int]]]) -> bytes:
    """A tab for each name, with its rows and the numbers of those that are headings."""
    book = Workbook()
    book.remove(book.worksheets[0])
    for name, rows, headings in pages:
        _fill(book.create_sheet(_tab_name(name, book.sheetnames)), rows, headings)
    output = io.BytesIO()
    ExcelWriter(book, UndatedZip(output)).save()
    return output.getvalue()


def _inspect(content: bytes, file_name: str, most_filled: int) -> bool:
    """Refuse what is not a workbook or is too large, and say whether it holds formulas."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if "[Content_Types].xml" not in archive.namelist():
            raise BadFile(f"{file_name} is not an xlsx workbook. Save it as xlsx or CSV.")
        check_workbook(archive, file_name, most_filled)
        tabs = (name for name in archive.namelist() if "worksheets/" in name)
        return any(_FORMULA_TAG.search(archive.read(name)) for name in tabs)


def _tabs(content: bytes, file_name: str, results: bool) -> dict[str, list[list[str]]]:
    tabs: dict[str, list[list[str]]] = {}
    cells = 0
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # They are about styles and extensions, which go unread.
        book: Any = load_workbook(
            io.BytesIO(content), read_only=True, data_only=results, keep_links=False
        )
        for tab in (tab for tab in book.worksheets if tab.sheet_state == "visible"):
            tab.reset_dimensions()  # Some programs state the wrong size.
            tabs[tab.title] = []
            for row in tab.iter_rows(values_only=True):
                cells += len(row) or 1
                if cells > MOST_CELLS:
                    raise BadFile(f"{file_name} has more than {MOST_CELLS:,} cells.")
                tabs[tab.title].append([_as_text(value) for value in row])
        book.close()
    return tabs


def _show_unworked_formulas(
    results: dict[str, list[list[str]]], formulas: dict[str, list[list[str]]]
) -> None:
    """A formula saved without its result must not pass for a blank, unless it can give one."""
    for name, rows in results.items():
        for row, written in zip(rows, formulas[name], strict=True):
            for column, formula in enumerate(written):
                if not row[column] and '""' not in formula:
                    row[column] = formula


def _as_text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return str(value)


def _tab_name(name: str, taken: Sequence[str]) -> str:
    allowed = re.sub(r"[\\/*?:\[\] ]+", " ", name)[:_LONGEST_TAB_NAME].strip(" '") or "Sheet"
    unique, copies = allowed, 1
    while unique.casefold() in map(str.casefold, taken):
        copies += 1
        unique = f"{allowed[: _LONGEST_TAB_NAME - 5]} {copies}"
    return unique


def _fill(tab: Any, rows: Rows, headings: Sequence[int]) -> None:
    bold, shaded = Font(bold=True), PatternFill("solid", fgColor="E4DABB")
    centred = Alignment(horizontal="center")
    widths: dict[int, int] = {}
    for number, row in enumerate(rows):
        for column, value in enumerate(row, start=1):
            cell = tab.cell(number + 1, column)
            if isinstance(value, str):
                cell.value = ILLEGAL_CHARACTERS_RE.sub("", value) or None
                cell.data_type = "s"
                # What is typed here later then stays as typed, be it +5 or 10-30.
                cell.number_format = _TEXT_FORMAT
            else:
                cell.value = value
            if number in headings:
                cell.font, cell.fill = bold, shaded
            if len(row) > 1:
                widths[column] = max(widths.get(column, 4), min(len(str(value)), 60))
            if column > 1:
                cell.alignment = centred
    for column, width in widths.items():
        tab.column_dimensions[get_column_letter(column)].width = width + 3
    tab.freeze_panes = "B2" if list(headings) == [0] else "B1"
