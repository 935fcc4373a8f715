"""The rounds file: played cards as a spreadsheet, one row for each player and round."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from functools import partial
from typing import NamedTuple, TypeVar

from companion.charts.tables import STANDARD_SLOPE
from companion.files.errors import BadFile
from companion.files.rounds import columns as cells
from companion.files.rounds.dates import EitherWay, Order, order_shown_by, read_date
from companion.files.sheets.spreadsheet import Page, SheetRow, Spreadsheet, to_bytes
from companion.golf.errors import BadAnswer
from companion.golf.setup import HOLES, MOST_STROKES
from companion.scoring.handicaps.played import UNKNOWN, PlayedCard
from companion.scoring.handicaps.rounding import half_up, read_handicap
from companion.scoring.summary import PICKED_UP, UNPLAYED, Figures

Value = TypeVar("Value")
Written = str | int | float


class AmbiguousDates(BadFile):
    """The file can be read once someone says whether the day or the month comes first."""


class CardRow(NamedTuple):
    card: PlayedCard
    place: str
    """Such as "cards.csv, line 4"."""
    is_rated: bool
    """Whether the file gives the rating or the slope, so that the course's own do not apply."""


class StartingHandicap(NamedTuple):
    game: str
    player: str
    handicap: Decimal


@dataclass
class RoundsFile:
    rows: list[CardRow] = field(default_factory=list)
    starting: list[StartingHandicap] = field(default_factory=list)
    """From rows with a handicap, and with neither a date nor strokes."""
    passed_over: list[str] = field(default_factory=list)
    """Headings that were not understood, in case one is misspelt."""


def read_rounds(
    sheets: list[Spreadsheet], file_name: str, order: Order | None = None
) -> RoundsFile:
    """Raises BadFile at the first bad row. It touches no database, so any thread may call it."""
    found = RoundsFile()
    rows = list(_rows_in(sheets, file_name, found.passed_over))
    order = order or order_shown_by(row.text("date") for row in rows)
    for row in rows:
        read = _read_row(row, order)
        if isinstance(read, CardRow):
            found.rows.append(read)
        else:
            found.starting.append(read)
    return found


def write_rounds(
    file_name: str, cards: Iterable[PlayedCard], starting: Iterable[StartingHandicap] = ()
) -> bytes:
    """CSV or xlsx, as the name says."""
    rows: list[dict[str, Written]] = [
        {"game": each.game, "player": each.player, "handicap": float(each.handicap)}
        for each in starting
    ]
    rows += map(_written, cards)
    lines = [[row.get(column, "") for column in cells.COLUMNS] for row in rows]
    return to_bytes(file_name, [Page("Rounds", [cells.COLUMNS, *lines])])


class _Row(NamedTuple):
    sheet: Spreadsheet
    line: SheetRow
    columns: dict[str, int]

    def text(self, column: str) -> str:
        return self.line.cell(self.columns[column]) if column in self.columns else ""

    def place(self, column: str) -> str:
        heading = f"{column} (hole {column})" if column.isdigit() else column
        return f"{self.sheet.place(self.line)}, column {heading}"

    def read(self, column: str, reader: Callable[[str], Value]) -> Value:
        try:
            return reader(self.text(column))
        except BadAnswer as error:
            failure = AmbiguousDates if isinstance(error, EitherWay) else BadFile
            raise failure(f"{self.place(column)}: {error}") from error

    def required(self, column: str, reader: Callable[[str], Value]) -> Value:
        if not self.text(column):
            raise BadFile(f"{self.place(column)}: the {column} is missing.")
        return self.read(column, reader)

    def optional(self, column: str, reader: Callable[[str], Value]) -> Value | None:
        return None if cells.is_blank(self.text(column)) else self.read(column, reader)


def _rows_in(sheets: list[Spreadsheet], file_name: str, passed_over: list[str]) -> Iterator[_Row]:
    """The rows under the headings, on every sheet that has them. Adds to `passed_over`."""
    any_headings = False
    for sheet in sheets:
        columns, headings = None, SheetRow(0, ())
        for line in sheet.lines:
            if columns is None:
                columns, headings = cells.find_columns(sheet, line), line
            elif line.cells != headings.cells and not _is_comment(line):
                if len(line.cells) > len(headings.cells):
                    place = sheet.place(line, len(line.cells) - 1)
                    raise BadFile(f"{place}: this has no heading. Has the row a cell too many?")
                yield _Row(sheet, line, columns)
        if columns is not None:
            any_headings = True
            passed_over += cells.passed_over(headings, columns)
    if not any_headings:
        wanted = "date, game, course, player, then 1 to 18"
        raise BadFile(f"{file_name} has no line of headings. It needs these: {wanted}.")


