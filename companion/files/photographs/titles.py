"""What stands where on a page: words over tables and columns, and tables beside each other."""

from collections.abc import Sequence
from dataclasses import dataclass

from hardware.vision.print.page import PrintedPage, PrintedTable, PrintedText, Quad

TextLine = tuple[PrintedText, ...]


@dataclass(frozen=True)
class _TopEdge:
    """Measures a picture along and down from a table's top, however the sheet was turned."""

    start: complex
    end: complex

    @classmethod
    def of(cls, table: PrintedTable) -> "_TopEdge":
        return cls(complex(*table.cells[0][0].quad[0]), complex(*table.cells[0][-1].quad[1]))

    def measure(self, quad: Quad) -> list[complex]:
        """In widths of the table: the real part runs along it, and the imaginary part down."""
        return [(complex(*point) - self.start) / ((self.end - self.start) or 1) for point in quad]

    def span(self, quad: Quad) -> tuple[float, float]:
        along = [point.real for point in self.measure(quad)]
        return min(along), max(along)

    def rise(self, quad: Quad) -> float:
        """The pixels from the edge up to the middle of a quad."""
        return -sum(point.imag for point in self.measure(quad)) / 4 * abs(self.end - self.start)


def titles_of(page: PrintedPage) -> list[list[TextLine]]:
    """For each table, the lines of words between it and whatever is above, the nearest first."""
    edges = [_TopEdge.of(table) for table in page.tables]
    above: list[list[PrintedText]] = [[] for _ in edges]
    for word in filter(lambda word: word.text, page.words):
        rises = {at: rise for at, edge in enumerate(edges) if (rise := edge.rise(word.quad)) > 0}
        under = {at: rise for at, rise in rises.items() if _overlap(edges[at].span(word.quad))}
        under = under or rises
        for at, rise in under.items():
            if rise <= min(under.values()) + 2 * _height(word):
                above[at].append(word)
    return [_in_lines(words, edge) for words, edge in zip(above, edges, strict=True)]


def words_over(table: PrintedTable, titles: Sequence[TextLine], cell: PrintedText) -> TextLine:
    """Those in the nearest line of titles that stand over this cell's column."""
    edge = _TopEdge.of(table)
    column = edge.span(cell.quad)
    nearest = titles[0] if titles else ()
    return tuple(word for word in nearest if _overlap(edge.span(word.quad), column))


def titles_over(
    table: PrintedTable, titles: Sequence[TextLine], part: Sequence[PrintedText]
) -> tuple[TextLine, ...]:
    """Of each line of titles, the words over this part of a table; or all, if none is."""
    edge = _TopEdge.of(table)
    ends = [end for cell in part for end in edge.span(cell.quad)]
    span = min(ends), max(ends)
    return tuple(
        tuple(word for word in line if _overlap(edge.span(word.quad), span)) or line
        for line in titles
    )


def lines_up(last: Sequence[PrintedText], first: Sequence[PrintedText]) -> bool:
    """Whether one table's first line lies next to another's last, box for box."""
    if len(last) != len(first):
        return False
    ours, theirs = (
        [sum(complex(*xy) for xy in cell.quad) / 4 for cell in each] for each in (last, first)
    )
    step = (ours[-1] - ours[0]) / (len(ours) - 1) or 1
    gaps = [(other - one) / step for one, other in zip(ours, theirs, strict=True)]
    return all(abs(gap.real) < 0.3 and abs(gap.imag) < len(ours) / 3 for gap in gaps)


def _overlap(one: tuple[float, float], other: tuple[float, float] = (0, 1)) -> bool:
    narrower = min(one[1] - one[0], other[1] - other[0])
    return min(one[1], other[1]) - max(one[0], other[0]) > narrower / 5


def _height(word: PrintedText) -> float:
    return abs(complex(*word.quad[3]) - complex(*word.quad[0]))


def _in_lines(words: Sequence[PrintedText], edge: _TopEdge) -> list[TextLine]:
    lines: list[list[PrintedText]] = []
    for word in sorted(words, key=lambda word: edge.rise(word.quad)):
        if lines and edge.rise(word.quad) - edge.rise(lines[-1][0].quad) < _height(word) / 2:
            lines[-1].append(word)
        else:
            lines.append([word])
    return [tuple(sorted(line, key=lambda word: edge.span(word.quad))) for line in lines]
