"""Joining Wi-Fi: the list of networks, the password, and the attempt."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from threading import Event

from companion.ui.kit import (
    Action,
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
    Row,
    Screen,
    Space,
    Text,
    theme,
)
from companion.ui.kit.exact_keyboard import ExactKeyboard
from companion.ui.screens.network.calls import ask_quietly, ask_system, told_to_the_owner
from hardware.network import wifi
from hardware.network.networks import (
    LONGEST_NAME,
    LONGEST_PASSWORD,
    Network,
    Security,
    check_can_join,
    check_password,
    ssid_of,
)
from hardware.system_bus import SystemTrouble

_KINDS = {
    Security.OPEN: "No password",
    Security.ENHANCED_OPEN: "No password",
    Security.WEP: "WEP: cannot be joined",
    Security.ENTERPRISE: "Needs a user name: cannot be joined",
}
_NONE_HEARD = "No network was found. Look again, or go back and start the hotspot."


class WifiList(Screen):
    """The list stays as it was read, so that nothing moves under a finger."""

    def __init__(self, joined: Action) -> None:
        self._joined = joined
        self._found: list[Network] | SystemTrouble | None = None
        self._pager = Pager()

    def opened(self) -> None:
        self._look()

    def question(self) -> Hashable:
        return self._found is None

    def build(self) -> Element:
        found = self._found
        if isinstance(found, list) and found:
            lines = [self._line(network, likely=network is found[0]) for network in found]
            body: Element = PagedList(lines, self._pager, columns=2, row_height=62)
        else:
            words = "Looking for networks…" if found is None else str(found or _NONE_HEARD)
            body = Panel(Text(words, 26, align="centre"), pad=(110, 12))
        tools = [
            Button("Hidden network", self._ask_name, theme.QUIET, span=170),
            Button("Look again", None if found is None else self._look, theme.QUIET, span=130),
        ]
        return self.page("Join Wi-Fi", body, tools)

    def _line(self, network: Network, likely: bool) -> Element:
        button = Button(
            network.name,
            partial(self._choose, network),
            theme.CHOSEN if network.is_joined else theme.NORMAL,
            note=_note(network),
            align="left",
            likely=likely,
            may_cut=True,
        )
        return Row([Drawing(partial(_paint_bars, network.strength), span=38), button], gap=2)

    def _look(self, _result: object = None, scan: bool = True) -> None:
        self._found, self._pager = None, Pager()
        ask_quietly(self.stage, partial(wifi.networks, scan=scan), self._show)

    def _show(self, found: list[Network] | SystemTrouble) -> None:
        self._found = found
        self.stage.refresh()

    def _choose(self, network: Network) -> None:
        if network.is_saved:
            self._offer_saved(network)
            return
        with told_to_the_owner():
            check_can_join(network)
        if network.security.needs_password:
            self._ask_password(network)
        else:
            self._join(network, "")

    def _offer_saved(self, network: Network) -> None:
        forget = partial(wifi.forget, network)
        list_again = partial(self._look, scan=False)
        answers = [
            Item("Stay on it", lambda: None)
            if network.is_joined
            else Item("Join", partial(self._attempt, network, partial(wifi.rejoin, network))),
            Item("Forget it", partial(ask_system, self.stage, "Forgetting", forget, list_again)),
        ]
        message = "This network is saved, and is joined by itself when it is in range."
        self.stage.open(Dialogue(network.name, message, answers))

    def _ask_name(self) -> None:
        def named(name: str) -> None:
            with told_to_the_owner():
                network = Network(ssid_of(name), is_hidden=True)
            unprotected = replace(network, security=Security.OPEN)
            answers = [
                Item("It has a password", partial(self._ask_password, network)),
                Item("It has none", partial(self._join, unprotected, "")),
            ]
            self.stage.open(Dialogue(network.name, "Does this network have a password?", answers))

        self.stage.open(ExactKeyboard("The hidden network's name", named, longest=LONGEST_NAME))

    def _ask_password(self, network: Network, typed: str = "") -> None:
        title, join = f"Password for “{network.name}”", partial(self._join, network)
        self.stage.open(ExactKeyboard(title, join, typed, longest=LONGEST_PASSWORD, secret=True))

    def _join(self, network: Network, password: str) -> None:
        with told_to_the_owner():
            check_password(network.security, password)
        self._attempt(network, partial(wifi.join, network, password), password)

    def _attempt(self, network: Network, join: Join, typed: str = "") -> None:
        retype = partial(self._ask_password, network, typed)
        self.stage.open(Attempt(network.name, join, retype, self._joined))


Join = Callable[[Callable[[], bool]], None]
"""Takes a function that says whether the owner has given up."""


class Attempt(Screen):
    """A page and not a sheet, since a stray touch would close a sheet. Leaving it cancels."""

    def __init__(self, name: str, join: Join, retype: Action, joined: Action) -> None:
        self._name = name
        self._join = join
        self._retype = retype
        self._joined = joined
        self._left = Event()
        self._trouble: SystemTrouble | None = None

    def opened(self) -> None:
        self._try()

    def closed(self) -> None:
        self._left.set()

    def question(self) -> Hashable:
        return self._trouble

    def build(self) -> Element:
        if self._trouble is None:
            words, note = "Joining…", "This can take up to a minute."
            button = Button("Cancel", self.close, name="Stop joining")
        else:
            words, note = str(self._trouble), "Nothing new was saved."
            button = Button("Try again", self._try, theme.PRIMARY, likely=True)
            if isinstance(self._trouble, wifi.WrongPassword):
                button.text, button.action = "Correct the password", self._correct
        lines = [
            Space(),
            Text(words, theme.TITLE, font=theme.BOLD, align="centre", span=110),
            Text(note, colour=theme.MUTED, align="centre", span=40),
            Space(),
            replace(button, span=64),
        ]
        return self.page(self._name, Panel(Column(lines), pad=(110, 24)))

    def _try(self) -> None:
        self._trouble = None
        ask_quietly(self.stage, partial(self._join, self._left.is_set), self._ended)

    def _ended(self, trouble: SystemTrouble | None) -> None:
        self._trouble = trouble
        self.stage.refresh()
        if trouble is None:
            self.stage.toast(f"Joined “{self._name}”.")
            if not self._left.is_set():
                self._joined()

    def _correct(self) -> None:
        self.close()
        self._retype()


def _note(network: Network) -> str:
    if network.is_joined:
        return "Joined"
    if network.is_saved:
        is_away = network.strength is None and not network.is_hidden
        return "Saved, out of range" if is_away else "Saved"
    return _KINDS.get(network.security, "Needs a password")


def _paint_bars(strength: int | None, painter: Painter, box: Box) -> None:
    for bar in range(4):
        height = 9 + 7 * bar
        is_lit = strength is not None and strength >= 25 * bar
        place = Box(box.x + 4 + 8 * bar, box.centre[1] + 15 - height, 5, height)
        painter.fill(place, theme.GOLD if is_lit else theme.RAISED, 0)
