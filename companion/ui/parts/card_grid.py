"""Up to nine holes of a card, with golf's marks: circles, squares and a dot a handicap stroke."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from companion.golf.setup import BACK_NINE, FRONT_NINE, HOLES
from companion.scoring.card import Card, Finish, spell_to_par
from companion.scoring.formats import format_of, side_score
from companion.ui.kit import (
    Box,
    Column,
    Drawing,
    Element,
    Painter,
    Panel,
    Row,
    Space,
    Text,
    Touchable,
    theme,
)

NAME_WIDTH, SUM_WIDTH = 124, 58
_UNFINISHED = {Finish.PICKED_UP: "X", Finish.GIVEN: "–"}


def nines(card: Card) -> dict[str, tuple[int, ...]]:
    """The card's pages, by the heading of their total."""
    pages = {
        "Out": tuple(hole for hole in FRONT_NINE if hole in card.setup.holes),
        "In": tuple(hole for hole in BACK_NINE if hole in card.setup.holes),
        "Extra": tuple(card.extra_holes[-9:]),
    }
    return {heading: holes for heading, holes in pages.items() if holes}


@dataclass
class CardGrid(Element):
    card: Card
    heading: str
    """Which of `nines` to show."""
    correct: Callable[[int, int], object]
    """Called with the ball and the hole of a touched score."""
    current_hole: int | None = None

    def paint(self, painter: Painter, box: Box) -> None:
        card, holes = self.card, nines(self.card)[self.heading]
        pars = [card.hole(hole).par for hole in holes]
        whole = [card.hole(hole).par for hole in card.setup.holes]
        indexes = [card.hole(hole).index for hole in holes]
        lines = [
            self._header(holes),
            _figures("Par", pars, [_sum(pars), _sum(whole)]),
            _figures("Index", indexes) if any(indexes) else None,
            *(self._ball(ball, holes) for ball in card.balls),
            self._holes_won(holes),
        ]
        height = sum(line.span or 0 for line in lines if line)
        paper = Panel(Column(lines, gap=0), fill=theme.CREAM, pad=(0, 0))
        paper.paint(painter, box._replace(height=height))

    def _header(self, holes: Sequence[int]) -> Element:
        numbers = [
            Panel(_figure(hole, theme.BODY, theme.INK), fill=theme.GOLD, pad=(0, 0))
            if hole == self.current_hole
            else _figure(hole, theme.BODY, theme.CREAM)
            for hole in holes
        ]
        sums = [_figure(word, 20, theme.CREAM) for word in (self.heading, "Total", "+/−")]
        line = _line(Text("Hole", 20, font=theme.BOLD), numbers, sums)
        return Panel(line, fill=theme.RAISED, pad=(0, 0), span=36, radius=0)

    def _ball(self, ball: int, holes: Sequence[int]) -> Element:
        card = self.card
        cells = [
            Touchable(
                Drawing(partial(self._paint_score, ball, hole)),
                f"{card.setup.ball_name(ball)}, hole {hole}",
                partial(self.correct, ball, hole) if self._reached(hole) else None,
            )
            for hole in holes
        ]
        total, to_par = card.total(ball), card.to_par(ball)
        against_par = spell_to_par(to_par) if total and to_par is not None else None
        figures = (card.total(ball, holes) or None, total or None, against_par)
        sums = [
            Panel(_figure(figure, 26, theme.INK), fill=theme.PARCHMENT, pad=(0, 0), radius=0)
            for figure in figures
        ]
        name = Text(card.setup.ball_name(ball), 22, theme.INK, font=theme.BOLD, may_cut=True)
        rule = Drawing(lambda painter, box: painter.fill(box, theme.MUTED, 0), span=1)
        return Column([rule, _line(name, cells, sums)], gap=0, span=58)

    def _reached(self, hole: int) -> bool:
        scored = any(self.card.score(ball, hole).finish for ball in self.card.balls)
        return scored or hole in self.card.holes_begun

    def _holes_won(self, holes: Sequence[int]) -> Element | None:
        """The "We / They" line of a match, from the first side's point of view."""
        card = self.card
        if not format_of(card.setup).by_holes or len(card.setup.sides) != 2:
            return None

        def mark(hole: int) -> str:
            ours, theirs = (side_score(card, side, hole) for side in (0, 1))
            return "+" if ours < theirs else "−" if ours > theirs else "0"

        marks = [mark(hole) if card.is_complete(hole) else None for hole in holes]
        return _figures(card.setup.side_name(0), marks)

    def _paint_score(self, ball: int, hole: int, painter: Painter, box: Box) -> None:
        score, par = self.card.score(ball, hole), self.card.hole(hole).par
        painter.fill(box._replace(width=1), theme.PARCHMENT, 0)
        received = 0 if hole > HOLES else self.card.strokes_received(ball, hole) or 0
        for dot in range(min(received, 6)):
            painter.disc(box.right - 6 - 7 * dot, box.y + 5, 2.5, theme.INK)
        if score.gross is None:
            unfinished = _UNFINISHED.get(score.finish) if score.finish else None
            so_far = f"({score.strokes})" if score.strokes else ""
            painter.text(box, unfinished or so_far, 20, theme.PENCIL)
            return
        painter.text(box.centred(32, 34), str(score.gross), 26, theme.INK, font=theme.BOLD)
        over = score.gross - par if par else 0
        for side in (35, 43)[: abs(over)]:
            radius = side / 2 if over < 0 else 2
            painter.outline(box.centred(side, side), theme.INK, 2, radius)


def _sum(pars: Sequence[int | None]) -> int | None:
    return None if None in pars else sum(filter(None, pars))


def _figure(figure: int | str | None, size: float, colour: theme.Colour) -> Element:
    return Text(str(figure or ""), size, colour, font=theme.BOLD, align="centre")


def _figures(
    name: str, figures: Sequence[int | str | None], sums: Sequence[int | None] = ()
) -> Element:
    line = _line(
        Text(name, theme.SMALL, theme.PENCIL, may_cut=True),
        [_figure(figure, 20, theme.PENCIL) for figure in figures],
        [_figure(figure, 20, theme.PENCIL) for figure in (*sums, None, None, None)[:3]],
    )
    return Panel(line, pad=(0, 0), span=28)


def _line(name: Element, cells: Sequence[Element], sums: Sequence[Element]) -> Element:
    padding = [Space()] * (9 - len(cells))
    totals = Row(sums, gap=0, span=3 * SUM_WIDTH)
    return Row([Panel(name, pad=(10, 0), span=NAME_WIDTH), *cells, *padding, totals], gap=0)
