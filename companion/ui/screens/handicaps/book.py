"""The way into the books: everyone's handicap in one game, past rounds, and the rounds file."""

from __future__ import annotations

from functools import partial

from companion.games import find_game
from companion.games.common import plural
from companion.golf.errors import BadAnswer
from companion.golf.setup import LONGEST_NAME
from companion.scoring.handicaps.book import Book
from companion.scoring.handicaps.rounding import spell_handicap
from companion.ui.context import Context
from companion.ui.kit import (
    Button,
    Column,
    Element,
    Keyboard,
    PagedList,
    Pager,
    Panel,
    Row,
    Screen,
    Text,
    Touchable,
    chooser,
    theme,
)
from companion.ui.parts.cached import Cached, when_shown
from companion.ui.screens.cards.past_rounds import PastRounds
from companion.ui.screens.handicaps.dice_page import DicePage
from companion.ui.screens.handicaps.figure_tables import EveryonesFigures
from companion.ui.screens.handicaps.player_book import PlayerBook
from companion.ui.screens.handicaps.rounds_files import export_rounds, import_rounds

_NOBODY = "Players come into the book with their first round.\nOr import your old paper cards."


class HandicapBook(Screen):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._club = context.club
        latest = self._club.round_list.latest()
        games = [game.id for game in context.games]
        games.sort(key=lambda game: not (latest and latest.setup.game == game))
        self._show(next((game for game in games if self._club.roster.names(game)), games[0]))

    def build(self) -> Element:
        stage, context, players = self.stage, self._context, self._club.roster
        names = self._books()
        latest = next(iter(players.names(self._game) or names), "")
        lines = [when_shown(partial(self._player, latest=latest), name) for name in names]
        shown = find_game(self._game)
        listed = PagedList(lines, self._pager, columns=2, row_height=80)
        tools = [
            Button("Past rounds", lambda: stage.open(PastRounds(context)), theme.QUIET),
            Button("Statistics", lambda: stage.open(EveryonesFigures(context, shown)), theme.QUIET),
            Button("Dice", lambda: stage.open(DicePage(context, shown)), theme.QUIET, span=80),
            Button("Add a player", self._ask_name, theme.QUIET, likely=not names),
            Button("Import cards", partial(import_rounds, stage, context), theme.QUIET),
            Button("Export cards", partial(export_rounds, stage, context), theme.QUIET),
        ]
        body = [listed if names else Text(_NOBODY, 24, theme.MUTED, align="centre")]
        titles = {game.id: game.title for game in context.games}
        game = chooser(stage, "Game", titles, self._game, self._show)
        game.span = 280
        return self.page("Handicap book", Column([*body, Row(tools, span=56)]), [game])

    def _show(self, game: str) -> None:
        self._game, self._pager = game, Pager()
        self._books = Cached(self._club, self._ranked)

    def _ranked(self) -> dict[str, Book]:
        roster = self._club.roster
        names = dict.fromkeys([*roster.names(self._game), *roster.names()])
        return self._club.handicaps.ranked(self._game, names)

    def _player(self, name: str, latest: str) -> Element:
        book = self._books()[name]
        note = plural(len(book.entries), "round") if book.entries else "No rounds yet"
        figure = "" if book.handicap is None else spell_handicap(book.handicap)
        words = [
            Text(name, 26, font=theme.BOLD, may_cut=True),
            Text(note, theme.SMALL, theme.MUTED, span=24),
        ]
        handicap = Text(figure, 38, theme.GOLD, font=theme.BOLD, align="right", span=90)
        line = Panel(Row([Column(words, gap=0), handicap]), fill=theme.RAISED, pad=(14, 10))
        return Touchable(line, name, partial(self._open_book, name), likely=name == latest)

    def _open_book(self, name: str) -> None:
        self.stage.open(PlayerBook(self._context, find_game(self._game), name))

    def _ask_name(self) -> None:
        self.stage.open(Keyboard("Name", self._add, longest=LONGEST_NAME))

    def _add(self, name: str) -> None:
        if known := self._club.roster.spelt(name):
            raise BadAnswer(f"{known} is in the book already.")
        self._open_book(self._club.roster.add(name))
