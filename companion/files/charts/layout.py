"""A game's charts laid out as they are printed: a block for each table, under its name."""

from collections import Counter

from companion.charts.book import ChartBook
from companion.charts.names import loosely, row_names
from companion.charts.tables import ChartRow, ChartTable, runs_down, sheet_id
from companion.files.sheets.spreadsheet import Page
from companion.games.game import Game
from companion.golf.prompts import Cell

FORMAT = 1
MARK = "Golf Companion charts for {game} (format {format})"
UNNAMED = "(type a name here)"

_INSTRUCTIONS = (
    "Copy the blank cells from your {sheet}, then import this file.",
    "A cell left blank changes nothing. Tables and rows that you do not need can be deleted.",
)

Block = list[list[str]]


def chart_pages(game: Game, book: ChartBook) -> list[Page]:
    """A page for each table. A family's sheets share one, which ends with an empty form."""
    about = [MARK.format(game=game.id, format=FORMAT)]
    about += [line.format(sheet=book.charts.sheet_name) for line in _INSTRUCTIONS]
    titles = Counter(loosely(table.title) for table in book.charts.tables)
    pages = [Page("About", [[line] for line in about])]
    for table in book.charts.tables:
        if table.family:
            names = (*book.names(table.id), UNNAMED)
            sheets = {
                f"{table.id.capitalize()}: {name}": sheet_id(table.id, name) for name in names
            }
        elif titles[loosely(table.title)] > 1:
            sheets = {f"{table.title} [{table.id}]": table.id}
        else:
            sheets = {table.title: table.id}
        blocks = [
            block
            for heading, table_id in sheets.items()
            for block in _blocks(book, book.table(table_id), heading)
        ]
        pages.append(_page(table, blocks))
    return pages


def _page(table: ChartTable, blocks: list[Block]) -> Page:
    rows: Block = []
    headings = []
    for block in blocks:
        rows += [[]] if rows else []
        headings.append(len(rows))
        rows += block
    return Page(table.title, rows + [[f"Note: {note}"] for note in _notes(table)], headings)


def _blocks(book: ChartBook, table: ChartTable, heading: str) -> list[Block]:
    """One for each set of columns that the table's rows have."""
    by_columns: dict[tuple[str, ...], list[ChartRow]] = {} if table.rows else {table.columns: []}
    for row in table.rows:
        by_columns.setdefault(table.columns_of(row.id), []).append(row)
    names, blocks = row_names(table), []
    for columns, rows in by_columns.items():
        block = [[heading, *columns]]
        for row in rows:
            values = (book.get(Cell(table.id, row.id, column)) for column in columns)
            name = row.label if names.find(row.label) == row.id else row.id
            block.append([name, *(value.text if value else "" for value in values)])
        if rows and runs_down(columns):
            block = [list(line) for line in zip(*block, strict=True)]
        blocks.append(block)
    return blocks


def _notes(table: ChartTable) -> list[str]:
    if all(row.kind is None for row in table.rows):
        notes = [f"each cell takes {table.kind.hint}."]
    else:
        notes = [f"“{row.label}” takes {table.kind_of(row.id).hint}." for row in table.rows]
    if table.open:
        way = "column" if table.rows and runs_down(table.columns) else "row"
        notes.append(f"if your chart has a {way} that is not here, add it with its name.")
    return [*notes, table.note] if table.note else notes
