"""The page on the dice: each player's luck, and whether each die is fair."""

from __future__ import annotations

from functools import partial

from companion.games.game import Game
from companion.scoring.dice import DiceReport, Fairness, Luck, Verdict
from companion.scoring.presentation import dice as words
from companion.scoring.presentation.statistics import Figure
from companion.ui.context import Context
from companion.ui.kit import (
    Box,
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
    segmented,
    theme,
)
from companion.ui.parts.cached import Cached, when_shown

_FAIRNESS, _LUCK = "Fairness", "Luck"
_WHOLE_PAGE = 400
_WIDEST_BAR = 64


class DicePage(Screen):
    def __init__(self, context: Context, game: Game) -> None:
        self._title = f"Dice · {game.title}"
        self._report = Cached(context.club, partial(context.club.performances.dice, game.id))
        self._show(_FAIRNESS)

    def _show(self, section: str) -> None:
        self._section, self._pager = section, Pager()

    def build(self) -> Element:
        report = self._report()
        body = self._fairness(report) if self._section == _FAIRNESS else self._luck(report)
        sections = segmented({_FAIRNESS: _FAIRNESS, _LUCK: _LUCK}, self._section, self._show, 250)
        return self.page(self._title, body, [sections])

    def _fairness(self, report: DiceReport) -> Element:
        if not report.dice:
            return _nothing(words.NO_THROWS)
        pages = [when_shown(_die, die) for die in report.dice]
        return PagedList(pages, self._pager, row_height=_WHOLE_PAGE)

    def _luck(self, report: DiceReport) -> Element:
        if not report.luck:
            return _nothing(words.NO_LUCK)
        lines = list(map(_player, report.luck, words.luck_figures(report)))
        meaning = Text(words.LUCK_MEANS, 20, theme.MUTED, span=52)
        return Column([meaning, PagedList(lines, self._pager, row_height=62)])


def _nothing(why: str) -> Element:
    return Panel(Text(why, 24, theme.MUTED, align="centre"), pad=(80, 0))


def _die(die: Fairness) -> Element:
    figure = words.fairness_figure(die)
    ink = theme.GOLD if die.verdict is Verdict.BEYOND_CHANCE else theme.CREAM
    heading = [
        Text(figure.label, theme.LARGE, font=theme.BOLD, may_cut=True),
        Text(figure.value, theme.LARGE, ink, font=theme.BOLD, align="right"),
    ]
    parts = [
        Row(heading, span=36),
        Drawing(partial(_plot, die)),
        Text(words.PLOT_KEY, theme.SMALL, theme.MUTED, align="centre", span=22),
        Text(figure.note, 20, span=52),
    ]
    return Panel(Column(parts), fill=theme.PANEL, pad=(12, 8))


def _plot(die: Fairness, painter: Painter, box: Box) -> None:
    """A bar for what was thrown, and a line across it for what fair dice give on average."""
    step, floor = box.width / len(die.outcomes), box.bottom - 26
    scale = (box.height - 52) / max(*die.observed, *die.expected)
    width = min(step * 0.7, _WIDEST_BAR)

    def fit(labels: list[str]) -> bool:
        return all(painter.width_of(label, theme.SMALL) < step - 6 for label in labels)

    has_counts = fit([str(seen) for seen in die.observed])
    every = 1 if fit(list(die.outcomes)) else 2
    for place, (outcome, seen, due) in enumerate(
        zip(die.outcomes, die.observed, die.expected, strict=True)
    ):
        middle, level = box.x + step * (place + 0.5), floor - due * scale
        if seen:
            painter.fill(
                Box(middle - width / 2, floor - seen * scale, width, seen * scale), theme.GOLD, 0
            )
        mark = Box(middle - width * 0.65, level - 2, width * 1.3, 4)
        painter.fill(mark.inset(-1), theme.DEEP, 0)
        painter.fill(mark, theme.WHITE, 0)
        label = Box(middle - step * every / 2, floor + 3, step * every, 22)
        if place % every == 0:
            painter.text(label, outcome, theme.SMALL, font=theme.BOLD, may_cut=True)
        if has_counts:
            top = floor - max(seen, due) * scale - 26
            painter.text(Box(middle - step / 2, top, step, 22), str(seen), theme.SMALL, theme.MUTED)


def _player(luck: Luck, figure: Figure) -> Element:
    ink = theme.MUTED if luck.verdict is Verdict.TOO_FEW else theme.GOLD
    names = [
        Text(figure.label, font=theme.BOLD, may_cut=True, span=28),
        Text(figure.note, theme.SMALL, theme.MUTED, span=22),
    ]
    value = Text(figure.value, theme.LARGE, ink, font=theme.BOLD, align="right", span=130)
    return Panel(Row([Column(names, gap=0), value]), fill=theme.PANEL, pad=(14, 6))
