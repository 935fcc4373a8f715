"""The phone page's server, as `companion.devices.sharing` starts it."""

import os
import socket
import sys
import threading
from pathlib import Path

import msgspec

from companion.clubhouse.inbox import Inbox
from companion.clubhouse.uploads import Upload
from companion.devices.child import leave_with_the_app
from companion.devices.sharing import Invitation

USUAL_PORT = 8018


def main() -> None:
    os.nice(19)
    invitation = msgspec.json.decode(sys.stdin.readline(), type=Invitation)
    leave_with_the_app()

    from companion.web.server import serve
    from companion.web.site import create_site

    pipe = threading.Lock()

    def tell_the_app(message: object) -> None:
        with pipe:
            sys.stdout.buffer.write(msgspec.json.encode(message) + b"\n")
            sys.stdout.buffer.flush()

    def deliver(upload: Upload) -> None:
        if item := Inbox(folder).add(upload):
            tell_the_app(item)

    folder = Path(invitation.folder)
    site = create_site(folder, invitation.token, deliver)
    listener = _listen(invitation.host)
    tell_the_app(listener.getsockname()[1])
    serve(site, listener)


def _listen(host: str) -> socket.socket:
    try:
        return socket.create_server((host, USUAL_PORT))
    except OSError:
        return socket.create_server((host, 0))


if __name__ == "__main__":
    main()
