"""Fairways, greens and the rest as a table: by player, by season or by hole."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from companion.games.game import Game
from companion.scoring.performance import Performance
from companion.scoring.presentation.performance import Table, key_to, tables
from companion.ui.context import Context
from companion.ui.kit import (
    Button,
    Column,
    Element,
    PagedList,
    Pager,
    Panel,
    Row,
    Screen,
    Stage,
    Text,
    chooser,
    stacked_height,
    theme,
)
from companion.ui.parts.cached import Cached, when_shown

_LINES_A_PAGE, _LINE_HEIGHT = 9, 31
_COLUMN_WEIGHTS = (6, 7.5, 7.5, 9, 7.5, 6.5, 6.5, 6.5)
_EVERY_ROUND = 0


def season_chooser(
    stage: Stage,
    seasons: Mapping[int, str],
    chosen: int | None,
    choose: Callable[[int | None], None],
) -> Button | None:
    if not seasons:
        return None
    choices = {_EVERY_ROUND: "All rounds", **seasons}
    return chooser(
        stage, "Season", choices, chosen or _EVERY_ROUND, lambda season: choose(season or None)
    )


class FigureTable(Screen):
    def __init__(self, context: Context, title: str, gather: Callable[[], Performance]) -> None:
        self._club, self._title = context.club, title
        self._show(gather)

    def _show(self, gather: Callable[[], Performance]) -> None:
        self._performance = Cached(self._club, gather)
        self._course, self._pager = 0, Pager()

    def build(self) -> Element:
        found = tables(self._performance())
        if not found:
            body: Element = Text("No finished rounds yet.", 24, theme.MUTED, align="centre")
            return self.page(self._title, body, [self._tool(found)])
        table = found[min(self._course, len(found) - 1)]
        starts = range(0, len(table.lines), _LINES_A_PAGE)
        pages = [when_shown(partial(_page, table), start) for start in starts]
        height = stacked_height(_LINES_A_PAGE + 1, _LINE_HEIGHT)
        key = Text(key_to(self._performance()), theme.SMALL, theme.MUTED, span=26)
        body = Column([PagedList(pages, self._pager, row_height=height), key])
        return self.page(self._title, body, [self._tool(found)])

    def _tool(self, found: Sequence[Table]) -> Element | None:
        courses = {place: table.title for place, table in enumerate(found) if table.title}
        if not courses:
            return None
        button = chooser(self.stage, "Course", courses, self._course, self._show_course)
        button.span = 290
        return button

    def _show_course(self, place: int) -> None:
        self._course, self._pager = place, Pager()


class EveryonesFigures(FigureTable):
    def __init__(self, context: Context, game: Game) -> None:
        self._everyone = partial(context.club.performances.everyone, game.id)
        super().__init__(context, game.title, self._everyone)
        self._game = game
        self._season: int | None = None

    def _show_season(self, season: int | None) -> None:
        self._season = season
        self._show(partial(self._everyone, season))

    def _tool(self, found: Sequence[Table]) -> Element | None:
        seasons = self._club.performances.seasons(self._game.id)
        if button := season_chooser(self.stage, seasons, self._season, self._show_season):
            button.span = 260
        return button


def _page(table: Table, start: int) -> Element:
    label, *headings = table.headings
    heading = _line(label, headings, theme.SMALL, theme.MUTED, None)
    lines = table.lines[start : start + _LINES_A_PAGE]
    return Column(
        [heading, *(_line(*line, theme.BODY, theme.CREAM, theme.PANEL) for line in lines)]
    )


def _line(
    label: str, cells: Sequence[str], size: float, ink: theme.Colour, fill: theme.Colour | None
) -> Element:
    name = Text(label, size, ink, font=theme.BOLD, may_cut=True, span=150)
    figures = [
        Text(cell, size, ink, align="right", weight=weight)
        for cell, weight in zip(cells, _COLUMN_WEIGHTS, strict=True)
    ]
    return Panel(Row([name, *figures], gap=0), fill=fill, pad=(10, 2), span=_LINE_HEIGHT)
