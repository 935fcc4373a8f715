"""The rounds file: played cards as a spreadsheet, one row for each player and round."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from companion.charts.tables import STANDARD_SLOPE
from companion.files.errors import BadFile
from companion.files.rounds import columns as cells
from companion.files.rounds.dates import Order, order_shown_by, read_date
from companion.files.rounds.rows import AmbiguousDates as AmbiguousDates
from companion.files.rounds.rows import HeadedRow, find_rows
from companion.files.rounds.rows import Value as Value
from companion.files.sheets.spreadsheet import Page, Spreadsheet, to_bytes
from companion.golf.setup import HOLES, MOST_STROKES
from companion.scoring.handicaps.played import UNKNOWN, PlayedCard
from companion.scoring.handicaps.rounding import half_up, read_handicap
from companion.scoring.summary import PICKED_UP, UNPLAYED, Figures

Written = str | int | float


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
    """Headings that were not read, in case one is misspelt."""
    unread_lines: list[str] = field(default_factory=list)
    """Totals, remarks and the like among the cards."""
    wrong_totals: list[str] = field(default_factory=list)
    """The places of rows whose holes do not add up to their own total."""


def read_rounds(
    sheets: list[Spreadsheet], file_name: str, order: Order | None = None
) -> RoundsFile:
    """Raises BadFile at the first bad row. It touches no database, so any thread may call it."""
    headed = find_rows(sheets, file_name)
    found = RoundsFile(passed_over=headed.unread_columns, unread_lines=headed.unread_lines)
    found.wrong_totals = headed.wrong_totals
    order = order or order_shown_by(row.text("date") for row in headed.rows)
    for number, row in enumerate(headed.rows):
        try:
            read = _read_row(row, order)
        except AmbiguousDates:
            # A bad cell is bad in either order, so name it before asking about dates.
            for later in headed.rows[number:]:
                _read_row(later, "day-first")
            raise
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


def _read_row(row: HeadedRow, order: Order | None) -> CardRow | StartingHandicap:
    strokes = tuple(row.read(hole, cells.read_strokes) for hole in cells.HOLE_COLUMNS)
    is_card = any(strokes) or row.text("date") or cells.is_blank(row.text("handicap"))
    played_on = row.required("date", partial(read_date, order=order)) if is_card else None
    game, surname = row.required("game", cells.read_game), row.text(cells.SURNAME)
    player = row.required("player", lambda name: cells.read_player(f"{name} {surname}"))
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


def _putts(row: HeadedRow, strokes: tuple[int, ...]) -> Figures:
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
