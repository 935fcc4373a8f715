"""A card as text in columns, for the terminal or a forum post."""

import textwrap
from collections.abc import Sequence

from rich.cells import cell_len

from companion.scoring.card import Card
from companion.scoring.formats import Outcome
from companion.scoring.presentation.lines import IN, OUT, CardLine, nines
from companion.scoring.presentation.printout import (
    Printout,
    course_lines,
    player_lines,
    with_strokes_received,
)
from companion.scoring.presentation.story import Story
from companion.scoring.presentation.words import gross_or_net

_HOLE_WIDTH, _SUM_WIDTH, _PROSE_WIDTH = 4, 6, 76


def forum_post(printout: Printout) -> bytes:
    """In BBCode's fixed-width block, which only a closing tag in a name could break out of."""
    return f"[code]\n{whole_card(printout).replace('[/', '(/')}\n[/code]\n".encode()


def whole_card(printout: Printout) -> str:
    card, name = printout.card, printout.card.setup.ball_name
    heading = [f"{printout.game}: {card.setup.course}", f"{printout.day}. {printout.competition}"]
    heading += [
        f"{name(ball)}: {words}" for ball in card.balls if (words := printout.handicap(ball))
    ]
    parts = ["\n".join(heading), card_and_result(card, printout.outcome), after_the_round(printout)]
    return "\n\n".join(filter(None, parts))


def card_and_result(card: Card, outcome: Outcome) -> str:
    listed = [*course_lines(card), *with_strokes_received(card, player_lines(card))]
    result = [f"{outcome.headline} ({gross_or_net(card.setup.net)})"]
    for standing in outcome.standings:
        place = f"{standing.place}. " if outcome.known else ""
        result.append(f"{place}{standing.name}  {standing.figure}  {standing.detail}".rstrip())
    result += _wrapped(outcome.working.splitlines())
    return f"{_tables(card, listed)}\n\n" + "\n".join(result)


def after_the_round(printout: Printout) -> str:
    """The players' own cards, and the entries in the handicap books."""
    notes = "\n".join(_wrapped(printout.book_notes))
    return "\n\n".join(filter(None, [*own_cards(printout), notes]))


def own_cards(printout: Printout) -> list[str]:
    parts = []
    for ball in printout.own_cards:
        sums = [f"{label}: {figure}" for label, figure in printout.own_sums(ball).items() if figure]
        table = _tables(printout.card, printout.own_columns(ball))
        parts.append("\n".join([printout.card.setup.ball_name(ball), table, "", *sums]))
    return parts


def told(story: Story) -> str:
    lines = [f"{story.headline}."]
    lines += [f"{highlight.words}." for highlight in (*story.honours, *story.highlights)]
    lines += [f"{one.name}: {one.change}. {' '.join(one.reasons)}" for one in story.handicaps]
    return "\n".join(_wrapped([*lines, story.not_counted])).rstrip()


def _wrapped(sentences: Sequence[str]) -> list[str]:
    return [textwrap.fill(words, _PROSE_WIDTH, subsequent_indent="  ") for words in sentences]


def _tables(card: Card, listed: Sequence[CardLine]) -> str:
    parts = nines(card)
    last_nine = IN if IN in parts else OUT
    width = max(cell_len(line.label) for line in listed) + 1
    tables = []
    for heading, holes in parts.items():
        sums = [heading] if heading in (OUT, IN) else []
        sums += ["Total", "+/-"] if heading == last_nine else []
        numbers = [f"{card.setup.course_hole(hole)} " for hole in holes]
        rows = [_row("Hole" if sums else heading, width, numbers, sums)]
        rows.append("-" * len(rows[0]))
        for line in listed:
            totals = [line.total(holes), line.total(card.setup.holes), line.to_par][: len(sums)]
            cells = [_marked(card, line, hole) for hole in holes]
            rows.append(_row(line.label, width, cells, list(map(str, totals))))
        tables.append("\n".join(rows))
    return "\n\n".join(tables)


def _row(label: str, width: int, cells: Sequence[str], sums: Sequence[str]) -> str:
    columns = [cell.rjust(_HOLE_WIDTH) for cell in cells] + [one.rjust(_SUM_WIDTH) for one in sums]
    return (label + " " * (width - cell_len(label)) + "".join(columns)).rstrip()


def _marked(card: Card, line: CardLine, hole: int) -> str:
    """Round brackets stand for a circle, and square ones for a square."""
    figure, par = line.cells.get(hole, ""), card.hole(hole).par
    if line.ball is None or par is None or isinstance(figure, str) or figure == par:
        return f"{figure} "
    return f"({figure})" if figure < par else f"[{figure}]"
