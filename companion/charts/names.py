"""Finding the table, row or column that a person means, however they or a spreadsheet spelt it."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from unicodedata import normalize

from companion.charts.dates import pairs_behind
from companion.charts.tables import ChartTable


class NameMatcher:
    def __init__(
        self,
        spellings: Iterable[tuple[str, str]],
        meaning: Callable[[str], str | None] | None = None,
    ) -> None:
        """Pairs of a spelling and the id that it stands for. An earlier spelling wins."""
        self._meaning = meaning or (lambda _: None)
        self._by_meaning: dict[str | None, str] = {}
        self._exact: dict[str, str] = {}
        self._loose: dict[str, set[str]] = {}
        for spelling, meant in spellings:
            self._exact.setdefault(spelling.casefold(), meant)
            self._loose.setdefault(loosely(spelling), set()).add(meant)
            if understood := self._meaning(spelling):
                self._by_meaning.setdefault(understood, meant)
        self._may_be_dates = any(re.fullmatch("[0-9]+ [0-9]+", name) for name in self._loose)

    def find(self, text: str) -> str | None:
        """The id, or None if there is not exactly one."""
        if not text:
            return None
        if (exact := self._exact.get(text.casefold())) is not None:
            return exact
        if (understood := self._meaning(text)) in self._by_meaning:
            return self._by_meaning[understood]
        found = self._loose.get(loosely(text)) or {
            meant
            for first, second in (pairs_behind(text) if self._may_be_dates else ())
            for meant in self._loose.get(f"{first} {second}", ())
        }
        return next(iter(found)) if len(found) == 1 else None


def row_names(table: ChartTable) -> NameMatcher:
    ids = [(row.id, row.id) for row in table.rows]
    labels = [(label, row.id) for row in table.rows for label in (row.label, *row.also_called)]
    return NameMatcher(ids + labels, partial(row_meaning, table) if table.naming else None)


def row_meaning(table: ChartTable, name: str) -> str | None:
    """One spelling for every name of the same row, or None if the rules have no use for it."""
    return _understood(table.naming.meaning, name[:200]) if table.naming else loosely(name)


@lru_cache(maxsize=4096)
def _understood(meaning: Callable[[str], str | None], name: str) -> str | None:
    return meaning(name)


def rows_meaning(table: ChartTable, rows: Iterable[str], name: str) -> list[str]:
    """Those of these rows that the rules would take for the named one."""
    wanted = row_meaning(table, name) if table.naming else None
    return [row for row in rows if wanted and row_meaning(table, row) == wanted]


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
