"""Places a photographed page in a game's chart book."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from types import MappingProxyType

from companion.charts.book import LONGEST_SHEET_NAME, ChartBook
from companion.charts.plan import NewName
from companion.charts.sheet_guide import Block, Destination, Layout, SheetGuide
from companion.charts.tables import COURSE, sheet_id
from companion.files.errors import BadFile
from companion.files.photographs.blocks import PrintedBlock, joined_up
from companion.files.photographs.chart_sheets import SheetPlacer
from companion.files.photographs.cutting import find_blocks
from companion.files.photographs.headless import headless_block, rolled_rows, shape_of
from companion.files.photographs.leftovers import leftovers
from companion.files.photographs.placing import Placing
from companion.files.photographs.questions import Questions
from companion.files.photographs.scorecards import CardPlacer, is_a_scorecard
from companion.files.photographs.values import parsed
from companion.games import GAMES
from companion.games.game import Game
from companion.golf.prompts import Cell
from companion.golf.setup import check_name
from hardware.vision.print.page import DOT, PrintedPage

__all__ = ["place", "shape_of", "table_named"]

_NOTHING_TOLD: Mapping[str, str] = MappingProxyType({})
_FEWEST_ROLLS = 6
_MOST_TITLES = 3


def place(
    game: Game,
    book: ChartBook,
    page: PrintedPage,
    told: Mapping[str, str] = _NOTHING_TOLD,
    table: str | None = None,
) -> Placing:
    """`told` holds the owner's answers by their questions' keys, and `table` one that they name."""
    table = table and table_named(book, table)
    family, _, name = (table or "").partition(":")
    holes = book.charts.table(COURSE).columns
    if family == COURSE or table is None:
        blocks = find_blocks(page, [holes], lambda text: any(map(str.isdecimal, text)), False)
        if table and not blocks and _is_headless(page):
            blocks = [headless_block(page, book.charts.table(table))]
        if is_a_scorecard(blocks) or (table and blocks and not _sheet_of(page)):
            return _place_card(book, blocks, told, name)
        if table:
            other = _sheet_of(page)
            raise BadFile(
                f"This looks like a chart of {other.title}, and not a scorecard."
                if other
                else "No hole numbers were found. Photograph the card with its row of holes."
            )
    return _place_sheet(game, book, page, told, table)


def table_named(book: ChartBook, table_id: str) -> str:
    """A table's id as the book spells it. A family's sheet may be a new one."""
    family, colon, name = table_id.partition(":")
    form = book.charts.table(family.strip().lower())
    if not (form.family and colon):
        return book.charts.table(form.id + colon + name).id
    check_name(name := " ".join(name.split()), LONGEST_SHEET_NAME)
    return sheet_id(form.id, book.known_name(form.id, name) or name)


def _is_headless(page: PrintedPage) -> bool:
    return len(page.tables) == 1 and not page.words


def _place_card(
    book: ChartBook, blocks: Sequence[PrintedBlock], told: Mapping[str, str], name: str
) -> Placing:
    questions = Questions(told)
    placer = CardPlacer(book, questions)
    placer.place(blocks, name)
    if not placer.cells and not questions.asked:
        raise BadFile("No pars, indexes or lengths were found. Photograph the whole scorecard.")
    return _placing(book, placer, questions, "A scorecard")


def _place_sheet(
    game: Game, book: ChartBook, page: PrintedPage, told: Mapping[str, str], table: str | None
) -> Placing:
    guide, blocks = game.sheets, _blocks_of(game, page)
    if table and _is_headless(page) and not any(_is_headed(block) for block in blocks):
        blocks = [headless_block(page, book.charts.table(table))]
        guide = replace(guide, lay_out=_in_the_tables_order)
    placing = _by_guide(guide, book, page, blocks, told, table)
    placed = sum(read.sure for read in placing.cells)
    if 2 * placed <= sum(len(row) for each in page.tables for row in each.cells):
        other = _sheet_of(page, but=game, more_than=2 * placed)
        if other:
            raise BadFile(
                f"This looks like a sheet of {other.title}, and not of {game.title}. "
                f"Choose {other.title}, and send it again."
            )
    if not blocks:
        raise BadFile(
            f"No table of {game.title} was found in this picture. "
            "Photograph the whole table, with its headings and its dice rolls or hole numbers."
        )
    warnings = [*placing.warnings, *leftovers(page, blocks)]
    if table and placing.cells and not any(table in read.cell.table for read in placing.cells):
        warnings.append(f"Nothing in the picture belongs to {book.charts.table(table).title}.")
    return replace(placing, warnings=tuple(warnings))


def _is_headed(block: PrintedBlock) -> bool:
    return any(line.heading for line in block.lines)


def _in_the_tables_order(block: Block) -> Layout:
    table = str(block.named)
    rows: list[str | None] = [row.id for row in rolled_rows(block.book, table)]
    if len(rows) != len(block.strips):
        rows = [None] * len(block.strips)
    return Layout(table, [Destination((table,), row) for row in rows])


def _blocks_of(game: Game, page: PrintedPage) -> list[PrintedBlock]:
    tables = [
        table
        for table in game.charts.tables
        if len(table.columns) >= _FEWEST_ROLLS and table.columns[0].isdecimal()
        if not table.background
    ]
    kinds = {row.kind or table.kind for table in tables for row in table.rows}

    @cache
    def is_value(text: str) -> bool:
        return text == DOT or any(parsed(kind, text) for kind in kinds)

    axes = list(dict.fromkeys(table.columns for table in tables))
    return joined_up(find_blocks(page, axes, is_value))


def _by_guide(
    guide: SheetGuide,
    book: ChartBook,
    page: PrintedPage,
    blocks: Sequence[PrintedBlock],
    told: Mapping[str, str],
    table: str | None,
) -> Placing:
    questions = Questions(told)
    placer = SheetPlacer(guide, book, questions)
    placer.place(blocks, page.words, table)
    return _placing(book, placer, questions, "A chart")


def _sheet_of(page: PrintedPage, but: Game | None = None, more_than: int = 0) -> Game | None:
    """The game that can place most of a page unaided."""

    def placed(game: Game) -> int:
        book = ChartBook(game.charts, None)
        placing = _by_guide(game.sheets, book, page, _blocks_of(game, page), {}, None)
        return sum(read.sure for read in placing.cells)

    counts = {game.id: placed(game) for game in GAMES.values() if game is not but}
    best = max(counts, key=counts.__getitem__)
    cells = sum(len(row) for table in page.tables for row in table.cells)
    return GAMES[best] if counts[best] > max(more_than, cells / 3) else None


def _placing(
    book: ChartBook, placer: CardPlacer | SheetPlacer, questions: Questions, untitled: str
) -> Placing:
    titles = []
    for table_id in dict.fromkeys(cell.table for cell in placer.cells):
        family, _, name = table_id.partition(":")
        form = book.charts.table(family)
        if name or not form.background:
            titles.append(f"{form.title}: {name}" if name else form.title)
    more = len(titles) - _MOST_TITLES
    title = ", ".join(titles[:_MOST_TITLES]) + (f" and {more} more" if more > 0 else "")
    return Placing(
        title or untitled,
        tuple(placer.cells.values()),
        _new_names(book, placer.cells),
        questions.asked,
        tuple(dict.fromkeys(placer.warnings)),
    )


def _new_names(book: ChartBook, cells: Iterable[Cell]) -> tuple[NewName, ...]:
    names = []
    for table_id, row in dict.fromkeys((cell.table, cell.row) for cell in cells):
        family, _, sheet = table_id.partition(":")
        if sheet and not book.known_name(family, sheet):
            names.append(NewName(family, sheet))
        if not book.known_name(table_id, row):
            names.append(NewName(table_id, row))
    return tuple(dict.fromkeys(names))
