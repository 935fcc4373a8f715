"""Look-up, with no round: choose a chart's row, throw, and read the cell."""

from __future__ import annotations

import random
from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from companion.charts.book import ChartBook
from companion.charts.tables import Table
from companion.games import GAMES
from companion.golf.dice import Faces, Scheme
from companion.golf.journal import Source
from companion.golf.prompts import Cell
from companion.table.view import SeenThrow
from companion.ui.context import Context
from companion.ui.kit import Button, Column, Element, Row, Screen, Text, chooser, theme
from companion.ui.parts import result_board
from companion.ui.parts.cell_pad import CellSheet, spelt
from companion.ui.parts.dice_bar import dice_bar
from companion.ui.parts.dice_entry import DiceSheet
from companion.ui.parts.result_board import ResultBoard, ThrownDice

_SOURCES = {"printed": "as printed", "owner": "as you typed it", "practice": "practice chart"}


class LookUpScreen(Screen):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._thrown: SeenThrow | None = None
        self._open(context.club.draft().game, context.demo)

    def question(self) -> Hashable:
        return (self._table.id, self._row)

    def tick(self) -> None:
        self._context.eye.deliver_throws()
        self._context.eye.update_live_view()

    def closed(self) -> None:
        self._context.eye.rest()

    def build(self) -> Element:
        eye, line = self._context.eye, partial(chooser, self.stage)
        eye.expect(self._scheme, 0, lambda thrown, _token, _again: self._show(thrown))
        games = {game.id: game.title for game in GAMES.values()}
        sets = {False: "Mine", True: "Practice"}
        tables = {table.id: table.title for table in _thrown_for(self._book)}
        rows = {row.id: row.label for row in self._table.rows}
        book = [
            line("Game", games, self._game, partial(self._open, practice=self._book.practice)),
            line("Charts", sets, self._book.practice, partial(self._open, self._game)),
        ]
        place = [
            line("Chart", tables, self._table.id, self._choose_table),
            line("Row", rows, self._row, self._choose_row),
        ]
        dice = dice_bar(self.stage, eye, self._scheme, self._typed, self._throw_virtually)
        body = [Row(book, span=56), Row(place, span=56), self._result(), self._footnote(), dice]
        return self.page("Look-up", Column(body), practice=self._book.practice)

    @property
    def _scheme(self) -> Scheme:
        assert self._table.scheme is not None
        return self._context.coloured(self._table.scheme)

    @property
    def _cell(self) -> Cell | None:
        if self._thrown is None or self._thrown.faces is None or self._thrown.doubt:
            return None
        return Cell(self._table.id, self._row, self._scheme.roll(self._thrown.faces))

    def _result(self) -> Element:
        board = partial(ResultBoard, span=result_board.HEIGHT)
        thrown, cell = self._thrown, self._cell
        if thrown is None:
            return board("Throw the dice", "The row can be changed afterwards, keeping the dice.")
        throws = []
        if thrown.faces:
            typed = thrown.source is Source.PLAYER
            dice = ThrownDice(self._scheme, thrown.faces, thrown.pictures, typed)
            faces = () if dice.as_total else thrown.faces
            sheet = DiceSheet("The dice show", self._scheme, self._typed, faces)
            throws.append((dice, partial(self.stage.open, sheet)))
        if cell is None:
            return board("Check the dice", thrown.doubt or "", throws)
        value, name = self._book.get(cell), self._book.describe(cell)
        if value is None:
            return board("Read your chart", f"{name}: blank", throws)
        return board(spelt(value.text), f"{name}, {_SOURCES[value.source]}", throws)

    def _footnote(self) -> Element:
        thrown, cell, button = self._thrown, self._cell, None
        if thrown and thrown.faces and thrown.doubt:
            confirm = partial(self._show, replace(thrown, doubt=None))
            button = Button("Use these dice", confirm, theme.PRIMARY)
        elif cell and not self._book.practice:
            sheet = CellSheet(self._book, cell, partial(self._book.put, cell))
            label = "Correct this cell" if self._book.get(cell) else "Fill in this cell"
            button = Button(label, partial(self.stage.open, sheet), theme.QUIET)
        note = Text(self._table.note, theme.SMALL, theme.MUTED, may_cut=True, weight=2)
        return Column([Row([note, button], span=56)])

    def _open(self, game: str, practice: bool) -> None:
        self._game, self._book = game, self._context.club.book(game, practice)
        self._thrown = None
        self._choose_table(_thrown_for(self._book)[0].id)

    def _choose_table(self, table_id: str) -> None:
        self._table = self._book.table(table_id)
        self._row = self._table.rows[0].id
        if self._thrown and self._thrown.scheme != self._scheme:
            self._thrown = None

    def _choose_row(self, row: str) -> None:
        self._row = row

    def _show(self, thrown: SeenThrow) -> None:
        if thrown.scheme == self._scheme:
            self._thrown = thrown

    def _typed(self, faces: Faces) -> None:
        self._show(SeenThrow(self._scheme, faces, source=Source.PLAYER))

    def _throw_virtually(self) -> None:
        faces = tuple(random.SystemRandom().choice(die.faces) for die in self._scheme.dice)
        self._show(SeenThrow(self._scheme, faces, source=Source.VIRTUAL))


def _thrown_for(book: ChartBook) -> list[Table]:
    """The tables in which a roll picks the column."""
    return [table for table in book.tables() if table.scheme and table.rows]
