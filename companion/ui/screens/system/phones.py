"""Sharing with phones: the switch, the QR code, and what has been sent."""

from __future__ import annotations

from functools import partial

from companion.ui.context import Context
from companion.ui.kit import Button, Column, Element, Panel, Row, Screen, Text, theme
from companion.ui.parts.qr_code import QrCode
from companion.ui.screens.charts.photographs.waiting import FileHandling, WaitingList
from companion.ui.screens.network.reaching import network_tool, share_or_connect
from companion.ui.screens.system import sent_files

_INVITATION = (
    "Phones on your home network can follow the card and the leaderboard, photograph your charts, "
    "and send and download files. Only someone who scans the code gets in."
)
_SCAN = "Scan the code with a phone on the same network."
_SCAN_TO_SAVE = "Scan the code with a phone on the same network, and it saves the file."


class PhonesScreen(Screen):
    shows_inbox = True

    def __init__(self, context: Context, download: str = "") -> None:
        """With `download`, the code leads straight to that file."""
        self._download = download
        self._context = context
        self._sharing = context.sharing

    def opened(self) -> None:
        self._sharing.follow_network()
        files = FileHandling(
            partial(sent_files.look_at, self.stage, self._context),
            partial(sent_files.accept, self.stage, self._context),
        )
        self._waiting = WaitingList(self, self._context, files)

    def tick(self) -> None:
        self._waiting.tick()

    def build(self) -> Element:
        sharing = self._sharing
        url = sharing.url and sharing.url + self._download
        if sharing.is_on:
            words = (_SCAN_TO_SAVE if self._download else _SCAN) if url else "Starting…"
            switch = Button("Turn sharing off", sharing.stop, span=60)
        else:
            words = sharing.trouble or _INVITATION
            start = partial(share_or_connect, self.stage, self._context)
            switch = Button("Turn sharing on", start, theme.PRIMARY, span=60, likely=True)
        tools = [network_tool(self.stage, self._context)]
        if self._waiting.items:
            switch.look = theme.QUIET
            left = [QrCode(url, span=264) if url else None, Text(words, align="centre"), switch]
            both = Row([Column(left, span=264), self._waiting.build()], gap=14)
            return self.page("Phones", both, tools)
        address = Text(url, theme.SMALL, theme.MUTED, align="centre", span=50) if url else None
        side = Column([Text(words, 24, align="centre"), address, switch])
        code = QrCode(url, span=330) if url else None
        body = Panel(Row([code, side], gap=16), pad=(8 if code else 110, 12))
        return self.page("Phones", body, tools)
