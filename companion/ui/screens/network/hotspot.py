"""The hotspot's code, name and password."""

from __future__ import annotations

from functools import partial

from companion.ui.kit import (
    Action,
    Button,
    Column,
    Dialogue,
    Element,
    Item,
    Panel,
    Row,
    Screen,
    Text,
    theme,
)
from companion.ui.parts.qr_code import QrCode
from companion.ui.screens.network.calls import ask_system
from hardware.network import wifi
from hardware.network.networks import Hotspot

_SCAN = "Scan the code with the phone's camera. If the phone warns of no internet, stay connected."


class HotspotScreen(Screen):
    def __init__(self, hotspot: Hotspot, done: Action) -> None:
        self._hotspot = hotspot
        self._done = done

    def build(self) -> Element:
        side = [
            Text(_SCAN),
            _labelled("Name", self._hotspot.name),
            _labelled("Password", self._hotspot.password),
            Button("The phone has joined", self._done, theme.PRIMARY, likely=True, span=64),
        ]
        body = Row([QrCode(self._hotspot.code, span=330), Column(side, gap=10)], gap=16)
        renew = Button("New password", self._ask_to_renew, theme.QUIET, span=160)
        return self.page("The hotspot is on", Panel(body, pad=(8, 12)), [renew])

    def _ask_to_renew(self) -> None:
        work = partial(wifi.start_hotspot, afresh=True)
        renew = partial(ask_system, self.stage, "Starting the hotspot", work, self._show)
        answers = [Item("Keep this one", lambda: None), Item("Make a new one", renew)]
        message = "The name changes too, and every phone must scan the new code."
        self.stage.open(Dialogue("A new password?", message, answers))

    def _show(self, hotspot: Hotspot) -> None:
        self._hotspot = hotspot


def _labelled(label: str, value: str) -> Element:
    lines = [
        Text(label, theme.SMALL, theme.MUTED, span=24),
        Text(value, theme.LARGE, font=theme.SLAB, may_cut=True),
    ]
    return Panel(Column(lines, gap=0), fill=theme.PANEL, pad=(14, 6), span=80)
