"""Places the blocks of a game's own sheet, by the guide in that game's folder."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from companion.charts.book import LONGEST_SHEET_NAME, ChartBook
from companion.charts.kinds import BadCell
from companion.charts.sheet_guide import (
    Block,
    Choice,
    Destination,
    Figure,
    Layout,
    SheetGuide,
    Strip,
)
from companion.charts.tables import ChartTable
from companion.charts.vocabulary import Heading
from companion.files.photographs import checks
from companion.files.photographs.blocks import PrintedBlock, PrintedLine, text_of
from companion.files.photographs.leftovers import warnings_about
from companion.files.photographs.placing import ReadCell
from companion.files.photographs.questions import Questions, quads_of
from companion.files.photographs.titles import TextLine
from companion.files.photographs.values import held, parsed
from companion.golf.prompts import Cell, Option

NEW_ROW = "new"
_LEAST_FIT = 0.5
"""The share of a line's cells that must be legal in a row, for its heading to be believed."""

RowName = tuple[str, str]


class SheetPlacer:
    def __init__(self, guide: SheetGuide, book: ChartBook, questions: Questions) -> None:
        self._guide, self._book, self._questions = guide, book, questions
        self.cells: dict[Cell, ReadCell] = {}
        self.warnings: list[str] = []

    def place(self, blocks: Sequence[PrintedBlock], words: TextLine, named: str | None) -> None:
        titles = (word for block in blocks for title in block.titles for word in title)
        page = self._heading(tuple(dict.fromkeys((*words, *titles))))
        for number, printed in enumerate(blocks, start=1):
            quads = [word.quad for title in printed.titles[:1] for word in title]
            block = Block(
                self._book,
                number,
                printed.columns,
                tuple(map(self._strip, printed.lines)),
                tuple(map(self._heading, (*printed.titles, printed.corner))),
                page,
                named,
                len(blocks) == 1,
                partial(self._questions.ask, quads=quads + quads_of(*printed.lines)),
            )
            self._place_block(printed, block)

    def _heading(self, words: TextLine) -> Heading:
        text, sure = text_of(words), all(word.sure for word in words)
        terms = (term for word in words for term in self._guide.vocabulary.terms(word.text))
        return Heading(text, tuple(terms), sure, tuple(word.quad for word in words))

    def _strip(self, line: PrintedLine) -> Strip:
        heading, over, foot = map(self._heading, (line.heading, line.over, line.foot))
        return Strip(heading, over, foot, {roll: cell.text for roll, cell in line.cells.items()})

    def _place_block(self, printed: PrintedBlock, block: Block) -> None:
        layout = self._guide.lay_out(block)
        lines = list(zip(printed.lines, block.strips, layout.destinations, strict=True))
        names = [self._believed(*each) for each in lines]
        # Of two lines that claim one row, at least one is misread.
        names = [None if names.count(name) > 1 else name for name in names]
        for at, (line, strip, destination) in enumerate(lines):
            if destination and not names[at] and not line.is_empty:
                key = self._key(layout, block, at)
                names[at] = self._asked(key, line, strip, destination, names)
        rows = [
            self._read(line, strip, name) if name else {}
            for (line, strip, _), name in zip(lines, names, strict=True)
        ]
        slipped = checks.has_slipped(self._book, rows)
        self.warnings += warnings_about(printed, block, names, slipped and any(rows))
        for row in rows:
            for roll, read in checks.checked_for_its_row(self._book, row).items():
                doubted = slipped or roll in printed.doubted
                self._take(replace(read, sure=read.sure and not doubted))
        placed = {name[1] for name in names if name}
        claimed = {each.row for each in layout.destinations if each}
        for figure in layout.figures:
            if figure.cell.row in placed or figure.cell.row not in claimed:
                self._take_figure(figure)

    def _believed(
        self, line: PrintedLine, strip: Strip, destination: Destination | None
    ) -> RowName | None:
        if destination is None or destination.row is None:
            return None
        table_id = destination.tables[0]
        row = self._book.known_name(table_id, destination.row)
        if row is None and not self._could_add(table_id, destination.row):
            return None
        name = (table_id, row or destination.row)
        taken = sum(Cell(*name, roll) in self.cells for roll in line.cells)
        return name if self._fit(line, strip, name) >= _LEAST_FIT and not taken else None

    def _could_add(self, table_id: str, row: str) -> bool:
        return self._book.charts.table(table_id).open and not self._book.why_unused(table_id, row)

    def _fit(self, line: PrintedLine, strip: Strip, name: RowName) -> float:
        row = self._read(line, strip, name)
        legal = [bool(row[roll].value) for roll in row if line.cells[roll].text or line.is_empty]
        return sum(legal) / len(legal) if legal else 0

    def _key(self, layout: Layout, block: Block, at: int) -> tuple[str, bool]:
        """A key, and whether it would mean the same on another sheet."""
        kind, heading = layout.kind, block.strips[at].heading
        if not heading.terms:
            return f"{kind} line {at + 1} of table {block.number}", False
        twins = [
            other
            for other, strip in enumerate(block.strips)
            if strip.heading.terms == heading.terms
            and layout.destinations[other] == layout.destinations[at]
        ]
        key = f"{kind} {' '.join(heading.terms)}"
        return (f"{key} #{twins.index(at) + 1}" if at != twins[0] else key), True

    def _asked(
        self,
        key: tuple[str, bool],
        line: PrintedLine,
        strip: Strip,
        destination: Destination,
        taken: Sequence[RowName | None],
    ) -> RowName | None:
        """The owner's row for a line: a known one, a new one, or none."""
        rows: dict[str, RowName] = {}
        for table in map(self._book.table, destination.tables):
            in_part = [row for row in table.rows if row.id.startswith(destination.prefix)]
            for row in in_part or table.rows:
                if not row.columns and (table.id, row.id) not in taken:
                    rows[row.id.removeprefix(destination.prefix)] = (table.id, row.id)
        fit = partial(self._fit, line, strip)
        options = [
            Option(value, self._book.table(name[0]).row(name[1]).label, likely=fit(name) > 0.8)
            for value, name in sorted(rows.items(), key=lambda each: -round(fit(each[1]), 1))
        ]
        printed = " ".join(strip.heading.text.split())[:LONGEST_SHEET_NAME].strip()
        open_tables = [each for each in destination.tables if _takes_rows(self._book.table(each))]
        if open_tables and printed and self._could_add(open_tables[0], printed):
            options.append(Option(NEW_ROW, f"A new row: {printed}"))
        text = f"What is “{printed}”?" if printed else "What is this line, which has no heading?"
        choice = Choice(key[0], text, tuple(options), None, key[1], takes_text=bool(open_tables))
        answer = self._questions.ask(choice, quads_of(line))
        if answer is None or answer in rows:
            return rows.get(answer or "")
        name = printed if answer == NEW_ROW else answer
        known = self._book.known_name(open_tables[0], name)
        if not known and (reason := self._book.why_unused(open_tables[0], name)):
            raise BadCell(reason)
        return None if (open_tables[0], known) in taken else (open_tables[0], known or name)

    def _read(self, line: PrintedLine, strip: Strip, name: RowName) -> dict[str, ReadCell]:
        kind = self._book.charts.table(name[0]).kind_of(name[1])
        prints_plus = "+" in kind.keys and any("+" in text for text in strip.texts.values())
        row = {}
        for roll, printed in line.cells.items():
            cell = Cell(*name, roll)
            value, sure = held(printed, kind, partial(self._respell, cell, strip))
            # Where gains are printed with their sign, a figure without one has lost it.
            unsigned = prints_plus and (value or "").startswith("+") and "+" not in printed.text
            row[roll] = ReadCell(cell, value or "", sure and not unsigned, printed.quad)
        return row

    def _respell(self, cell: Cell, strip: Strip, text: str) -> str:
        return self._guide.respell(cell, text, strip)

    def _take(self, read: ReadCell) -> None:
        earlier = self.cells.setdefault(read.cell, checks.settled_by_the_book(self._book, read))
        if earlier.value != read.value:
            self.cells[read.cell] = replace(earlier, sure=False)

    def _take_figure(self, figure: Figure) -> None:
        table, row, _ = figure.cell
        value = parsed(self._book.charts.table(table).kind_of(row), figure.text)
        if value and figure.source.quads:
            self._take(ReadCell(figure.cell, value, figure.source.sure, figure.source.quads[-1]))


def _takes_rows(table: ChartTable) -> bool:
    return table.open and (table.naming is None or table.naming.takes_new_rows)
