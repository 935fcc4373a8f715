"""Dates as people and spreadsheets write them. The order of day and month is never guessed."""

import re
from collections.abc import Iterable
from datetime import date
from typing import Literal

from companion.charts.dates import day_numbered, month_named
from companion.golf.errors import BadAnswer

Order = Literal["day-first", "month-first"]

YEARS = range(1900, 2100)

_TIME = re.compile(
    r"(?:t|,? +(?:at )?)\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[ap]\.?m\.?)? ?"
    r"(?:z|utc|gmt)?(?:[+-]\d\d(?::?\d\d)?)?$"
)
_FILLER = re.compile(
    r"\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(?:st|nd|rd|th)\b|\b(?:of|de)\b|[年月日]"
)
_PARTS = re.compile(r"[0-9]+|[^\s0-9./,'‐‑–-]+")
_MAYBE_YEAR_FIRST = re.compile(r"([0-2][0-9]|3[01])-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])")
_SPREADSHEET_DAY = re.compile(r"(?!000)([0-9]{5})(?:[.,][0-9]+)?")
_LONGEST = 60
_FIRST_SHORT_YEAR = 60
"""Years written 60 to 99 are of the last century, which is when these games came out."""


class EitherWay(BadAnswer):
    """A date that reads both day-first and month-first."""


def order_shown_by(texts: Iterable[str]) -> Order | None:
    """The order of the first date that can be read only one way."""
    for text in texts:
        parts = _parts(text)
        if _is_numbers_then_year(parts) and not _MAYBE_YEAR_FIRST.fullmatch(text):
            first, second = int(parts[0]), int(parts[1])
            if (first > 12) != (second > 12):
                return "day-first" if first > 12 else "month-first"
    return None


def read_date(text: str, order: Order | None) -> date:
    parts = _parts(text)
    if order is None and _MAYBE_YEAR_FIRST.fullmatch(text):
        raise EitherWay(f"“{text}” could start with the day, the month or the year.")
    try:
        day = _from_spreadsheet(text) or _from_parts(parts, order, text)
    except ValueError:
        read_as = f" when read {order}" if order and _is_numbers_then_year(parts) else ""
        raise BadAnswer(f"“{text}” is not a date{read_as}. Write it like 2026-03-01.") from None
    if day.year not in YEARS:
        raise BadAnswer(f"“{text}” is not in the years {YEARS[0]} to {YEARS[-1]}.")
    return day


def _parts(text: str) -> list[str]:
    if len(text) > _LONGEST:
        return []
    parts: list[str] = _PARTS.findall(_FILLER.sub(" ", _TIME.sub("", text.lower())))
    if len(parts) == 1 and len(parts[0]) == len("20260301"):
        return [parts[0][:4], parts[0][4:6], parts[0][6:]]
    return parts


def _is_number(part: str) -> bool:
    return part.isascii() and part.isdigit()


def _is_numbers_then_year(parts: list[str]) -> bool:
    return len(parts) == 3 and all(map(_is_number, parts)) and int(parts[0]) <= 31


def _from_spreadsheet(text: str) -> date | None:
    """A date cell that lost its format holds a count of days."""
    found = _SPREADSHEET_DAY.fullmatch(text)
    return day_numbered(int(found[1])) if found else None


def _from_parts(parts: list[str], order: Order | None, text: str) -> date:
    first, second, third = parts
    if any(len(part) > 4 for part in filter(_is_number, parts)):
        raise ValueError(text)
    if not _is_number(first):
        return date(_year(third), _month(first), int(second))
    if int(first) > 31:
        return date(_year(first), _month(second), int(third))
    if not _is_number(second) or order == "day-first":
        return date(_year(third), _month(second), int(first))
    month_first = date(_year(third), int(first), int(second))
    if order is None and month_first.day != month_first.month:
        day_first = date(month_first.year, month_first.day, month_first.month)
        raise EitherWay(
            f"“{text}” could be day-first ({day_first:%-d %B}) or month-first "
            f"({month_first:%-d %B}), and no other date in the file settles it."
        )
    return month_first


def _year(part: str) -> int:
    year = int(part)
    if len(part) != 2:
        return year
    return year + (1900 if year >= _FIRST_SHORT_YEAR else 2000)


def _month(part: str) -> int:
    if _is_number(part):
        return int(part)
    if (number := month_named(part)) is None:
        raise ValueError(part)
    return number
