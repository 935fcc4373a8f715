"""A knock-out's tree to print, with room to write in the golfers who come through."""

from collections.abc import Sequence

from companion.files.cards import paper as ink
from companion.files.cards.paper import INNER_WIDTH, MARGIN, Area, Paper
from companion.files.seasons.pdf import TOP, Sheets
from companion.files.seasons.report import Report
from companion.scoring.seasons.bracket import Bracket
from companion.scoring.seasons.matches import MatchLine, MatchState, Stage

_MOST_DOWN_A_SHEET = 8
_HEIGHT, _HEADING, _NAME, _RESULT, _GAP, _WIDEST = 146.0, 6.0, 6.0, 4.5, 8.0, 80.0
_SEED, _LINE = 6.0, 0.25


def bracket_pdf(bracket: Bracket, report: Report) -> bytes:
    sheets = Sheets(report)
    for stages in _by_sheet(bracket.stages):
        sheets.new_page()
        _tree(sheets.paper, stages)
    sheets.notes()
    return sheets.paper.content()


def _by_sheet(stages: Sequence[Stage]) -> list[Sequence[Stage]]:
    """A big draw is cut into parts of sixteen golfers, and its last rounds follow on a sheet."""
    parts = len(stages[0].matches) // _MOST_DOWN_A_SHEET
    if parts < 2:
        return [stages]
    early = [stage for stage in stages if len(stage.matches) >= parts]

    def part_of(stage: Stage, part: int) -> Stage:
        size = len(stage.matches) // parts
        return Stage(stage.title, stage.matches[part * size : (part + 1) * size])

    return [*([part_of(stage, part) for stage in early] for part in range(parts)), stages[-3:]]


def _tree(paper: Paper, stages: Sequence[Stage]) -> None:
    width = min(_WIDEST, (INNER_WIDTH + _GAP) / len(stages) - _GAP)
    for column, stage in enumerate(stages):
        x, pitch = MARGIN + column * (width + _GAP), _HEIGHT / len(stage.matches)
        paper.fill(Area(x, TOP, width, _HEADING), ink.GREEN)
        paper.write(Area(x, TOP, width, _HEADING), stage.title, 11, "bold", ink.WHITE)
        for row, match in enumerate(stage.matches):
            middle = TOP + _HEADING + pitch * (row + 0.5)
            _match(paper, match, Area(x, middle - _NAME, width, 2 * _NAME))
            if column:
                fork = Area(x - _GAP / 2 - _LINE / 2, middle - pitch / 4, _LINE, pitch / 2)
                paper.fill(fork, ink.GREEN)
                paper.rule(x - _GAP / 2, middle, _GAP / 2, ink.GREEN, _LINE)
            if column < len(stages) - 1:
                paper.rule(x + width, middle, _GAP / 2, ink.GREEN, _LINE)
    paper.y = TOP + _HEADING + _HEIGHT + 2


def _match(paper: Paper, match: MatchLine, box: Area) -> None:
    for number, side in enumerate(match.sides):
        row, won = box._replace(y=box.y + number * _NAME, height=_NAME), match.winner == number
        if won:
            paper.fill(row, ink.CREAM)
        paper.frame(row)
        paper.write(row._replace(width=_SEED), side.seed or "", 8, colour=ink.PENCIL)
        name = row._replace(x=row.x + _SEED, width=row.width - _SEED - 1.5)
        if side.names:
            paper.write(name, side.label, 11, "bold" if won else "plain", align="L")
        else:
            paper.write(name, side.label, 8, colour=ink.PENCIL, align="L")
    paper.frame(box, ink.GREEN, _LINE)
    if match.number:
        words = "" if match.state is MatchState.TO_PLAY else match.words
        under = Area(box.x, box.y + box.height, box.width, _RESULT)
        paper.write(under, f"Match {match.number}", 8, colour=ink.PENCIL, align="L")
        paper.write(under._replace(x=box.x + 13, width=box.width - 13), words, 9, "bold", align="R")
