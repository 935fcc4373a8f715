"""Spreadsheets turn `10-30` into a date. This works back to what may have been typed."""

import re
import unicodedata
from datetime import date, timedelta
from itertools import permutations

# Short and full names in English, and in the other languages of Europe that use its alphabet.
_MONTH_NAMES = (
    "jan january januar januari janv janvier ene enero gen gennaio janeiro sty tammi led ian",
    "feb february februar februari fev fevr fevrier febrero febbraio fevereiro lut helmi uno febr",
    "mar march marz mrz mars mrt maart marzo marco marts maalis bre marc",
    "apr april avr avril abr abril aprile kwi huhti dub",
    "may mai mei mayo mag maggio maio maj touko kve",
    "jun june juni juin junio giu giugno junho cze kesa cvn iun",
    "jul july juli juil juillet julio lug luglio julho lip heina cvc iul",
    "aug august augustus augusti aout ago agosto sie elo srp",
    "sep sept september septembre septiembre set settembre setembro wrz syys zar szept",
    "oct october okt oktober octobre octubre ott ottobre out outubro paz loka rij eki",
    "nov november novembre noviembre novembro lis marras",
    "dec december dez dezember decembre dic diciembre dicembre dezembro des desember gru joulu pro",
)
_MONTHS = {name: at for at, names in enumerate(_MONTH_NAMES, start=1) for name in names.split()}
_ALSO_CROATIAN = ("lip", "srp", "lis")
_SERIAL_ZERO = date(1899, 12, 30)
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
    return None if _plain(word) in _ALSO_CROATIAN else _MONTHS.get(_plain(word))


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _parts(text: str) -> list[int]:
    """A date's two or three numbers in the order written, or none."""
    plain = re.sub(r"[ t]\d{1,2}:00(:00)?( [ap]m)?$", "", _plain(text))
    if re.fullmatch("[0-9]{5}", plain) and int(plain) in _SERIALS:
        day = _SERIAL_ZERO + timedelta(days=int(plain))
        return [day.year, day.month, day.day]
    words = re.findall(r"[0-9]{1,4}|[^\W\d]+", re.sub("[年月日]", " ", plain))
    if not all(word.isascii() and (word.isdigit() or word in _MONTHS) for word in words):
        return []
    names_month = "月" in plain or any(word in _MONTHS for word in words)
    if len(words) == 3 or (len(words) == 2 and names_month):
        return [_MONTHS.get(word) or int(word) for word in words]
    return []
