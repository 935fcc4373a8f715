"""A tournament's field from a list: a golfer to a line, with a handicap beside if wanted."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from companion.files.errors import BadFile
from companion.files.heading_words import is_numbering, is_total, meaning_of, terms_in
from companion.files.sheets.spreadsheet import SheetRow, Spreadsheet, column_letters, is_blank
from companion.files.tournaments import plain_list
from companion.files.tournaments.plain_list import Listed
from companion.golf.errors import BadAnswer
from companion.golf.names import name_key, tidy_name
from companion.golf.setup import Player, check_name
from companion.scoring.handicaps.rounding import read_handicap
from companion.scoring.tournaments.event import MOST_GOLFERS

_NUMBER_OR_TIME = re.compile(r"(?i)[0-9]+\.?|[0-9]{1,2}(:[0-9]{2}){1,2}( ?[ap]m)?")
_COUNT = re.compile(r"(?i)(total:? )?[0-9]+ (players|golfers|entries|entrants)|total:? [0-9]+")
_DIVIDER = re.compile(
    r"(?i)(group|flight|division) ([0-9]{1,2}|[a-z]):?|[-=_`]{3,}"
    r"|(reserves|ladies|gents|men|women|seniors|juniors|guests|visitors):?"
)
_MOST_TITLE_LINES = 20
_MOST_NAMED = 6
_NO_HANDICAP, _SCRATCH = ("nh", "?", "tbc", "tbd", "tba"), ("scr", "scratch")
_HEAD_THEM = "If the columns are something else, head them, as with “name” and “handicap”."


class FieldList(NamedTuple):
    golfers: list[Player]
    notes: list[str]
    """Sentences on what was passed over, or taken in one of two ways."""


class _Columns(NamedTuple):
    name: tuple[int, ...]
    handicap: int | None
    headings: SheetRow | None = None


def read_field(sheets: Sequence[Spreadsheet], allows_plus: bool) -> list[Player]:
    return read_field_list(sheets, allows_plus).golfers


def read_field_list(sheets: Sequence[Spreadsheet], allows_plus: bool) -> FieldList:
    """From the first sheet with a heading for names, or else the first of all."""
    sheet, columns, lines, titles = _find_list(sheets)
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
    return FieldList(list(_golfers(sheet, listed, allows_plus, hint)), list(filter(None, notes)))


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


def _listed(sheet: Spreadsheet, line: SheetRow, columns: _Columns) -> Listed:
    name = tidy_name(" ".join(map(line.cell, columns.name)))
    if (at := columns.handicap) is None:
        return Listed(line, name, "")
    typed, after = line.cell(at), line.cell(at + 1)
    is_last = columns.headings and at + 1 == len(columns.headings.cells)
    if is_last and typed.lstrip("+-").isdigit() and len(after) == 1 and after.isdigit():
        raise BadFile(
            f"{sheet.place(line)}: “{after}” is under no heading. "
            f"If the handicap is {typed},{after}, write it as {typed}.{after}."
        )
    return Listed(line, name, typed)


def _is_no_golfer(line: SheetRow, columns: _Columns) -> bool:
    """A total, a remark, or a numbered line that nobody has signed up on."""
    name = " ".join(map(line.cell, columns.name)).strip()
    if not name:
        is_vacant = columns.handicap is None or not re.search("[0-9]", line.cell(columns.handicap))
        return is_vacant or any(map(is_total, line.cells))
    return (
        is_total(name)
        or name.startswith("# ")
        or bool(_COUNT.fullmatch(name) or _DIVIDER.fullmatch(name))
    )


def _words_on(line: SheetRow) -> str:
    return next((cell[:40] for cell in line.cells if any(map(str.isalpha, cell))), "")


def _unread_columns(lines: Sequence[SheetRow], columns: _Columns) -> Iterator[str]:
    headings = columns.headings or SheetRow(0, ())
    for at in range(max(len(line.cells) for line in (headings, *lines))):
        if at in (*columns.name, columns.handicap) or is_numbering(headings.cell(at)):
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


def _find_list(
    sheets: Sequence[Spreadsheet],
) -> tuple[Spreadsheet, _Columns, Sequence[SheetRow], Sequence[SheetRow]]:
    """With the lines of golfers, and any that were taken for titles without headings to say so."""
    for sheet in sheets:
        top = [_headed_by(line) for line in sheet.lines[: _MOST_TITLE_LINES + 1]]
        if any(top):
            # A title such as "Players" may stand above the real headings.
            columns = max(filter(None, top), key=lambda each: each.handicap is not None)
            below = sheet.lines[top.index(columns) + 1 :]
            return sheet, columns, [line for line in below if not _headed_by(line)], ()
    titles = plain_list.titles_in(sheets[0].lines)
    lines, first = sheets[0].lines[len(titles) :], 0
    while all(_is_margin(line, first) for line in lines):
        first += 1
    filled = (at for line in lines for at, cell in enumerate(line.cells) if cell and at > first)
    return sheets[0], _Columns((first,), min(filled, default=None)), lines, titles


def _is_margin(line: SheetRow, column: int) -> bool:
    """An empty column, a count or a tee time, before the names."""
    cell = line.cell(column)
    return column + 1 < len(line.cells) and (not cell or bool(_NUMBER_OR_TIME.fullmatch(cell)))


def _headed_by(line: SheetRow) -> _Columns | None:
    meanings = [meaning_of(cell) for cell in line.cells]

    def column(*wanted: str) -> int | None:
        return next((meanings.index(each) for each in wanted if each in meanings), None)

    first, last = column("first", "player"), column("last", "player")
    handicap = column("handicap", "playing handicap")
    wholes = [at for at, meaning in enumerate(meanings) if meaning == "player"]
    # "Name" beside "Surname" is the first name, but "Player" beside it is the whole.
    is_beside_whole = any(
        terms_in(line.cells[at]) != ("name",) for at in wholes if at in (first, last)
    )
    if first is not None and last is not None and first != last and not is_beside_whole:
        names: tuple[int, ...] = (first, last)
    elif wholes:
        # Beside "Name", a column "Player" or "Member" holds a number.
        names = (max(wholes, key=lambda at: "name" in terms_in(line.cells[at])),)
    elif handicap:
        names = (next((at for at in (first, last) if at is not None), handicap - 1),)
    else:
        return None
    if handicap is None and "index" in meanings[names[0] :]:
        handicap = meanings.index("index", names[0])
    return _Columns(names, handicap, line)
