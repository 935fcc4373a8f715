"""Waitress, taught to hear an oversized upload out, so that the site can say what is wrong.

Left to itself it hangs up mid-upload, and a browser shows its own error or a line of plain text.
"""

import socket

from flask import Flask
from waitress.buffers import OverflowableBuffer
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import BaseWSGIServer, create_server

from companion.web.site import LARGEST_REQUEST

_LARGEST_HEARD_OUT = 10**10


class _CappedBody(OverflowableBuffer):
    """Counts what is past the limit, and keeps none of it."""

    received = 0

    def append(self, s: bytes) -> None:
        self.received += len(s)
        if self.received <= LARGEST_REQUEST:
            super().append(s)

    def __len__(self) -> int:
        return self.received


class _Parser(HTTPRequestParser):
    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if self.body_rcv is not None:
            self.body_rcv.buf = _CappedBody(self.adj.inbuf_overflow)


class _Channel(HTTPChannel):
    parser_class = _Parser


def serve(site: Flask, listener: socket.socket) -> None:
    server = create_server(
        site,
        sockets=[listener],
        threads=3,
        connection_limit=40,
        max_request_body_size=_LARGEST_HEARD_OUT,
        ident=None,
    )
    assert isinstance(server, BaseWSGIServer)  # One socket makes one server.
    server.channel_class = _Channel
    server.run()
