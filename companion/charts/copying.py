"""Starting one club's chart from another's, so that only the differences are typed."""

from typing import NamedTuple

from companion.charts.book import ChartBook
from companion.charts.tables import ChartTable
from companion.golf.prompts import Cell


class CopyTarget(NamedTuple):
    label: str
    sources: dict[Cell, Cell]
    """For each of its cells, the one to copy."""

    def texts(self, book: ChartBook) -> dict[Cell, str]:
        """A copy fills blanks alone."""
        values = ((cell, book.get(self.sources[cell])) for cell in book.blanks(self.sources))
        return {cell: value.text for cell, value in values if value}


def copy_targets(book: ChartBook, table: ChartTable, row: str) -> list[CopyTarget]:
    """The clubs that could start from this one."""
    if table.club_in == "row":
        return [
            CopyTarget(
                other.label, dict(zip(table.cells_of(other.id), table.cells_of(row), strict=True))
            )
            for other in table.rows
            if other.id != row
        ]
    if table.club_in != "table":
        return []
    clubs = [other for other in book.tables() if other.club_in == "table" and other.id != table.id]
    shared = [CopyTarget(other.title, _in_both(table, other)) for other in clubs]
    return [target for target in shared if target.sources]


def _in_both(source: ChartTable, target: ChartTable) -> dict[Cell, Cell]:
    has = set(source.cells())
    pairs = ((cell, cell._replace(table=source.id)) for cell in target.cells())
    return {cell: twin for cell, twin in pairs if twin in has}
