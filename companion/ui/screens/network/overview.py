"""The network as it stands, with the address and version, and the two ways of getting one."""

from __future__ import annotations

import socket
from collections.abc import Hashable
from functools import partial
from importlib.metadata import version
from typing import NamedTuple

from companion.ui.context import Context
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
    Stage,
    Text,
    theme,
)
from companion.ui.screens.network.calls import Watched, ask_system
from companion.ui.screens.network.countries import CountryPicker
from companion.ui.screens.network.hotspot import HotspotScreen
from companion.ui.screens.network.joining import WifiList
from hardware.network import wifi
from hardware.network.country import set_wifi_country
from hardware.network.manager import NO_RADIO
from hardware.network.networks import Hotspot
from hardware.places import countries
from hardware.system_bus import SystemTrouble


def open_network(stage: Stage, context: Context) -> None:
    stage.open(NetworkScreen(context))


class _Seen(NamedTuple):
    status: wifi.Status | str
    """Or why there is none."""
    address: str | None


class NetworkScreen(Screen):
    def __init__(self, context: Context, once_connected: Action | None = None) -> None:
        """With `once_connected`, it closes by itself as soon as there is a network."""
        self._sharing = context.sharing
        self._once_connected = once_connected
        self._watched = Watched(self._read)
        self._version = version("golf-companion")

    @property
    def _seen(self) -> _Seen:
        seen = self._watched.value
        return seen if isinstance(seen, _Seen) else _Seen("One moment…", None)

    def tick(self) -> None:
        self._watched.tick(self.stage)
        if self._once_connected and self._seen.address:
            self.close()
            self._once_connected()

    def closed(self) -> None:
        self._sharing.follow_network()

    def question(self) -> Hashable:
        return isinstance(self._seen.status, str)

    def build(self) -> Element:
        status, address = self._seen
        facts = {
            "Connected by": "" if isinstance(status, str) else _connection(status),
            "Address": address or "None",
            "Machine's name": socket.gethostname(),
            "Version": self._version,
        }
        lines = [_fact(label, value) for label, value in facts.items() if value]
        left = Panel(Column(lines), fill=theme.PANEL, pad=(16, 14), span=330)
        if isinstance(status, str):
            right = _sentence(status)
        else:
            right = self._choices(status) if status.has_radio else _sentence(NO_RADIO)
        title = "A phone needs a network first" if self._once_connected else "Network"
        return self.page(title, Row([left, right], gap=14))

    def _choices(self, status: wifi.Status) -> Element:
        join = partial(self._with_country, status, partial(self._list, status))
        choices = [Button("Join Wi-Fi", join, note="The network that your phone is on")]
        if status.hotspot:
            show = partial(self._show_hotspot, status.hotspot)
            choices.insert(0, Button("Show the hotspot", show, note="Its code and password"))
            choices.append(Button("Stop the hotspot", self._stop_hotspot))
        else:
            start = partial(self._with_country, status, partial(self._offer_hotspot, status))
            note = "No router needed: phones join this machine"
            choices.append(Button("Start a hotspot", start, note=note))
        for button in choices:
            button.size = theme.LARGE
        choices[0].look, choices[0].likely = theme.PRIMARY, True
        if status.has_country_setting:
            name = countries().get(status.country or "", "Not set")
            ask = partial(self._ask_country, status, lambda: None)
            choices.append(
                Button("Wi-Fi country", ask, theme.QUIET, value=name, align="left", span=56)
            )
        return Column(choices, gap=10)

    def _read(self) -> _Seen:
        try:
            return _Seen(wifi.status(), self._sharing.address())
        except SystemTrouble as trouble:
            return _Seen(str(trouble), self._sharing.address())

    def _with_country(self, status: wifi.Status, then: Action) -> None:
        if status.needs_country:
            self._ask_country(status, then)
        else:
            then()

    def _ask_country(self, status: wifi.Status, then: Action) -> None:
        def picked(code: str) -> None:
            work = partial(set_wifi_country, code)
            ask_system(self.stage, "Setting the country", work, lambda _: self._changed(then))

        self.stage.open(CountryPicker("Wi-Fi: which country are you in?", status.country, picked))

    def _list(self, status: wifi.Status) -> None:
        show = partial(self.stage.open, WifiList(self._come_back))
        if not status.hotspot:
            show()
            return
        stop = Item("Stop it and look", partial(self._stop_hotspot, show))
        message = "This machine cannot look for networks while its hotspot is on."
        self.stage.open(Dialogue("Stop the hotspot?", message, [stop]))

    def _offer_hotspot(self, status: wifi.Status) -> None:
        start = partial(
            ask_system, self.stage, "Starting the hotspot", wifi.start_hotspot, self._show_hotspot
        )
        if not status.joined:
            start()
            return
        message = f"This machine leaves “{status.joined.name}” until the hotspot is stopped."
        self.stage.open(Dialogue("Start a hotspot?", message, [Item("Start it", start)]))

    def _show_hotspot(self, hotspot: Hotspot) -> None:
        self._watched.renew()
        self.stage.open(HotspotScreen(hotspot, self._come_back))

    def _stop_hotspot(self, then: Action = lambda: None) -> None:
        title = "Stopping the hotspot"
        ask_system(self.stage, title, wifi.stop_hotspot, lambda _: self._changed(then))

    def _come_back(self) -> None:
        above = self.stage.screens[self.stage.screens.index(self) + 1]
        self._changed(above.close)

    def _changed(self, then: Action) -> None:
        self._watched.renew()
        then()


def _connection(status: wifi.Status) -> str:
    ways = [
        f"Wi-Fi: {status.joined.name}" if status.joined else "",
        "Its own hotspot" if status.hotspot else "",
        "Cable" if status.has_cable else "",
    ]
    return ", ".join(filter(None, ways)) or "Nothing"


def _fact(label: str, value: str) -> Element:
    lines = [
        Text(label, theme.SMALL, theme.MUTED, span=24),
        Text(value, theme.LARGE, font=theme.BOLD, may_cut=True, span=46),
    ]
    return Column(lines, gap=0, span=86)


def _sentence(words: str) -> Element:
    return Panel(Text(words, 26, align="centre"), pad=(30, 12))
