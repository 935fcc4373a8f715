"""How the round ended: its story, and what the handicap book made of it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from companion.clubhouse.stories import story_of
from companion.round.overrides import PlayOut
from companion.scoring.formats import Standing
from companion.scoring.presentation.story import HandicapNews, Story
from companion.scoring.presentation.words import gross_or_net
from companion.table.table import Table
from companion.ui.context import Context
from companion.ui.kit import (
    Button,
    Column,
    Dialogue,
    Element,
    Grid,
    PagedList,
    Pager,
    Panel,
    Row,
    Text,
    Touchable,
    segmented,
    theme,
)
from companion.ui.parts.gross_or_net import scores_button
from companion.ui.parts.season_button import season_button
from companion.ui.parts.short_names import shortened
from companion.ui.screens.cards.scorecard import RoundScreen, Scorecard
from companion.ui.screens.cards.story import HandicapCard, HighlightCard

RESULT, WORKING, HIGHLIGHTS = "Result", "Working", "Highlights"
_BUTTONS, _HEADLINE, _STANDINGS, _CARD, _SENTENCE, _GAP = 56, 66, 58, 70, 24, 4
_BODY = theme.HEIGHT - theme.TOUCH - 8 - 2 * theme.MARGIN - _BUTTONS - theme.GAP
_LETTERS_A_LINE = 92
_MOST_HIGHLIGHTS = 4


class ResultScreen(RoundScreen):
    """What does not fit on one page gets a tab of its own."""

    def __init__(self, context: Context, table: Table) -> None:
        super().__init__(context, table)
        self._tab = RESULT
        self._pagers = {WORKING: Pager(), HIGHLIGHTS: Pager()}
        self._told: tuple[int, Story] | None = None

    @property
    def story(self) -> Story:
        if self._told is None or self._told[0] != self._table.token:
            self._told = self._table.token, story_of(self._context.club, self._table)
        return self._told[1]

    def tick(self) -> None:
        """A correction on the card can put the round back in play."""
        if not self._table.view.finished:
            self.close()

    def build(self) -> Element:
        pages = self._pages()
        self._tab = self._tab if self._tab in pages else RESULT
        tabs = segmented({tab: tab for tab in pages}, self._tab, self._show, 104 * len(pages))
        body = Column([pages[self._tab], self._buttons()])
        tools = [tabs if len(pages) > 1 else None]
        setup = self._table.card.setup
        title = f"{gross_or_net(setup.net).title()} · {self._table.view.title}"
        return self.page(title, body, tools, setup.practice)

    def _pages(self) -> dict[str, Element]:
        story, outcome = self.story, self._table.outcome
        names = self._table.view.names
        highlights = [
            HighlightCard(one._replace(who=shortened(one.who, names)))
            for one in (*story.honours, *story.highlights)
        ]
        handicaps = [self._handicap(news) for news in story.handicaps]
        cards = bool(highlights) + (len(handicaps) + 1) // 2
        room = _BODY - _HEADLINE - _STANDINGS - _GAP - cards * (_CARD + _GAP)
        working = outcome.working.splitlines()
        words = [*working, story.not_counted] if story.not_counted else working
        more: dict[str, Element] = {}
        if words and _height(words) > room:
            sentences = [Text(sentence, 20, may_cut=True) for sentence in words]
            more[WORKING] = PagedList(sentences, self._pagers[WORKING], row_height=theme.TOUCH)
            words = words[len(working) :] if room >= _SENTENCE else []
        if len(highlights) > _MOST_HIGHLIGHTS:
            pager = self._pagers[HIGHLIGHTS]
            more[HIGHLIGHTS] = PagedList(highlights, pager, columns=2, row_height=_CARD)
        spare = max(0, min(24, (room - _height(words)) // 3))
        standings = [_standing(one, outcome.known, names) for one in outcome.standings]
        headline = partial(Text, story.headline, theme.RESULT, theme.GOLD, font=theme.SLAB)
        parts = [
            headline(align="centre", may_cut=True, span=_HEADLINE),
            Row(standings, span=_STANDINGS + spare),
            Row(highlights[:_MOST_HIGHLIGHTS], span=_CARD + spare) if highlights else None,
            Grid(handicaps, min(2, len(handicaps))) if handicaps else None,
            _sentences(words, fills=not handicaps) if words else None,
        ]
        return {RESULT: Column(parts, gap=_GAP), **more}

    def _handicap(self, news: HandicapNews) -> Element:
        """A touch gives the reasons in full, should they be cut."""
        in_full = Dialogue(f"{news.name} · {news.change}", "\n".join(news.reasons))
        name = f"Handicap of {news.name}"
        return Touchable(HandicapCard(news), name, partial(self.stage.open, in_full))

    def _show(self, tab: str) -> None:
        self._tab = tab

    def _buttons(self) -> Element:
        buttons = [
            Button(
                "Card", partial(self.stage.open, Scorecard(self._context, self._table)), size=26
            ),
            scores_button(self.stage, self._context.club, self._table, span=120),
            Button("Export", self._offer_exports, size=26),
            season_button(self.stage, self._context, self._table.id),
            Button("Home", self.stage.go_home, theme.PRIMARY, size=26, likely=True),
        ]
        if self._table.view.can_play_out:
            buttons.insert(0, Button("Play it out", self._play_out, size=26))
        return Row(buttons, span=_BUTTONS)

    def _play_out(self) -> None:
        self._table.override(self._table.token, PlayOut())
        self.close()


def _height(sentences: list[str]) -> int:
    return _SENTENCE * sum(len(sentence) // _LETTERS_A_LINE + 1 for sentence in sentences)


def _sentences(words: list[str], fills: bool) -> Element:
    span = None if fills else _height(words)
    return Text("\n".join(words), 20, align="centre", may_cut=True, span=span)


def _standing(standing: Standing, known: bool, names: Sequence[str]) -> Element:
    look = theme.CHOSEN if known and standing.place == 1 else theme.QUIET
    name = f"{standing.place}. " * known + shortened(standing.name, names, most=18)
    width = 6 + 14 * len(standing.figure)
    under = [
        Text(standing.detail, 20, look.note, may_cut=True),
        Text(standing.figure, theme.TITLE, look.ink, font=theme.BOLD, align="right", span=width),
    ]
    lines = [Text(name, 26, look.ink, font=theme.BOLD, may_cut=True), Row(under, gap=2)]
    return Panel(Column(lines, gap=0), fill=look.fill, pad=(10, 2))
