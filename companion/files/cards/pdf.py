"""A card to print: the round on one sheet, then any players' own cards two to a sheet."""

from collections.abc import Callable, Sequence
from operator import attrgetter, methodcaller
from typing import NamedTuple

from companion.files.cards import paper as ink
from companion.files.cards.paper import HEIGHT, INNER_WIDTH, MARGIN, Area, Paper
from companion.scoring.presentation.lines import IN, OUT, CardLine, Figure, nines
from companion.scoring.presentation.printout import Printout, course_lines, player_lines

_NAMES, _HOLE, _SUM = 46.0, 10.0, 11.75
_HEADING, _STROKES, _MINOR, _PROSE = 6.5, 9.5, 4.8, 5.0
_HALF = (INNER_WIDTH - 11) / 2
_RIGHT_HALF = MARGIN + INNER_WIDTH - _HALF
_KEY = (
    "Circle: under par.  Square: over par.  Dot: a handicap stroke, hollow if given back.  "
    "X: picked up.  –: hole given.  NR: no return."
)


class _Column(NamedTuple):
    heading: Figure
    figure: Callable[[CardLine], Figure]
    hole: int | None = None


def card_pdf(printout: Printout) -> bytes:
    return _Printer(printout).content()


def _sum_column(heading: str, holes: Sequence[int]) -> _Column:
    return _Column(heading, methodcaller("total", holes))


