"""Doubts what was read: against the rulebook's printed cells, and against the rest of its row."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from companion.charts.book import ChartBook
from companion.charts.doubts import doubt_about
from companion.files.photographs.placing import ReadCell

Row = Mapping[str, ReadCell]
"""One printed line's cells, by roll."""


def checked_for_its_row(book: ChartBook, row: Row) -> Row:
    sure = {roll: read.value for roll, read in row.items() if read.sure}

    def is_unlikely(read: ReadCell) -> bool:
        table, name, roll = read.cell
        others = {other: value for other, value in sure.items() if other != roll}
        return bool(doubt_about(book.charts.table(table), name, roll, read.value, others))

    return {
        roll: replace(read, sure=False) if read.sure and is_unlikely(read) else read
        for roll, read in row.items()
    }


def has_slipped(book: ChartBook, rows: Sequence[Row]) -> bool:
    """Whether the rulebook's cells are not where they should be in a block.

    One that differs may be a misprint or another edition, unless its value stands next to it.
    """
    agreeing, beside = 0, []
    for at, row in enumerate(rows):
        rolls = list(row)
        for place, (roll, read) in enumerate(row.items()):
            printed = book.charts.printed.get(read.cell)
            if printed is None or not read.sure:
                continue
            if read.value == printed:
                agreeing += 1
                continue
            neighbours = [row[each] for each in rolls[max(place - 1, 0) : place + 2]]
            neighbours += [each[roll] for each in rows[max(at - 1, 0) : at + 2] if roll in each]
            beside.append(any(neighbour.value == printed for neighbour in neighbours))
    return 3 * len(beside) > agreeing and (len(beside) > 1 or any(beside))


def settled_by_the_book(book: ChartBook, read: ReadCell) -> ReadCell:
    """A guess that the book holds already needs no asking."""
    held = book.get(read.cell)
    return replace(read, sure=True) if held and held.text == read.value else read
