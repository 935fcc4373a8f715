"""What the app and systemd say to each other: readiness, the watchdog, and switching off."""

from __future__ import annotations

import logging
import os
import shlex
import socket
import subprocess

log = logging.getLogger(__name__)

POWER_OFF_VARIABLE = "GOLF_COMPANION_POWER_OFF"
"""Holds the command. The appliance's unit sets it, so the app never switches off a laptop."""
_PATIENCE_SECONDS = 20


class PowerError(Exception):
    """Its text is for the owner."""


def notify(message: str) -> None:
    """Send READY=1, WATCHDOG=1 or the like, if systemd is listening. Never waits or raises."""
    address = os.environ.get("NOTIFY_SOCKET")
    if not address:
        return
    if address.startswith("@"):
        address = "\0" + address[1:]
    try:
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
            sender.setblocking(False)
            sender.sendto(message.encode(), address)
    except OSError as error:
        log.warning("systemd did not take %s: %s", message, error)


def watchdog_seconds() -> float | None:
    """How often to send WATCHDOG=1: four times in the span that systemd allows."""
    allowed = os.environ.get("WATCHDOG_USEC", "")
    return int(allowed) / 4e6 if allowed.isdecimal() and int(allowed) else None


def is_appliance() -> bool:
    return bool(os.environ.get(POWER_OFF_VARIABLE))


def power_off() -> None:
    """Ask for the shutdown, in which systemd stops the app. It can take seconds to answer."""
    try:
        done = subprocess.run(
            shlex.split(os.environ[POWER_OFF_VARIABLE]),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_PATIENCE_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise PowerError(str(error)) from error
    if done.returncode:
        raise PowerError(done.stderr.strip() or "the system refused")
