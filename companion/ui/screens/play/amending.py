"""Changing any part of a result: the player, the club, a die, a chart cell or the lie."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from companion.golf.journal import Source
from companion.golf.prompts import Answer, Cell, Choose, Distance, LookUp, Number, Throw
from companion.table.table import Table
from companion.table.view import Given, Result, View
from companion.ui.context import Context
from companion.ui.kit import Action, Item, Keyboard, Menu, Screen, Stage, VideoTexture
from companion.ui.parts.answers import AnswerSheet
from companion.ui.parts.cell_pad import spelt
from companion.ui.parts.dice_entry import DiceSheet
from companion.ui.parts.printed_cell import CellOnPaper, Enter, origin
from companion.ui.parts.result_board import ThrownDice
from companion.ui.screens.play.as_printed import AsPrinted


class Amending:
    def __init__(self, stage: Stage, table: Table, view: View, context: Context) -> None:
        self._context = context
        self._stage = stage
        self._table = table
        self._view = view

    def dice(self, given: Given) -> ThrownDice | None:
        if not isinstance(given.prompt, Throw) or not isinstance(given.answer, tuple):
            return None
        scheme = self._context.coloured(given.prompt.scheme)
        return ThrownDice(scheme, given.answer, given.pictures, given.source is Source.PLAYER)

    def opener(self, given: Given) -> Action | None:
        """What a touch on an answer does, or None if it cannot be changed."""
        if isinstance(given.prompt, LookUp):
            paper = self.on_paper(given.prompt.cell, self._amend(given))
            return None if self._table.book.practice else paper.correct
        return lambda: self._stage.open(self._sheet(given))

    def on_paper(self, cell: Cell, enter: Enter) -> CellOnPaper:
        photographs = self._context.club.photographs
        return CellOnPaper(self._stage, photographs, self._table.book, cell, enter)

    def open_result(self, age: int = 0) -> None:
        """List the parts of the latest result, or of an older one."""
        result = self._view.results[age]
        items = [self._item(given) for given in result.given] + self._as_printed(result)
        if older := self._view.results[age + 1 :]:
            note = ": ".join(filter(None, [older[0].name, older[0].headline]))
            items.append(Item("The result before", partial(self.open_result, age + 1), note))
        self._stage.open(Menu(f"Change “{result.headline}”", items, result.working))

    def additions(self, prompt: object, position: int | None = None) -> list[Item]:
        """The offer to add a row of the owner's to a choice."""
        if not isinstance(prompt, Choose) or not prompt.extends or self._table.book.practice:
            return []
        add = partial(self._table.add_option, self._view.token, position=position)
        return [Item(f"Add {prompt.adds}", partial(self._stage.open, Keyboard("Its name", add)))]

    def _as_printed(self, result: Result) -> list[Item]:
        cells = [
            (
                self.on_paper(given.prompt.cell, self._amend(given)),
                None if given.answer is None else str(given.answer),
            )
            for given in result.given
            if isinstance(given.prompt, LookUp) and self._table.book.photographed(given.prompt.cell)
        ]
        opens = partial(self._stage.open, AsPrinted(f"“{result.headline}” as printed", cells))
        return [Item("Show as printed", opens, "From your photograph")] if cells else []

    def _amend(self, given: Given) -> Callable[[Answer], None]:
        return partial(self._table.amend, self._view.token, given.position)

    def _item(self, given: Given) -> Item:
        prompt, dice = given.prompt, self.dice(given)
        if isinstance(prompt, LookUp):
            value = "Read by you"
            if given.answer is not None:
                source = origin(self._table.book, prompt.cell, given.source)
                value = f"{spelt(str(given.answer))}, {source}"
            return Item(value, self.opener(given), given.label)
        label = dice.scheme.roll(dice.faces) if dice and dice.as_total else given.label
        return Item(label, self.opener(given), getattr(prompt, "text", ""))

    def _sheet(self, given: Given) -> Screen:
        prompt, dice, amend = given.prompt, self.dice(given), self._amend(given)
        if isinstance(prompt, Throw) and prompt.instead and dice is None:
            return AnswerSheet(prompt.without_dice, amend, given.answer)
        if isinstance(prompt, Throw):
            faces = dice.faces if dice and not dice.as_total else ()
            videos = [
                None if picture is None else VideoTexture(picture) for picture in given.pictures
            ]
            scheme = self._context.coloured(prompt.scheme)
            return DiceSheet(f"{prompt.text}: correct it", scheme, amend, faces, videos)
        assert isinstance(prompt, Choose | Distance | Number)
        return AnswerSheet(prompt, amend, given.answer, self.additions(prompt, given.position))
