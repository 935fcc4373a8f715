"""A card as the phone draws it: a table for each nine, and one of totals."""

from dataclasses import dataclass

from companion.scoring.card import Card
from companion.scoring.presentation.lines import IN, OUT, CardLine, nines
from companion.scoring.presentation.printout import course_lines, player_lines

_MARKS = {-2: "eagle", -1: "birdie", 1: "bogey", 2: "worse"}


@dataclass(frozen=True)
class CardGrid:
    card: Card

    @property
    def nines(self) -> dict[str, tuple[int, ...]]:
        return nines(self.card)

    @property
    def lines(self) -> list[CardLine]:
        return course_lines(self.card) + player_lines(self.card)

    @property
    def totals(self) -> dict[str, tuple[int, ...]]:
        """The holes under each heading. Play-off holes are in none."""
        halves = {half: holes for half, holes in self.nines.items() if half in (OUT, IN)}
        return (halves if len(halves) > 1 else {}) | {"Total": self.card.setup.holes}

    def mark(self, line: CardLine, hole: int) -> str:
        strokes, par = line.cells.get(hole), self.card.hole(hole).par
        if line.ball is None or par is None or not isinstance(strokes, int):
            return ""
        return _MARKS.get(max(-2, min(2, strokes - par)), "")

    def dots(self, line: CardLine, hole: int) -> str:
        if line.ball is None:
            return ""
        received = self.card.strokes_received(line.ball, hole, line.allowance) or 0
        return "•" * received + "+" * -received
