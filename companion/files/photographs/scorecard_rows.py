"""Which lines of a scorecard are pars, stroke indexes and lengths, by heading or by figures."""

import re
from dataclasses import dataclass
from statistics import median

from companion.charts.kinds import count
from companion.charts.tables import INDEX, LENGTH, PAR
from companion.charts.vocabulary import Heading, Vocabulary
from companion.files.heading_words import SPELLINGS
from companion.files.photographs.blocks import PrintedBlock, PrintedLine, text_of
from companion.files.photographs.values import held
from hardware.vision.print.page import LegalValue, PrintedText


def _any_word_for(*terms: str) -> str:
    return " ".join(f"{term} {SPELLINGS[term]}" for term in terms)


VOCABULARY = Vocabulary(
    **{term: SPELLINGS[term] for term in ("hole", "par", "ladies", "men", "yards", "metres")},
    index=_any_word_for("index", "handicap"),
    player=f"{_any_word_for('name', 'score')} marker putts partner time pace",
)
_FIGURE = count("a figure", 0, 9999)
_USUAL_PARS = range(3, 6)
_UNEVEN, _LARGER = 0.15, 1.25
_LENGTHS_OVERLAP = 1.1
"""How many times as long as one of a higher par a hole can be."""


@dataclass(frozen=True)
class CardLine:
    printed: PrintedLine
    heading: Heading
    figures: dict[str, LegalValue]

    @classmethod
    def of(cls, line: PrintedLine) -> "CardLine":
        text = text_of(line.heading)
        figures = {hole: figure_in(cell) for hole, cell in line.cells.items()}
        return cls(line, Heading(text, VOCABULARY.terms(text)), figures)

    @property
    def numbers(self) -> list[int]:
        return [int(figure.value) for figure in self.figures.values() if figure.value]

    @property
    def counts_up(self) -> bool:
        return self.numbers == sorted(self.numbers)

    @property
    def totals(self) -> dict[int, bool]:
        """The printed sums that follow its holes, and whether each was clearly read."""
        figures = map(figure_in, (*self.printed.totals, *self.printed.foot))
        return {int(figure.value): figure.sure for figure in figures if figure.value}

    @property
    def name(self) -> str:
        """The words of its heading, without a tee's rating and slope."""
        return " ".join(term for term in self.heading.terms if not term.isdecimal())

    def share(self, wanted: range) -> float:
        return sum(number in wanted for number in self.numbers) / len(self.figures)


def figure_in(cell: PrintedText) -> LegalValue:
    """A cell's number. If more follows, as a ladies' figure or a pen mark, the first is a guess."""

    def bare(text: str) -> str:
        return re.sub(r"(?<=[0-9]),(?=[0-9]{3})|(?<=[0-9]{3}) ?[A-HJ-NP-Rmy*]$", "", text)

    if first := re.fullmatch(r"([0-9]{1,2})(?:[ /]+\w|\.[A-Za-z]).*", cell.text):
        return LegalValue(str(int(first[1])), False)
    return held(cell, _FIGURE, bare)


def lines_by_row(block: PrintedBlock) -> dict[str, list[CardLine]]:
    """The lines that could be each row of a course, the likeliest first."""
    # The box for a player's name may stand over the lengths, which no score is like.
    lines = [
        line
        for line in map(CardLine.of, block.lines)
        if not line.heading.has("player")
        or (line.share(range(90, 700)) == 1 and not line.counts_up)
    ]
    pars = [line for line in lines if line.heading.has("par") and line.share(range(2, 8)) > 0.5]
    indexes = [
        line
        for line in lines
        if line.heading.has("index") and len(_indexes_in(line)) > len(line.figures) / 2
    ]
    others = [line for line in lines if line not in pars + indexes]
    typeset = [line for line in others if _is_typeset(line, block)]
    found = {
        PAR: pars or [line for line in typeset if _looks_like_pars(line, lines)],
        INDEX: indexes or [line for line in typeset if _looks_like_indexes(line)],
        LENGTH: [line for line in others if line.share(range(40, 800)) > 0.6],
    }
    return {
        row: sorted(lines, key=lambda line: line.heading.has("ladies"))
        for row, lines in found.items()
    }


def _is_typeset(line: CardLine, block: PrintedBlock) -> bool:
    """Print is of one height, and no larger than the hole numbers. A player's writing is not."""
    sizes = [cell.size for cell in line.printed.cells.values() if cell.size]
    holes = [cell.size for cell in block.printed_rolls if cell.size]
    if not sizes:
        return True
    usual = median(sizes)
    even = sum(abs(size / usual - 1) < _UNEVEN for size in sizes) > 0.6 * len(sizes)
    return even and usual < _LARGER * median(holes or [1])


def _indexes_in(line: CardLine) -> set[int]:
    return {number for number in line.numbers if 1 <= number <= 18}


def _looks_like_indexes(line: CardLine) -> bool:
    distinct = _indexes_in(line)
    return len(distinct) >= 0.75 * len(line.figures) and max(distinct) > 8 and not line.counts_up


def _looks_like_pars(line: CardLine, lines: list[CardLine]) -> bool:
    """A pencilled score can look like pars too, so they must suit the holes' lengths."""
    if line.share(_USUAL_PARS) < 0.75 or any(
        figure.sure and figure.value and int(figure.value) not in _USUAL_PARS
        for figure in line.figures.values()
    ):
        return False
    lengths = next((each for each in lines if each.share(range(40, 800)) > 0.6), None)
    if lengths is None:
        return False
    holes = [
        (int(par.value), int(length.value))
        for hole, par in line.figures.items()
        if par.value and (length := lengths.figures[hole]).value
    ]
    return (
        all(
            length < longer_length * _LENGTHS_OVERLAP
            for par, length in holes
            for longer_par, longer_length in holes
            if par < longer_par
        )
        and len({par for par, _ in holes}) > 1
    )
