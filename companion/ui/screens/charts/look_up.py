"""Look-up, with no round: choose a chart's row, throw, and read the cell."""

from __future__ import annotations

import random
from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from companion.games import GAMES
from companion.golf.dice import Faces, Scheme
from companion.golf.journal import Source
from companion.golf.prompts import Cell
from companion.table.topics import Topic, TopicRow, topics
from companion.table.view import SeenThrow
from companion.ui.context import Context
from companion.ui.kit import Button, Column, Element, Row, Screen, Text, chooser, theme
from companion.ui.parts import dice_bar, result_board
from companion.ui.parts.cell_pad import spelt
from companion.ui.parts.dice_entry import DiceSheet
from companion.ui.parts.printed_cell import CellOnPaper, origin
from companion.ui.parts.result_board import ResultBoard, ThrownDice


class LookUpScreen(Screen):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._thrown: SeenThrow | None = None
        self._game = ""
        self._open(context.club.draft().game, context.demo)

    def question(self) -> Hashable:
        return (self._game, self._topic.title, self._entry.id)

    def tick(self) -> None:
        self._context.camera.deliver_throws()
        self._context.camera.update_live_view()

    def closed(self) -> None:
        self._context.camera.rest()

    def build(self) -> Element:
        line, scheme = partial(chooser, self.stage), self._scheme
        if scheme:
            self._context.camera.expect(
                scheme, 0, lambda thrown, _token, _again: self._show(thrown)
            )
        games = {game.id: game.title for game in self._context.games}
        sets = {False: "Mine", True: "Practice"}
        book = [
            line("Game", games, self._game, partial(self._open, practice=self._book.practice)),
            line("Charts", sets, self._book.practice, partial(self._open, self._game)),
        ]
        below = self._dice(scheme) if scheme else self._column_chooser()
        body = [Row(book, span=56), self._place(), self._result(), self._footnote(), below]
        return self.page("Look-up", Column(body), practice=self._book.practice)

    @property
    def _scheme(self) -> Scheme | None:
        return self._entry.scheme and self._context.coloured(self._entry.scheme)

    @property
    def _roll(self) -> str | None:
        thrown = self._thrown
        if thrown is None or thrown.faces is None or thrown.doubt:
            return None
        return thrown.scheme.roll(thrown.faces)

    @property
    def _cell(self) -> Cell | None:
        table, column = self._topic.table, self._roll if self._scheme else self._column
        return Cell(table.id, self._entry.id, column) if table and column else None

    def _place(self) -> Element:
        line, topic = partial(chooser, self.stage), self._topic
        titles = {at: each.title for at, each in enumerate(self._topics)}
        labels = {at: each.label for at, each in enumerate(topic.entries)}
        chart = line(
            "Chart",
            titles,
            self._topics.index(topic),
            lambda at: self._choose_topic(self._topics[at]),
        )
        row = line(
            "Row" if topic.table else "Die",
            labels,
            topic.entries.index(self._entry),
            lambda at: self._choose_entry(topic.entries[at]),
        )
        return Row([chart if topic.table else None, row], span=56)

    def _dice(self, scheme: Scheme) -> Element:
        typed, virtual = partial(self._typed, scheme), partial(self._throw_virtually, scheme)
        return dice_bar.dice_bar(self.stage, self._context.camera, scheme, typed, virtual)

    def _column_chooser(self) -> Element:
        table = self._topic.table
        assert table is not None
        columns = {column: column for column in table.columns_of(self._entry.id)}
        word = table.column_word.capitalize() or "Column"
        button = chooser(self.stage, word, columns, self._column, self._choose_column)
        return Row([button], span=dice_bar.HEIGHT)

    def _result(self) -> Element:
        board = partial(ResultBoard, span=result_board.HEIGHT)
        thrown, cell = self._thrown, self._cell
        throws = []
        if thrown and thrown.faces:
            scheme, typed = thrown.scheme, thrown.source is Source.PLAYER
            dice = ThrownDice(scheme, thrown.faces, thrown.pictures, typed)
            faces = () if dice.as_total else thrown.faces
            sheet = DiceSheet("The dice show", scheme, partial(self._typed, scheme), faces)
            throws.append((dice, partial(self.stage.open, sheet)))
        if cell:
            value, name = self._book.get(cell), self._book.describe(cell)
            if guess := self._book.guess(cell):
                return board(f"{spelt(guess)}?", f"{name}: unsure in the photograph", throws)
            if value is None:
                return board("Read your chart", f"{name}: blank", throws)
            source = origin(self._book, cell, value.source)
            return board(spelt(value.text), f"{name}, {source}", throws)
        if self._roll:
            return board(self._roll, f"{self._entry.label} die", throws)
        if thrown:
            return board("Check the dice", thrown.doubt or "", throws)
        if self._topic.table is None:
            return board("Throw the die", "This game has no charts: the die is the result.")
        return board("Throw the dice", "The row can be changed afterwards, keeping the dice.")

    def _footnote(self) -> Element:
        thrown, cell, button = self._thrown, self._cell, None
        if thrown and thrown.faces and thrown.doubt:
            confirm = partial(self._show, replace(thrown, doubt=None))
            button = Button("Use these dice", confirm, theme.PRIMARY)
        elif cell and not self._book.practice:
            photographs, put = self._context.club.photographs, partial(self._book.put, cell)
            paper = CellOnPaper(self.stage, photographs, self._book, cell, put)
            label = "Correct this cell" if self._book.get(cell) else "Fill in this cell"
            button = Button(label, paper.correct, theme.QUIET)
            if picture := paper.picture(260):
                answers = [button] if self._book.get(cell) else paper.answers()
                return Row([picture, *answers], gap=10)
        words = self._topic.table.note if self._topic.table else ""
        note = Text(words, theme.SMALL, theme.MUTED, may_cut=True, weight=2)
        return Column([Row([note, button], span=56)])

    def _open(self, game: str, practice: bool) -> None:
        game_before = self._game
        self._game, self._book = game, self._context.club.book(game, practice)
        self._thrown, self._column = None, ""
        house_rules = self._context.club.settings.house_rules(game)
        self._topics = topics(GAMES[game], self._book, house_rules)
        first = self._topics[0]
        if game != game_before:
            self._topic, self._wanted = first, first.entries[0]
        same = (each for each in self._topics if each.title == self._topic.title)
        self._choose_topic(next(same, first))

    def _choose_topic(self, topic: Topic) -> None:
        """The row that was last chosen is kept, also by way of a chart that lacks it."""
        self._topic, wanted = topic, self._wanted
        same = (row for row in topic.entries if row.id == wanted.id or row.label == wanted.label)
        self._show_entry(next(same, topic.entries[0]))

    def _choose_entry(self, entry: TopicRow) -> None:
        self._wanted = entry
        self._show_entry(entry)

    def _show_entry(self, entry: TopicRow) -> None:
        self._entry = entry
        if self._thrown and self._thrown.scheme != self._scheme:
            self._thrown = None
        if entry.scheme is None and self._topic.table:
            self._context.camera.rest()
            columns = self._topic.table.columns_of(entry.id)
            self._column = self._column if self._column in columns else columns[0]

    def _choose_column(self, column: str) -> None:
        self._column = column

    def _show(self, thrown: SeenThrow) -> None:
        if thrown.scheme == self._scheme:
            self._thrown = thrown

    def _typed(self, scheme: Scheme, faces: Faces) -> None:
        self._show(SeenThrow(scheme, faces, source=Source.PLAYER))

    def _throw_virtually(self, scheme: Scheme) -> None:
        faces = tuple(random.SystemRandom().choice(die.faces) for die in scheme.dice)
        self._show(SeenThrow(scheme, faces, source=Source.VIRTUAL))
