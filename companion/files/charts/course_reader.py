"""The values in a course's tables of holes, among their totals, scores and other tees."""

import re
from collections import defaultdict
from decimal import Decimal

from companion.charts.kinds import BadCell
from companion.charts.plan import Planner
from companion.charts.tables import (
    INDEX,
    LENGTH,
    PAR,
    RATING,
    SLOPE,
    WHOLE_COURSE,
    ChartTable,
)
from companion.files.charts.course_grids import CourseWords, Entry, Grid, is_hole_word, names_a_tee
from companion.files.charts.stated_ratings import stated_ratings
from companion.files.heading_words import meaning_of, terms_in
from companion.files.sheets.spreadsheet import Spreadsheet, is_blank
from companion.golf.prompts import Cell
from companion.golf.setup import FRONT_NINE
from companion.scoring.handicaps.rounding import half_up

_HIGHEST_FOR_A_NINE = 50
_RATING_AND_SLOPE = re.compile(r"([0-9]{2}(?:[.,][0-9])?) ?/ ?([0-9]{2,3})")
_SHORTEST_HOLE = 30
_FOR_MEN_AND_LADIES = re.compile(r"([0-9]{1,2}) ?/ ?[0-9]{1,2}")


class CourseReader:
    def __init__(
        self, planner: Planner, form: ChartTable, table_id: str, sheets: list[Spreadsheet]
    ) -> None:
        self._planner, self._form, self._table_id = planner, form, table_id
        self._sheets = sheets
        self._words, self._unit = CourseWords(form), form.row(LENGTH).label.lower()
        self._ratings: dict[str, list[tuple[bool, Entry]]] = defaultdict(list)
        """Ratings and slopes, each with whether it stands by the front nine."""
        self._named: set[str] = set()

    def take(self, grid: Grid) -> None:
        rows, is_front = self._rows_by_position(grid), True
        for entries in grid.holes:
            hole = self._words.hole(entries[grid.hole_at].text)
            if hole is None:
                self._pass_over(grid, entries, rows, is_front)
                continue
            is_front = int(hole) in FRONT_NINE
            for position, entry in enumerate(entries):
                if entry.text and position in rows:
                    self._take(rows[position], hole, entry, is_front)
                elif entry.text and position != grid.hole_at and not grid.headings[position].text:
                    self._under_no_heading(grid, position, entry)

    def take_ratings(self) -> None:
        """Two nines' own ratings are added, and their slopes averaged."""
        stated = list(stated_ratings(self._sheets))
        for row in (RATING, SLOPE):
            given = self._ratings[row]
            if figures := self._figures_by_nine(row):
                whole = sum(figures) if row == RATING else half_up(sum(figures) / Decimal(2))
                given = [(True, given[0][1]._replace(text=str(whole)))]
            entries = [entry for _, entry in given]
            if not entries:
                entries = [entry for each, entry in stated if each == row]
                if len({entry.text for entry in entries}) > 1 or not all(
                    self._fits(row, entry.text) for entry in entries
                ):
                    self._leave_out(Entry(row, entries[0].where))
                    continue
            for text, where in entries:
                self._planner.take(Cell(self._table_id, row, WHOLE_COURSE), text, where)

    def _figures_by_nine(self, row: str) -> list[Decimal]:
        """The front's and the back's, if each nine has one rating of its own."""

        def figures(row: str) -> list[Decimal]:
            given = self._ratings[row]
            if not all(self._fits(row, entry.text) for _, entry in given):
                return []
            pairs = {
                (nine, Decimal(self._form.kind_of(row).parse(entry.text))) for nine, entry in given
            }
            is_one_each = sorted(nine for nine, _ in pairs) == [False, True]
            return [figure for _, figure in pairs] if is_one_each else []

        ratings = figures(RATING)
        return figures(row) if ratings and max(ratings) < _HIGHEST_FOR_A_NINE else []

    def _take(self, row: str, hole: str, entry: Entry, is_front: bool) -> None:
        if row in (PAR, INDEX, LENGTH, RATING, SLOPE) and is_blank(entry.text):
            return
        if row in (RATING, SLOPE) and (both := _RATING_AND_SLOPE.fullmatch(entry.text)):
            for each, text in zip((RATING, SLOPE), both.groups(), strict=True):
                self._take(each, hole, entry._replace(text=text), is_front)
            return
        if row in (RATING, SLOPE):
            self._ratings[row].append((is_front, entry))
            return
        column = WHOLE_COURSE if self._form.columns_of(row) == (WHOLE_COURSE,) else hole
        text = self._without_unit(entry.text) if row == LENGTH else entry.text
        if row in (PAR, INDEX) and (both := _FOR_MEN_AND_LADIES.fullmatch(text)):
            text = both[1]
        self._planner.take(Cell(self._table_id, row, column), text, entry.where)

    def _pass_over(
        self, grid: Grid, entries: list[Entry], rows: dict[int, str], is_front: bool
    ) -> None:
        """What is no hole: a total, a player's handicap or net score, or a misnumbered hole."""
        label = entries[grid.hole_at]
        values = [(row, entries[at]) for at, row in rows.items() if entries[at].text]
        if (named := self._words.row(label.text)) in (RATING, SLOPE):
            beside = [entry for _, entry in values] or [each for each in entries if each.text][1:]
            for entry in beside[:1]:
                self._take(str(named), "", entry, is_front)
            return
        for row, entry in values:
            if row in (RATING, SLOPE) and self._fits(row, entry.text):
                self._take(row, "", entry, is_front)
        is_sum = meaning_of(label.text) == "total"
        if (
            is_sum
            and grid.runs_across
            and len(grid.holes) > len(FRONT_NINE)
            and "nine" in terms_in(label.text)
        ):
            self._refuse_slipped(label, values)
        if (is_sum and "score" not in terms_in(label.text)) or is_hole_word(label.text):
            return
        holds_a_hole = any(
            self._fits(row, entry.text) for row, entry in values if row in (PAR, INDEX, LENGTH)
        )
        if label.text.isdecimal() or (holds_a_hole and not (named or is_sum)):
            wrong = f", not “{label.text[:40]}”" if label.text else " here"
            self._planner.refuse(label.where, f"Expected a hole from 1 to 18{wrong}.")
        elif label.text:
            self._leave_out(label)

    def _refuse_slipped(self, total: Entry, values: list[tuple[str, Entry]]) -> None:
        """A row that leaves no gap under "Out" has its back nine one hole early."""
        for row, entry in values:
            if row in (PAR, INDEX) and self._fits(row, entry.text):
                problem = f"“{entry.text}” is under “{total.text}”. Has the row a cell too few?"
                self._planner.refuse(entry.where, problem)

    def _under_no_heading(self, grid: Grid, position: int, entry: Entry) -> None:
        """On a card, that is a line of pencilled scores. In a list, a row may have slipped."""
        if grid.runs_across:
            self._leave_out(Entry("a line with no heading", grid.headings[position].where))
        else:
            self._planner.refuse(entry.where, "This is under no heading.")

    def _rows_by_position(self, grid: Grid) -> dict[int, str]:
        """Of several lines for one row, as for men and ladies, the first in the game's unit."""
        words, rows = self._words, dict[int, str]()

        def is_in_other_unit(heading: str) -> bool:
            return words.meaning(heading) in {"yards", "metres"} - {self._unit}

        def rank(position: int) -> tuple[bool, ...]:
            text = grid.headings[position].text
            is_empty = not any(line[position].text for line in grid.holes)
            is_vague = words.meaning(text) == "handicap"
            for_ladies = "ladies" in terms_in(text)
            return is_empty, names_a_tee(text), is_in_other_unit(text), for_ladies, is_vague

        for position in sorted(set(range(len(grid.headings))) - {grid.hole_at}, key=rank):
            heading = grid.headings[position]
            row = words.row(heading.text) or (LENGTH if self._is_tee(grid, position) else None)
            if row is None or row in rows.values():
                self._leave_out(heading)
            elif is_in_other_unit(heading.text):
                problem = f"This game's lengths are in {self._unit}, not “{heading.text}”."
                self._planner.refuse(heading.where, problem)
            else:
                rows[position] = row
        return rows

    def _is_tee(self, grid: Grid, position: int) -> bool:
        """Lengths, not the scores of a Mr White, on a card that names no other unit."""
        if not names_a_tee(grid.headings[position].text):
            return False
        holes = (line for line in grid.holes if self._words.hole(line[grid.hole_at].text))
        texts = [self._without_unit(line[position].text) for line in holes if line[position].text]
        cells = (cell for sheet in self._sheets for line in sheet.lines for cell in line.cells)
        other_units = {"yards", "metres"} - {self._unit}
        return (
            bool(texts)
            and all(text.isdecimal() and self._fits(LENGTH, text) for text in texts)
            and min(map(int, texts)) >= _SHORTEST_HOLE
            and all(other_units.isdisjoint(terms_in(cell)) for cell in cells)
        )

    def _leave_out(self, entry: Entry) -> None:
        if entry.text and entry.text not in self._named:
            self._named.add(entry.text)
            self._planner.leave_out(f"“{entry.text[:40]}” ({entry.where})")

    def _fits(self, row: str, text: str) -> bool:
        try:
            self._form.kind_of(row).parse(text)
        except BadCell:
            return False
        return True

    def _without_unit(self, text: str) -> str:
        match = re.fullmatch(r"([0-9]+) ?([a-z]+)\.?", text.lower())
        return match[1] if match and meaning_of(match[2]) == self._unit else text
