"""A table read between four touched corner cells, which has neither rolls nor headings."""

from companion.charts.book import ChartBook
from companion.charts.tables import COURSE, ChartRow, ChartTable, runs_down
from companion.files.errors import BadFile
from companion.files.photographs.blocks import PrintedBlock, PrintedLine
from companion.games.game import Game
from hardware.vision.print.page import PrintedPage

_NINE = 9
_CARD_ROWS = 3


def shape_of(game: Game, book: ChartBook, table_id: str) -> tuple[int, int]:
    """The rows and columns that a table's four corner cells would enclose."""
    table = book.charts.table(table_id)
    if table_id.partition(":")[0] == COURSE:
        return _CARD_ROWS, _NINE  # A column of totals parts the two nines.
    lines, rolls = max(len(rolled_rows(book, table_id)), 1), len(table.columns)
    return (rolls, lines) if runs_down(table.columns) else (lines, rolls)


def rolled_rows(book: ChartBook, table_id: str) -> list[ChartRow]:
    return [row for row in book.table(table_id).rows if not row.columns]


def headless_block(page: PrintedPage, table: ChartTable) -> PrintedBlock:
    """Its cells are taken in the order of the table's own rolls."""
    cells = page.tables[0].cells
    is_course = table.id.partition(":")[0] == COURSE
    if table.family and not is_course:
        raise BadFile(f"Say which {table.title.lower()} this is, as in “{table.id}:NAME”.")
    grids = [cells, tuple(zip(*cells, strict=True))]
    for grid in reversed(grids) if runs_down(table.columns) else grids:
        length = len(grid[0])
        ends_early = table.scheme is None and not is_course and length < len(table.columns)
        if length == len(table.columns) or ends_early or (is_course and length == _NINE):
            lines = (
                PrintedLine((), dict(zip(table.columns, row, strict=False)), offset=at)
                for at, row in enumerate(grid)
            )
            unnumbered = is_course and length == _NINE
            return PrintedBlock(table.columns, tuple(lines), unnumbered=unnumbered)
    raise BadFile(
        f"These {len(cells)} by {len(cells[0])} cells do not fit {table.title}, which has "
        f"{len(table.columns)} to a line. Take in all of its values, and none of its headings."
    )
