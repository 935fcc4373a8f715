"""Compares what was read with what was drawn."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from hardware.vision.print.page import PrintedPage, PrintedText
from scripts.harness.sheets.printing import Table, ringed


class Judged(NamedTuple):
    outcome: str
    """Right, wrong or unsure."""
    drawn: str
    read: PrintedText | None


def spelt(drawn: str) -> str:
    """A drawn cell as the reader spells it."""
    return drawn.replace(ringed(""), "").translate(str.maketrans("−–\n", "-- "))


def judge(page: PrintedPage, tables: list[Table]) -> Iterator[Judged]:
    """Cell by cell. A table counts as found only if it has the very shape that was drawn."""
    unmatched = [table.cells for table in page.tables]
    for table in tables:
        shaped = [t for t in unmatched if (len(t), len(t[0])) == (len(table), len(table[0]))]
        if not shaped:
            yield from (Judged("unsure", text, None) for row in table for text in row)
            continue
        unmatched.remove(shaped[0])
        for texts, cells in zip(table, shaped[0], strict=True):
            for text, cell in zip(texts, cells, strict=True):
                same = spelt(text).replace(" ", "") == cell.text.replace(" ", "")
                yield Judged(("right" if same else "wrong") if cell.sure else "unsure", text, cell)
