"""Keep out other web pages, and other users of this machine.

Every address starts with a secret. It is not in a cookie, which a browser would also send to any
other server on this machine.
"""

import secrets

from flask import Flask, Response, abort, request

HOST = "127.0.0.1"
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
WRONG_ADDRESS = "This address is wrong or out of date. Open the one that `review` printed last."


def guard(app: Flask, secret: str) -> None:
    @app.before_request
    def check() -> None:
        if request.headers.get("Host", "").partition(":")[0] not in (HOST, "localhost"):
            abort(403, WRONG_ADDRESS)
        if not secrets.compare_digest(request.path.split("/")[1].encode(), secret.encode()):
            abort(403, WRONG_ADDRESS)
        if request.origin not in (None, request.host_url.removesuffix("/")):
            abort(403, "Another web page may not use this one.")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(HEADERS)
        return response
