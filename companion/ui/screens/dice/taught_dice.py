"""The games' special dice: what the camera knows of each, to review, teach or forget."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from companion.games import GAMES, faces
from companion.games.game import Game
from companion.golf.dice import Die
from companion.golf.errors import CompanionError
from companion.golf.prompts import Cell
from companion.ui.context import Context
from companion.ui.kit import (
    Box,
    Button,
    Column,
    Dialogue,
    Drawing,
    Element,
    Item,
    PagedList,
    Pager,
    Painter,
    Panel,
    Picture,
    Row,
    Screen,
    Stage,
    Text,
    Touchable,
    VideoTexture,
    theme,
)
from companion.ui.parts.waiting import in_background
from companion.ui.screens.charts.fill_cells import FillCells
from companion.ui.screens.dice.teaching import TeachingScreen
from hardware.vision.taught.example import Example
from hardware.vision.taught.shelf import Shelf, TaughtDie
from hardware.vision.taught.storage import ShelfError

_OTHERS = "Other dice"


def open_dice(stage: Stage, context: Context) -> None:
    stage.open(SpecialDice(context))


class SpecialDice(Screen):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._shelf = Shelf(context.club.folder)
        self._games = {game.title: game for game in GAMES.values() if game.special_dice}
        self._tab = next(iter(self._games))
        self._pager = Pager()

    def build(self) -> Element:
        boxed = {die.name for game in self._games.values() for die in game.special_dice}
        others = [Die(name, (), name=name) for name in self._shelf.names() if name not in boxed]
        tabs = [
            Button(
                title,
                partial(self._show, title),
                theme.CHOSEN if title == self._tab else theme.QUIET,
                align="left",
                likely=title == self._tab,
                span=52,
            )
            for title in (*self._games, *([_OTHERS] if others else []))
        ]
        game = self._games.get(self._tab)
        lines = [self._line(game, die) for die in (game.special_dice if game else others)]
        note = "The camera also learns each face that you enter or correct in a round."
        side = Column([*tabs, Text(note, theme.SMALL, theme.MUTED)], span=220)
        dice = PagedList(lines, self._pager, columns=2, row_height=60)
        return self.page("Special dice", Row([side, dice], gap=16))

    def _show(self, tab: str) -> None:
        self._tab, self._pager = tab, Pager()

    def _line(self, game: Game | None, die: Die) -> Element:
        screen = DieScreen(self._context, self._shelf, game, die)
        opening = partial(self.stage.open, screen)
        return Button(die.label, opening, note=screen.summary(), align="left", may_cut=True)


class DieScreen(Screen):
    """Every example of one die. A touch on a picture offers to remove it."""

    def __init__(self, context: Context, shelf: Shelf, game: Game | None, die: Die) -> None:
        self._context = context
        self._shelf = shelf
        self._game = game
        self._listed = die
        self._name = str(die.name)
        self._pager = Pager()
        self._videos: dict[str, VideoTexture] = {}

    def summary(self) -> str:
        try:
            taught = self._shelf.get(self._name)
        except ShelfError:
            return "Cannot be read"
        if taught is None:
            return "Read by its pips" if self._listed.pips else "Not taught"
        wanted = set(self._die().faces) | set(taught.faces)
        return f"{len(taught.faces)} of {len(wanted)} faces known"

    def build(self) -> Element:
        try:
            taught = self._shelf.get(self._name)
            body = self._examples(taught) if taught else Text(self._untaught(), align="centre")
            stored = taught is not None
        except ShelfError as error:
            body, stored = Text(str(error), align="centre", may_cut=True), True
        buttons = [
            Text(self.summary(), 20, theme.MUTED),
            Button("Forget it", self._ask_to_forget if stored else None, theme.QUIET, span=130),
            Button("Teach it", self._teach, theme.PRIMARY, size=26, likely=True, span=170),
        ]
        return self.page(self._listed.label, Column([body, Row(buttons, span=56)]))

    def _untaught(self) -> str:
        if self._listed.pips:
            return "The camera counts this die's pips.\nTeach it only if yours bears numerals."
        return (
            "The camera has not seen this die yet.\nTeach it now, or enter its faces as you play."
        )

    def _examples(self, taught: TaughtDie) -> Element:
        in_order = sorted(taught.examples, key=lambda example: (len(example.face), example.face))
        tiles = [self._tile(one, one.id in taught.tuning.disputed) for one in in_order]
        return PagedList(tiles, self._pager, columns=8, row_height=106)

    def _tile(self, example: Example, disputed: bool) -> Element:
        def draw(painter: Painter, box: Box) -> None:
            if example.id not in self._videos:
                self._videos[example.id] = VideoTexture(example.cutout.picture)
            Picture(self._videos[example.id]).paint(painter, box)

        words = f"{example.face} ?" if disputed else example.face
        colour = theme.GOLD if disputed else theme.CREAM
        label = Text(words, 20, colour, font=theme.BOLD, align="centre", may_cut=True, span=26)
        tile = Panel(Column([Drawing(draw), label], gap=0), fill=theme.DEEP, pad=(3, 3))
        asking = partial(self._ask_to_remove, example, disputed)
        return Touchable(tile, f"Picture of {example.face}", asking)

    def _die(self) -> Die:
        if self._listed.faces or self._game is None:
            return self._listed
        return faces.as_in_the_book(self._listed, self._context.club.book(self._game.id))

    def _teach(self) -> None:
        tray, die = self._context.camera.tray, self._die()
        if tray is None or self._context.demo:
            raise CompanionError("There is no camera to teach.")
        if die.faces:
            self.stage.open(TeachingScreen(self._context, tray, self._shelf, die))
        elif self._game is None:
            raise CompanionError("Only the teach command knows this die's faces.")
        else:
            cell = Cell(faces.TABLE, self._name, faces.COLUMN)
            book = self._context.club.book(self._game.id)
            self.stage.open(FillCells(book, [cell], then=self._teach_if_listed))

    def _teach_if_listed(self) -> None:
        if self._die().faces:
            self._teach()

    def _ask_to_remove(self, example: Example, disputed: bool) -> None:
        message = "It was shown to the camera." if example.shown else "It was learnt in a round."
        if disputed:
            message += " It looks like another face, so the camera ignores it."
        remove = partial(self._shelf.remove, self._name, lambda other: other.id == example.id)
        answers = [Item("Keep it", lambda: None), Item("Remove it", partial(self._change, remove))]
        self.stage.open(Dialogue(f"Remove this picture of {example.face}?", message, answers))

    def _ask_to_forget(self) -> None:
        forget = partial(self._change, partial(self._shelf.forget, self._name))
        answers = [Item("Keep them", lambda: None), Item("Forget them", forget)]
        message = "The camera will ask for each face again until it has learnt it."
        self.stage.open(Dialogue("Forget all this die's pictures?", message, answers))

    def _change(self, change: Callable[[], object]) -> None:
        def work() -> None:
            try:
                change()
            except ShelfError as error:
                raise CompanionError(str(error)) from error

        in_background(self.stage, self._listed.label, work, lambda _: self.stage.refresh())
