"""One player's book in one game: the handicap, its trend, and each round with its working."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from companion.clubhouse.handicaps import in_brief, unlocks_between
from companion.games.common import plural
from companion.games.game import Game, Unlock
from companion.golf.setup import HOLES
from companion.scoring.handicaps.book import Book, BookEntry
from companion.scoring.handicaps.rounding import spell_handicap
from companion.ui.context import Context
from companion.ui.kit import (
    Button,
    Column,
    Dialogue,
    Element,
    PagedList,
    Pager,
    Panel,
    Row,
    Screen,
    Text,
    Touchable,
    theme,
)
from companion.ui.parts.cached import Cached, when_shown
from companion.ui.parts.trend import Trend
from companion.ui.screens.cards.past_rounds import round_answers
from companion.ui.screens.handicaps.player_menu import PlayerMenu
from companion.ui.screens.handicaps.player_statistics import PlayerStatistics


class PlayerBook(Screen):
    def __init__(self, context: Context, game: Game, name: str) -> None:
        self._context = context
        self._game = game
        self._name = name
        self._pager = Pager()
        self._book = Cached(context.club, lambda: context.club.handicaps.book(game.id, self._name))

    def build(self) -> Element:
        book = self._book()
        top = Row([self._handicap(book), Trend(book.entries)], span=128)
        lines = [when_shown(self._line, entry) for entry in reversed(book.entries)]
        listed = PagedList(lines, self._pager, row_height=64)
        empty = Text(f"No rounds of {self._game.title} yet.", 24, theme.MUTED, align="centre")
        tools = [
            Button("Statistics", self._open_statistics if lines else None, span=130),
            Button("Player", self._open_menu, span=110),
        ]
        return self.page(self._name, Column([top, listed if lines else empty]), tools)

    def _handicap(self, book: Book) -> Element:
        ahead = unlocks_between(self._game.id, book.handicap, book.handicap).next
        if ahead:
            note = f"At {spell_handicap(ahead[0].handicap)}: {ahead[0].label}"
        else:
            note = "Three rounds give one" if book.handicap is None else self._game.title
        figure = "–" if book.handicap is None else spell_handicap(book.handicap)
        kind = self._game.handicap_system.title
        lines = [
            Text(f"{kind} handicap", theme.SMALL, theme.PENCIL, align="centre", span=24),
            Text(figure, theme.RESULT, theme.INK, font=theme.SLAB, align="centre"),
            Text(note, theme.SMALL, theme.PENCIL, align="centre", may_cut=True, span=24),
        ]
        return Panel(Column(lines, gap=0), fill=theme.CREAM, pad=(6, 5), span=264)

    def _line(self, entry: BookEntry) -> Element:
        day = f"{entry.card.played_on:%-d %b %Y}"
        after = "" if entry.after is None else spell_handicap(entry.after)
        heading = [
            Text(day, theme.BODY, font=theme.BOLD, span=26),
            Text(_scores(entry), theme.SMALL, theme.MUTED, may_cut=True, span=22),
        ]
        ink = theme.GOLD if entry.counts else theme.MUTED
        parts = [
            Column(heading, gap=0, span=204),
            Text(entry.explanation, theme.SMALL, may_cut=True),
            Text(after, theme.LARGE, ink, font=theme.BOLD, align="right", span=70),
        ]
        line = Panel(Row(parts), fill=theme.RAISED, pad=(12, 8))
        return Touchable(line, day, partial(self._explain, entry))

    def _explain(self, entry: BookEntry) -> None:
        card, (gained, lost, _) = entry.card, self._context.club.handicaps.unlocks(entry)
        lines = [
            f"{card.course}: {_scores(entry)}",
            entry.explanation,
            _listing("Unlocked", in_brief(gained)),
            _listing("Lost", lost),
        ]
        answers = round_answers(self.stage, self._context, card.round_id)
        title = f"{card.played_on:%A %-d %B %Y}"
        self.stage.open(Dialogue(title, "\n".join(filter(None, lines)), answers))

    def _open_statistics(self) -> None:
        self.stage.open(PlayerStatistics(self._context, self._game, self._name))

    def _open_menu(self) -> None:
        PlayerMenu(self.stage, self._context.club, self._game, self._name, self._follow).open()

    def _follow(self, name: str | None) -> None:
        if name is None:
            self.close()
        else:
            self._name = name


def _scores(entry: BookEntry) -> str:
    scores = ["No return" if entry.gross is None else f"gross {entry.gross}"]
    if len(entry.card.played) < HOLES:
        return f"{scores[0]} · {plural(len(entry.card.played), 'hole')}"
    if entry.net not in (None, entry.gross):
        scores.append(f"net {entry.net}")
    if entry.points is not None:
        scores.append(f"{entry.points} pts")
    return " · ".join(scores)


def _listing(heading: str, unlocks: Sequence[Unlock]) -> str:
    return f"{heading}: {', '.join(unlock.label for unlock in unlocks)}" if unlocks else ""
