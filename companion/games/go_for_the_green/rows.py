"""What the names of the rows that an owner adds mean to the rules."""

from companion.charts.headings import YARD_WORDS, club_in, span_in, words_in
from companion.charts.tables import RowNaming

_LONGEST_APPROACH = 110


def yards_of(band: str) -> tuple[int, int] | None:
    """The aiming points that a row such as “26 to 50 yards” covers."""
    words = words_in(band, without=YARD_WORDS)
    # A remark may follow the yards, as in “26-50 pitch”.
    span = span_in(words, 0, _LONGEST_APPROACH) or span_in(words[:2], 0, _LONGEST_APPROACH)
    return span if span and span[0] < span[1] else None


def _band(name: str) -> str | None:
    span = yards_of(name)
    return span and f"{span[0]}-{span[1]}"


CLUB_ROWS = RowNaming(club_in)
BAND_ROWS = RowNaming(_band, "Name the row by its yards, up to 110, such as “26-50”.")
