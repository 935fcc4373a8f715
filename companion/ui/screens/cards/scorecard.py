"""The card, nine holes at a time: everyone's, or one player's in full. A touch corrects a cell."""

from __future__ import annotations

from functools import partial

from companion.clubhouse.printing import printout_of
from companion.files.cards.export import KINDS, exported
from companion.scoring.formats import format_of
from companion.scoring.presentation import lines
from companion.scoring.presentation.lines import IN, OUT, CardLine, nines
from companion.scoring.presentation.printout import Printout, course_lines, strokes_line
from companion.table.table import Table
from companion.ui.context import Context
from companion.ui.kit import (
    Button,
    Column,
    Element,
    Item,
    Menu,
    Panel,
    Row,
    Screen,
    Text,
    segmented,
    theme,
)
from companion.ui.parts.card_grid import CardGrid, LineGroup
from companion.ui.parts.gross_or_net import scores_button
from companion.ui.parts.stick import save_file
from companion.ui.screens.cards.correcting import Correcting

_TABS = {OUT: "Front nine", IN: "Back nine"}
_MOST_TABS = 3


class RoundScreen(Screen):
    """Shows a round with its entries in the book, and can export it."""

    def __init__(self, context: Context, table: Table) -> None:
        self._context = context
        self._table = table
        self._gathered: tuple[int, Printout] | None = None

    @property
    def _printout(self) -> Printout:
        """Folding the books takes a moment, so it is done once for each change to the round."""
        if self._gathered is None or self._gathered[0] != self._table.token:
            self._gathered = self._table.token, printout_of(self._context.club, self._table.id)
        return self._gathered[1]

    def _offer_exports(self) -> None:
        def save(name: str) -> None:
            save_file(self.stage, self._context, name, partial(exported, self._printout, name))

        names = {kind: self._printout.file_name(suffix) for suffix, kind in KINDS.items()}
        items = [Item(kind, partial(save, name)) for kind, name in names.items()]
        self.stage.open(Menu("Export the card", items))


class _Nines(RoundScreen):
    def __init__(self, context: Context, table: Table, nine: str | None = None) -> None:
        super().__init__(context, table)
        hole = table.card.holes_begun[-1]
        self._nine = nine or next(
            part for part, holes in nines(table.card).items() if hole in holes
        )

    def _page(
        self, title: str, course: list[CardLine], bands: list[LineGroup], foot: Element
    ) -> Element:
        card, correcting = self._table.card, Correcting(self.stage, self._table)
        parts = list(nines(card))
        if self._nine not in parts:
            self._nine = parts[-1]
        current = None if self._table.view.finished else card.holes_begun[-1]
        top = LineGroup(course, "Par and index", correcting.par_and_index)
        grid = CardGrid(card, self._nine, top, bands, current)
        return self.page(title, Column([grid, foot]), [self._tabs(parts)], card.setup.practice)

    def _tabs(self, parts: list[str]) -> Element | None:
        if len(parts) > _MOST_TABS:
            following = parts[(parts.index(self._nine) + 1) % len(parts)]
            return Button("Next nine", partial(self._show, following), span=130)
        tabs = {part: _TABS.get(part, part) for part in parts}
        return segmented(tabs, self._nine, self._show, 112 * len(tabs)) if len(tabs) > 1 else None

    def _show(self, nine: str) -> None:
        self._nine = nine


class Scorecard(_Nines):
    def build(self) -> Element:
        card, correcting = self._table.card, Correcting(self.stage, self._table)
        bands = []
        for side in card.sides:
            for ball in card.setup.balls_of(side):
                line = strokes_line(card, ball)
                score, in_full = partial(correcting.score, ball), partial(self._open, ball)
                bands.append(LineGroup([line], line.label, score, in_full))
            bands.append(LineGroup(format_of(card.setup).lines(card, side)))
        headline = self._table.outcome.headline if card.completed else ""
        hint = "Touch a cell to correct it,\nor a name for its putts"
        foot = [
            Text(headline, 24, theme.GOLD, may_cut=True),
            Text(hint, theme.SMALL, theme.MUTED, align="right", span=200),
            scores_button(self.stage, self._context.club, self._table, span=76),
            Button("Export", self._offer_exports, theme.QUIET, span=90),
        ]
        course = [line for line in course_lines(card) if line.label != "Length"]
        return self._page(card.setup.course, course, bands, Row(foot, gap=12, span=theme.TOUCH))

    def _open(self, ball: int) -> None:
        self.stage.open(PlayerCard(self._context, self._table, ball, self._nine))


class PlayerCard(_Nines):
    """One ball with its putts and penalties, and any columns of its handicap system's own card."""

    def __init__(self, context: Context, table: Table, ball: int, nine: str | None = None) -> None:
        super().__init__(context, table, nine)
        self._ball = ball

    def build(self) -> Element:
        card, ball, printout = self._table.card, self._ball, self._printout
        correcting, name = Correcting(self.stage, self._table), card.setup.ball_name(ball)
        if ball in printout.own_cards:
            course, listed = printout.own_course_columns, printout.own_columns(ball)
            foot = _own_sums(printout.own_sums(ball))
        else:
            course, listed, foot = course_lines(card), self._usual_lines(), self._usual_foot()
        score = partial(correcting.score, ball)
        bands = [
            LineGroup([line]) if line.ball is None else LineGroup([line], name, score)
            for line in listed
        ]
        counts = [lines.putts_line(card, ball), lines.penalties_line(card, ball)]
        correct = partial(correcting.putts_and_penalties, ball)
        bands.append(
            LineGroup(counts, "Putts and penalties", correct, least_height=theme.TOUCH / 2)
        )
        return self._page(name, course, bands, foot)

    def _usual_lines(self) -> list[CardLine]:
        card, ball = self._table.card, self._ball
        holes = format_of(card.setup).holes_of(card, card.setup.side_of(ball))
        allowance = card.allowance(ball) if card.setup.net else 0
        listed = [lines.score_line(card, ball, holes, "Strokes", allowance)]
        if card.setup.net:
            listed.insert(0, lines.received_line(card, ball, "Received", allowance))
            listed.append(lines.net_line(card, ball, holes, "Net", allowance))
        return [*listed, lines.points_line(card, ball, holes, "Points", allowance)]

    def _usual_foot(self) -> Element:
        entry = self._printout.entries.get(self._ball)
        words = (self._printout.handicap(self._ball), entry.explanation if entry else "")
        return Text("\n".join(filter(None, words)), 20, theme.MUTED, may_cut=True, span=70)


def _own_sums(sums: dict[str, str]) -> Element:
    def box(label: str, figure: str, look: theme.Look) -> Element:
        words = [
            Text(label, theme.SMALL, look.note, align="centre", span=24),
            Text(figure or "–", theme.LARGE, look.ink, font=theme.BOLD, align="centre"),
        ]
        return Panel(Column(words, gap=0), fill=look.fill, pad=(2, 3))

    *others, last = sums.items()
    return Row([*(box(*one, theme.QUIET) for one in others), box(*last, theme.PRIMARY)], span=64)
