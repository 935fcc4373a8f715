"""Holds a printed cell to the values that its row can have."""

import re
from collections.abc import Callable

from companion.charts.kinds import BadCell, CellKind
from hardware.vision.print.page import LegalValue, PrintedText

_LIKE_DIGITS = str.maketrans("OoIl|S", "001115")


def as_digits(text: str) -> str:
    """Text with the letters that pass for digits made so."""
    return text.translate(_LIKE_DIGITS)


def parsed(kind: CellKind, text: str) -> str | None:
    try:
        return kind.parse(text)
    except BadCell:
        return None


def held(printed: PrintedText, kind: CellKind, respell: Callable[[str], str] = str) -> LegalValue:
    def read(text: str) -> str | None:
        text = text.strip()
        return parsed(kind, respell(text)) or parsed(kind, respell(as_digits(text)))

    value, sure = printed.held_to(read)
    return LegalValue(value, sure)


def is_wordy(text: str) -> bool:
    return re.search(r"[^\W\d_]{3}", text) is not None
