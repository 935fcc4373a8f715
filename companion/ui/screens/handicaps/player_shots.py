"""The page of a player's statistics that comes from their lies."""

from __future__ import annotations

from functools import partial

from companion.games.game import Game
from companion.scoring.presentation.performance import figures, net_figures
from companion.scoring.presentation.statistics import Figure
from companion.ui.context import Context
from companion.ui.kit import Button, Column, Element, Grid, Panel, Row, Stage, Text, theme
from companion.ui.parts.cached import Cached
from companion.ui.screens.handicaps.figure_tables import FigureTable, season_chooser


class PlayerShots:
    def __init__(self, context: Context, game: Game, name: str) -> None:
        self._context, self._game, self._name = context, game, name
        self._show_season(None)

    def _show_season(self, season: int | None) -> None:
        club, self._season = self._context.club, season
        self._gather = lambda: club.performances.player(self._game.id, self._name, season)
        self._performance = Cached(club, self._gather)

    def build(self, stage: Stage) -> Element:
        performances, performance = self._context.club.performances, self._performance()
        seasons = performances.seasons(self._game.id)
        tiles = [_tile(figure, theme.CREAM) for figure in figures(performance)]
        tiles += [_tile(figure, theme.PARCHMENT) for figure in net_figures(performance)]
        holes = f"{self._name} · {seasons.get(self._season or 0, 'by hole')}"
        by_hole = FigureTable(self._context, holes, self._gather)
        by_season = FigureTable(
            self._context,
            f"{self._name} · by season",
            partial(performances.by_season, self._game.id, self._name),
        )
        tools = [
            season_chooser(stage, seasons, self._season, self._show_season),
            Button("By hole", partial(stage.open, by_hole), span=140),
            Button("By season", partial(stage.open, by_season), span=140) if seasons else None,
        ]
        return Column([Grid(tiles, 3), Row(tools, span=theme.TOUCH)])


def _tile(figure: Figure, fill: theme.Colour) -> Element:
    lines = [
        Text(figure.label, theme.SMALL, theme.INK, font=theme.BOLD, align="centre", span=22),
        Text(figure.value, 32, theme.INK, font=theme.SLAB, align="centre"),
        Text(figure.note, theme.SMALL, theme.PENCIL, align="centre", span=44),
    ]
    return Panel(Column(lines, gap=0), fill=fill, pad=(6, 4))
