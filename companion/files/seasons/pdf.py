"""A report to print. Narrow tables run down the left half of each sheet, and then the right."""

from companion.files.cards import paper as ink
from companion.files.cards.paper import HEIGHT, INNER_WIDTH, MARGIN, Area, Paper
from companion.files.seasons.report import Report, Section

TOP = 36.0
_GUTTER, _ROW, _TITLE, _PROSE, _PADDING = 9.0, 5.4, 8.0, 4.8, 1.5
_HALF = (INNER_WIDTH - _GUTTER) / 2
_LETTER = 1.75
"""The usual width of a letter in a table."""


def report_pdf(report: Report) -> bytes:
    sheets = Sheets(report)
    sheets.new_page()
    for section in report.sections:
        if section.rows:
            sheets.table(section)
    sheets.notes()
    return sheets.paper.content()


def _natural_widths(section: Section) -> list[float]:
    columns = zip(section.headings, *section.rows, strict=True)
    return [_LETTER * max(map(len, column)) + 2 * _PADDING + 1 for column in columns]


class Sheets:
    def __init__(self, report: Report) -> None:
        self.paper = Paper(report.title)
        self._report = report
        widest = max((sum(_natural_widths(one)) for one in report.sections), default=0)
        # Words are made smaller to fit, and a fifth smaller is still easy to read.
        self._width = _HALF if 0.8 * widest <= _HALF else INNER_WIDTH
        self._left, self._page = MARGIN, 0

    def new_page(self) -> None:
        paper, report = self.paper, self._report
        paper.new_page()
        self._left, self._page = MARGIN, self._page + 1
        paper.write(Area(MARGIN, 11, 160, 12), report.title, 27, "bold", ink.GREEN, "L")
        about = Area(MARGIN + 165, 16, INNER_WIDTH - 165, 6)
        paper.write(about, report.about, 11, colour=ink.PENCIL, align="R")
        paper.rule(MARGIN, 24.5, INNER_WIDTH, ink.GOLD, 0.8)
        paper.write(Area(MARGIN, 26, INNER_WIDTH, 8), report.headline, 15, "bold", ink.GREEN, "L")
        foot = Area(MARGIN, HEIGHT - 14, INNER_WIDTH, 5)
        paper.write(foot, f"Page {self._page}", 8, colour=ink.PENCIL, align="R")
        paper.y = TOP

    def table(self, section: Section) -> None:
        paper, natural = self.paper, _natural_widths(section)
        widths = [width * self._width / sum(natural) for width in natural]
        self._make_room(_TITLE + 3 * _ROW)
        if section.title:
            area = Area(self._left, paper.y, self._width, _TITLE)
            paper.write(area, section.title, 13, "bold", ink.GREEN, "L")
            paper.y += _TITLE
        for number, row in enumerate(section.rows):
            words = section.breaks.get(number)
            if self._make_room(_ROW * (2 if words else 1)) or number == 0:
                paper.fill(self._strip(), ink.GREEN)
                self._row(section.headings, widths, section.words, "bold", ink.WHITE)
            if words:
                paper.fill(self._strip(), ink.GOLD)
                paper.write(self._strip(), words, 10, "bold")
                paper.y += _ROW
            if number % 2:
                paper.fill(self._strip(), ink.CREAM)
            self._row(row, widths, section.words, "plain", ink.INK)
        paper.rule(self._left, paper.y, self._width, ink.GREEN, 0.35)
        paper.y += 4

    def notes(self) -> None:
        paper = self.paper
        for note in self._report.notes:
            for words in paper.wrap(note, 9, self._width):
                self._make_room(_PROSE)
                area = Area(self._left, paper.y, self._width, _PROSE)
                paper.write(area, words, 9, colour=ink.PENCIL, align="L")
                paper.y += _PROSE

    def _strip(self) -> Area:
        return Area(self._left, self.paper.y, self._width, _ROW)

    def _row(
        self,
        cells: tuple[str, ...],
        widths: list[float],
        words: int,
        face: ink.Face,
        colour: ink.Colour,
    ) -> None:
        x = self._left
        for column, (cell, width) in enumerate(zip(cells, widths, strict=True)):
            area = Area(x + _PADDING, self.paper.y, width - 2 * _PADDING, _ROW)
            self.paper.write(area, cell, 10, face, colour, "L" if column < words else "R")
            x += width
        self.paper.y += _ROW

    def _make_room(self, height: float) -> bool:
        """Whether it had to move to another column."""
        if self.paper.has_room(height):
            return False
        if self._width == _HALF and self._left == MARGIN:
            self._left, self.paper.y = MARGIN + _HALF + _GUTTER, TOP
        else:
            self.new_page()
        return True
