"""NetworkManager's objects on the bus: the radio, what it hears, and the saved profiles."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from hardware.network.networks import Network, Security
from hardware.network.profiles import HOTSPOT_UUID, SECURITY, WIRELESS, Profile
from hardware.system_bus import Refused, Service, SystemTrouble, connect, plain

ABSENT = "This computer's own settings look after its network."
NO_RADIO = "This machine has no Wi-Fi. Plug in a network cable."
CONNECT_SECONDS = 60.0
SCAN_SECONDS = 12.0

_NAME, _PATH = "org.freedesktop.NetworkManager", "/org/freedesktop/NetworkManager"
_DEVICE, _RADIO = f"{_NAME}.Device", f"{_NAME}.Device.Wireless"
_SETTINGS, _SETTINGS_PATH = f"{_NAME}.Settings", f"{_PATH}/Settings"
_SAVED, _ACTIVE = f"{_SETTINGS}.Connection", f"{_NAME}.Connection.Active"
_NONE = "/"

# The numbers are from NetworkManager's nm-dbus-interface.h.
_CABLE, _WIFI = 1, 2
_UNMANAGED, _UNAVAILABLE, _DEVICE_ACTIVATED, _DEVICE_FAILED = 10, 20, 100, 120
_ACTIVATED = 2
_INFRASTRUCTURE, _PRIVACY = 2, 0x1
_KEY_MANAGEMENT = {
    0x100: Security.WPA2,  # first, since a Pi's radio is surer of it where both are offered
    0x400: Security.WPA3,
    0x200: Security.ENTERPRISE,
    0x2000: Security.ENTERPRISE,
    0x800: Security.ENHANCED_OPEN,
}


class NotConnected(Exception):
    def __init__(self, reason: int | None) -> None:
        """`reason` is an NMDeviceStateReason, if the radio gave one."""
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True)
class Saved:
    path: str
    ssid: bytes = field(repr=False)
    security: Security
    is_hidden: bool
    is_hotspot: bool


@contextmanager
def network_manager() -> Iterator[Manager]:
    with connect(_NAME, ABSENT) as service:
        yield Manager(service)


class Manager:
    def __init__(self, service: Service) -> None:
        self._service = service
        paths = service.call(_PATH, _NAME, "GetDevices")
        devices = {path: found for path in paths if (found := self._read(path, _DEVICE))}
        self.has_cable = any(
            (device["DeviceType"], device["State"]) == (_CABLE, _DEVICE_ACTIVATED)
            for device in devices.values()
        )
        radios = [
            path
            for path, device in devices.items()
            if device["DeviceType"] == _WIFI and device["State"] > _UNMANAGED
        ]
        self._radio: str | None = max(radios, key=lambda path: devices[path]["State"], default=None)

    # The radio

    @property
    def has_radio(self) -> bool:
        return self._radio is not None

    @property
    def radio(self) -> str:
        if self._radio is None:
            raise SystemTrouble(NO_RADIO)
        return self._radio

    def is_switched_on(self) -> bool:
        return bool(self._service.properties(_PATH, _NAME)["WirelessEnabled"])

    def switch_on(self) -> None:
        self._service.set(_PATH, _NAME, "WirelessEnabled", ("b", True))

    def await_radio(self) -> None:
        """It takes a few seconds to wake after it is switched on."""
        if not self._wait(lambda: self._device()["State"] > _UNAVAILABLE, SCAN_SECONDS):
            raise SystemTrouble("Wi-Fi is blocked or has not started. Set its country again.")

    def scan(self) -> None:
        def last_scan() -> object:
            return self._service.properties(self.radio, _RADIO)["LastScan"]

        before = last_scan()
        try:
            self._service.call(self.radio, _RADIO, "RequestScan", "a{sv}", {})
        except Refused as refusal:
            if refusal.error == "NotAllowed":  # The radio is busy, and its last list will do.
                return
            raise
        self._wait(lambda: last_scan() != before, SCAN_SECONDS)

    def heard(self) -> Iterator[Network]:
        """One for each access point that gives its name."""
        for path in self._service.call(self.radio, _RADIO, "GetAllAccessPoints"):
            point = self._read(path, f"{_NAME}.AccessPoint")
            if point and point["Mode"] == _INFRASTRUCTURE and point["Ssid"].strip(b"\0"):
                yield Network(point["Ssid"], _security_of(point), point["Strength"])

    # Saved profiles

    def saved(self) -> list[Saved]:
        paths = self._service.call(_SETTINGS_PATH, _SETTINGS, "ListConnections")
        return [saved for path in paths if (saved := self._saved_at(path))]

    def add_on_trial(self, profile: Profile) -> str:
        """It is only in memory until `keep`, so a power cut leaves nothing of it."""
        adding = (_SETTINGS_PATH, _SETTINGS, "AddConnectionUnsaved", "a{sa{sv}}", profile)
        return str(self._service.call(*adding))

    def keep(self, path: str, profile: Profile) -> None:
        self._service.call(path, _SAVED, "Update", "a{sa{sv}}", profile)

    def delete(self, path: str) -> None:
        self._service.call(path, _SAVED, "Delete")

    def password_of(self, path: str) -> str:
        secrets = self._service.call(path, _SAVED, "GetSecrets", "s", SECURITY)
        return str(plain(secrets.get(SECURITY, {})).get("psk", ""))

    # Connecting

    def in_use(self) -> Saved | None:
        """The profile that the radio is connected with."""
        active = self._active()
        return self._saved_at(active["Connection"]) if active.get("State") == _ACTIVATED else None

    def activate(self, path: str, is_cancelled: Callable[[], bool] = bool) -> None:
        """Return once connected, or else give up the attempt and raise NotConnected."""
        with self._service.signals(self.radio, _DEVICE, "StateChanged") as changes:
            active = self._service.call(
                _PATH, _NAME, "ActivateConnection", "ooo", path, self.radio, _NONE
            )

            def state() -> int:
                return int(self._read(active, _ACTIVE).get("State", _ACTIVATED + 1))

            self._wait(lambda: state() >= _ACTIVATED or is_cancelled(), CONNECT_SECONDS)
            last = state()
        if last < _ACTIVATED:
            self._service.call(_PATH, _NAME, "DeactivateConnection", "o", active)
        if last != _ACTIVATED:
            failures = [change.body[2] for change in changes if change.body[0] == _DEVICE_FAILED]
            raise NotConnected(failures[-1] if failures else None)

    def deactivate(self) -> None:
        active = self._device()["ActiveConnection"]
        self._service.call(_PATH, _NAME, "DeactivateConnection", "o", active)

    def _device(self) -> dict[str, Any]:
        return self._service.properties(self.radio, _DEVICE)

    def _active(self) -> dict[str, Any]:
        path = self._device()["ActiveConnection"] if self.has_radio else _NONE
        return {} if path == _NONE else self._read(path, _ACTIVE)

    def _saved_at(self, path: str) -> Saved | None:
        try:
            sections = self._service.call(path, _SAVED, "GetSettings")
        except Refused:
            return None  # It has gone, or it is another user's own.
        if WIRELESS not in sections:
            return None
        wireless = plain(sections[WIRELESS])
        is_hotspot = plain(sections["connection"])["uuid"] == HOTSPOT_UUID
        if wireless.get("mode", "infrastructure") != "infrastructure" and not is_hotspot:
            return None
        keys = plain(sections.get(SECURITY, {})).get("key-mgmt", "")
        security = next((each for each in Security if each.value == keys), Security.ENTERPRISE)
        return Saved(path, wireless["ssid"], security, wireless.get("hidden", False), is_hotspot)

    def _read(self, path: str, interface: str) -> dict[str, Any]:
        """Nothing, if it has gone since it was listed."""
        try:
            return self._service.properties(path, interface)
        except Refused as refusal:
            if refusal.is_gone:
                return {}
            raise

    def _wait(self, is_over: Callable[[], bool], seconds: float) -> bool:
        deadline = time.monotonic() + seconds
        while not is_over():
            if time.monotonic() > deadline:
                return False
            self._service.pause()
        return True


def _security_of(point: dict[str, Any]) -> Security:
    offered = point["WpaFlags"] | point["RsnFlags"]
    otherwise = Security.WEP if point["Flags"] & _PRIVACY else Security.OPEN
    return next((kind for flag, kind in _KEY_MANAGEMENT.items() if offered & flag), otherwise)
