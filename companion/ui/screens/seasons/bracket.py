"""A knock-out drawn as a tree, with eight golfers and three rounds to a page."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from companion.scoring.seasons.bracket import Bracket
from companion.scoring.seasons.matches import MatchLine, MatchState, Stage
from companion.ui.kit import Box, Column, Element, Painter, Panel, Row, Text, theme
from companion.ui.parts.short_names import shortened

_ROUNDS_A_PAGE, _MATCHES_A_PAGE = 3, 4
_TITLE, _MATCH, _BETWEEN, _WIDEST = 24, 76, 16, 380

BracketPage = Sequence[Stage]


def pages_of(bracket: Bracket) -> list[BracketPage]:
    """Each part of a large draw, and then its last three rounds."""
    stages = bracket.stages
    if len(stages) <= _ROUNDS_A_PAGE:
        return [stages]

    def part(page: int, depth: int) -> Stage:
        size = _MATCHES_A_PAGE >> depth
        return Stage(stages[depth].title, stages[depth].matches[page * size :][:size])

    parts = range(len(stages[0].matches) // _MATCHES_A_PAGE)
    early = [[part(page, depth) for depth in range(_ROUNDS_A_PAGE)] for page in parts]
    return [*early, stages[-_ROUNDS_A_PAGE:]]


def page_to_play(pages: Sequence[BracketPage], match: MatchLine | None) -> int:
    """The last page that shows the match, or else the final's."""
    showing = [at for at, page in enumerate(pages) if any(match in one.matches for one in page)]
    return showing[-1] if showing else len(pages) - 1


@dataclass
class BracketTree(Element):
    stages: BracketPage
    tile: Callable[[MatchLine], Element]

    def paint(self, painter: Painter, box: Box) -> None:
        count = len(self.stages)
        width = min(_WIDEST, (box.width - _BETWEEN * (count - 1)) / count)
        left = box.centred(width * count + _BETWEEN * (count - 1), box.height).x
        for depth, stage in enumerate(self.stages):
            x, pitch = left + depth * (width + _BETWEEN), (box.height - _TITLE) / len(stage.matches)
            title = Box(x, box.y, width, _TITLE)
            painter.text(title, stage.title, theme.SMALL, theme.MUTED, font=theme.BOLD)
            for at, match in enumerate(stage.matches):
                y = box.y + _TITLE + pitch * (at + 0.5)
                if depth:
                    _join(painter, x, y, pitch / 4)
                self.tile(match).paint(painter, Box(x, y - _MATCH / 2, width, _MATCH))


def _join(painter: Painter, x: float, y: float, reach: float) -> None:
    """From the two earlier matches to the one whose left edge is at x."""
    start, middle = x - _BETWEEN, x - _BETWEEN / 2
    for level in (y - reach, y + reach):
        painter.fill(Box(start, level - 1, middle - start + 1, 2), theme.FADED, 0)
    painter.fill(Box(middle - 1, y - reach, 2, 2 * reach), theme.FADED, 0)
    painter.fill(Box(middle, y - 1, x - middle, 2), theme.FADED, 0)


def match_card(match: MatchLine) -> Element:
    """Two seeds and names, the winner's in gold, over how the match stands."""

    def side(at: int) -> Element:
        one, has_won = match.sides[at], match.state is MatchState.DECIDED and match.winner == at
        is_out = match.winner == 1 - at or not one.names
        ink = theme.GOLD if has_won else theme.FADED if is_out else theme.CREAM
        seed = Text(str(one.seed or ""), theme.SMALL, theme.MUTED, align="right", span=20)
        font = theme.PLAIN if is_out else theme.BOLD
        return Row([seed, Text(one.label, 20, ink, font=font, may_cut=True)])

    words = match.words
    if match.lead:
        names = [one.label for one in match.sides]
        words = f"{shortened(names[match.lead.side], names, most=8)} {match.lead.words}"
    if match.state in (MatchState.WAITING, MatchState.TO_PLAY):
        words = f"Match {match.number}"
    state = Panel(Text(words, theme.SMALL, theme.MUTED, may_cut=True), pad=(4, 0), span=22)
    lines = [side(0), side(1), state if words else None]
    fill = theme.RAISED if match.can_play else theme.PANEL
    return Panel(Column(lines, gap=0), fill=fill, pad=(4, 2))
