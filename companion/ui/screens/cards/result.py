"""How the round ended, and what the handicap book made of it."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from companion.games.game import Unlock
from companion.round.overrides import PlayOut
from companion.scoring.formats import Standing
from companion.scoring.handicaps.book import BookEntry
from companion.scoring.handicaps.rounding import spell_handicap
from companion.scoring.presentation.words import gross_or_net
from companion.table.table import Table
from companion.ui.context import Context
from companion.ui.kit import (
    Button,
    Column,
    Element,
    PagedList,
    Pager,
    Panel,
    Row,
    Space,
    Text,
    segmented,
    theme,
)
from companion.ui.parts.gross_or_net import scores_button
from companion.ui.screens.cards.scorecard import RoundScreen, Scorecard

RESULT, WORKING, BOOK = "Result", "Working", "Handicaps"
_BUTTONS, _HEADLINE, _STANDING, _SENTENCE = 56, 70, 48, 24
_BODY = theme.HEIGHT - theme.TOUCH - 8 - 2 * theme.MARGIN - _BUTTONS - theme.GAP
_LETTERS_A_LINE = 92


class _News(NamedTuple):
    """One player's entry in the book, in words."""

    name: str
    change: str
    sentences: list[str]


class ResultScreen(RoundScreen):
    """What does not fit under the standings gets a tab of its own."""

    def __init__(self, context: Context, table: Table) -> None:
        super().__init__(context, table)
        self._tab = RESULT
        self._pagers = {WORKING: Pager(), BOOK: Pager()}

    def tick(self) -> None:
        """A correction on the card can put the round back in play."""
        if not self._table.view.finished:
            self.close()

    def build(self) -> Element:
        pages = self._pages()
        self._tab = self._tab if self._tab in pages else RESULT
        tabs = segmented({tab: tab for tab in pages}, self._tab, self._show, 116 * len(pages))
        body = Column([pages[self._tab], self._buttons()])
        tools = [tabs if len(pages) > 1 else None]
        setup = self._table.card.setup
        title = f"{gross_or_net(setup.net).title()} · {self._printout.game}"
        return self.page(title, body, tools, setup.practice)

    def _pages(self) -> dict[str, Element]:
        outcome, name = self._printout.outcome, self._table.card.setup.ball_name
        news = [self._news(name(ball), entry) for ball, entry in self._printout.entries.items()]
        words = outcome.working.splitlines()
        room = _BODY - _HEADLINE - (_STANDING + 4) * len(outcome.standings) - 4
        more: dict[str, Element] = {}
        if _height(words) > room:
            sentences = [Text(sentence, 20, may_cut=True) for sentence in words]
            more[WORKING] = PagedList(sentences, self._pagers[WORKING], row_height=theme.TOUCH)
            words = []
        entries = [_entry(one, _tall(one)) for one in news]
        if news and _height(words) + sum(_tall(one) + 4 for one in news) > room:
            tallest = max(map(_tall, news))
            more[BOOK] = PagedList(list(map(_entry, news)), self._pagers[BOOK], row_height=tallest)
            entries, with_changes = [], [*words, _changes(news)]
            words = with_changes if _height(with_changes) <= room else words
        standings = [_standing(standing, outcome.known) for standing in outcome.standings]
        under = Text("\n".join(words), 20, align="centre", may_cut=True)
        return {
            RESULT: Column([_headline(outcome.headline), *standings, under, *entries], gap=4),
            **more,
        }

    def _show(self, tab: str) -> None:
        self._tab = tab

    def _buttons(self) -> Element:
        buttons = [
            Button(
                "Card", partial(self.stage.open, Scorecard(self._context, self._table)), size=26
            ),
            scores_button(self.stage, self._context.club, self._table, span=120),
            Button("Export", self._offer_exports, size=26),
            Button("Home", self.stage.go_home, theme.PRIMARY, size=26, likely=True),
        ]
        if self._table.view.can_play_out:
            buttons.insert(0, Button("Play it out", self._play_out, size=26))
        return Row(buttons, span=_BUTTONS)

    def _play_out(self) -> None:
        self._table.override(self._table.token, PlayOut())
        self.close()

    def _news(self, name: str, entry: BookEntry) -> _News:
        unlocks = self._context.club.handicaps.unlocks(entry)
        sentences = [entry.explanation.removesuffix(".") + "."]
        for lead_in, some in (("Unlocked", unlocks.gained), ("Lost", unlocks.lost)):
            sentences += [f"{lead_in}: {_labels(some)}."] if some else []
        if unlocks.next:
            figure = spell_handicap(unlocks.next[0].handicap)
            sentences.append(f"Next, at {figure}: {_labels(unlocks.next)}.")
        before, after = spell_handicap(entry.before), spell_handicap(entry.after)
        return _News(name, after if before == after else f"{before} to {after}", sentences)


def _labels(unlocks: tuple[Unlock, ...]) -> str:
    return "; ".join(unlock.label for unlock in unlocks)


def _changes(news: list[_News]) -> str:
    return "Handicaps: " + ", ".join(f"{one.name} {one.change}" for one in news)


def _height(sentences: list[str], letters_a_line: int = _LETTERS_A_LINE) -> int:
    return _SENTENCE * sum(len(sentence) // letters_a_line + 1 for sentence in sentences)


def _tall(news: _News) -> float:
    return min(_BODY, max(68, _height(news.sentences, letters_a_line=66) + 6))


def _headline(words: str) -> Element:
    size, font = theme.RESULT, theme.SLAB
    return Text(words, size, theme.GOLD, font=font, align="centre", may_cut=True, span=_HEADLINE)


def _entry(news: _News, height: float | None = None) -> Element:
    who = [
        Text(news.name, 24, font=theme.BOLD, may_cut=True, span=32),
        Text(news.change, 24, theme.GOLD, font=theme.BOLD, span=32),
    ]
    left = Column([Space(), *who, Space()], gap=0, span=150)
    words = Text("\n".join(news.sentences), 20, may_cut=True)
    return Panel(Row([left, words]), fill=theme.PANEL, pad=(14, 2), span=height)


def _standing(standing: Standing, known: bool) -> Element:
    look = theme.CHOSEN if known and standing.place == 1 else theme.QUIET
    parts = [
        Text(
            str(standing.place) if known else "", theme.LARGE, look.note, font=theme.BOLD, span=30
        ),
        Text(standing.name, theme.LARGE, look.ink, font=theme.BOLD, may_cut=True),
        Text(standing.detail, theme.BODY, look.note, align="right", span=190),
        Text(standing.figure, 36, look.ink, font=theme.BOLD, align="right", span=140),
    ]
    return Panel(Row(parts), fill=look.fill, pad=(18, 2), span=_STANDING)
