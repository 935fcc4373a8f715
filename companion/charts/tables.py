"""The shape of a game's charts, and the cells that ship with it."""

from __future__ import annotations

import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from importlib.resources import files
from typing import TYPE_CHECKING

from companion.charts.kinds import BadCell, CellKind, count, length, one_of, tenths
from companion.golf.dice import Scheme
from companion.golf.prompts import Cell
from companion.golf.setup import ALL_HOLES, HOLES

if TYPE_CHECKING:
    from companion.charts.book import ChartBook

COURSE = "course"
PAR, INDEX, LENGTH = "par", "index", "length"
RATING, SLOPE, WHOLE_COURSE = "rating", "slope", "all"
STANDARD_SLOPE = 113
MOST_ACROSS = 20

COMPASS = {"N": "North", "E": "East", "S": "South", "W": "West"}
HEADING = one_of(*COMPASS, aliases={name.lower(): point for point, name in COMPASS.items()})
"""The way that a hole runs, by the north arrow on its board. Its keypad is a compass."""


@dataclass(frozen=True)
class ChartRow:
    id: str
    label: str
    kind: CellKind | None = None
    """Set where this row holds another kind of cell than the rest of its table."""
    columns: tuple[str, ...] | None = None
    """Set where this row has other columns than the rest of its table."""
    if_blank: str = ""
    """Set where the row need not be filled in: what then stands for it, in a word."""
    short_label: str = ""
    """Set where the label is too long to stand inside a cell."""
    question: str = ""
    """Set where this row's cells are asked for in other words than the rest of its table."""
    help: str = ""
    """Where on the paper to find such a cell, or how to give it."""
    also_called: tuple[str, ...] = ()
    """Other labels under which a chart file may have this row."""


@dataclass(frozen=True)
class RowNaming:
    """How the rules understand the name of a row in an open table."""

    meaning: Callable[[str], str | None]
    """One spelling for every name of the same row. None if the rules could never ask for it."""
    form: str = ""
    """What a name must be like, as a sentence."""
    clash: Callable[[ChartBook, str], str | None] | None = None
    """Why the rest of the book leaves no use for a row that is well named."""
    takes_new_rows: bool = True
    """False where the rules ask for none but the table's own rows."""


@dataclass(frozen=True)
class ChartTable:
    id: str
    title: str
    rows: tuple[ChartRow, ...]
    columns: tuple[str, ...]
    kind: CellKind
    scheme: Scheme | None = None
    """The dice whose roll picks the column, if any do."""
    column_word: str = "roll"
    open: bool = False
    """Whether the owner may add rows."""
    family: bool = False
    """Whether this is the form for any number of named sheets, such as courses."""
    background: bool = False
    """Whether its cells only frame a stroke, as a club's range does, and stay out of results."""
    note: str = ""
    printed_par: int | None = None
    """Of courses: the par of the one in the box, where the rulebook gives it."""
    objection: Callable[[str, str, Mapping[str, str]], str | None] | None = None
    """From a column, its value and the rest of its row to what the rulebook says against it."""
    naming: RowNaming | None = None
    club_in: str = ""
    """Set to "row" where each row is a club's, and to "table" where the whole table is."""
    by_column: bool = False
    """Whether it is printed a column to a page, as a course is whose holes each have a sheet."""
    question: str = "{title}, {row}: what does your {sheet} show for roll {column}?"
    """How a player is asked for a cell. `{Row}` keeps the label's capital, and `{row}` does not."""

    def row(self, row_id: str) -> ChartRow:
        for row in self.rows:
            if row.id == row_id:
                return row
        if self.open:
            return ChartRow(row_id, row_id)
        known = ", ".join(row.id for row in self.rows)
        raise BadCell(f"{self.title} has no row “{row_id}”. Its rows are {known}.")

    def kind_of(self, row_id: str) -> CellKind:
        return self.row(row_id).kind or self.kind

    def columns_of(self, row_id: str) -> tuple[str, ...]:
        return self.row(row_id).columns or self.columns

    def cells(self) -> list[Cell]:
        """The cells that make the table complete."""
        return [cell for row in self.rows if not row.if_blank for cell in self.cells_of(row.id)]

    def by_columns(self) -> list[list[Cell]]:
        """Every cell, a column at a time."""
        columns: dict[str, list[Cell]] = {}
        for row in self.rows:
            for cell in self.cells_of(row.id):
                columns.setdefault(cell.column, []).append(cell)
        return list(columns.values())

    def cells_of(self, row_id: str) -> list[Cell]:
        return [Cell(self.id, row_id, column) for column in self.columns_of(row_id)]


