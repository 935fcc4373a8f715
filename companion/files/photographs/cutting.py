"""Cuts a page's tables into blocks: a run of rolls, and the headed lines of cells along it.

A table whose rolls run down is turned first, so that a line is always a row of the grid.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from companion.files.photographs.blocks import Axis, Grid, PrintedBlock, PrintedLine
from companion.files.photographs.ranges import spread
from companion.files.photographs.rolls import Run, runs_in
from companion.files.photographs.titles import (
    TextLine,
    lines_up,
    titles_of,
    titles_over,
    words_over,
)
from companion.files.photographs.values import is_wordy
from hardware.vision.print.page import PrintedPage, PrintedTable, PrintedText, Quad

_LIKE_THE_LONGEST = 0.45
"""A shorter run than this share of a table's longest is values that happen to count up."""
_A_FIGURE = re.compile(r"[0-9,]{2,}( ?y[a-z.]*)?", re.IGNORECASE)


def find_blocks(
    page: PrintedPage, axes: Sequence[Axis], is_value: Callable[[str], bool], sectioned: bool = True
) -> list[PrintedBlock]:
    """If `sectioned`, a line of words across a table begins another block."""
    cutters = []
    boxes = Counter(cell.quad for table in page.tables for row in table.cells for cell in row)
    for table, titles in zip(page.tables, titles_of(page), strict=True):
        readings = [
            (_roll_rows(grid, axis), grid, down, axis)
            for axis in axes
            for down in (False, True)
            for grid in [spread(_grid(table, down), axis)]
        ]
        nothing: tuple[dict[int, list[Run]], Grid, bool, Axis] = ({}, (), False, ())
        runs, grid, down, axis = max(readings, key=lambda each: _steps(each[0]), default=nothing)
        cutters.append(
            _Cutter(table, grid, down, axis, runs, tuple(titles), is_value, sectioned, boxes)
        )
    for loose in [cutter.table for cutter in cutters if not cutter.runs]:
        hosts = [at for at, cutter in enumerate(cutters) if cutter.lends_its_rolls_to(loose)]
        for at in hosts[-1:]:
            host = cutters[at]
            cutters[at] = replace(host, grid=(*host.grid, *_grid(loose, host.down)))
    return [block for cutter in cutters for block in cutter.blocks()]


def _grid(table: PrintedTable, down: bool) -> Grid:
    return tuple(zip(*table.cells, strict=True)) if down else table.cells


def _steps(runs: Mapping[int, list[Run]]) -> int:
    return sum(run.steps for in_row in runs.values() for run in in_row)


def _roll_rows(grid: Grid, axis: Axis) -> dict[int, list[Run]]:
    found = [(at, run) for at, row in enumerate(grid) for run in runs_in(row, axis)]
    rows: dict[int, list[Run]] = {}
    if not found:
        return rows
    longest = max((run for _, run in found), key=lambda run: run.steps)
    its_rolls = set(longest.rolls.values())
    for at, run in found:
        shared = len(its_rolls & set(run.rolls.values())) / len(its_rolls)
        if run.steps >= _LIKE_THE_LONGEST * longest.steps and not 0 < shared < 0.8:
            rows.setdefault(at, []).append(run)
    return rows