def _is_comment(line: SheetRow) -> bool:
    return line.cells[0].startswith("#") and len(line.cells) < len(cells.REQUIRED)


def _read_row(row: _Row, order: Order | None) -> CardRow | StartingHandicap:
    strokes = tuple(row.read(hole, cells.read_strokes) for hole in cells.HOLE_COLUMNS)
    is_card = any(strokes) or row.text("date") or cells.is_blank(row.text("handicap"))
    played_on = row.required("date", partial(read_date, order=order)) if is_card else None
    game, player = row.required("game", cells.read_game), row.required("player", cells.read_player)
    handicap = partial(read_handicap, allows_plus=game.handicap_system.allows_plus)
    if played_on is None:
        return StartingHandicap(game.id, player, row.required("handicap", handicap))
    if not any(strokes):
        first_hole = next(hole for hole in cells.HOLE_COLUMNS if hole in row.columns)
        raise BadFile(f"{row.place(first_hole)}: no hole has a score.")
    rating = row.optional("rating", lambda text: half_up(cells.read_number(text, 20, 150), 1))
    slope = row.optional("slope", partial(cells.read_whole, least=55, most=155))
    played_off = row.optional("played_off", handicap)
    card = PlayedCard(
        played_on=played_on,
        game=game.id,
        course=row.required("course", cells.read_course),
        player=player,
        strokes=strokes,
        putts=_putts(row, strokes),
        pars=row.optional("pars", partial(cells.read_figures, least=2, most=7)) or UNKNOWN,
        indexes=row.optional("indexes", partial(cells.read_figures, least=1, most=HOLES))
        or UNKNOWN,
        rating=rating,
        slope=slope or STANDARD_SLOPE,
        counts=row.optional("counts", cells.read_yes) is not False,
        shared_ball=bool(row.optional("shared_ball", cells.read_yes)),
        set_handicap=row.optional("handicap", handicap),
        played_off=played_off,
        follows_book=played_off is None and row.text("played_off").lower() != cells.NO_HANDICAP,
        id=row.optional("id", cells.read_id) or "",
    )
    return CardRow(card, row.sheet.place(row.line), bool(rating or slope))


def _putts(row: _Row, strokes: tuple[int, ...]) -> Figures:
    # A sheet of someone's own may well have a column with the round's total of putts.
    if len(row.text("putts").split()) < 2:
        return UNKNOWN
    putts = row.read("putts", partial(cells.read_figures, least=0, most=MOST_STROKES))
    return tuple(
        on_hole if taken > 0 and (on_hole or 0) <= taken else None
        for on_hole, taken in zip(putts, strokes, strict=True)
    )


def _written(card: PlayedCard) -> dict[str, Written]:
    marks: dict[int, Written] = {UNPLAYED: "", PICKED_UP: cells.PICKED_UP_MARK}
    played_off = cells.NO_HANDICAP if card.played_off is None else float(card.played_off)
    return {
        "date": card.played_on.isoformat(),
        "game": card.game,
        "course": card.course,
        "player": card.player,
        "handicap": "" if card.set_handicap is None else float(card.set_handicap),
        **{str(hole): marks.get(taken, taken) for hole, taken in enumerate(card.strokes, start=1)},
        "id": card.id,
        "counts": "yes" if card.counts else "no",
        "played_off": "" if card.follows_book else played_off,
        "shared_ball": "yes" if card.shared_ball else "",
        "rating": "" if card.rating is None else float(card.rating),
        "slope": card.slope,
        "pars": _spelt(card.pars),
        "indexes": _spelt(card.indexes),
        "putts": _spelt(card.putts),
    }


def _spelt(figures: Figures) -> str:
    words = (cells.UNKNOWN_MARK if figure is None else str(figure) for figure in figures)
    return "" if figures == UNKNOWN else " ".join(words)
