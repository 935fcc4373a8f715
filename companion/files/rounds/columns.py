"""The columns of a rounds file: finding them under their usual names, and reading their cells."""

import re
from decimal import Decimal
from functools import lru_cache

from companion.charts.book import LONGEST_SHEET_NAME
from companion.files.errors import BadFile
from companion.files.heading_words import meaning_of, terms_in
from companion.files.sheets.spreadsheet import SheetRow, Spreadsheet
from companion.files.sheets.spreadsheet import is_blank as is_blank
from companion.games import GAMES
from companion.games.game import Game
from companion.golf.errors import BadAnswer
from companion.golf.names import tidy_name
from companion.golf.setup import ALL_HOLES, BACK_NINE, FRONT_NINE, HOLES, MOST_STROKES, check_name
from companion.scoring.summary import PICKED_UP, UNPLAYED, Figures

REQUIRED = ("date", "game", "course", "player")
HOLE_COLUMNS = tuple(map(str, ALL_HOLES))
EXTRAS = ("counts", "played_off", "shared_ball", "rating", "slope", "pars", "indexes", "putts")
COLUMNS = (*REQUIRED, "handicap", *HOLE_COLUMNS, "id", *EXTRAS)
PICKED_UP_MARK, UNKNOWN_MARK, NO_HANDICAP = "X", "?", "none"
SURNAME = "surname"
LONGEST_ID = 80

_MEANT = {meaning: meaning for meaning in (*REQUIRED, "handicap", "rating", "slope")}
_LAST_RESORTS = {"playing handicap": "handicap", "first": "first", "last": "last"}
_PICKED_UP = re.compile(r"[x×✗]|n[./ ]?r\.?|no return|p[./ ]?u\.?|pick(ed)?[ -]?up|dnf")
_NAMES = {column.replace("_", ""): column for column in COLUMNS}
_HOLE = re.compile(
    r"(?:h|hole|loch|score)?[ _#.-]*0?([0-9]{1,2})(?:[.,]0*|st|nd|rd|th)?(?:[ _](?:score|hole))?"
)
_NUMBER = re.compile(r"\+?([0-9]{1,3})(?:[.,]([0-9]+))?")
# A spreadsheet saves its TRUE and FALSE in its own language.
_YES = ("yes", "y", "1", "1.0", "true", "wahr", "vrai", "verdadero", "vero", "waar", "ja", "oui")
_NO = ("no", "n", "0", "0.0", "false", "falsch", "faux", "falso", "onwaar", "nein", "nee", "non")


def find_columns(sheet: Spreadsheet, line: SheetRow) -> dict[str, int] | None:
    """Where each column is, or None if this line is not the headings."""
    names = [_column_named(cell) for cell in line.cells]
    meanings = [meaning_of(cell) or "" for cell in line.cells]
    if sum(name in names or name in meanings for name in REQUIRED) < 2:
        return None
    columns: dict[str, int] = {}
    for place, name in enumerate(names):
        if name in columns:
            raise BadFile(f"{sheet.place(line, place)}: there are two columns “{name}”.")
        if name:
            columns[name] = place
    for aliases in (_MEANT, _LAST_RESORTS):
        for place, meaning in enumerate(meanings):
            if meaning in aliases and not names[place]:
                columns.setdefault(aliases[meaning], place)
    _join_names(line, columns)
    holes = tuple(hole for hole in ALL_HOLES if str(hole) in columns)
    wanted = REQUIRED if holes in (FRONT_NINE, BACK_NINE) else (*REQUIRED, *HOLE_COLUMNS)
    if missing := [name for name in wanted if name not in columns]:
        raise BadFile(f"{sheet.place(line)}: the headings lack the column “{missing[0]}”.")
    return columns


def _join_names(line: SheetRow, columns: dict[str, int]) -> None:
    """A first name is the player's, with a surname beside it in `SURNAME`."""
    first, last = columns.pop("first", None), columns.pop("last", None)
    whole = columns.get("player")
    if whole is not None and terms_in(line.cells[whole]) != ("name",):
        return
    parts = [at for at in (first, whole, last) if at is not None]
    if len(parts) < len((first, whole, last)):
        columns.update(zip(("player", SURNAME), parts, strict=False))


def passed_over(headings: SheetRow, columns: dict[str, int]) -> list[str]:
    """The headings that are not read, but for plain sums such as "Out". Scores come last."""
    unread = [cell for at, cell in enumerate(headings.cells) if cell and at not in columns.values()]
    sums = [cell for cell in unread if meaning_of(cell) == "total"]
    scores = [cell for cell in sums if "score" in terms_in(cell)]
    return [cell for cell in unread if cell not in sums] + scores


def read_game(text: str) -> Game:
    """By its id or its title, with or without a last word “Golf”."""
    for game in GAMES.values():
        if _letters(text) in map(_letters, (game.id, game.title, game.id.removesuffix("-golf"))):
            return game
    raise BadAnswer(f"“{text}” is not a game. The games are {', '.join(GAMES)}.")


def read_player(text: str) -> str:
    check_name(tidy_name(text))
    return tidy_name(text)


def read_course(text: str) -> str:
    check_name(tidy_name(text), LONGEST_SHEET_NAME)
    return tidy_name(text)


def read_id(text: str) -> str:
    if len(text) > LONGEST_ID:
        raise BadAnswer(f"An id can have at most {LONGEST_ID} letters.")
    return text


@lru_cache(maxsize=256)
def read_strokes(text: str) -> int:
    if is_blank(text):
        return UNPLAYED
    if _PICKED_UP.fullmatch(text.lower()):
        return PICKED_UP
    try:
        return read_whole(text, 1, MOST_STROKES)
    except BadAnswer:
        raise BadAnswer(
            f"“{text}” is not a score. Give 1 to {MOST_STROKES} strokes, "
            "X or NR for picked up, or nothing for a hole not played."
        ) from None


def read_number(text: str, least: int, most: int) -> Decimal:
    found = _NUMBER.fullmatch(text)
    if not (found and least <= (number := Decimal(f"{found[1]}.{found[2] or 0}")) <= most):
        raise BadAnswer(f"“{text}” is not a number from {least} to {most}.")
    return number


def read_whole(text: str, least: int, most: int) -> int:
    number = read_number(text, least, most)
    if number % 1:
        raise BadAnswer(f"“{text}” is not a whole number.")
    return int(number)


def read_yes(text: str) -> bool:
    if text.lower() not in (*_YES, *_NO):
        raise BadAnswer(f"“{text}” is neither yes nor no.")
    return text.lower() in _YES


@lru_cache(maxsize=256)
def read_figures(text: str, least: int, most: int) -> Figures:
    words = text.replace(",", " ").split()
    if len(words) != HOLES:
        raise BadAnswer(f"Give {HOLES} figures with spaces between, and ? for one not known.")
    return tuple(None if word == UNKNOWN_MARK else read_whole(word, least, most) for word in words)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _column_named(heading: str) -> str | None:
    hole = _HOLE.fullmatch(heading.casefold())
    return _NAMES.get(hole[1] if hole else _letters(heading))
