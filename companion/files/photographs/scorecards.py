"""Gives a course its pars, its stroke indexes and one row of lengths, from its scorecard."""

from collections.abc import Sequence
from dataclasses import replace

from companion.charts.book import LONGEST_SHEET_NAME, ChartBook
from companion.charts.sheet_guide import Choice
from companion.charts.tables import COURSE, INDEX, LENGTH, PAR, ChartTable, sheet_id
from companion.files.photographs.blocks import PrintedBlock, text_of
from companion.files.photographs.placing import ReadCell
from companion.files.photographs.questions import Questions, quads_of
from companion.files.photographs.scorecard_checks import (
    NINE,
    checked_indexes,
    repeated_indexes,
    wrong_totals,
)
from companion.files.photographs.scorecard_rows import VOCABULARY, CardLine, lines_by_row
from companion.files.photographs.values import is_wordy, parsed
from companion.golf.prompts import Cell, Option

FRONT, BACK = "front", "back"
_NINES = (Option(FRONT, "Holes 1 to 9"), Option(BACK, "Holes 10 to 18"))
_ROW_WORDS = {PAR: "pars", INDEX: "stroke indexes", LENGTH: "lengths"}
_LIKELY = {PAR: range(3, 6), INDEX: range(1, 19), LENGTH: range(50, 700)}


def is_a_scorecard(blocks: Sequence[PrintedBlock]) -> bool:
    for block in blocks:
        rows = lines_by_row(block)
        says_hole = "hole" in VOCABULARY.terms(text_of(block.corner))
        if rows[PAR] or (rows[LENGTH] and says_hole):
            return True
    return False


