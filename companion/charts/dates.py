"""Spreadsheets turn `10-30` into a date. This works back to what may have been typed."""

import re
import unicodedata
from datetime import date, datetime
from functools import cache
from itertools import permutations
from typing import cast

# English, and the other languages of Europe that use its alphabet.
_LANGUAGES = (
    "en",
    "cs",
    "da",
    "de",
    "es",
    "fi",
    "fr",
    "hu",
    "it",
    "nb",
    "nl",
    "pl",
    "pt",
    "ro",
    "sv",
)
_SPREADSHEET_MONTHS = {"mrz": 3, "eki": 10}
"""Excel's German March and the Turkish October, which those languages' calendars lack."""
_SERIALS = range(10_959, 73_051)
"""The day numbers of 1930 to 2099, which is what a date shows once its format is cleared."""


def pairs_behind(text: str) -> set[tuple[int, int]]:
    """Every two numbers that a spreadsheet could have turned into this. Empty for no date."""
    parts = _parts(text)
    if len(parts) == 2:
        first, second = (part % 100 for part in parts)
        return {(first, second), (second, first)}
    pairs: set[tuple[int, int]] = set()
    for year, month, day in permutations(parts, 3):
        if 1 <= month <= 12 and 1 <= day <= 31:
            if year != parts[1]:
                pairs |= {(month, day), (day, month)}
            if day == 1:  # A month and a year become the first of that month.
                pairs |= {(month, year % 100), (year % 100, month)}
    return pairs


def month_named(word: str) -> int | None:
    """None for a word that is no month, or is another month in another language."""
    name = _plain(word)
    month = _months().get(name)
    # Croatian shares names with Polish and Czech, but gives them to the month before.
    return month if _months_in("hr").get(name, month) == month else None


def day_numbered(serial: int) -> date:
    """The date that a spreadsheet keeps as this count of days."""
    from openpyxl.utils.datetime import from_excel

    return cast(datetime, from_excel(serial)).date()


@cache
def _months() -> dict[str, int]:
    names = (pair for language in _LANGUAGES for pair in _months_in(language).items())
    return dict(names) | _SPREADSHEET_MONTHS


@cache
def _months_in(language: str) -> dict[str, int]:
    from babel.dates import get_month_names

    return {
        _plain(name).rstrip("."): month
        for width in ("abbreviated", "wide")
        for context in ("format", "stand-alone")
        for month, name in get_month_names(width, context, language).items()
    }


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _parts(text: str) -> list[int]:
    """A date's two or three numbers in the order written, or none."""
    plain = re.sub(r"[ t]\d{1,2}:00(:00)?( [ap]m)?$", "", _plain(text))
    if re.fullmatch("[0-9]{5}", plain) and int(plain) in _SERIALS:
        day = day_numbered(int(plain))
        return [day.year, day.month, day.day]
    words = re.findall(r"[0-9]{1,4}|[^\W\d]+", re.sub("[年月日]", " ", plain))
    if len(words) not in (2, 3):
        return []
    if not all(word.isascii() and (word.isdigit() or word in _months()) for word in words):
        return []
    if len(words) == 2 and "月" not in plain and all(map(str.isdigit, words)):
        return []
    return [int(word) if word.isdigit() else _months()[word] for word in words]
