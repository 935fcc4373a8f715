"""A run of printed rolls with the headed lines of cells along it, and how two are joined."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from companion.charts.vocabulary import folded
from companion.files.photographs.titles import TextLine
from hardware.vision.print.page import PrintedText

Axis = tuple[str, ...]
Grid = Sequence[Sequence[PrintedText]]


@dataclass(frozen=True)
class PrintedLine:
    heading: TextLine
    cells: Mapping[str, PrintedText]
    """By roll."""
    foot: TextLine = ()
    over: TextLine = ()
    totals: TextLine = ()
    """The cells that stand between rolls."""
    offset: int = 0
    """How many lines it is from the rolls."""

    @property
    def is_empty(self) -> bool:
        return not any(cell.text for cell in self.cells.values())


@dataclass(frozen=True)
class PrintedBlock:
    columns: Axis
    lines: tuple[PrintedLine, ...]
    titles: tuple[TextLine, ...] = ()
    corner: TextLine = ()
    """The heading of the rolls."""
    doubted: frozenset[str] = frozenset()
    unnumbered: bool = False
    """Whether it is nine holes that may be either nine."""
    printed_rolls: TextLine = ()

    @property
    def rolls(self) -> list[str]:
        return list(self.lines[0].cells)


def text_of(words: TextLine) -> str:
    return " ".join(word.text for word in words if word.text)


def joined_up(blocks: Sequence[PrintedBlock]) -> list[PrintedBlock]:
    """Make one block of a table that is printed in two or more."""
    whole: list[PrintedBlock] = []
    for block in blocks:
        at = next((at for at in range(len(whole))[::-1] if _continues(whole[at], block)), None)
        if at is None:
            whole.append(block)
            continue
        lines = tuple(
            replace(
                first,
                heading=max(first.heading, second.heading, key=_legibility),
                cells={**first.cells, **second.cells},
                foot=second.foot,
            )
            for first, second in zip(whole[at].lines, block.lines, strict=True)
        )
        titles, doubted = whole[at].titles or block.titles, whole[at].doubted | block.doubted
        rolls = whole[at].printed_rolls + block.printed_rolls
        whole[at] = replace(
            whole[at], lines=lines, titles=titles, doubted=doubted, printed_rolls=rolls
        )
    return whole


def _legibility(heading: TextLine) -> tuple[bool, bool]:
    return bool(text_of(heading)), all(word.sure for word in heading)


def _continues(first: PrintedBlock, second: PrintedBlock) -> bool:
    if first.columns != second.columns or len(first.lines) != len(second.lines):
        return False
    differing = sum(
        all((*_legibility(one.heading), *_legibility(other.heading)))
        and folded(text_of(one.heading)) != folded(text_of(other.heading))
        for one, other in zip(first.lines, second.lines, strict=True)
    )
    headings = [[folded(text_of(line.heading)) for line in each.lines] for each in (first, second)]
    reordered = headings[0] != headings[1] and sorted(headings[0]) == sorted(headings[1])
    alike = 2 * differing < len(first.lines) and not reordered
    return alike and not set(first.rolls) & set(second.rolls)
