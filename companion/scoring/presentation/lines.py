"""The lines of a card, as the screen, the terminal and the exports all show them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from companion.golf.setup import BACK_NINE, FRONT_NINE
from companion.scoring.card import Card, Finish, spell_to_par, sum_if_known

Figure = int | str
Holes = Sequence[int]

UNKNOWN, NO_RETURN = "?", "NR"
OUT, IN, PLAY_OFF = "Out", "In", "Play-off"
_UNFINISHED = {Finish.PICKED_UP: "X", Finish.GIVEN: "–"}


@dataclass(frozen=True)
class CardLine:
    label: str
    cells: Mapping[int, Figure]
    """By hole. A hole that is left out is blank."""
    total: Callable[[Holes], Figure] = lambda holes: ""
    ball: int | None = None
    """Set on the line of a ball's strokes, which takes golf's marks."""
    allowance: int = 0
    """The handicap strokes to show as dots."""
    to_par: str = ""

    def over(self, holes: Holes) -> list[Figure]:
        return [self.cells.get(hole, "") for hole in holes]


def nines(card: Card) -> dict[str, tuple[int, ...]]:
    """The card's parts of up to nine holes, by the heading of their total."""
    parts = {
        OUT: tuple(hole for hole in FRONT_NINE if hole in card.setup.holes),
        IN: tuple(hole for hole in BACK_NINE if hole in card.setup.holes),
    }
    extra = card.extra_holes
    for number, start in enumerate(range(0, len(extra), 9), start=1):
        parts[f"{PLAY_OFF} {number}" if start else PLAY_OFF] = tuple(extra[start : start + 9])
    return {heading: holes for heading, holes in parts.items() if holes}


def summed(label: str, figures: Mapping[int, int | None]) -> CardLine:
    """A line that adds up. None is a figure that is not known."""

    def total(holes: Holes) -> Figure:
        present = [figures[hole] for hole in holes if hole in figures]
        return shown(sum_if_known(present)) if present else ""

    return CardLine(label, {hole: shown(figure) for hole, figure in figures.items()}, total)


def shown(figure: int | None) -> Figure:
    return UNKNOWN if figure is None else figure


def with_to_par(card: Card, line: CardLine) -> CardLine:
    total = line.total(card.setup.holes)
    scored = [hole for hole in card.setup.holes if line.cells.get(hole, "") != ""]
    par = sum_if_known(card.hole(hole).par for hole in scored)
    if par is None or not isinstance(total, int):
        return line
    return replace(line, to_par=spell_to_par(total - par))


def par_line(card: Card) -> CardLine:
    return summed("Par", {hole: card.hole(hole).par for hole in card.every_hole})


def index_line(card: Card, label: str = "Index") -> CardLine:
    missing = UNKNOWN if any(card.setup.allowances) else ""
    return CardLine(label, {hole: card.hole(hole).index or missing for hole in card.every_hole})


def length_line(card: Card, label: str = "Length") -> CardLine:
    lengths = {hole: card.hole(hole).length for hole in card.every_hole}
    known = {hole: length for hole, length in lengths.items() if length}
    return CardLine(label, known, lambda holes: sum_if_known(map(known.get, holes)) or "")


def score_line(card: Card, ball: int, holes: Holes, label: str, allowance: int) -> CardLine:
    scores = {hole: card.score(ball, hole) for hole in holes}
    cells: dict[int, Figure] = {
        hole: _UNFINISHED.get(score.finish, score.strokes)
        for hole, score in scores.items()
        if score.finish
    }

    def total(part: Holes) -> Figure:
        if any(isinstance(cells.get(hole), str) for hole in part):
            return NO_RETURN
        return card.total(ball, part) or ""

    return with_to_par(card, CardLine(label, cells, total, ball, allowance))


def net_line(card: Card, ball: int, holes: Holes, label: str, allowance: int) -> CardLine:
    holed = [hole for hole in holes if card.score(ball, hole).gross is not None]
    by_hole = summed(label, {hole: card.net(ball, hole, allowance) for hole in holed})

    def total(part: Holes) -> Figure:
        if any(card.score(ball, hole).finish and hole not in holed for hole in part):
            return NO_RETURN
        if tuple(part) == card.setup.holes and set(part) <= set(holed):
            return card.total(ball) - allowance  # which needs no index
        return by_hole.total(part)

    return with_to_par(card, CardLine(label, by_hole.cells, total))


def points_line(card: Card, ball: int, holes: Holes, label: str, allowance: int) -> CardLine:
    finished = [hole for hole in holes if card.score(ball, hole).finish]
    return summed(label, {hole: card.points(ball, hole, allowance) for hole in finished})


def received_line(card: Card, ball: int, label: str, allowance: int) -> CardLine:
    holes = card.every_hole
    return summed(label, {hole: card.strokes_received(ball, hole, allowance) for hole in holes})


def putts_line(card: Card, ball: int) -> CardLine:
    """Blank where the score was written down, and with no total unless every hole has putts."""
    scores = {hole: card.score(ball, hole) for hole in card.every_hole}
    putts = {hole: score.putts for hole, score in scores.items() if score.gross is not None}
    counted = {hole: count for hole, count in putts.items() if count is not None}

    def total(holes: Holes) -> Figure:
        return sum_if_known(putts[hole] for hole in holes if hole in putts) or ""

    return CardLine("Putts", counted, total)


def penalties_line(card: Card, ball: int) -> CardLine:
    penalties = {hole: card.score(ball, hole).penalties for hole in card.every_hole}
    return summed("Penalties", {hole: count for hole, count in penalties.items() if count})


def running(label: str, line: CardLine, holes: Holes) -> CardLine:
    """The sum so far after each hole, for as long as every hole has a number."""
    numbers = []
    for figure in line.over(holes):
        if not isinstance(figure, int):
            break
        numbers.append(figure)
    return CardLine(label, dict(zip(holes, accumulate(numbers), strict=False)))
