"""What the owner does with Wi-Fi. Each function waits for its result, so give it a thread.

A change that fails leaves no profile behind, and the connection that it displaced comes back.
"""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from threading import Lock
from uuid import uuid4

from hardware.network import country
from hardware.network.manager import Manager, NotConnected, Saved, network_manager
from hardware.network.networks import Hotspot, Network, check_can_join, check_password, shown_name
from hardware.network.profiles import Profile, client_profile, new_hotspot_profile
from hardware.system_bus import SystemTrouble

log = logging.getLogger(__name__)

# By NMDeviceStateReason. With nobody to ask for another, a refused password ends as "no secrets".
_BAD_PASSWORD = (7, 8)
_NO_ADDRESS = (5, 15, 16, 17)
_NO_SHARING = (5, 18, 19)
_NOT_FOUND = 53
_one_at_a_time = Lock()


class WrongPassword(SystemTrouble):
    pass


@dataclass(frozen=True)
class Status:
    has_cable: bool
    has_radio: bool
    is_switched_on: bool
    has_country_setting: bool
    country: str | None
    joined: Network | None
    hotspot: Hotspot | None
    """Given while it is on."""

    @property
    def needs_country(self) -> bool:
        return self.has_country_setting and not (self.country and self.is_switched_on)


def status() -> Status:
    with network_manager() as manager:
        used = manager.in_use()
        return Status(
            manager.has_cable,
            manager.has_radio,
            manager.is_switched_on(),
            country.has_country_setting(),
            country.wifi_country(),
            replace(_as_network(used), is_joined=True) if used and not used.is_hotspot else None,
            _as_hotspot(manager, used) if used and used.is_hotspot else None,
        )


def networks(*, scan: bool = True) -> list[Network]:
    """The one that is joined, those heard by strength, and then those that are only saved."""
    with _radio() as manager:
        if scan:
            manager.scan()
        saved = {each.ssid: _as_network(each) for each in manager.saved() if not each.is_hotspot}
        heard = sorted(manager.heard(), key=lambda each: each.strength or 0)
        used = manager.in_use()
    found = dict(saved)
    for each in heard:  # Of a network's several access points, the strongest comes last.
        known = saved.get(each.ssid)
        found[each.ssid] = replace(
            each, is_saved=bool(known), is_hidden=bool(known and known.is_hidden)
        )
    if used and used.ssid in found:
        found[used.ssid] = replace(found[used.ssid], is_joined=True)
    return sorted(found.values(), key=_place_in_list)


def join(network: Network, password: str = "", is_cancelled: Callable[[], bool] = bool) -> None:
    """Save the network only once it has worked, in the place of any that had its name."""
    check_can_join(network)
    check_password(network.security, password)
    uuid = str(uuid4())
    with _radio() as manager:
        replaced = _saved_as(manager, network)
        with _or_go_back(manager, lambda reason: _why_not_joined(network, reason)):
            trial = client_profile(uuid, network, password, automatic=False)
            kept = client_profile(uuid, network, password, automatic=True)
            _try_out(manager, trial, kept, is_cancelled)
        for each in replaced:
            manager.delete(each.path)


def rejoin(network: Network, is_cancelled: Callable[[], bool] = bool) -> None:
    """Join with the password that was saved."""
    with _radio() as manager:
        saved = _saved_as(manager, network)
        if not saved:
            raise SystemTrouble("That network is no longer saved.")
        with _or_go_back(manager, lambda reason: _why_not_joined(network, reason)):
            manager.activate(saved[-1].path, is_cancelled)


def forget(network: Network) -> None:
    with _one_at_a_time, network_manager() as manager:
        for each in _saved_as(manager, network):
            manager.delete(each.path)


def start_hotspot(*, afresh: bool = False) -> Hotspot:
    """It keeps its name and password, which only NetworkManager stores, unless made `afresh`."""
    with _radio() as manager:
        saved = _saved_hotspot(manager)
        if saved and afresh:
            manager.delete(saved.path)
        with _or_go_back(manager, _why_no_hotspot):
            if saved and not afresh:
                manager.activate(saved.path)
            else:
                profile = new_hotspot_profile()
                _try_out(manager, profile, profile)
        started = _saved_hotspot(manager)
        if started is None:
            raise _why_no_hotspot(None)
        return _as_hotspot(manager, started)


def stop_hotspot() -> None:
    """NetworkManager then joins any saved network that is in range."""
    with _one_at_a_time, network_manager() as manager:
        used = manager.in_use()
        if used and used.is_hotspot:
            manager.deactivate()


@contextmanager
def _radio() -> Iterator[Manager]:
    with _one_at_a_time, network_manager() as manager:
        if not manager.is_switched_on():
            manager.switch_on()
        manager.await_radio()
        yield manager


def _try_out(
    manager: Manager, trial: Profile, kept: Profile, is_cancelled: Callable[[], bool] = bool
) -> None:
    path = manager.add_on_trial(trial)
    try:
        manager.activate(path, is_cancelled)
        manager.keep(path, kept)
    except (NotConnected, SystemTrouble):
        with suppress(SystemTrouble):  # The first failure is the one to tell of.
            manager.delete(path)
        raise


@contextmanager
def _or_go_back(manager: Manager, explain: Callable[[int | None], SystemTrouble]) -> Iterator[None]:
    before = manager.in_use()
    try:
        yield
    except (NotConnected, SystemTrouble) as failure:
        log.info("Wi-Fi did not connect: %r", failure)
        with suppress(NotConnected, SystemTrouble):  # The screen shows what is connected now.
            if before and manager.in_use() != before:
                manager.activate(before.path)
        if isinstance(failure, NotConnected):
            raise explain(failure.reason) from failure
        raise


def _why_not_joined(network: Network, reason: int | None) -> SystemTrouble:
    if reason in _BAD_PASSWORD and network.security.needs_password:
        return WrongPassword("The password is wrong. Mind its capitals.")
    if reason in _NO_ADDRESS:
        return SystemTrouble("The router gave this machine no address. Restart the router.")
    if reason == _NOT_FOUND and network.is_hidden:
        return SystemTrouble("No such network was found. Check its name, and mind the capitals.")
    return SystemTrouble("The network did not answer. Move nearer to the router, and try again.")


def _why_no_hotspot(reason: int | None) -> SystemTrouble:
    if reason in _NO_SHARING:
        return SystemTrouble("The hotspot cannot give out addresses. Run the installer again.")
    return SystemTrouble("The hotspot did not start. Check the Wi-Fi country, and try again.")


def _saved_as(manager: Manager, network: Network) -> list[Saved]:
    return [each for each in manager.saved() if each.ssid == network.ssid and not each.is_hotspot]


def _saved_hotspot(manager: Manager) -> Saved | None:
    return next((each for each in manager.saved() if each.is_hotspot), None)


def _as_network(saved: Saved) -> Network:
    return Network(saved.ssid, saved.security, is_saved=True, is_hidden=saved.is_hidden)


def _as_hotspot(manager: Manager, saved: Saved) -> Hotspot:
    return Hotspot(shown_name(saved.ssid), manager.password_of(saved.path))


def _place_in_list(network: Network) -> tuple[bool, int, str]:
    strength = -1 if network.strength is None else network.strength
    return (not network.is_joined, -strength, network.name.casefold())