@dataclass(frozen=True)
class _Cutter:
    table: PrintedTable
    grid: Grid
    down: bool
    axis: Axis
    runs: Mapping[int, list[Run]]
    """By the row of the grid that they are in."""
    titles: tuple[TextLine, ...]
    is_value: Callable[[str], bool]
    sectioned: bool
    boxes: Counter[Quad]
    """How many boxes of the page each cell spans."""

    def lends_its_rolls_to(self, table: PrintedTable) -> bool:
        """Whether a table without rolls carries on from this one, line for line."""
        return bool(self.runs) and lines_up(self.grid[-1], _grid(table, self.down)[0])

    def blocks(self) -> Iterator[PrintedBlock]:
        runs, roll_rows = self.runs, list(self.runs)
        if not roll_rows:
            return
        # Where lines stand before the first rolls, as many stand before each later run.
        first = runs[roll_rows[0]][0]
        filled = [at for at in range(roll_rows[0]) if self._has_values(at, first)]
        lead = roll_rows[0] - filled[0] if filled else 0
        starts = [0]
        for before, row in pairwise(roll_rows):
            start = max(row - lead, before + 1)
            while start > before + 1 and self._is_banner(start - 1, runs[row][0]):
                start -= 1
            starts.append(start)
        for row, start, end in zip(roll_rows, starts, [*starts[1:], len(self.grid)], strict=True):
            ends = [-1, *(max(run.rolls) for run in runs[row])]
            for run, before in zip(runs[row], ends, strict=False):
                head = range(before + 1, min(run.rolls))
                later = [min(each.rolls) for each in runs[row] if min(each.rolls) > head.stop]
                foot = range(max(run.rolls) + 1, min(later, default=len(self.grid[row]) + 1) - 1)
                yield from self._sections(row, range(start, end), run, head, foot)

    def _sections(
        self, roll_row: int, rows: range, run: Run, head: range, foot: range
    ) -> Iterator[PrintedBlock]:
        """A line of words across the table titles the lines under it."""
        corner = _distinct(self.grid[roll_row][head.start : head.stop])
        rolls = tuple(self.grid[roll_row][place] for place in run.rolls)
        # A title that stands close may have been taken, in pieces, for a first line of headings.
        outer = reversed(head[:-1]) if self.down else ()
        banners = [_distinct([self.grid[at][place] for at in rows]) for place in outer]
        lines: list[PrintedLine] = []
        for at in (at for at in rows if at != roll_row):
            if self._is_banner(at, run):
                if lines and self.sectioned:
                    yield self._block(lines, banners, corner, run, rolls)
                    lines, banners = [], []
                banners.insert(0, _distinct(self.grid[at][head.start : foot.stop]))
            else:
                line = replace(self._line(self.grid[at], run, head, foot), offset=at - roll_row)
                lines += [line] if line.heading or not line.is_empty else []
        if lines:
            yield self._block(lines, banners, corner, run, rolls)

    def _line(self, row: Sequence[PrintedText], run: Run, head: range, foot: range) -> PrintedLine:
        """Between two runs, a lone figure is the first one's foot, and words head the second."""
        heading, below = row[head.start : head.stop], row[foot.start : foot.stop]
        if head.start and len(heading) > 1 and _A_FIGURE.fullmatch(heading[0].text):
            heading = heading[1:]
        if foot.stop < len(row):
            below = [cell for cell in below[:1] if _A_FIGURE.fullmatch(cell.text)]
        return PrintedLine(
            _distinct(heading),
            {roll: self._on_its_own(row[place]) for place, roll in run.rolls.items()},
            _distinct(below),
            words_over(self.table, self.titles, row[0]) if self.down else (),
            tuple(row[place] for place in range(head.stop, foot.start) if place not in run.rolls),
        )

    def _on_its_own(self, cell: PrintedText) -> PrintedText:
        """A value that spans several boxes is probably several values run together."""
        return cell if self.boxes[cell.quad] == 1 else PrintedText(cell.quad, cell.text, False)

    def _block(
        self,
        lines: list[PrintedLine],
        banners: list[TextLine],
        corner: TextLine,
        run: Run,
        rolls: TextLine,
    ) -> PrintedBlock:
        """A title inside the table stands in every heading, and is taken out of them."""
        everywhere = set.intersection(*({word.text for word in line.heading} for line in lines))
        in_corner = {word.text for word in corner}
        spanning = [
            word
            for word in lines[0].heading
            if word.text in everywhere
            and (word.text in in_corner or (len(lines) > 1 and " " in word.text))
        ]
        texts = {word.text for word in spanning}

        def without(words: TextLine) -> TextLine:
            return tuple(word for word in words if word.text not in texts)

        above = self.titles
        if self._repeats_its_rolls:
            cells = (cell for line in lines for cell in line.cells.values())
            above = titles_over(self.table, above, (*rolls, *cells))
        titles = dict.fromkeys((*banners, *((word,) for word in spanning), *above))
        headed = tuple(replace(line, heading=without(line.heading)) for line in lines)
        kept = tuple(filter(None, titles))
        return PrintedBlock(self.axis, headed, kept, without(corner), run.doubted, False, rolls)

    @property
    def _repeats_its_rolls(self) -> bool:
        """Then it may be two tables side by side, each with a title of its own."""
        rolls = [roll for runs in self.runs.values() for run in runs for roll in run.rolls.values()]
        return len(set(rolls)) < len(rolls)

    def _has_values(self, at: int, run: Run) -> bool:
        texts = [self.grid[at][place].text for place in run.rolls]
        return 2 * sum(bool(text) and self.is_value(text) for text in texts) >= len(texts)

    def _is_banner(self, at: int, run: Run) -> bool:
        texts = [self.grid[at][place].text for place in run.rolls]
        if self.down or any(self.is_value(text) for text in texts if text):
            return False
        return any(is_wordy(cell.text) for cell in self.grid[at])


def _distinct(cells: Sequence[PrintedText]) -> TextLine:
    """Those with text. One that spans several cells counts once."""
    filled = [cell for cell in cells if cell.text]
    return tuple(
        cell for at, cell in enumerate(filled) if not at or cell.text != filled[at - 1].text
    )
