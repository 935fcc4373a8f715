"""What a photograph does to the cells that a chart book already holds."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from companion.charts.book import ChartBook
from companion.charts.owner import Trust
from companion.charts.plan import Change
from companion.files.photographs.placing import ReadCell
from companion.games.common import plural
from companion.golf.prompts import Cell


@dataclass
class Keeping:
    filled: list[Cell] = field(default_factory=list)
    """Blank or unsure until now."""
    unsure: list[Cell] = field(default_factory=list)
    """Each is asked about when it is first rolled."""
    agreeing: list[Cell] = field(default_factory=list)
    differing: list[Change] = field(default_factory=list)
    """Printed or typed cells that the picture clearly contradicts. They stay as they are."""
    disputed: list[Change] = field(default_factory=list)
    """Those of the unsure that an earlier photograph clearly read otherwise."""
    replaced: list[Change] = field(default_factory=list)
    taken: list[tuple[ReadCell, Trust]] = field(default_factory=list, repr=False)
    """The cells that will be shown from this picture."""

    def summary(self) -> str:
        counts = (
            (self.unsure, "to settle in play"),
            (self.agreeing, "known already"),
            (self.replaced, "replaced"),
            (self.differing, "different but left alone"),
        )
        more = (f"{len(cells)} {words}" for cells, words in counts if cells)
        return ", ".join([f"{plural(len(self.filled), 'cell')} filled", *more])


def weigh(book: ChartBook, cells: Iterable[ReadCell], replace: Collection[Cell]) -> Keeping:
    keeping, to_replace = Keeping(), set(replace)
    for read in cells:
        trust = _weigh_one(keeping, book, read, read.cell in to_replace)
        if trust:
            keeping.taken.append((read, trust))
    return keeping


def _weigh_one(keeping: Keeping, book: ChartBook, read: ReadCell, replace: bool) -> Trust | None:
    """How far the cell is now trusted, or None if this picture has nothing to add to it."""
    cell, value, earlier = read.cell, book.get(read.cell), book.photographed(read.cell)
    if value is None:
        disputed = earlier is not None and earlier.trust is Trust.DISPUTED and not replace
        if read.sure and not disputed:
            keeping.filled.append(cell)
            return Trust.READ
        keeping.unsure.append(cell)
        if earlier and earlier.guess and not (read.sure if disputed else read.value):
            return None
        return Trust.DISPUTED if disputed else Trust.UNSURE
    unchecked = earlier is not None and earlier.trust is Trust.READ
    change = Change(cell, value, read.value)
    if read.value == value.text:
        keeping.agreeing.append(cell)
        if earlier and not read.sure:
            return None
        return Trust.READ if unchecked else Trust.SETTLED
    if replace and read.value:
        keeping.replaced.append(change)
        return Trust.SETTLED
    if read.sure and unchecked:
        keeping.unsure.append(cell)
        keeping.disputed.append(change)
        return Trust.DISPUTED
    if read.sure:
        keeping.differing.append(change)
    return None
