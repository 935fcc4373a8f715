"""Where photographing starts: the code for the phone, the other ways in, and what has come."""

from __future__ import annotations

from functools import partial

from companion.games import find_game
from companion.golf.errors import CompanionError
from companion.ui.context import Context
from companion.ui.kit import Button, Column, Element, Panel, Row, Screen, Stage, Text, theme
from companion.ui.parts.qr_code import QrCode
from companion.ui.screens.charts.photographs.card import CardScreen
from companion.ui.screens.charts.photographs.stick import pick_pictures
from companion.ui.screens.charts.photographs.waiting import WaitingList
from companion.ui.screens.network.reaching import network_tool, share_or_connect
from hardware.system_bus import has_bus

CODE_SIDE = 264
_NO_NETWORK = "A phone needs Wi-Fi, or this machine's own hotspot."
_STEPS = (
    "Put your phone on the same Wi-Fi as this device, and scan the code.",
    "Photograph each chart, card and scorecard in the box.",
    "Accept them here, and play. There is nothing to proofread.",
)


def photograph_charts(stage: Stage, context: Context, game_id: str) -> None:
    """Open the whole path for one game. It turns sharing on, and Back returns to the caller."""
    stage.open(PhotographScreen(context, game_id))


class PhotographScreen(Screen):
    shows_inbox = True

    def __init__(self, context: Context, game_id: str) -> None:
        self._context = context
        self._sharing = context.sharing
        self._game = find_game(game_id)
        self._waiting = WaitingList(self, context)
        self._trouble = ""
        self._has_accepted = False

    def opened(self) -> None:
        self._sharing.follow_network()
        if not self._sharing.is_on:
            self._share()

    def tick(self) -> None:
        self._waiting.tick()

    def build(self) -> Element:
        context, game_id = self._context, self._game.id
        has_camera = context.camera.tray is not None and not context.demo
        card = partial(self.stage.open, CardScreen(context, game_id)) if has_camera else None
        stick = partial(pick_pictures, self.stage, context, game_id)
        other_ways = [
            Button("USB stick", stick, theme.QUIET, note="Any camera"),
            Button("Dice camera", card, theme.QUIET, note="A small card"),
        ]
        caption = "Scan this with your phone." if self._sharing.url else ""
        left = [
            self._code(),
            Text(caption, 20, align="centre", span=30),
            Text("Or use:", theme.SMALL, theme.MUTED, align="centre"),
            Row(other_ways, span=60),
        ]
        waiting = self._waiting.items
        self._has_accepted |= any(item.state == "accepted" for item in waiting)
        play = self._play(span=None if waiting else 60)
        right = self._waiting.build(play) if waiting else Column([self._steps(), play])
        body = Row([Column(left, span=CODE_SIDE), right], gap=14)
        return self.page(
            f"Photograph: {self._game.title}", body, [network_tool(self.stage, context)]
        )

    def _code(self) -> Element:
        if url := self._sharing.url:
            return QrCode(f"{url}photograph/{self._game.id}", span=CODE_SIDE)
        if self._sharing.is_on:
            inside: Element = Text("Starting…", align="centre")
        else:
            trouble = Text(self._trouble or self._sharing.trouble or _NO_NETWORK, align="centre")
            again = Button("Connect a phone" if has_bus() else "Try again", self._share, span=56)
            inside = Column([trouble, again])
        return Panel(inside, fill=theme.PANEL, pad=(14, 14), span=CODE_SIDE)

    def _steps(self) -> Element:
        steps: list[Element] = [
            Row([Text(str(number), 44, theme.GOLD, font=theme.SLAB, span=44), Text(words, 26)])
            for number, words in enumerate(_STEPS, 1)
        ]
        return Panel(Column(steps), pad=(12, 16))

    def _play(self, span: float | None) -> Element | None:
        set_up_round = self._context.set_up_round
        if not (self._has_accepted and set_up_round):
            return None
        play = partial(set_up_round, self._game.id)
        note = "or photograph some more"
        return Button("Play", play, theme.PRIMARY, note=note, size=26, likely=True, span=span)

    def _share(self) -> None:
        try:
            self._trouble = ""
            share_or_connect(self.stage, self._context)
        except CompanionError as refusal:
            self._trouble = str(refusal)
