"""Serve the site on this machine."""

import logging
import socket
from collections.abc import Mapping
from pathlib import PurePosixPath

from flask import Flask, Response, abort
from waitress.server import create_server

from .site import INDEX

TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".txt": "text/plain"}


def new_app(files: Mapping[str, bytes]) -> Flask:
    app = Flask(__name__, static_folder=None)

    @app.get("/")
    @app.get("/<path:name>")
    def file(name: str = INDEX) -> Response:
        if name not in files:
            abort(404)
        kind = TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        return Response(files[name], mimetype=kind)

    return app


def serve(files: Mapping[str, bytes], listener: socket.socket) -> None:
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a request that waits is no news
    create_server(new_app(files), sockets=[listener]).run()
