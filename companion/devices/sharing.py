"""Turns the phone page on and off.

The page is served by a process of its own at the lowest priority, so that nothing a phone does
can slow or stop play. It reads the same database, and hands uploads back through a pipe.
"""

from __future__ import annotations

import ipaddress
import secrets
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from companion.golf.errors import CompanionError

if TYPE_CHECKING:
    from companion.clubhouse.uploads import Upload

MOST_WAITING = 5


class Invitation(msgspec.Struct):
    """The server's first line of input. On a command line, any user could read the token."""

    folder: str
    host: str
    token: str


class Sharing:
    """`on_change` is called from another thread, with any upload that has just come."""

    def __init__(self, folder: Path, on_change: Callable[[Upload | None], object]) -> None:
        self.url: str | None = None
        """Set once the page is being served."""
        self.trouble = ""
        self.waiting: deque[Upload] = deque(maxlen=MOST_WAITING)
        self._folder = folder
        self._on_change = on_change
        self._server: subprocess.Popen[bytes] | None = None

    @property
    def is_on(self) -> bool:
        return self._server is not None

    def start(self, host: str | None = None) -> None:
        """Each start has a new token, so an old QR code stops working."""
        self.stop()
        invitation = Invitation(
            str(self._folder), host or home_address(), secrets.token_urlsafe(16)
        )
        # -P keeps the working directory off the import path.
        command = [sys.executable, "-P", "-m", "companion.web"]
        self._server = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        listening = (self._server, invitation)
        threading.Thread(target=self._listen, args=listening, name="sharing", daemon=True).start()

    def stop(self) -> None:
        server, self._server, self.url, self.trouble = self._server, None, None, ""
        if server:
            server.kill()
            server.wait()

    def _listen(self, server: subprocess.Popen[bytes], invitation: Invitation) -> None:
        from companion.clubhouse.uploads import Upload

        assert server.stdin
        assert server.stdout
        try:
            with server:
                server.stdin.write(msgspec.json.encode(invitation) + b"\n")
                server.stdin.flush()
                port = int(server.stdout.readline())
                if server is self._server:
                    self.url = f"http://{invitation.host}:{port}/{invitation.token}/"
                    self._on_change(None)
                for line in server.stdout:
                    upload = msgspec.json.decode(line, type=Upload)
                    self.waiting.append(upload)
                    self._on_change(upload)
        except (OSError, ValueError):
            pass  # However it ended, the owner is told below unless they ended it.
        if server is self._server:
            self._server, self.url, self.trouble = None, None, "Sharing stopped. Turn it on again."
            self._on_change(None)


def home_address(addresses: Iterable[str] | None = None) -> str:
    """This machine's address on a private network. The page is never put on a public one."""
    if addresses is None:
        import ifaddr

        adapters = ifaddr.get_adapters()
        addresses = (str(ip.ip) for adapter in adapters for ip in adapter.ips if ip.is_IPv4)
    for address in map(ipaddress.IPv4Address, addresses):
        if address.is_private and not (address.is_loopback or address.is_link_local):
            return str(address)
    raise CompanionError("This device is not on a home network. Connect it by Wi-Fi or cable.")
