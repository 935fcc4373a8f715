"""Calls to the system's services over D-Bus. Each may take seconds, so none is for Kivy's thread.

A service's own error text can quote a network's name, so it is never kept, shown or logged.
"""

from __future__ import annotations

import logging
import os
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from jeepney import DBusAddress, HeaderFields, MatchRule, MessageType, new_method_call
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import DBusConnection, open_dbus_connection

log = logging.getLogger(__name__)

BUS_VARIABLE = "GOLF_COMPANION_SYSTEM_BUS"
"""Holds the bus's address. The appliance's unit sets it, so a laptop's settings are left alone."""
PATIENCE_SECONDS = 15.0

_PROPERTIES = "org.freedesktop.DBus.Properties"
_NOT_RUNNING = ("ServiceUnknown", "NameHasNoOwner")
_DENIED = (
    "AccessDenied",
    "InsufficientPrivileges",
    "InteractiveAuthorizationRequired",
    "PermissionDenied",
)


class SystemTrouble(Exception):
    """Its text is for the owner, and holds no network's name or password."""


class Absent(SystemTrouble):
    """This computer has no such service, or the app is not to use it."""


class Refused(SystemTrouble):
    def __init__(self, message: str, error: str) -> None:
        """`error` is the last word of D-Bus's name for it."""
        super().__init__(message)
        self.error = error

    @property
    def is_gone(self) -> bool:
        """Whether the object has been removed since its path was read."""
        return self.error in ("UnknownObject", "UnknownMethod")


def has_bus() -> bool:
    return bool(os.environ.get(BUS_VARIABLE))


class Service:
    def __init__(self, connection: DBusConnection, name: str, absent: str) -> None:
        self._connection = connection
        self._name = name
        self._absent = absent

    def call(self, path: str, interface: str, method: str, signature: str = "", *body: Any) -> Any:
        """What the method returns, if it returns anything."""
        address = DBusAddress(path, self._name, interface)
        return self._send(new_method_call(address, method, signature or None, body))

    def properties(self, path: str, interface: str) -> dict[str, Any]:
        return plain(self.call(path, _PROPERTIES, "GetAll", "s", interface))

    def set(self, path: str, interface: str, name: str, value: tuple[str, Any]) -> None:
        self.call(path, _PROPERTIES, "Set", "ssv", interface, name, value)

    @contextmanager
    def signals(self, path: str, interface: str, member: str) -> Iterator[deque[Any]]:
        """Such signals gather here during calls and pauses."""
        wanted = {"type": "signal", "path": path, "interface": interface, "member": member}
        self._send(message_bus.AddMatch(MatchRule(sender=self._name, **wanted)))
        with self._connection.filter(MatchRule(**wanted), queue=deque()) as heard:
            yield heard

    def pause(self, seconds: float = 0.2) -> None:
        """Wait that long, or until a signal comes."""
        with self._listening(), suppress(TimeoutError):
            self._connection.recv_messages(timeout=seconds)

    def _send(self, message: Any) -> Any:
        with self._listening():
            reply = self._connection.send_and_get_reply(message, timeout=PATIENCE_SECONDS)
        if reply.header.message_type is not MessageType.error:
            return reply.body[0] if reply.body else None
        error = reply.header.fields[HeaderFields.error_name].rpartition(".")[2]
        if error in _NOT_RUNNING:
            raise Absent(self._absent)
        advice = "Run the installer again." if error in _DENIED else "Try again."
        refusal = Refused(f"The system refused ({error}). {advice}", error)
        if not refusal.is_gone:
            log.info(
                "%s refused %s: %s", self._name, message.header.fields[HeaderFields.member], error
            )
        raise refusal

    @contextmanager
    def _listening(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            log.warning("%s did not answer: %r", self._name, error)
            raise SystemTrouble("The system did not answer. Try again.") from error


@contextmanager
def connect(name: str, absent: str) -> Iterator[Service]:
    """A connection for one job on one thread. `absent` is said if there is no such service."""
    if not has_bus():
        raise Absent(absent)
    try:
        connection = open_dbus_connection(os.environ[BUS_VARIABLE], auth_timeout=PATIENCE_SECONDS)
    except OSError as error:
        raise Absent(absent) from error
    with connection:
        yield Service(connection, name, absent)


def plain(variants: dict[str, tuple[str, Any]]) -> dict[str, Any]:
    """The values without their D-Bus signatures."""
    return {name: value for name, (_, value) in variants.items()}
