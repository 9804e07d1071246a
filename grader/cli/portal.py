import socket
from pathlib import Path
from urllib.parse import urlsplit

import click

from ..common.errors import UserError
from ..portal.current import CurrentRound
from ..portal.server import serve
from .output import complain

USUAL_PORT = 8458


@click.command()
@click.argument(
    "folder", metavar="ROUND", type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@click.option("--host", default="127.0.0.1", show_default=True, metavar="H", help="Listen here.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=f"Default: the one in the plan's http:// address, or else {USUAL_PORT}. 0 takes any.",
)
def portal(folder: Path, host: str, port: int | None) -> None:
    """Serve the pages where candidates start and upload.

    ROUND is a folder that `plan` wrote. Each invited candidate has a secret link. Put an HTTPS
    proxy in front, at the address that you gave to `plan --portal`.

    \b
    Examples:
      handkata portal round
      handkata portal round --port 8000
    """
    current = CurrentRound(folder, complain)
    address = current.plan().portal
    with listening(host, port_for(address) if port is None else port) as listener:
        shown = f"[{host}]" if ":" in host else host
        click.echo(f"http://{shown}:{listener.getsockname()[1]}/")
        if address:
            complain(f"The candidates' links start with {address}. Ctrl-C ends the portal.")
        else:
            complain("The plan has no portal, so invitations hold no link. See `plan --portal`.")
        serve(current, listener, complain)


def port_for(address: str) -> int:
    """With https://, the port in the address is the proxy's."""
    parts = urlsplit(address)
    return parts.port if parts.scheme == "http" and parts.port else USUAL_PORT


def listening(host: str, port: int) -> socket.socket:
    """Never on another port than the one asked for, where the proxy would not find it."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        raise UserError(
            f"Cannot listen on {host}, port {port}: {error}. Give another --host or --port."
        ) from error
