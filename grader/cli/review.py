import logging
import secrets
import socket
from contextlib import closing, suppress
from pathlib import Path

import click
from waitress.server import create_server

from ..common.errors import UserError
from ..review.current import CurrentRound
from ..review.guard import HOST
from ..review.pages import MAX_REQUEST, new_app
from ..review.publisher import Publisher
from ..rounds.record.folder import Record
from ..rounds.runs.opening import require_record
from .output import complain

USUAL_PORT = 8457  # a browser keeps unsaved text for each port, so a restart should use the same


@click.command()
@click.argument(
    "folder", metavar="ROUND", type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@click.option("--blind", is_flag=True, help="Show aliases, and mask the candidates' names.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=f"Default: {USUAL_PORT}, or else any free one.",
)
def review(folder: Path, blind: bool, port: int | None) -> None:
    """Review a round in a browser on this machine.

    ROUND is a folder that `batch` wrote. Open the address that this prints, and keep it to
    yourself. Your marks are saved in ROUND/reviews as you type.

    \b
    Examples:
      handkata review round
      handkata review round --blind --port 8000
    """
    record, secret = Record(folder), secrets.token_urlsafe(24)
    require_record(record, complain)
    current = CurrentRound(record, blind)
    current.state()  # a damaged round is an error now, not on the first page
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a request that waits is no news
    with listening(port) as listener, closing(Publisher(record, complain)) as publisher:
        app = new_app(current, secret, publisher.soon, complain)
        server = create_server(app, sockets=[listener], max_request_body_size=MAX_REQUEST)
        if current.reviews().by_key:  # a colleague's marks may have come since the last run
            publisher.soon()
        click.echo(f"http://{HOST}:{listener.getsockname()[1]}/{secret}/")
        complain("Open this address in a browser, and do not pass it on. Ctrl-C ends the review.")
        server.run()


def listening(port: int | None) -> socket.socket:
    if port is None:
        with suppress(OSError):
            return socket.create_server((HOST, USUAL_PORT))
    try:
        return socket.create_server((HOST, port or 0))
    except OSError as error:
        raise UserError(f"Cannot use port {port}: {error}. Give another --port.") from error
