"""How a game says where the rows and columns of its printed sheets belong in its chart book."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from companion.charts.book import ChartBook
from companion.charts.tables import ChartTable
from companion.charts.vocabulary import Heading, Vocabulary
from companion.golf.prompts import Cell, Option


@dataclass(frozen=True)
class Strip:
    """One printed row or column of values: one for each roll."""

    heading: Heading
    over: Heading
    """Words outside the table that stand over this column."""
    foot: Heading
    """What follows the last roll."""
    texts: Mapping[str, str]
    """As read, by roll."""


@dataclass(frozen=True)
class Choice:
    """What a sheet does not say, and only its owner can."""

    key: str
    text: str
    options: tuple[Option, ...]
    default: str | None = None
    remembered: bool = False
    takes_text: bool = False


@dataclass(frozen=True)
class Block:
    """The strips that share one printed run of rolls."""

    book: ChartBook
    number: int
    """Its place on the page, from 1."""
    columns: tuple[str, ...]
    """The book's columns that its rolls are among."""
    strips: tuple[Strip, ...]
    titles: tuple[Heading, ...]
    """The lines of print above it, the nearest first, and lastly the heading of its rolls."""
    page: Heading
    """All the words outside the page's tables, and every title."""
    named: str | None
    """The table that the owner says the picture shows."""
    alone: bool
    """Whether the page has no other block."""
    ask: Callable[[Choice], str | None]
    """Gives the answer or the default. None means that the matter is open, or is left out."""

    def from_titles(self, meaning: Callable[[Heading], str | None]) -> str | None:
        """What the nearest title that says anything on a matter says."""
        return next(filter(None, map(meaning, self.titles)), None)

    def tables(self) -> list[ChartTable]:
        """Those that have these rolls."""
        return [table for table in self.book.tables() if table.columns == self.columns]

    def table(
        self, found: str | None, remembered: bool = True, more: tuple[Option, ...] = ()
    ) -> str | None:
        """Its table: the one that the owner named, the one found, or else the owner's choice."""
        named = self.named and self.book.charts.table(self.named)
        if (
            named
            and not named.family
            and named.columns == self.columns
            and (self.alone or not found)
        ):
            return self.named
        if found:
            return found
        title = self.titles[0]
        words = [*title.terms, *(term for strip in self.strips for term in strip.heading.terms)]
        remembered = remembered and len(self.titles) > 1
        key = "table " + (" ".join(words) if remembered else str(self.number))
        options = (*more, *(Option(table.id, table.title) for table in self.tables()))
        which = f"“{title.text}”" if len(self.titles) > 1 else "this"
        return self.ask(Choice(key, f"Which table is {which}?", options, None, remembered))


class Destination(NamedTuple):
    """Where a strip belongs. Without a row, the owner chooses among the rows of these tables."""

    tables: tuple[str, ...]
    row: str | None = None
    """A row of the first table, which may be a new one."""
    prefix: str = ""
    """What the rows of this part of the sheet begin with. An answer holds for every such part."""


class Figure(NamedTuple):
    """A cell that no roll picks, such as the yardage under a club."""

    cell: Cell
    text: str
    source: Heading


@dataclass(frozen=True)
class Layout:
    kind: str
    """Sheets of one kind share the owner's answers about their headings."""
    destinations: Sequence[Destination | None]
    """One for each strip. None leaves it out, as while its table is still an open question."""
    figures: Sequence[Figure] = ()


def by_names(block: Block, table_id: str | None) -> Layout:
    """Strips whose headings are the names of a table's rows."""
    if table_id is None:
        return Layout("", [None] * len(block.strips))
    rows = [block.book.known_name(table_id, strip.heading.text) for strip in block.strips]
    return Layout(table_id, [Destination((table_id,), row) for row in rows])


def _by_titles(block: Block) -> Layout:
    plain = Vocabulary()
    titled = {plain.terms(table.title): table.id for table in block.tables()}
    return by_names(block, block.table(block.from_titles(lambda title: titled.get(title.terms))))


@dataclass(frozen=True)
class SheetGuide:
    """The default suits sheets whose titles and headings are the book's own names."""

    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    lay_out: Callable[[Block], Layout] = _by_titles
    respell: Callable[[Cell, str, Strip], str] = lambda cell, text, strip: text
    """From a printed cell to what an owner would type for it."""


def only(found: Iterable[str | None]) -> str | None:
    """The one thing found, or None if there are none or several."""
    distinct = set(filter(None, found))
    return distinct.pop() if len(distinct) == 1 else None


def in_usual_order(
    strips: Sequence[Strip], found: Sequence[str | None], usual: Sequence[str]
) -> list[str | None]:
    """Fill in faint headings, where all the others stand in their usual places."""
    if len(found) != len(usual) or 2 * found.count(None) > len(usual):
        return list(found)
    for strip, row, expected in zip(strips, found, usual, strict=True):
        if row != expected and (row or not strip.heading.is_faint):
            return list(found)
    return list(usual)


def counted_through(strips: Sequence[Strip], numbers: Sequence[int | None]) -> list[int | None]:
    """Numbered headings rise. A faint one out of order is dropped, and a gap of one fit is filled.

    Numbers start at 1, so two faint headings before a 3 are 1 and 2.
    """
    read = [(at, number) for at, number in enumerate(numbers) if number is not None]

    def is_out_of_order(at: int, number: int) -> bool:
        return any(
            (other - number) * (place - at) <= 0 and place != at and not strips[at].heading.sure
            for place, other in read
        )

    kept = [(at, number) for at, number in read if not is_out_of_order(at, number)]
    counted = dict(kept)
    for (start, first), (end, last) in pairwise([(-1, 0), *kept]):
        if end - start == last - first:
            between = (at for at in range(start + 1, end) if strips[at].heading.is_faint)
            counted |= {at: first + at - start for at in between}
    return [counted.get(at) for at in range(len(numbers))]
