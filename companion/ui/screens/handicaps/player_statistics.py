"""A player's statistics in one game."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from companion.games.game import Game
from companion.scoring.presentation.statistics import Figure, averages, lists
from companion.scoring.statistics import Statistics
from companion.ui.context import Context
from companion.ui.kit import (
    Box,
    Button,
    Column,
    Drawing,
    Element,
    PagedList,
    Pager,
    Painter,
    Panel,
    Row,
    Screen,
    Text,
    Touchable,
    theme,
)
from companion.ui.parts.cached import Cached
from companion.ui.screens.cards.past_rounds import open_card
from companion.ui.screens.handicaps.player_shots import PlayerShots

_SCORING, _SHOTS = "Scoring", "Shots"
_MOST_LISTED = 18


class PlayerStatistics(Screen):
    def __init__(self, context: Context, game: Game, name: str) -> None:
        self._context = context
        self._title = f"{name} · {game.title}"
        self._section, self._pager = _SCORING, Pager()
        gather = partial(context.club.statistics, game.id, name, _MOST_LISTED)
        self._stats = Cached(context.club, gather)
        self._shots = PlayerShots(context, game, name)

    def build(self) -> Element:
        stats = self._stats()
        listed = lists(stats)
        tabs = [
            Button(
                section,
                partial(self._show, section),
                theme.CHOSEN if section == self._section else theme.QUIET,
                align="left",
                likely=section == self._section,
            )
            for section in (_SCORING, _SHOTS, *listed)
        ]
        if self._section == _SCORING:
            body = _scoring(stats)
        elif self._section == _SHOTS:
            body = self._shots.build(self.stage)
        elif figures := listed[self._section]:
            body = PagedList(list(map(self._line, figures)), self._pager, row_height=62)
        else:
            body = Text("Nothing to show yet.", 24, theme.MUTED, align="centre")
        return self.page(self._title, Row([Column(tabs, span=180), body], gap=12))

    def _show(self, section: str) -> None:
        self._section, self._pager = section, Pager()

    def _line(self, figure: Figure) -> Element:
        words = [
            Text(figure.label, font=theme.BOLD, may_cut=True, span=28),
            Text(figure.note, theme.SMALL, theme.MUTED, may_cut=True, span=22),
        ]
        value = Text(
            figure.value, theme.LARGE, theme.GOLD, font=theme.BOLD, align="right", span=130
        )
        line = Panel(Row([Column(words, gap=0), value]), fill=theme.PANEL, pad=(14, 6))
        if figure.round_id is None:
            return line
        line.fill = theme.RAISED
        show = partial(open_card, self.stage, self._context, figure.round_id)
        return Touchable(line, figure.note, show)


def _scoring(stats: Statistics) -> Element:
    tiles = Row([_tile(figure) for figure in averages(stats)], span=112)
    if not any(stats.scores.values()):
        words = "Birdies and bogeys show once the course's pars are known."
        return Column([tiles, Text(words, colour=theme.MUTED, align="centre")])
    bars = [_bar(name, stats.scores) for name in stats.scores]
    return Column([tiles, Panel(Column(bars), fill=theme.PANEL, pad=(14, 12))])


def _tile(figure: Figure) -> Element:
    lines = [
        Text(figure.value, 40, theme.INK, font=theme.SLAB, align="centre"),
        Text(figure.label, theme.SMALL, theme.PENCIL, align="centre", span=22),
        Text(figure.note, theme.SMALL, theme.PENCIL, align="centre", span=22),
    ]
    return Panel(Column(lines, gap=0), fill=theme.CREAM, pad=(2, 8))


def _bar(name: str, scores: Mapping[str, int]) -> Element:
    times = scores[name]

    def draw(painter: Painter, box: Box) -> None:
        bar = box.centred(box.width, 22)
        if times:
            width = max(3.0, bar.width * times / max(scores.values()))
            painter.fill(bar._replace(width=width), theme.GOLD, 4)

    return Row(
        [
            Text(name, 20, span=140),
            Drawing(draw),
            Text(str(times), font=theme.BOLD, align="right", span=70),
            Text(f"{times / sum(scores.values()):.0%}", 20, theme.MUTED, align="right", span=52),
        ]
    )
