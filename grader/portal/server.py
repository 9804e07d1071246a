"""waitress reads a whole request before a thread takes it, so a slow client holds up nobody."""

import logging
import socket
from urllib.parse import urlsplit

from waitress.server import create_server

from ..rounds.record.folder import Tell
from .checking import MAX_UPLOAD
from .current import CurrentRound
from .pages import new_app


def serve(current: CurrentRound, listener: socket.socket, tell: Tell) -> None:
    logging.getLogger("waitress").addFilter(names_no_path)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a request that waits is no news
    create_server(
        new_app(current, tell),
        sockets=[listener],
        url_prefix=urlsplit(current.plan().portal).path,  # if the proxy leaves it on
        threads=256,  # an upload gets its time when a thread takes it, so none should wait
        recv_bytes=2**18,
        connection_limit=500,
        channel_timeout=60,
        asyncore_use_poll=True,
        # Above this waitress hangs up, and a browser may not show why. Below it our page says so.
        max_request_body_size=5 * MAX_UPLOAD,
    ).run()


def names_no_path(record: logging.LogRecord) -> bool:
    """A path holds a secret."""
    record.msg = str(record.msg).partition(" while serving ")[0]
    return True
