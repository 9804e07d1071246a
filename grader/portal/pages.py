"""The pages, and their addresses.

Every link is relative, so the portal works under any path of a proxy, and trusts no header.
"""

import threading
import traceback
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from ..common.errors import UserError
from ..render import html
from ..rounds.candidates.times import duration_in_words
from ..rounds.planning.invitations import Invitation, counting
from ..rounds.planning.kits import KIT, kit_zip
from ..rounds.record.folder import Tell
from ..source.limits import MB
from .checking import MAX_UPLOAD, MAX_UPLOADS, TOO_LARGE, Refused, check
from .current import CurrentRound

TEMPLATES = Path(__file__).parent / "templates"
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; form-action 'self'; "
        "base-uri 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Cache-Control": "no-store",
}
TITLES = {"typescript": "TypeScript or JavaScript", "other": "Another language"}
WRONG_LINK = "This link does not work. Check that you have all of it, or ask whoever invited you."
OUR_FAULT = "Something went wrong on our side. Try again, and then tell whoever invited you."


def new_app(current: CurrentRound, tell: Tell) -> Flask:
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = MAX_UPLOAD + MB  # the form around the file needs some
    app.url_map.merge_slashes = False  # that would redirect to a whole address
    app.logger.disabled = True  # it would log the path
    pages = Pages(current, tell)
    routes: list[tuple[str, str, Callable[..., Any]]] = [
        ("GET", "", pages.show),
        ("POST", "/start", pages.start),
        ("GET", "/kit", pages.kit),
        ("POST", "/upload", pages.upload),
        *(("GET", path, to_the_page) for path in ("/", "/start", "/upload")),
    ]
    for method, path, view in routes:
        app.add_url_rule(f"/<secret>{path}", view_func=view, methods=[method])
    app.register_error_handler(Exception, pages.error)
    app.after_request(with_headers)
    return app


def with_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    return response


def now() -> datetime:
    """In whole seconds, so that the times on a receipt show whether it was late."""
    return datetime.now(UTC).replace(microsecond=0)


def to_the_page(secret: str, query: str = "") -> ResponseReturnValue:
    return redirect(f"../{secret}{query}", 303)


def page(template: str, **values: object) -> str:
    top = "../" * (request.path.count("/") - 1)
    return html.page(template, TEMPLATES, top=top, **values)


class Pages:
    def __init__(self, current: CurrentRound, tell: Tell) -> None:
        self.current, self.invitations, self.tell = current, current.invitations, tell
        self.reading = threading.Semaphore(2)  # each zip that is being read takes memory

    def invited(self, secret: str) -> Invitation:
        return self.current.invited(secret) or abort(404)

    def languages(self, invitation: Invitation) -> list[str]:
        """A language that they started in stays, also if the plan drops it."""
        offered = [invitation.language] if invitation.language else self.current.plan().languages
        start = self.invitations.start_of(invitation)
        return list(dict.fromkeys([*offered, start.language] if start else offered))

    def show(self, secret: str) -> ResponseReturnValue:
        invitation = self.invited(secret)
        response = Response(self.page_of(invitation))
        language = request.args.get("kit")
        if language in self.languages(invitation) and self.invitations.start_of(invitation):
            response.headers["Refresh"] = f"0; url=./{secret}/kit?language={language}"
        return response

    def page_of(self, invitation: Invitation, refusal: str = "") -> str:
        plan, start = self.current.plan(), self.invitations.start_of(invitation)
        uploads, limit = self.invitations.uploads_of(invitation), invitation.limit
        return page(
            "working.html" if start else "welcome.html",
            invitation=invitation,
            plan=plan,
            languages={name: TITLES.get(name, name.title()) for name in self.languages(invitation)},
            start=start,
            now=now(),
            end=start.at + limit if start and limit else None,
            uploads=uploads,
            counts=counting(uploads, start, limit) if start and uploads else None,
            refusal=refusal,
            in_words=duration_in_words,
            in_utc=lambda time: time.astimezone(UTC),
            limits={"bytes": MAX_UPLOAD, "mb": MAX_UPLOAD // MB, "uploads": MAX_UPLOADS},
            too_large=TOO_LARGE,
        )

    def start(self, secret: str) -> ResponseReturnValue:
        invitation = self.invited(secret)
        languages = self.languages(invitation)
        language = request.form.get("language", "" if languages[1:] else languages[0])
        if language not in languages:
            return self.page_of(invitation, "Choose one of the languages."), 400
        kit_zip(self.current.plan(), invitation, language)  # no clock starts without a kit
        self.invitations.start(invitation, now(), language)
        return to_the_page(secret, f"?kit={language}")

    def kit(self, secret: str) -> ResponseReturnValue:
        invitation = self.invited(secret)
        if not (start := self.invitations.start_of(invitation)):
            return self.page_of(invitation, "Press Start first."), 403
        language = request.args.get("language", start.language)
        if language not in self.languages(invitation):
            return self.page_of(invitation, "Choose one of the languages."), 400
        headers = {"Content-Disposition": f'attachment; filename="{KIT}.zip"'}
        data = kit_zip(self.current.plan(), invitation, language)
        return Response(data, headers=headers, mimetype="application/zip")

    def upload(self, secret: str) -> ResponseReturnValue:
        at = now()  # waitress has the whole request by now; our own waiting must not count
        invitation = self.invited(secret)
        if not self.invitations.start_of(invitation):
            return self.page_of(invitation, "Press Start first."), 403
        try:
            with self.reading:
                self.take(invitation, at)
        except RequestEntityTooLarge:
            return self.page_of(invitation, TOO_LARGE), 413
        except Refused as error:
            return self.page_of(invitation, str(error)), 400
        return to_the_page(secret, "#receipt")

    def take(self, invitation: Invitation, at: datetime) -> None:
        if not (file := request.files.get("work")):
            raise Refused("No file arrived. Choose the zip with your work.")
        data, earlier = file.read(), self.invitations.uploads_of(invitation)
        if len(data) > MAX_UPLOAD:
            raise RequestEntityTooLarge
        if len(earlier) >= MAX_UPLOADS:
            raise Refused(f"You have used all {MAX_UPLOADS} uploads. Ask whoever invited you.")
        files, problem = check(data, self.languages(invitation))
        if problem and not all(each.problem for each in earlier):
            raise Refused(problem)
        self.invitations.upload(invitation, at, data, files, problem)

    def error(self, error: Exception) -> ResponseReturnValue:
        if isinstance(error, HTTPException):
            message = WRONG_LINK if error.code == 404 else error.description
            return page("error.html", message=message), error.code or 500
        is_bug = not isinstance(error, UserError | OSError)
        text = "".join(traceback.format_exception(error)) if is_bug else str(error)
        secret = (request.view_args or {}).get("secret")
        self.tell(text.replace(secret, "SECRET") if secret else text)
        return page("error.html", message=OUR_FAULT), 500
