import socket
from pathlib import Path

import click

from ..common.errors import UserError
from ..practice.server import serve
from ..practice.site import site_files, write_site
from .output import complain, say

HOST = "127.0.0.1"
USUAL_PORT = 8459


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help=f"Default: {USUAL_PORT}.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write a static site to DIR instead.",
)
def practice(port: int | None, out: Path | None) -> None:
    """Practise in a browser, in Python.

    The grader runs in the page, and the browser keeps your work. The page holds the answers, so
    it is not for an assessment. The first run needs npm and the network.

    \b
    Examples:
      handkata practice
      handkata practice --out site
    """
    if out and port is not None:
        raise click.UsageError("--out writes the site and serves nothing, so it takes no --port.")
    if out:
        write_site(out)
        say(f"Wrote the site to {out}. Any host for static files can serve it.")
        return
    with listening(USUAL_PORT if port is None else port) as listener:
        files = site_files()
        click.echo(f"http://{HOST}:{listener.getsockname()[1]}/")
        complain("Open this address in a browser. Ctrl-C ends the server.")
        serve(files, listener)


def listening(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        raise UserError(
            f"Cannot use port {port}: {error}. Is the page served already? Otherwise give another "
            "--port; a browser keeps your work for each port separately."
        ) from error
