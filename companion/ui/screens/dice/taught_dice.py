"""The games' special dice: what the camera knows of each, to review, teach or forget."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from companion.games import GAMES
from companion.games.game import Game
from companion.golf.dice import Die
from companion.golf.errors import CompanionError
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
from companion.ui.screens.dice.choosing import (
    as_listed,
    camera_to_teach,
    taught_dice,
    teach_a_bag,
    teach_by_throwing,
    with_their_faces,
)
from companion.ui.screens.dice.rehearsal import is_rehearsal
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
        self._shelf = taught_dice(context).shelf
        self._games = {game.title: game for game in context.games if game.special_dice}
        self._tab = next(iter(self._games), _OTHERS)
        self._pager = Pager()

    def build(self) -> Element:
        boxed = {die.name for game in GAMES.values() for die in game.special_dice}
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
        note = "Teaching is optional. The camera also learns each face that you give in a round."
        bag = partial(teach_a_bag, self.stage, self._context, game) if game else None
        whole_bag = Button("Teach my bag", bag, theme.PRIMARY, span=160)
        side = Column([*tabs, Text(note, theme.SMALL, theme.MUTED)], span=220)
        dice = PagedList(lines, self._pager, columns=2, row_height=60)
        none = Text("Your boxes have only dice with pips, which need no teaching.", align="centre")
        tools = [whole_bag if game and game.dice_at else None]
        body = Row([side, dice], gap=16) if tabs else none
        return self.page("Special dice", body, tools, is_rehearsal(self._context))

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
        if taught.flaw:
            return "Cannot be trusted"
        wanted = set(self._die().faces) | set(taught.faces)
        return f"{len(taught.known_faces)} of {len(wanted)} faces known"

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
            None if is_rehearsal(self._context) else Button("Show each face", self._show, span=160),
            Button("Teach it", self._throw, theme.PRIMARY, size=26, likely=True, span=150),
        ]
        page = Column([body, Row(buttons, span=56)])
        return self.page(self._listed.label, page, practice=is_rehearsal(self._context))

    def _untaught(self) -> str:
        if self._listed.pips:
            return "The camera counts this die's pips.\nTeach it only if yours bears numerals."
        return "The camera has not seen this die yet.\nTeach it now, or let it learn as you play."

    def _examples(self, taught: TaughtDie) -> Element:
        in_order = sorted(taught.examples, key=lambda example: (len(example.face), example.face))
        tiles = [self._tile(one, one.id in taught.tuning.disputed) for one in in_order]
        pictures = PagedList(tiles, self._pager, columns=8, row_height=106)
        if taught.flaw is None:
            return pictures
        advice = f"{taught.flaw} Remove the bad pictures, or forget it and teach it again."
        return Column([Text(advice, 20, theme.GOLD, may_cut=True, span=54), pictures])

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
        return as_listed(self._context, self._game, self._listed)

    def _throw(self) -> None:
        teach_by_throwing(self.stage, self._context, self._game, [self._listed])

    def _show(self) -> None:
        tray = camera_to_teach(self._context)

        def show(dice: Sequence[Die]) -> None:
            self.stage.open(TeachingScreen(self._context, tray, self._shelf, dice[0]))

        with_their_faces(self.stage, self._context, self._game, [self._listed], show)

    def _ask_to_remove(self, example: Example, disputed: bool) -> None:
        message = "It was shown to the camera." if example.shown else "It was learnt in a round."
        if disputed:
            message += " It does not look like that face, so the camera ignores it."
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