def runs_down(columns: tuple[str, ...]) -> bool:
    """Whether these columns are too many for a line, and so are printed down the page."""
    return len(columns) > MOST_ACROSS


def sheet_id(family: str, name: str) -> str:
    """The table id of one of a family's sheets."""
    return f"{family}:{name}"


def course_table(
    *more_rows: ChartRow, unit: str = "yards", note: str = "", par: int | None = None
) -> ChartTable:
    whole = "What is the {row} of {title}?"
    rows = (
        ChartRow(
            PAR,
            "Par",
            question="What is the par of hole {column}?",
            help="It is on the board or the scorecard. Without it, the app still counts strokes.",
        ),
        ChartRow(
            INDEX,
            "Stroke index",
            count("a stroke index", 1, HOLES, range(1, HOLES + 1)),
            question="What is the stroke index of hole {column}? The hardest hole is 1.",
            help="It is on the scorecard, and decides the holes on which a handicap helps.",
        ),
        ChartRow(
            LENGTH,
            unit.capitalize(),
            length(count(unit, 1, 999), spread=5),
            question="How many {row} long is hole {column}?",
        ),
        *more_rows,
        ChartRow(
            RATING, "Rating", tenths("a rating", 20, 150), (WHOLE_COURSE,), "par", question=whole
        ),
        ChartRow(
            SLOPE,
            "Slope",
            count("a slope", 55, 155),
            (WHOLE_COURSE,),
            str(STANDARD_SLOPE),
            question=whole,
        ),
    )
    kind = count("a par", 2, 7, range(2, 8))
    holes = tuple(map(str, ALL_HOLES))
    form = ChartTable(
        COURSE, "Course", rows, holes, kind, None, "hole", family=True, background=True
    )
    return replace(form, note=note, printed_par=par)


@dataclass(frozen=True)
class Charts:
    """One game's tables. Its package holds their cells, in printed.toml and practice.toml.

    There a row is its values from the first column on, as a list or as words in a string, with
    "." for a gap; or a map from column to value.
    """

    package: str
    tables: tuple[ChartTable, ...]
    sheet_name: str = "chart"
    """What the box calls its charts."""
    implied: Mapping[str, Callable[[ChartBook, Cell], str | None]] = field(
        default_factory=dict, compare=False
    )
    """By table: what a blank cell must hold, given the rest of the book."""

    def table(self, table_id: str) -> ChartTable:
        family, _, name = table_id.partition(":")
        for table in self.tables:
            if table.family and name and table.id == family:
                return replace(table, id=table_id, title=name, family=False)
            if table.id == table_id:
                return table
        known = ", ".join(table.id for table in self.tables)
        raise BadCell(f"There is no table “{table_id}”. The tables are {known}.")

    @cached_property
    def named_tables(self) -> frozenset[str]:
        """The tables whose rows are found by what their names mean."""
        return frozenset(table.id for table in self.tables if table.naming)

    @cached_property
    def printed(self) -> Mapping[Cell, str]:
        return self._load("printed.toml")

    @cached_property
    def practice(self) -> Mapping[Cell, str]:
        return self._load("practice.toml")

    @cached_property
    def printed_names(self) -> Mapping[str, list[str]]:
        return _names_in(self.printed)

    @cached_property
    def practice_names(self) -> Mapping[str, list[str]]:
        return _names_in(self.practice)

    def _load(self, file_name: str) -> dict[Cell, str]:
        cells = {}
        text = files(self.package).joinpath(file_name).read_text(encoding="utf-8")
        for table_id, rows in tomllib.loads(text).items():
            table = self.table(table_id)
            for row, values in rows.items():
                for column, value in _by_column(values, table.columns_of(row)).items():
                    cells[Cell(table_id, row, column)] = table.kind_of(row).parse(value)
        return cells


def _names_in(cells: Mapping[Cell, str]) -> dict[str, list[str]]:
    """The rows of each table, and the sheets of each family, that these cells are in."""
    names: dict[str, list[str]] = {}
    for table_id, row in dict.fromkeys((cell.table, cell.row) for cell in cells):
        family, _, sheet = table_id.partition(":")
        if sheet and table_id not in names:
            names.setdefault(family, []).append(sheet)
        names.setdefault(table_id, []).append(row)
    return names


def _by_column(
    values: str | list[str] | dict[str, str], columns: tuple[str, ...]
) -> dict[str, str]:
    if isinstance(values, dict):
        return values
    in_order = values.split() if isinstance(values, str) else values
    return {columns[place]: value for place, value in enumerate(in_order) if value != "."}
