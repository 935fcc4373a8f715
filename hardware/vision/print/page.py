"""What was read from a photograph, as plain values. Importing this starts no OpenCV."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct

Point = tuple[float, float]
Quad = tuple[Point, Point, Point, Point]
"""Corners in the picture's pixels, clockwise from the top left as the print reads."""
Guesses = tuple[tuple[str, float], ...]
"""Spellings with their probabilities, the likeliest first."""

EMPTY, DASH, DOT = "", "-", "•"
AS_FIGURES = str.maketrans("OoIl|", "00111")
"""Letters that many typefaces draw like figures."""
_STROKES = ("1", "l", "|")
_SURE_SHARE = 0.9


class PrintError(Exception):
    """A picture that cannot be read. Its text names the cause, and gives advice."""


class LegalValue(NamedTuple):
    value: str | None
    """None if no guess is legal."""
    sure: bool


class PrintedText(Struct, frozen=True):
    """One cell of a table, or a run of words outside any."""

    quad: Quad
    text: str
    sure: bool
    looks: tuple[Guesses, ...] = ()
    """What each crop of it may say. Without any, it can only say `text`."""
    ringed: bool = False
    size: float = 0
    """The height of a cell's ink, where the sheet's usual print is 1. It is 0 if not known."""

    @staticmethod
    def from_looks(
        quad: Quad, looks: tuple[Guesses, ...], ringed: bool = False, size: float = 0
    ) -> PrintedText:
        """The likeliest spelling. It is sure if the looks differ only in their spaces."""
        text, _ = _likeliest(looks, lambda spelling: spelling)
        letters, share = _likeliest(looks, _unspaced)
        sure = share >= _SURE_SHARE and letters == _unspaced(text or EMPTY)
        return PrintedText(quad, text or EMPTY, sure, looks, ringed, size)

    def held_to(self, read: Callable[[str], str | None]) -> LegalValue:
        """The likeliest value, where `read` gives a spelling's value, or None if it is illegal."""
        if not self.looks:
            value = read(self.text)
            return LegalValue(value, self.sure and value is not None)
        value, share = _likeliest(self.looks, lambda spelling: _leniently(read, spelling))
        return LegalValue(value, share >= _SURE_SHARE)


class PrintedTable(Struct, frozen=True):
    cells: tuple[tuple[PrintedText, ...], ...]
    """Row by row, headings too. A heading that spans several cells stands in each of them."""


class PrintedPage(Struct, frozen=True):
    size: tuple[int, int]
    """The width and height of the picture that the corners refer to."""
    tables: tuple[PrintedTable, ...]
    words: tuple[PrintedText, ...] = ()
    """Titles, names and notes outside the tables."""


def _likeliest(
    looks: tuple[Guesses, ...], read: Callable[[str], str | None]
) -> tuple[str | None, float]:
    """A value and its chance. What is illegal keeps its chance, so it lends none to the rest."""
    weights: Counter[str] = Counter()
    for spelling, chance in (guess for look in looks for guess in look):
        if (value := read(spelling)) is not None:
            weights.update({value: chance / len(looks)})
    return weights.most_common(1)[0] if weights else (None, 0)


def _leniently(read: Callable[[str], str | None], spelling: str) -> str | None:
    """A spelling's value; or failing that, the value of one that is printed just like it."""
    close = _unspaced(spelling)
    for alike in (
        spelling,
        close,
        close.translate(AS_FIGURES),
        "I" if close in _STROKES else close,
    ):
        if (value := read(alike)) is not None:
            return value
    return None


def _unspaced(spelling: str) -> str:
    return spelling.replace(" ", "")