class CardPlacer:
    def __init__(self, book: ChartBook, questions: Questions) -> None:
        self._book, self._questions = book, questions
        self.cells: dict[Cell, ReadCell] = {}
        self.warnings: list[str] = []

    def place(self, blocks: Sequence[PrintedBlock], name: str) -> None:
        name = name or self._asked_name(blocks) or ""
        if not name:
            return
        table_id = sheet_id(COURSE, self._book.known_name(COURSE, name) or name)
        table = self._book.charts.table(table_id)
        nines = [(block, lines_by_row(block)) for block in _with_repeats_joined(blocks)]
        nines = [(block, rows) for block, rows in nines if any(rows.values())]
        shifts = self._shifts([block for block, _ in nines])
        for row in _ROW_WORDS:
            parts = [
                (block, rows[row], shift)
                for (block, rows), shift in zip(nines, shifts, strict=True)
                if shift is not None and rows[row]
            ]
            if parts:
                self._place_row(table, row, parts)
            elif any(shift is not None for shift in shifts):
                self.warnings.append(f"No {_ROW_WORDS[row]} were found on the card.")

    def _asked_name(self, blocks: Sequence[PrintedBlock]) -> str | None:
        titles = [title for block in blocks for title in block.titles]
        printed = [
            text
            for text in (" ".join(text_of(title).split()) for title in titles)
            if is_wordy(text) and len(text) <= LONGEST_SHEET_NAME and text.isprintable()
            if ":" not in text
        ]
        names = dict.fromkeys([*printed[:2], *self._book.names(COURSE)])
        options = tuple(Option(name, name) for name in names)
        choice = Choice("course", "Which course is this the card of?", options, takes_text=True)
        quads = quads_of(*(line for block in blocks for line in block.lines))
        return self._questions.ask(choice, [word.quad for each in titles for word in each] + quads)

    def _shifts(self, blocks: Sequence[PrintedBlock]) -> list[int | None]:
        """What to add to each block's hole numbers: clubs with three nines number each from 1."""
        shifts: list[int | None] = []
        seen: set[str] = set()
        whole_card = any(int(hole) > NINE for block in blocks for hole in block.rolls)
        for number, block in enumerate(blocks, start=1):
            repeats = bool(seen & set(block.rolls))
            seen |= set(block.rolls)
            if whole_card and not block.unnumbered:
                shifts.append(None if repeats else 0)
                continue
            text = "Which holes are these?"
            default = None if repeats or block.unnumbered else FRONT
            key = "nine" if number == 1 else f"nine {number}"
            answer = self._questions.ask(Choice(key, text, _NINES, default), quads_of(*block.lines))
            shifts.append({FRONT: 0, BACK: NINE}.get(answer or ""))
        return shifts

    def _place_row(
        self, table: ChartTable, row: str, parts: Sequence[tuple[PrintedBlock, list[CardLine], int]]
    ) -> None:
        lines = parts[0][1]
        if (chosen := self._chosen(table, row, lines)) is None:
            return
        for block, candidates, shift in parts:
            line = _counterpart(chosen, lines, candidates)
            if line is None:
                holes = f"{int(block.rolls[0]) + shift} to {int(block.rolls[-1]) + shift}"
                self.warnings.append(f"The {_ROW_WORDS[row]} of holes {holes} were not found.")
                continue
            for hole, (figure, sure) in line.figures.items():
                cell = Cell(table.id, row, str(int(hole) + shift))
                value = parsed(table.kind_of(row), figure or "") or ""
                sure = sure and bool(value) and int(value) in _LIKELY[row]
                sure = sure and hole not in block.doubted
                self.cells.setdefault(
                    cell, ReadCell(cell, value, sure, line.printed.cells[hole].quad)
                )
            if row != INDEX:
                self.warnings += wrong_totals(line, _ROW_WORDS[row])
        if row == INDEX:
            anchored = not any(block.doubted for block, _, _ in parts)
            indexes = [read for read in self.cells.values() if read.cell.row == INDEX]
            self.cells |= {read.cell: read for read in checked_indexes(indexes, anchored)}
            self.warnings += repeated_indexes(indexes)

    def _chosen(self, table: ChartTable, row: str, lines: list[CardLine]) -> CardLine | None:
        unit = table.row(LENGTH).label.lower()
        other_unit = "metres" if unit == "yards" else "yards"
        lines = sorted(lines, key=lambda line: line.heading.has(other_unit))
        chosen: CardLine | None = lines[0]
        if len(lines) > 1:
            by_value: dict[str, CardLine] = {}
            for number, line in enumerate(lines, start=1):
                named_alone = line.name and [each.name for each in lines].count(line.name) == 1
                by_value[line.name if named_alone else str(number)] = line
            options = tuple(Option(value, _label(line)) for value, line in by_value.items())
            choice = Choice(row, f"Which {_ROW_WORDS[row]} do you play?", options, options[0].value)
            answer = self._questions.ask(choice, quads_of(*(line.printed for line in lines)))
            chosen = by_value.get(answer or "")
        if row == LENGTH and chosen and chosen.heading.has(other_unit):
            self.warnings.append(
                f"The card's lengths are in {other_unit}, and the game's in {unit}."
            )
        return chosen


def _label(line: CardLine) -> str:
    figures = " ".join(map(str, line.numbers[:3]))
    return f"{line.heading.text[:24]}: {figures}…" if line.heading.text else f"{figures}…"


def _counterpart(
    chosen: CardLine, among: Sequence[CardLine], lines: Sequence[CardLine]
) -> CardLine | None:
    """The same line in another nine."""
    if chosen in lines:
        return chosen
    named = [line for line in lines if line.name and line.name == chosen.name]
    if len(named) == 1:
        return named[0]
    if len(lines) == len(among):
        return lines[among.index(chosen)]
    return next((line for line in lines if line.printed.offset == chosen.printed.offset), None)


def _with_repeats_joined(blocks: Sequence[PrintedBlock]) -> list[PrintedBlock]:
    """A card may print its hole numbers twice, or rule its rows as several tables."""
    whole: list[PrintedBlock] = []
    for block in blocks:
        rows = lines_by_row(block)
        for at, earlier in enumerate(whole):
            earlier_rows = lines_by_row(earlier)
            another_nine = any(rows[row] and earlier_rows[row] for row in (PAR, LENGTH))
            if earlier.rolls == block.rolls and not another_nine:
                doubted = earlier.doubted | block.doubted
                whole[at] = replace(earlier, lines=earlier.lines + block.lines, doubted=doubted)
                break
        else:
            whole.append(block)
    return whole
