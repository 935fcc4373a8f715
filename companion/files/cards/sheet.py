"""A card as a spreadsheet: a row for each of its lines, and a column for each hole."""

from collections.abc import Sequence

from companion.files.sheets.spreadsheet import Page, to_bytes
from companion.scoring.card import Card
from companion.scoring.formats import format_of
from companion.scoring.presentation.lines import IN, OUT, CardLine, Figure, nines
from companion.scoring.presentation.printout import (
    Printout,
    ball_lines,
    course_lines,
    with_strokes_received,
)

# A lone sign would start a formula, and these can be summed.
_AS_CELLS: dict[Figure, Figure] = {"+": 1, "−": -1, "0": 0, "–": "given", "E": 0, "AS": 0}


def spreadsheet(printout: Printout, suffix: str = ".csv") -> bytes:
    card = printout.card
    rows = [_headings(card), *(_row(card, "", line.label, line) for line in course_lines(card))]
    for side in card.sides:
        for ball in card.setup.balls_of(side):
            strokes, *others = with_strokes_received(card, ball_lines(card, ball))
            others += printout.own_columns(ball) if ball in printout.own_cards else []
            rows.append(_row(card, strokes.label, "Strokes", strokes))
            rows += [_row(card, strokes.label, line.label, line) for line in others]
        for line in format_of(card.setup).lines(card, side):
            rows.append(_row(card, card.setup.side_name(side), line.label, line))
    return to_bytes(f"card{suffix}", [Page("Card", rows), Page("Result", _result(printout), ())])


def _headings(card: Card) -> list[Figure]:
    headings: list[Figure] = ["player", "line"]
    for heading, holes in nines(card).items():
        headings += [*holes, heading.lower()] if heading in (OUT, IN) else []
    extra = [f"extra {number}" for number, _ in enumerate(card.extra_holes, start=1)]
    return [*headings, "total", "to par", *extra]


def _row(card: Card, owner: str, label: str, line: CardLine) -> list[Figure]:
    figures: list[Figure] = []
    for heading, holes in nines(card).items():
        figures += [*line.over(holes), line.total(holes)] if heading in (OUT, IN) else []
    figures += [line.total(card.setup.holes), line.to_par, *line.over(card.extra_holes)]
    return [owner, label, *map(_as_cell, figures)]


def _as_cell(figure: Figure) -> Figure:
    is_signed = isinstance(figure, str) and figure[1:].isdigit() and figure[0] in "+-"
    return int(figure) if is_signed else _AS_CELLS.get(figure, figure)


def _result(printout: Printout) -> list[Sequence[Figure]]:
    card, outcome, name = printout.card, printout.outcome, printout.card.setup.ball_name
    rows: list[Sequence[Figure]] = [
        ["date", printout.played_on.isoformat()],
        ["game", printout.game],
        ["course", card.setup.course],
        *[["event", printout.event]] * bool(printout.event),
        ["format", printout.scoring],
        ["result", outcome.headline],
    ]
    for standing in outcome.standings if outcome.known else ():
        rows.append([f"place {standing.place}", standing.name, standing.figure, standing.detail])
    rows += [["working", sentence] for sentence in outcome.working.splitlines()]
    for ball in filter(printout.handicap, card.balls):
        rows.append(["handicap", name(ball), printout.handicap(ball)])
    for ball in printout.own_cards:
        rows += [[label, name(ball), figure] for label, figure in printout.own_sums(ball).items()]
    rows += [["book", name(ball), entry.explanation] for ball, entry in printout.entries.items()]
    return rows