class _Printer:
    def __init__(self, printout: Printout) -> None:
        self._printout, self._card = printout, printout.card
        self._paper = Paper(f"{printout.game}, {printout.card.setup.course}, {printout.day}")

    def content(self) -> bytes:
        card, parts = self._card, nines(self._card)
        self._new_page()
        totals = [_sum_column("Total", card.setup.holes), _Column("+/−", attrgetter("to_par"))]
        self._table("Hole", [*self._round_columns(), *totals], INNER_WIDTH)
        self._result()
        for heading, holes in parts.items():
            if heading not in (OUT, IN):
                self._table(heading, self._hole_columns(holes), _NAMES + _HOLE * len(holes))
        for number, ball in enumerate(self._printout.own_cards):
            if number % 2 == 0:
                self._new_page()
            self._own_card(ball, _RIGHT_HALF if number % 2 else MARGIN)
        return self._paper.content()

    def _hole_columns(self, holes: Sequence[int]) -> list[_Column]:
        def column(hole: int) -> _Column:
            number = self._card.setup.course_hole(hole)
            return _Column(number, lambda line: line.cells.get(hole, ""), hole)

        return list(map(column, holes))

    def _round_columns(self) -> list[_Column]:
        columns = []
        for heading, holes in nines(self._card).items():
            if heading in (OUT, IN):
                columns += [*self._hole_columns(holes), _sum_column(heading, holes)]
        return columns

    def _new_page(self) -> None:
        paper, printout = self._paper, self._printout
        paper.new_page()
        paper.write(Area(MARGIN, 11, 170, 12), self._card.setup.course, 27, "bold", ink.GREEN, "L")
        right = Area(MARGIN + 175, 11, INNER_WIDTH - 175, 6)
        paper.write(right, f"{printout.game}  ·  {printout.day}", 13, "bold", ink.GREEN, "R")
        paper.write(right._replace(y=17), printout.competition, 11, "plain", ink.PENCIL, "R")
        paper.rule(MARGIN, 25.5, INNER_WIDTH, ink.GOLD, 0.8)
        paper.write(Area(MARGIN, HEIGHT - 14, 170, 5), _KEY, 8, colour=ink.PENCIL, align="L")
        for x, signer in ((MARGIN + 175, "Marker"), (MARGIN + 227, "Player")):
            paper.write(Area(x, HEIGHT - 14, 10, 5), signer, 8, colour=ink.PENCIL, align="L")
            paper.rule(x + 10, HEIGHT - 10.5, 36, ink.PENCIL, 0.15)
        paper.y = 30

    def _make_room(self, height: float) -> None:
        if not self._paper.has_room(height):
            self._new_page()

    def _table(self, heading: str, columns: Sequence[_Column], width: float) -> None:
        paper, listed = self._paper, [*course_lines(self._card), *player_lines(self._card)]
        listed = [line for line in listed if line.ball is not None or _shows(line, columns)]
        heights = [_MINOR if line.ball is None else _STROKES for line in listed]
        self._make_room(_HEADING + sum(heights))
        spans = [_SUM if column.hole is None else _HOLE for column in columns]
        spans = [span * (width - _NAMES) / sum(spans) for span in spans]
        lefts = [MARGIN + _NAMES + sum(spans[:number]) for number in range(len(spans))]
        top = paper.y
        paper.fill(Area(MARGIN, top, width, _HEADING), ink.GREEN)
        paper.write(Area(MARGIN + 2, top, _NAMES, _HEADING), heading, 11, "bold", ink.WHITE, "L")
        for column, x, span in zip(columns, lefts, spans, strict=True):
            paper.write(Area(x, top, span, _HEADING), column.heading, 11, "bold", ink.WHITE)
        paper.y += _HEADING
        for line, height in zip(listed, heights, strict=True):
            self._label(line, Area(MARGIN, paper.y, _NAMES, height))
            for column, x, span in zip(columns, lefts, spans, strict=True):
                self._cell(line, column, Area(x, paper.y, span, height))
            if line.ball is not None:
                paper.rule(MARGIN, paper.y, width, ink.GREEN, 0.35)
            paper.y += height
        paper.frame(Area(MARGIN, top, width, paper.y - top), ink.GREEN, 0.45)
        paper.y += 4

    def _label(self, line: CardLine, area: Area) -> None:
        paper, text = self._paper, area._replace(x=area.x + 2, width=area.width - 4)
        paper.frame(area)
        if line.ball is None:
            paper.write(text, line.label, 9, colour=ink.PENCIL, align="L")
        elif handicap := self._printout.handicap(line.ball):
            paper.write(text._replace(y=area.y + 0.6, height=5), line.label, 12, "bold", align="L")
            under = text._replace(y=area.y + 5.4, height=3.6)
            paper.write(under, handicap, 7.5, colour=ink.PENCIL, align="L")
        else:
            paper.write(text, line.label, 12, "bold", align="L")

    def _cell(self, line: CardLine, column: _Column, area: Area) -> None:
        paper, figure = self._paper, column.figure(line)
        if column.hole is None:
            paper.fill(area, ink.CREAM)
        paper.frame(area)
        if line.ball is None:
            paper.write(area, figure, 9, "bold" if column.hole is None else "plain", ink.PENCIL)
            return
        paper.write(area, figure, min(12, area.height * 1.55), "bold")
        if column.hole is not None:
            self._marks(line, line.ball, column.hole, area)

    def _marks(self, line: CardLine, ball: int, hole: int, area: Area) -> None:
        paper, par, strokes = self._paper, self._card.hole(hole).par, line.cells.get(hole)
        x, y = area.x + area.width / 2, area.y + area.height / 2
        over = strokes - par if par and isinstance(strokes, int) else 0
        inner = min(5.6, area.height - 1.7)
        for side in (inner, inner + 1.1)[: abs(over)]:
            if over < 0:
                paper.circle(x, y, side)
            else:
                paper.frame(Area(x - side / 2, y - side / 2, side, side), ink.INK, 0.2)
        received = self._card.strokes_received(ball, hole, line.allowance) or 0
        for dot in range(min(abs(received), 5)):
            paper.circle(area.x + area.width - 0.85, area.y + 1 + 1.1 * dot, 0.8, received > 0)

    def _result(self) -> None:
        paper, outcome = self._paper, self._printout.outcome
        self._make_room(10 + 6 * len(outcome.standings))
        top = paper.y
        paper.write(Area(MARGIN, top, _HALF, 9), outcome.headline, 19, "bold", ink.GREEN, "L")
        for number, standing in enumerate(outcome.standings):
            row = Area(MARGIN, top + 10 + 6 * number, 6, 6)
            paper.write(row, standing.place if outcome.known else "", 11, "bold", ink.PENCIL, "L")
            name = row._replace(x=MARGIN + 6, width=66)
            paper.write(name, standing.name, 12, "bold", align="L")
            detail = row._replace(x=MARGIN + 74, width=34)
            paper.write(detail, standing.detail, 10, colour=ink.PENCIL, align="R")
            figure = row._replace(x=MARGIN + 110, width=_HALF - 110)
            paper.write(figure, standing.figure, 12, "bold", align="R")
            paper.rule(MARGIN, row.y + 6, _HALF, ink.RULE, 0.15)
        below_standings = top + 10 + 6 * len(outcome.standings)
        paper.y += 2
        for sentence in (*outcome.working.splitlines(), *self._printout.book_notes):
            for words in paper.wrap(sentence, 10, _HALF):
                if not paper.has_room(_PROSE):
                    self._new_page()
                    below_standings = 0
                paper.write(Area(_RIGHT_HALF, paper.y, _HALF, _PROSE), words, 10, align="L")
                paper.y += _PROSE
        paper.y = max(paper.y, below_standings) + 5

    def _own_card(self, ball: int, left: float) -> None:
        """As in the box: a row for each tee, and a column for each of the card's lines."""
        paper, printout = self._paper, self._printout
        listed = [*printout.own_course_columns, *printout.own_columns(ball)]
        rows = [*self._round_columns(), _sum_column("Sum", self._card.setup.holes)]
        span, height, top = _HALF / (len(listed) + 1), 6.1, paper.y + 8
        about = [printout.handicap(ball).split(",")[0]]
        if ball in printout.tournaments:
            about.append(f"Tournaments played: {printout.tournaments[ball]}")
        name = Area(left, paper.y - 1, _HALF / 2, 8)
        paper.write(name, self._card.setup.ball_name(ball), 15, "bold", ink.GREEN, "L")
        beside = name._replace(x=left + _HALF / 2)
        paper.write(beside, "  ·  ".join(about), 10, colour=ink.PENCIL, align="R")
        paper.fill(Area(left, top, _HALF, 9), ink.GREEN)
        for number, label in enumerate(["Tee No.", *(line.label for line in listed)]):
            words = label.split(" ", 1)
            for at, word in enumerate(words):
                area = Area(
                    left + span * number, top + 4.5 + 3.4 * (at - len(words) / 2), span, 3.4
                )
                paper.write(area, word, 8, "bold", ink.WHITE)
        y = top + 9
        for row in rows:
            tee = Area(left, y, span, height)
            paper.fill(tee, ink.CREAM)
            paper.frame(tee)
            paper.write(tee, row.heading, 9, "bold")
            for number, line in enumerate(listed, start=1):
                self._cell(line, row, tee._replace(x=left + span * number))
            y += height
        paper.frame(Area(left, top, _HALF, y - top), ink.GREEN, 0.45)
        self._own_sums(ball, Area(left, y + 2.5, _HALF, 13))

    def _own_sums(self, ball: int, area: Area) -> None:
        paper, sums = self._paper, self._printout.own_sums(ball)
        span = area.width / len(sums)
        for number, (label, figure) in enumerate(sums.items()):
            box = area._replace(x=area.x + span * number, width=span)
            paper.fill(box, ink.CREAM)
            paper.frame(box)
            paper.write(box._replace(height=5.5), label, 8, colour=ink.PENCIL)
            paper.write(box._replace(y=box.y + 5, height=7.5), figure, 13, "bold")
        paper.frame(area._replace(x=area.x + area.width - span, width=span), ink.GOLD, 0.7)


def _shows(line: CardLine, columns: Sequence[_Column]) -> bool:
    return any(column.figure(line) != "" for column in columns)
