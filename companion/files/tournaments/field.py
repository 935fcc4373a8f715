"""A tournament's field from a list: a golfer to a line, with a handicap beside if wanted."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from companion.files.errors import BadFile
from companion.files.sheets.spreadsheet import SheetRow, Spreadsheet
from companion.golf.errors import BadAnswer
from companion.golf.names import name_key, tidy_name
from companion.golf.setup import Player, check_name
from companion.scoring.handicaps.rounding import read_handicap
from companion.scoring.tournaments.event import MOST_GOLFERS

_WHOLE_NAME = re.compile(r"(full |player |golfer )?names?|players?|golfers?")
_FIRST_NAME = re.compile(r"(first|given) ?name|forename|first")
_LAST_NAME = re.compile(r"(last|family) ?name|surname|last")
_HANDICAP = re.compile(r"handicaps?( index)?|hcp|hcap|h'cap")
_NUMBERING = re.compile(r"[0-9]+\.?")
_MOST_TITLE_LINES = 5


class _Columns(NamedTuple):
    name: tuple[int, ...]
    handicap: int | None


def read_field(sheets: Sequence[Spreadsheet], allows_plus: bool) -> list[Player]:
    """From the first sheet with a heading for names, or else the first of all."""
    sheet, columns, lines = _find_list(sheets)
    if not 1 <= len(lines) <= MOST_GOLFERS:
        raise BadFile(f"{sheet.name} lists {len(lines):,} golfers. Give 1 to {MOST_GOLFERS}.")
    field: list[Player] = []
    first_seen: dict[str, int] = {}
    for line in lines:
        name = tidy_name(" ".join(map(line.cell, columns.name)))
        typed = "" if columns.handicap is None else line.cell(columns.handicap)
        try:
            _check_listed_name(name)
            field.append(Player(name, read_handicap(typed, allows_plus) if typed else None))
        except BadAnswer as error:
            raise BadFile(f"{sheet.place(line)}: {error}") from error
        if (earlier := first_seen.setdefault(name_key(name), line.number)) != line.number:
            raise BadFile(f"{sheet.place(line)}: {name} is on line {earlier} too.")
    return field


def _check_listed_name(name: str) -> None:
    check_name(name)
    if not any(map(str.isalpha, name)):
        raise BadAnswer(f"“{name}” is not a name.")


def _find_list(sheets: Sequence[Spreadsheet]) -> tuple[Spreadsheet, _Columns, Sequence[SheetRow]]:
    for sheet in sheets:
        for at, line in enumerate(sheet.lines[: _MOST_TITLE_LINES + 1]):
            if columns := _headed_by(line):
                return sheet, columns, [one for one in sheet.lines[at + 1 :] if not _headed_by(one)]
    lines = sheets[0].lines
    first = 0
    while all(_is_margin(line, first) for line in lines):
        first += 1
    return sheets[0], _Columns((first,), first + 1), lines


def _is_margin(line: SheetRow, column: int) -> bool:
    """An empty column or a count, before the names."""
    cell = line.cell(column)
    return column + 1 < len(line.cells) and (not cell or bool(_NUMBERING.fullmatch(cell)))


def _headed_by(line: SheetRow) -> _Columns | None:
    headings = [name_key(cell).replace("_", " ").rstrip(".:") for cell in line.cells]

    def column(heading: re.Pattern[str]) -> int | None:
        return next((at for at, text in enumerate(headings) if heading.fullmatch(text)), None)

    first, last, whole = column(_FIRST_NAME), column(_LAST_NAME), column(_WHOLE_NAME)
    if first is not None and last is not None:
        return _Columns((first, last), column(_HANDICAP))
    return None if whole is None else _Columns((whole,), column(_HANDICAP))
