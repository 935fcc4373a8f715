"""Spreadsheets turn `10-30` into a date. This works back to what may have been typed."""

import calendar
import re
import unicodedata
from datetime import date, timedelta
from functools import cache
from itertools import permutations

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
_ENGLISH_MONTHS = {
    names[month].lower(): month
    for names in (calendar.month_name, calendar.month_abbr)
    for month in range(1, 13)
}
_CHART_WORDS = re.compile(
    r"[a-z]{1,2}|(?:feet|foot|yard|yd|metre|meter|inch|zone|hole|roll|line|iron|wood|par)e?s?"
)
"""With these and English known, an ordinary file is read without Babel and its 21 MB."""
_DAY_ZERO = date(1899, 12, 30)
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
    if name in _ENGLISH_MONTHS:
        return _ENGLISH_MONTHS[name]
    month = _months().get(name)
    # Croatian shares names with Polish and Czech, but gives them to the month before.
    return month if _months_in("hr").get(name, month) == month else None


def day_numbered(serial: int) -> date:
    """The date that a spreadsheet keeps as this count of days."""
    return _DAY_ZERO + timedelta(days=serial)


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
    names = [word for word in words if not word.isdigit()]
    if len(names) > 1 or not all(map(str.isascii, words)):
        return []
    if not names:
        return list(map(int, words)) if len(words) == 3 or "月" in plain else []
    if _CHART_WORDS.fullmatch(names[0]):
        return []
    month = _ENGLISH_MONTHS.get(names[0]) or _months().get(names[0])
    return [int(word) if word.isdigit() else month for word in words] if month else []
