"""Turns the phone page on and off.

The page is served by a process of its own at the lowest priority, so that nothing a phone does
can slow or stop play. It reads the same database, and leaves uploads in the inbox.
"""

from __future__ import annotations

import ipaddress
import secrets
import subprocess
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from companion.clubhouse.inbox import MOST_ITEMS, Inbox, InboxItem
from companion.clubhouse.uploads import Upload
from companion.devices.child import start_child
from companion.golf.errors import CompanionError

MOST_WAITING = MOST_ITEMS


class NoNetwork(CompanionError):
    """This machine has no address that the page may be put on."""


class Invitation(msgspec.Struct):
    """The server's first line of input. On a command line, any user could read the token."""

    folder: str
    host: str
    token: str


class WaitingUploads:
    """The files in the inbox as a queue, each with its content. Photographs are left out."""

    def __init__(self, inbox: Inbox) -> None:
        self._inbox = inbox

    def __len__(self) -> int:
        return len(self._files())

    def __iter__(self) -> Iterator[Upload]:
        return map(self._inbox.whole, self._files())

    def __getitem__(self, place: int) -> Upload:
        return self._inbox.whole(self._files()[place])

    def remove(self, upload: Upload) -> None:
        self._inbox.remove(self._files()[list(self).index(upload)].key)

    def popleft(self) -> Upload:
        self.remove(upload := self[0])
        return upload

    def _files(self) -> list[InboxItem]:
        ready = (item for item in self._inbox.items() if item.state == "ready")
        return [item for item in ready if not item.is_photograph]


class Sharing:
    """`on_change` is called from another thread, with any file that has just come."""

    def __init__(self, folder: Path, on_change: Callable[[Upload | None], object]) -> None:
        self.url: str | None = None
        """Set once the page is being served."""
        self.trouble = ""
        self._inbox = Inbox(folder)
        self.waiting = WaitingUploads(self._inbox)
        self._folder = folder
        self._on_change = on_change
        self._server: subprocess.Popen[bytes] | None = None
        self._found_host: str | None = None

    @property
    def is_on(self) -> bool:
        return self._server is not None

    def start(self, host: str | None = None) -> None:
        """Each start has a new token, so an old QR code stops working."""
        self.stop()
        invitation = Invitation(
            str(self._folder), host or home_address(), secrets.token_urlsafe(16)
        )
        self._found_host = None if host else invitation.host
        self._server = start_child("companion.web")
        listening = (self._server, invitation)
        threading.Thread(target=self._listen, args=listening, name="sharing", daemon=True).start()

    def address(self) -> str | None:
        """Where the page would be put now."""
        try:
            return home_address()
        except NoNetwork:
            return None

    def follow_network(self) -> None:
        """A page on an address that has gone moves to the new one, or stops if there is none."""
        if not (self.is_on and self._found_host) or self.address() == self._found_host:
            return
        try:
            self.start()
        except NoNetwork:
            self.trouble = "The network has gone, so sharing stopped."

    def stop(self) -> None:
        server, self._server, self.url, self.trouble = self._server, None, None, ""
        if server:
            server.kill()
            server.wait()

    def _listen(self, server: subprocess.Popen[bytes], invitation: Invitation) -> None:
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
                    self._announce(msgspec.json.decode(line, type=InboxItem))
        except (OSError, ValueError):
            pass  # However it ended, the owner is told below unless they ended it.
        if server is self._server:
            self._server, self.url, self.trouble = None, None, "Sharing stopped. Turn it on again."
            self._on_change(None)

    def _announce(self, item: InboxItem) -> None:
        with suppress(CompanionError):  # It has been thrown away already.
            self._on_change(None if item.is_photograph else self._inbox.whole(item))


def home_address(addresses: Iterable[str] | None = None) -> str:
    """This machine's address on a private network. The page is never put on a public one."""
    if addresses is None:
        import ifaddr

        adapters = ifaddr.get_adapters()
        addresses = (str(ip.ip) for adapter in adapters for ip in adapter.ips if ip.is_IPv4)
    for address in map(ipaddress.IPv4Address, addresses):
        if address.is_private and not (address.is_loopback or address.is_link_local):
            return str(address)
    raise NoNetwork("This device is not on a home network. Connect it by Wi-Fi or cable.")
