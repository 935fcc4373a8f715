"""What looks wrong in a chart or on a card. These only ask: the owner's sheet has the last word."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from statistics import median_high

from companion.charts.book import ChartBook
from companion.charts.tables import COURSE, INDEX, PAR, ChartTable
from companion.golf.prompts import Cell

_NEAR = 30
"""A figure this close to the rest of its row is never too long or too short."""
_ENOUGH_FOR_A_RANGE, _ENOUGH_FOR_FIVES = 3, 8
_FAR = 3
"""How many times too large or small a figure is when a digit was dropped or doubled."""


def doubt_about(
    table: ChartTable, row: str, column: str, value: str, others: Mapping[str, str]
) -> str | None:
    """Why a value is unlikely for its row. `others` maps the row's other columns to values."""
    others = {each: text for each, text in others.items() if each != column}
    if table.objection and (objection := table.objection(column, value, others)):
        return objection
    if row == INDEX and table.id.partition(":")[0] == COURSE:
        twin = next((hole for hole, index in others.items() if index == value), None)
        return twin and f"Hole {twin} has stroke index {value} too."
    kind, figure = table.kind_of(row), _figure(value)
    rest = [each for each in map(_figure, others.values()) if each is not None]
    if figure is None or not rest or not (kind.spread or kind.nudges):
        return None
    if kind.spread and _is_out_of_range(figure, rest, kind.spread):
        return f"{value} is far from the rest of its row, which is around {median_high(rest)}."
    if len(rest) >= _ENOUGH_FOR_A_RANGE and figure > max(_FAR * max(rest), max(rest) + _NEAR):
        return f"{value} is far more than the rest of its row, which goes up to {max(rest)}."
    if len(rest) >= _ENOUGH_FOR_FIVES and figure % 5 and not any(each % 5 for each in rest):
        return f"The rest of the row goes in fives, and {value} does not."
    return None


def _figure(value: str) -> int | None:
    digits = re.search("[0-9]+", value)
    return int(digits[0]) if digits else None


def _is_out_of_range(figure: int, rest: list[int], spread: float) -> bool:
    middle = median_high(rest)
    if len(rest) < _ENOUGH_FOR_A_RANGE:
        spread = max(spread, _FAR)
    # One slip in the row must not vouch for another.
    far = max(spread, _FAR)
    sound = [each for each in rest if middle / far <= each <= middle * far]
    shortest, longest = min(sound), max(sound)
    too_short = figure < min(shortest / spread, shortest - _NEAR)
    return too_short or figure > max(longest * spread, longest + _NEAR)


def unlikely_values(book: ChartBook, unsaved: Mapping[Cell, str]) -> Iterator[tuple[Cell, str]]:
    """Each of these values that is unlikely beside the others and the book, with the reason."""
    for table_id, row in dict.fromkeys((cell.table, cell.row) for cell in unsaved):
        table = book.charts.table(table_id)
        texts = _by_column(book, table, row, unsaved)
        for cell in table.cells_of(row):
            if cell in unsaved and (
                doubt := doubt_about(table, row, cell.column, unsaved[cell], texts)
            ):
                yield cell, doubt


def typing_doubt(
    book: ChartBook, cell: Cell, value: str, unsaved: Mapping[Cell, str] | None = None
) -> str | None:
    """Why a value just typed is unlikely. It may also be the par that upsets a card's total."""
    table = book.charts.table(cell.table)
    texts = _by_column(book, table, cell.row, unsaved or {})
    if texts.get(cell.column) == value:
        return None
    if cell.row == PAR and cell.table.partition(":")[0] == COURSE:
        return _wrong_total(book, table, {**(unsaved or {}), cell: value})
    return doubt_about(table, cell.row, cell.column, value, texts)


def course_doubts(
    book: ChartBook, table_id: str, unsaved: dict[Cell, str] | None = None
) -> list[str]:
    """A sentence for each. A table that is no course has none."""
    family, _, name = table_id.partition(":")
    if family != COURSE:
        return []
    table = book.charts.table(table_id)
    holes_with = defaultdict(list)
    for hole, index in _by_column(book, table, INDEX, unsaved or {}).items():
        holes_with[index].append(hole)
    doubts = [
        f"{name}: holes {' and '.join(holes)} share stroke index {index}."
        for index, holes in holes_with.items()
        if len(holes) > 1
    ]
    if total := _wrong_total(book, table, unsaved or {}):
        doubts.append(total)
    return doubts


def _wrong_total(book: ChartBook, course: ChartTable, unsaved: Mapping[Cell, str]) -> str | None:
    pars = _by_column(book, course, PAR, unsaved)
    total, is_whole = sum(map(int, pars.values())), len(pars) == len(course.columns)
    is_the_boxs = course.title in book.charts.printed_names.get(COURSE, ())
    if not (is_whole and is_the_boxs) or course.printed_par in (None, total):
        return None
    return f"{course.title}: the pars total {total}, and the rulebook says {course.printed_par}."


def _by_column(
    book: ChartBook, table: ChartTable, row: str, unsaved: Mapping[Cell, str]
) -> dict[str, str]:
    texts = {}
    for cell in table.cells_of(row):
        if cell in unsaved:
            texts[cell.column] = unsaved[cell]
        elif saved := book.get(cell):
            texts[cell.column] = saved.text
    return texts
