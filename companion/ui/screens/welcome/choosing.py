"""Which boxes the owner has: asked at the first start, and again from Home."""

from __future__ import annotations

from functools import partial

from companion.games import GAMES
from companion.games.game import Game
from companion.ui.context import Context
from companion.ui.kit import (
    Box,
    Button,
    Column,
    Drawing,
    Element,
    Item,
    Menu,
    Painter,
    Panel,
    Row,
    Screen,
    Text,
    theme,
)
from companion.ui.parts.crest import Crest
from companion.ui.screens.welcome.box import BoxScreen

_QUESTION = "Which of these boxes do you have? Choose each one."
_NOTHING_IS_LOST = (
    "Only the boxes that you have are offered. "
    "The others keep their rounds, charts and handicaps until you choose them again."
)


class _Choosing(Screen):
    def __init__(self, context: Context, ticked: set[str]) -> None:
        self._context = context
        self._ticked = ticked

    def _boxes(self) -> Element:
        def line(game: Game) -> Button:
            ticked = game.id in self._ticked
            return Button(
                game.title,
                partial(self._ticked.symmetric_difference_update, {game.id}),
                theme.CHOSEN if ticked else theme.NORMAL,
                value="I have this" if ticked else "",
                size=26,
                align="left",
                likely=game is next(iter(GAMES.values())),
            )

        return Column([line(game) for game in GAMES.values()])

    def _keep(self) -> None:
        self._context.club.boxes.choose(sorted(self._ticked))
        self.close()


class Welcome(_Choosing):
    def __init__(self, context: Context) -> None:
        super().__init__(context, set())

    def build(self) -> Element:
        go_on = self._go_on if self._ticked else None
        ways = [
            Button("Skip", self._skip, theme.QUIET, note="Show all the games", span=190),
            Button("Continue", go_on, theme.PRIMARY, size=theme.LARGE),
        ]
        asked = [
            Text("Welcome to the club", 34, theme.GOLD, font=theme.SLAB, span=46),
            Text(_QUESTION, span=32),
            self._boxes(),
            Row(ways, span=64),
        ]
        return Row(
            [Drawing(self._paint_crest, span=280), Panel(Column(asked), pad=(14, 10))], gap=0
        )

    def _paint_crest(self, painter: Painter, box: Box) -> None:
        Crest(notice="You throw the dice.\nIt reads the chart\nand keeps the card.").paint(
            painter, box
        )
        restore = Button("I have a backup", self._restore, theme.BARE, size=theme.SMALL)
        restore.paint(painter, Box(box.x + 6, box.y + 2, 140, theme.TOUCH))

    def _restore(self) -> None:
        from companion.ui.screens.system.upkeep import restore_from_stick

        restore_from_stick(self.stage, self._context)

    def _skip(self) -> None:
        self._ticked = set(GAMES)
        self._keep()

    def _go_on(self) -> None:
        self._keep()
        games = self._context.games
        if len(games) == 1:
            self._open_box(games[0])
        else:
            items = [Item(game.title, partial(self._open_box, game)) for game in games]
            others = "The others will wait for you on Home."
            self.stage.open(Menu("Which box shall we open first?", items, others))

    def _open_box(self, game: Game) -> None:
        self.stage.open(BoxScreen(self._context, game))


class MyBoxes(_Choosing):
    def __init__(self, context: Context) -> None:
        super().__init__(context, {game.id for game in context.club.boxes.games})

    def build(self) -> Element:
        note = Text(_NOTHING_IS_LOST, theme.BODY, theme.MUTED)
        done = Button("Done", self._keep, theme.PRIMARY, size=theme.LARGE, span=76)
        body = Row([self._boxes(), Column([note, done], span=260)], gap=16)
        return self.page("My boxes", body)

    def back(self) -> None:
        """What is ticked is kept, however the screen is left."""
        if self._ticked:
            self._keep()
        else:
            self.close()
