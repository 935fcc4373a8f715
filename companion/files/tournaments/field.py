"""A tournament's field from a list: a golfer to a line, with a handicap or an average if wanted."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from companion.files.errors import BadFile
from companion.files.heading_words import is_numbering, is_total
from companion.files.sheets.spreadsheet import SheetRow, Spreadsheet, column_letters, is_blank
from companion.files.tournaments import plain_list
from companion.files.tournaments.field_columns import Columns, find_list
from companion.files.tournaments.plain_list import Listed
from companion.golf.errors import BadAnswer
from companion.golf.names import name_key, tidy_name
from companion.golf.setup import Player, check_name
from companion.scoring.handicaps.rounding import read_handicap
from companion.scoring.tournaments.averages import TourGolfer, read_average
from companion.scoring.tournaments.event import MOST_GOLFERS

_COUNT = re.compile(r"(?i)(total:? )?[0-9]+ (players|golfers|entries|entrants)|total:? [0-9]+")
_DIVIDER = re.compile(
    r"(?i)(group|flight|division) ([0-9]{1,2}|[a-z]):?|[-=_`]{3,}"
    r"|(reserves|ladies|gents|men|women|seniors|juniors|guests|visitors):?"
)
_MOST_NAMED = 6
_NO_HANDICAP, _SCRATCH = ("nh", "?", "tbc", "tbd", "tba"), ("scr", "scratch")
_HEAD_THEM = "If the columns are something else, head them, as “name”, “handicap” or “average”."
_LEARNT = ("learn", "learnt", "learned", "auto", "book")
_BLANK_AVERAGE = "Leave it blank for a golfer whom a person plays."
_DECIMALS = {"handicap": 1, "average": 3}


class FieldList(NamedTuple):
    golfers: list[Player]
    notes: list[str]
    """Sentences on what was passed over, or taken in one of two ways."""


def read_field(sheets: Sequence[Spreadsheet], allows_plus: bool) -> list[Player]:
    return read_field_list(sheets, allows_plus).golfers


def read_field_list(sheets: Sequence[Spreadsheet], allows_plus: bool) -> FieldList:
    """From the first sheet with a heading for names, or else the first of all."""
    sheet, columns, lines, titles = find_list(sheets)
    skipped = [*titles, *(line for line in lines if _is_no_golfer(line, columns))]
    if not 1 <= (count := len(titles) + len(lines) - len(skipped)) <= MOST_GOLFERS:
        raise BadFile(f"{sheet.name} lists {count:,} golfers. Give 1 to {MOST_GOLFERS}.")
    lines = [line for line in lines if not _is_no_golfer(line, columns)]
    as_typed = plain_list.without_bullets([_listed(sheet, line, columns) for line in lines])
    listed = plain_list.with_handicaps_parted(as_typed)
    notes = [
        _naming(
            "Lines passed over", [f"“{_words_on(line)}”" for line in skipped if _words_on(line)]
        ),
        _naming("Columns passed over", list(_unread_columns(lines, columns))),
        _naming("Tabs passed over", [other.name for other in sheets if other is not sheet]),
        "The figure after a name was taken as the handicap." * (listed != as_typed),
        plain_list.doubt_about_first(listed) * (not columns.headings),
    ]
    hint = "" if columns.headings else _HEAD_THEM
    golfers = [
        _with_average(sheet, line, columns.average, golfer)
        for line, golfer in zip(lines, _golfers(sheet, listed, allows_plus, hint), strict=True)
    ]
    return FieldList(golfers, list(filter(None, notes)))


def _golfers(
    sheet: Spreadsheet, listed: list[Listed], allows_plus: bool, hint: str
) -> Iterator[Player]:
    first_seen: dict[str, int] = {}
    for line, name, typed in listed:
        try:
            check_name(name)
            if not any(map(str.isalpha, name)) and name.isascii():
                raise BadAnswer(f"“{name}” is not a name.")
            yield Player(name, _handicap(typed, allows_plus))
        except BadAnswer as error:
            message = f"{sheet.place(line)}: {error} {hint if typed else ''}"
            raise BadFile(message.strip()) from error
        if (earlier := first_seen.setdefault(name_key(name), line.number)) != line.number:
            raise BadFile(f"{sheet.place(line)}: {name} is on line {earlier} too.")


def _handicap(typed: str, allows_plus: bool) -> Decimal | None:
    if is_blank(typed) or typed.lower() in _NO_HANDICAP:
        return None
    return read_handicap("0" if typed.lower() in _SCRATCH else typed, allows_plus)


def _with_average(sheet: Spreadsheet, line: SheetRow, at: int | None, golfer: Player) -> Player:
    if at is None or is_blank(typed := line.cell(at)):
        return golfer
    try:
        average = None if typed.lower() in _LEARNT else read_average(typed)
    except BadAnswer as error:
        raise BadFile(f"{sheet.place(line)}: {error} {_BLANK_AVERAGE}") from error
    return TourGolfer(golfer.name, golfer.handicap, average)


def _listed(sheet: Spreadsheet, line: SheetRow, columns: Columns) -> Listed:
    if columns.headings and len(line.cells) > len(columns.headings.cells):
        _refuse_parted_decimal(sheet, line, columns)
    name = tidy_name(" ".join(map(line.cell, columns.name)))
    return Listed(line, name, "" if columns.handicap is None else line.cell(columns.handicap))


def _refuse_parted_decimal(sheet: Spreadsheet, line: SheetRow, columns: Columns) -> None:
    """Among commas, 12,4 is two cells, and pushes the last beyond the headings."""
    for at, what in columns.figures.items():
        typed, after = line.cell(at), line.cell(at + 1)
        if typed.lstrip("+-").isdigit() and after.isdigit() and len(after) <= _DECIMALS[what]:
            raise BadFile(
                f"{sheet.place(line)}: “{line.cells[-1]}” is under no heading. "
                f"If the {what} is {typed},{after}, write it as {typed}.{after}."
            )


def _is_no_golfer(line: SheetRow, columns: Columns) -> bool:
    """A total, a remark, or a numbered line that nobody has signed up on."""
    name = " ".join(map(line.cell, columns.name)).strip()
    if not name:
        is_vacant = not any(re.search("[0-9]", line.cell(at)) for at in columns.figures)
        return is_vacant or any(map(is_total, line.cells))
    return (
        is_total(name)
        or name.startswith("# ")
        or bool(_COUNT.fullmatch(name) or _DIVIDER.fullmatch(name))
    )


def _words_on(line: SheetRow) -> str:
    return next((cell[:40] for cell in line.cells if any(map(str.isalpha, cell))), "")


def _unread_columns(lines: Sequence[SheetRow], columns: Columns) -> Iterator[str]:
    headings = columns.headings or SheetRow(0, ())
    for at in range(max(len(line.cells) for line in (headings, *lines))):
        if at in (*columns.name, *columns.figures) or is_numbering(headings.cell(at)):
            continue
        if headings.cell(at):
            yield f"“{headings.cell(at)[:40]}”"
        elif any(line.cell(at) for line in lines) and not _counts_up(lines, at):
            yield f"column {column_letters(at)}"


def _counts_up(lines: Sequence[SheetRow], at: int) -> bool:
    """Other figures before the names may be handicaps, and so are worth a word."""
    return all(line.cell(at).rstrip(".") == str(count) for count, line in enumerate(lines, start=1))


def _naming(what: str, names: list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED} more" * (len(names) > _MOST_NAMED)
    return f"{what}: {', '.join(names[:_MOST_NAMED])}{more}." if names else ""
