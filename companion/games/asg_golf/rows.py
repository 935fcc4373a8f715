"""What the names of the rows that an owner adds mean to the rules."""

import re
from itertools import takewhile

from companion.charts.book import ChartBook
from companion.charts.headings import YARD_WORDS, club_in, span_in, words_in
from companion.charts.tables import RowNaming
from companion.games.asg_golf.cells import LONGEST_PUTT, MOST_LINES
from companion.games.asg_golf.grid import SQUARE, gap_name
from companion.games.asg_golf.sums import FAIRWAY, GO_OR_LAG_FROM, ROUGH, SAND
from companion.golf.prompts import Cell

PUTT_BANDS = tuple(str(band) for band in range(1, 25))
PUTTING_CHARTS = tuple("12345")
WIDEST_GAP = 40

_PACES = ("go", "lag")
_PUTT_WORDS = ("ft", "feet", "foot", "putt", "putts", *_PACES)
_WEDGE_WORDS = ("iron", "i", "rating", "key", "from", "the")
_GROUNDS = {FAIRWAY: FAIRWAY, "fwy": FAIRWAY, ROUGH: ROUGH}
_GROUNDS |= dict.fromkeys((SAND, "sand trap", "trap", "bunker"), SAND)


def band_name(shortest: int, longest: int) -> str:
    return f"{longest} ft" if shortest == longest else f"{shortest}-{longest} ft"


def _feet_of(name: str) -> tuple[int, int] | None:
    return span_in(words_in(name, without=_PUTT_WORDS), 1, LONGEST_PUTT)


def _putt(name: str) -> str | None:
    feet, paces = _feet_of(name), [word for word in words_in(name) if word in _PACES]
    if feet is None or len(paces) > 1:
        return None
    is_asked_for = feet[1] >= GO_OR_LAG_FROM if paces else feet[0] < GO_OR_LAG_FROM
    return " ".join([band_name(*feet), *paces]) if is_asked_for else None


def implied_band(book: ChartBook, cell: Cell) -> str | None:
    """A column ends where the row does that starts just after the column before."""
    if cell.row != "longest" or cell.column not in PUTT_BANDS:
        return None
    rows = (row for chart in PUTTING_CHARTS for row in book.names(f"putting-{chart}"))
    ends = dict(filter(None, map(_feet_of, rows)))
    if not ends:
        return None
    if cell.column == PUTT_BANDS[0]:
        longest = ends.get(1)
    else:
        before = book.get(cell._replace(column=str(int(cell.column) - 1)))
        longest = ends.get(int(before.text) + 1) if before else None
    return str(longest) if longest else None


def _crosses_a_column(book: ChartBook, name: str) -> str | None:
    """All five charts share their columns."""
    near, far = _feet_of(name) or (0, 0)
    values = (book.get(Cell("putt-bands", "longest", band)) for band in PUTT_BANDS)
    shortest = 1
    for longest in (int(value.text) for value in takewhile(bool, values) if value):
        if near <= longest and (near, far) != (shortest, longest):
            return f"That overlaps the putting charts' column “{band_name(shortest, longest)}”."
        if near <= longest:
            break
        shortest = longest + 1
    return None


def _wedge(name: str) -> str | None:
    words = words_in(name, without=_WEDGE_WORDS)
    ratings = [int(word) for word in words if word.isdecimal()]
    ground = _GROUNDS.get(" ".join(word for word in words if not word.isdecimal()))
    if ground and len(ratings) == 1 and 1 <= ratings[0] <= MOST_LINES:
        return f"iron {ratings[0]} {ground}"
    return None


def _gap(name: str) -> str | None:
    words = " ".join(words_in(name, without=(*YARD_WORDS, "x", "by", "ydx", "ydsx")))
    both = re.fullmatch("([0-9]+) ([0-9]+)", "0 0" if words in ("on pin", "on the pin") else words)
    yards = [int(each) for each in both.groups()] if both else []
    on_the_grid = yards and all(each % SQUARE == 0 and each <= WIDEST_GAP for each in yards)
    return gap_name(*yards) if on_the_grid else None


def _club(name: str) -> str:
    club = club_in(name)
    return "pitching wedge" if club == "wedge" else club


PUTT_ROWS = RowNaming(
    _putt,
    "Name the row by its feet, such as “4-6 ft”. From 21 feet, add go or lag, as in “21-30 ft go”.",
    _crosses_a_column,
)
WEDGE_ROWS = RowNaming(
    _wedge, "Name an iron rating and fairway, rough or sand, such as “iron 5 rough”."
)
GAP_ROWS = RowNaming(_gap, "Name the yards from the pin each way, in fives up to 40: “10x5”.")
CLUB_ROWS = RowNaming(_club)
