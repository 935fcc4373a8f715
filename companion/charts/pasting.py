"""Which cell each value of a pasted text is for."""

import re
from itertools import pairwise, zip_longest
from typing import NamedTuple

from companion.charts.kinds import BadCell
from companion.charts.names import column_names
from companion.charts.tables import ChartTable
from companion.golf.prompts import Cell


class Pasted(NamedTuple):
    column: str
    text: str
    where: str


def pasted_values(table: ChartTable, first: Cell, text: str) -> list[Pasted]:
    lines = [line.split("\t") for line in re.split(r"\r\n|[\r\n]", text.rstrip())]
    word = table.column_word or "roll"
    if len(lines) == 1:
        if len(lines[0]) == 2 and lines[0][0].strip() == first.column:
            raise BadCell(
                f"Is “{first.column}” the {word} or a value? Paste the values alone, one to a line."
            )
        return _in_order(table, first, lines[0])
    strips = [strip for strip in zip_longest(*lines, fillvalue="") if "".join(strip).strip()]
    if len(strips) == 1:
        return _in_order(table, first, list(strips[0]))
    numbered = _numbered(table, first.row, *strips) if len(strips) == 2 else None
    if numbered is None:
        raise BadCell(
            f"This has {len(strips)} columns. Paste one column of values, or two columns: "
            f"each {word} in order, and its value."
        )
    return numbered


def _in_order(table: ChartTable, first: Cell, values: list[str]) -> list[Pasted]:
    """Every cell takes its turn, whether or not the book knows it already."""
    columns = table.columns_of(first.row)
    columns = columns[columns.index(first.column) :]
    if len(values) > len(columns):
        raise BadCell(f"There are more values than the {len(columns)} cells left in this row.")
    placed = enumerate(zip(columns, values, strict=False), start=1)
    return [Pasted(column, text, f"Value {at}") for at, (column, text) in placed if text.strip()]


def _numbered(
    table: ChartTable, row: str, numbers: tuple[str, ...], values: tuple[str, ...]
) -> list[Pasted] | None:
    names, columns = column_names(table), table.columns_of(row)
    pasted = []
    for at, (number, text) in enumerate(zip(numbers, values, strict=True), start=1):
        column = names.find(number.strip())
        is_a_heading = at == 1 and number.strip() and not re.search("[0-9]", number)
        if column is not None and column in columns:
            pasted.append(Pasted(column, text, f"Line {at}"))
        elif (number + text).strip() and not is_a_heading:
            return None
    places = [columns.index(each.column) for each in pasted]
    if any(earlier >= later for earlier, later in pairwise(places)):
        return None
    return [each for each in pasted if each.text.strip()]
