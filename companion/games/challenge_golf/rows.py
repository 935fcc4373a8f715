"""The rules ask for no rows but the Playchart's own, so any other wording must mean one of them."""

from companion.charts.headings import YARD_WORDS, span_in, words_in
from companion.charts.tables import RowNaming

_CLUBS = {"wood": "woods", "long iron": "long-irons", "short iron": "short-irons"}
_CHIP_BANDS = {
    (0, 9): "0-10",
    (0, 10): "0-10",
    (1, 10): "0-10",
    (10, 30): "10-30",
    (30, 50): "30-50",
}
_TRAPS = {"next to green": "next-to-green", "greenside": "next-to-green", "fairway": "fairway"}


def _club(name: str) -> str | None:
    words = [word.removesuffix("s") for word in words_in(name) if word.isalpha()]
    if words in (["recovery"], ["recovery", "shot"]):
        return "recovery"
    return _CLUBS.get(" ".join(words))


def _chip(name: str) -> str | None:
    span = span_in(words_in(name, without=YARD_WORDS), 0, 999)
    return _CHIP_BANDS.get(span) if span else None


def _trap(name: str) -> str | None:
    return _TRAPS.get(" ".join(words_in(name, without=("the", "trap", "traps"))))


CLUB_ROWS = RowNaming(
    _club, "Play uses only Woods, Long irons, Short irons and Recovery.", takes_new_rows=False
)
CHIP_ROWS = RowNaming(_chip, "Play uses only 0-10, 10-30 and 30-50 yards.", takes_new_rows=False)
TRAP_ROWS = RowNaming(_trap, "Play uses only Next to green and Fairway.", takes_new_rows=False)
