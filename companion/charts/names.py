"""Finding the table, row or column that a person means, however they or a spreadsheet spelt it."""

import re
from collections.abc import Iterable
from functools import lru_cache
from unicodedata import normalize

from companion.charts.dates import pairs_behind
from companion.charts.tables import ChartTable


class NameMatcher:
    def __init__(self, spellings: Iterable[tuple[str, str]]) -> None:
        """Pairs of a spelling and the id that it stands for. An earlier spelling wins."""
        self._exact: dict[str, str] = {}
        self._loose: dict[str, set[str]] = {}
        for spelling, meant in spellings:
            self._exact.setdefault(spelling.casefold(), meant)
            self._loose.setdefault(loosely(spelling), set()).add(meant)

    def find(self, text: str) -> str | None:
        """The id, or None if there is not exactly one."""
        if not text:
            return None
        if (exact := self._exact.get(text.casefold())) is not None:
            return exact
        found = self._loose.get(loosely(text)) or {
            meant
            for first, second in pairs_behind(text)
            for meant in self._loose.get(f"{first} {second}", ())
        }
        return next(iter(found)) if len(found) == 1 else None


def row_names(table: ChartTable) -> NameMatcher:
    ids = [(row.id, row.id) for row in table.rows]
    return NameMatcher(ids + [(row.label, row.id) for row in table.rows])


def column_names(table: ChartTable) -> NameMatcher:
    columns = [*table.columns, *(column for row in table.rows for column in row.columns or ())]
    worded = [(f"{table.column_word} {column}", column) for column in columns]
    return NameMatcher([(column, column) for column in columns] + worded)


@lru_cache(maxsize=4096)
def loosely(name: str) -> str:
    """A name without its case, punctuation or a number's padding: `Long-Irons` is `long irons`."""
    name = re.sub(r"^([+−-]?[0-9]+)[.,]0+$", r"\1", normalize("NFKC", name).casefold().strip())
    words = re.findall(r"[0-9]+|[^\W\d_]+", name)
    sign = "-" if re.match(r"[−–-][0-9]", name) else ""
    return sign + " ".join(word.lstrip("0") or "0" for word in words) or name
