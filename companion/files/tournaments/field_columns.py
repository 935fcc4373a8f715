"""Where a field file's list is, and which of its columns hold names, handicaps and averages."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from companion.files.heading_words import meaning_of, terms_in
from companion.files.sheets.spreadsheet import SheetRow, Spreadsheet
from companion.files.tournaments import plain_list

_NUMBER_OR_TIME = re.compile(r"(?i)[0-9]+\.?|[0-9]{1,2}(:[0-9]{2}){1,2}( ?[ap]m)?")
_FIGURE = re.compile(r"[-+]?[0-9]{1,3}([.,][0-9]+)?")
_AVERAGE = re.compile(
    r"(?:scoring|strokes?|score)?(?:averages?|avge?|ave?|mean)|\w*schnitt|moyenne"
)
# "Driving average" and "Average putts" are other things.
_OF_SCORES = re.compile(
    r"scoring|scores?|strokes?|gross|adj|adjusted|actual|season|career|tour|rounds?|per|for|holes?"
    r"|18|(?:19|20)?[0-9]{2}"
)
_MOST_TITLE_LINES = 20


class Columns(NamedTuple):
    name: tuple[int, ...]
    handicap: int | None
    headings: SheetRow | None = None
    average: int | None = None

    @property
    def figures(self) -> dict[int, str]:
        """What each column of figures holds."""
        both = {self.handicap: "handicap", self.average: "average"}
        return {at: what for at, what in both.items() if at is not None}


def find_list(
    sheets: Sequence[Spreadsheet],
) -> tuple[Spreadsheet, Columns, Sequence[SheetRow], Sequence[SheetRow]]:
    """With the lines of golfers, and any that were passed over and may have been golfers."""
    for sheet in sheets:
        top = [_headed_by(line) for line in sheet.lines[: _MOST_TITLE_LINES + 1]]
        if any(top):
            # A title such as "Players" may stand above the real headings.
            columns = max(filter(None, top), key=lambda each: bool(each.figures))
            at = top.index(columns)
            below = sheet.lines[at + 1 :]
            listed = [line for line in below if not _headed_by(line)]
            # "Player" is a surname too, so whatever such a word costs the list is named.
            doubtful = [line for line in below if _may_be_a_name(line, columns)]
            above = () if columns.figures else sheet.lines[:at]
            return sheet, columns, listed, (*above, *doubtful)
    titles = plain_list.titles_in(sheets[0].lines)
    lines, first = sheets[0].lines[len(titles) :], 0
    while all(_is_margin(line, first) for line in lines):
        first += 1
    filled = (at for line in lines for at, cell in enumerate(line.cells) if cell and at > first)
    return sheets[0], Columns((first,), min(filled, default=None)), lines, titles


def _may_be_a_name(line: SheetRow, columns: Columns) -> bool:
    """A line that reads as a heading, but neither repeats the list's own nor heads a figure."""
    headed = _headed_by(line)
    is_repeated = columns.headings is not None and line.cells == columns.headings.cells
    return headed is not None and not (headed.figures or is_repeated)


def _is_margin(line: SheetRow, column: int) -> bool:
    """An empty column, a count or a tee time, before the names."""
    cell = line.cell(column)
    return column + 1 < len(line.cells) and (not cell or bool(_NUMBER_OR_TIME.fullmatch(cell)))


def _heads_averages(heading: str) -> bool:
    words = re.findall(r"[^\W_]+", heading[:60].casefold())
    others = [word for word in words if not _AVERAGE.fullmatch(word)]
    return len(others) < len(words) and all(map(_OF_SCORES.fullmatch, others))


def _headed_by(line: SheetRow) -> Columns | None:
    meanings = ["average" if _heads_averages(cell) else meaning_of(cell) for cell in line.cells]

    def column(*wanted: str) -> int | None:
        return next((meanings.index(each) for each in wanted if each in meanings), None)

    first, last = column("first", "player"), column("last", "player")
    handicap, average = column("handicap", "playing handicap"), column("average")
    wholes = [at for at, meaning in enumerate(meanings) if meaning == "player"]
    # "Name" beside "Surname" is the first name, but "Player" beside it is the whole.
    is_beside_whole = any(
        terms_in(line.cells[at]) != ("name",) for at in wholes if at in (first, last)
    )
    # "Average" also stands beside a figure, under a list.
    has_figure = any(cell[:1].isdigit() for cell in line.cells if not _heads_averages(cell))
    figures = [at for at in (handicap, None if has_figure else average) if at]
    if first is not None and last is not None and first != last and not is_beside_whole:
        names: tuple[int, ...] = (first, last)
    elif wholes and not figures and any(map(_FIGURE.fullmatch, line.cells)):
        return None  # A golfer called Player, with a handicap or an average.
    elif wholes:
        # Beside "Name", a column "Player" or "Member" holds a number.
        names = (max(wholes, key=lambda at: "name" in terms_in(line.cells[at])),)
    elif figures:
        names = (next((at for at in (first, last) if at is not None), min(figures) - 1),)
    else:
        return None
    if handicap is None and "index" in meanings[names[0] :]:
        handicap = meanings.index("index", names[0])
    return Columns(names, handicap, line, average)
