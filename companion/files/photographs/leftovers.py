"""Says what a sheet lacks, and what on it found no place, so that nothing is lost unmentioned."""

import re
from collections.abc import Iterable, Iterator, Sequence

from companion.charts.sheet_guide import Block
from companion.files.photographs.blocks import PrintedBlock, text_of
from companion.files.photographs.titles import titles_of
from hardware.vision.print.page import DOT, PrintedPage, PrintedText, Quad

_FEWEST_VALUES = 5
"""Fewer are a key, a note, or the totals of a table."""
_A_VALUE = re.compile(rf"\W?[A-Z/]{{0,3}}\d{{1,3}}[A-Za-z]?\W?|{DOT}")
_ADVICE = "Photograph that part again by itself, with its title and its rolls."


def leftovers(page: PrintedPage, blocks: Sequence[PrintedBlock]) -> Iterator[str]:
    used = {cell.quad for block in blocks for cell in _cells_of(block)}
    tables = zip(page.tables, titles_of(page), strict=True)
    for number, (table, titles) in enumerate(tables, start=1):
        cells = [cell for row in table.cells for cell in row]
        if _values_in(cells, but=used) < _FEWEST_VALUES:
            continue
        which = f"“{text_of(titles[0])}”" if titles else f"table {number}"
        if any(cell.quad in used for cell in cells):
            yield f"Part of {which} was left out, because it stands by no roll. {_ADVICE}"
        else:
            yield f"All of {which} was left out, because its rolls could not be read. {_ADVICE}"
    loose = [word for word in page.words if all(map(_A_VALUE.fullmatch, word.text.split()))]
    if _values_in(loose, but=used) >= _FEWEST_VALUES:
        first = " ".join(text_of(tuple(loose)).split()[:_FEWEST_VALUES])
        yield f"Some figures stand in no table, and were left out: “{first}…”. {_ADVICE}"


def warnings_about(
    printed: PrintedBlock, block: Block, rows: Sequence[tuple[str, str] | None], slipped: bool
) -> Iterator[str]:
    """`rows` holds the table and row that each of its lines was given."""
    which = f"“{block.titles[0].text}”" if printed.titles else f"table {block.number}"
    if slipped:
        yield (
            f"The cells that the rulebook prints are not where it says in {which}, so each "
            "cell there will be checked when it is first rolled."
        )
    places = [printed.columns.index(roll) for roll in printed.rolls]
    # Dice give every roll, but a chart of numbered lines may end anywhere.
    by_dice = any(table.scheme for table in block.tables())
    expected = printed.columns if by_dice else printed.columns[min(places) : max(places)]
    missing = [roll for roll in expected if roll not in printed.rolls]
    if missing := missing + _rows_missing(printed, block, rows):
        yield f"In {which}, nothing was found for {', '.join(missing)}."


def _rows_missing(
    printed: PrintedBlock, block: Block, rows: Sequence[tuple[str, str] | None]
) -> list[str]:
    """Those that a table always has, if the block holds most of the others."""
    if any(not (row or line.is_empty) for row, line in zip(rows, printed.lines, strict=True)):
        return []  # The owner has been asked about that line.
    missing = []
    for table in map(block.book.charts.table, dict.fromkeys(row[0] for row in rows if row)):
        rolled = [row for row in table.rows if not row.columns]
        absent = [row.label for row in rolled if (table.id, row.id) not in rows]
        if 2 * len(absent) < len(rolled):
            missing += absent
    return missing


def _cells_of(block: PrintedBlock) -> Iterator[PrintedText]:
    yield from block.printed_rolls
    yield from (word for title in block.titles for word in title)
    for line in block.lines:
        # What follows the last roll is one figure, such as a club's yards back from trees.
        yield from (*line.heading, *line.cells.values(), *line.foot[:1])


def _values_in(cells: Iterable[PrintedText], but: set[Quad]) -> int:
    texts = {cell.quad: cell.text for cell in cells if cell.quad not in but}
    return sum(bool(_A_VALUE.fullmatch(word)) for text in texts.values() for word in text.split())
