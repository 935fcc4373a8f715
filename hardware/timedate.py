"""Sets the system's clock and time zone, through systemd's timedated."""

from __future__ import annotations

import time
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import datetime

from hardware.system_bus import PATIENCE_SECONDS, Refused, Service, SystemTrouble, connect

ABSENT = "This computer's own settings look after its clock."
_NAME, _PATH = "org.freedesktop.timedate1", "/org/freedesktop/timedate1"
_FIRST_YEAR = 2025
_SMALL_STEP_SECONDS = 120


@dataclass(frozen=True)
class TimeSettings:
    zone: str
    uses_network: bool
    is_synchronised: bool


def time_settings() -> TimeSettings:
    with _timedated() as service:
        found = service.properties(_PATH, _NAME)
    return TimeSettings(found["Timezone"], found["NTP"], found["NTP"] and found["NTPSynchronized"])


def set_zone(zone: str) -> None:
    with _timedated() as service:
        _call(service, "SetTimezone", "s", zone)
    time.tzset()  # or this process would keep the old zone


def use_network_time(wanted: bool) -> None:
    with _timedated() as service:
        _call(service, "SetNTP", "b", wanted)


def set_time(local: datetime) -> None:
    """Network time must be off for this. It comes back on, unless the clock was put back.

    As it starts, timesyncd moves the clock on to the last time that it saw, which would undo that.
    """
    if local.year < _FIRST_YEAR:
        raise SystemTrouble(f"The clock cannot be set to before {_FIRST_YEAR}.")
    goes_back = local.timestamp() < time.time() - _SMALL_STEP_SECONDS
    with _timedated() as service:
        comes_back_on = service.properties(_PATH, _NAME)["NTP"]
        if comes_back_on:
            _call(service, "SetNTP", "b", False)
        try:
            _set_once_free(service, local)
            comes_back_on &= not goes_back
        finally:
            if comes_back_on:
                _call(service, "SetNTP", "b", True)


def _set_once_free(service: Service, local: datetime) -> None:
    """timedated refuses until timesyncd has stopped."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            _call(service, "SetTime", "xb", int(local.timestamp()) * 1_000_000, False)
            return
        except Refused as refusal:
            if refusal.error != "AutomaticTimeSyncEnabled" or time.monotonic() > deadline:
                raise
        service.pause()


def _call(service: Service, method: str, signature: str, *body: object) -> None:
    """The last argument of each says whether polkit may ask for a password."""
    service.call(_PATH, _NAME, method, f"{signature}b", *body, False)


def _timedated() -> AbstractContextManager[Service]:
    return connect(_NAME, ABSENT)
