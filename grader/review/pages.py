"""The pages, and their addresses."""

import math
import os
import secrets
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec
from flask import Flask, Response, abort, jsonify, redirect, request, url_for
from flask.typing import ResponseReturnValue
from pygments.formatters import HtmlFormatter
from werkzeug.exceptions import HTTPException

from ..common.errors import message_for
from ..render import html
from ..rounds.candidates.candidate import plain_name
from ..rounds.planning.arrivals import running_clock
from ..rounds.planning.invitations import Invitations
from ..rounds.record.folder import Tell
from ..rounds.record.work import digest
from ..rounds.reviews import marks
from ..rounds.standings.ranking import VERDICTS
from . import table
from .current import CurrentRound
from .evidence import Reader
from .guard import guard
from .reasons import reason
from .remarks import remarks_for
from .saving import ChangedElsewhere, DecidedElsewhere, Refused, Sent, for_a_page, save_marks
from .table import Line

TEMPLATES = Path(__file__).parent / "templates"
MAX_NAME = 40
MAX_REQUEST = 10**6  # bytes
SEE_TERMINAL = "A file of the round cannot be read or written. The terminal says which."


def new_app(current: CurrentRound, secret: str, publish: Callable[[], None], tell: Tell) -> Flask:
    app = Flask(__name__, static_url_path=f"/{secret}/static")
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST
    guard(app, secret)
    pages = Pages(current, publish, tell)
    routes: list[tuple[str, str, Callable[..., Any]]] = [
        ("GET", "", pages.who),
        ("POST", "", pages.join),
        ("GET", "code.css", code_style),
        ("GET", "as/<key>/", pages.table),
        ("GET", "as/<key>/<id>", pages.candidate),
        ("POST", "as/<key>/<id>", pages.save),
    ]
    for method, path, view in routes:
        app.add_url_rule(f"/{secret}/{path}", view_func=view, methods=[method])
    app.register_error_handler(Exception, pages.error)
    return app


def code_style() -> Response:
    light, dark = (
        "\n".join(HtmlFormatter(style=name).get_token_style_defs(".highlight"))  # type: ignore[no-untyped-call]
        for name in ("default", "github-dark")
    )
    rules = f"@media (prefers-color-scheme: light) {{{light}}}"
    return Response(f"{rules}@media (prefers-color-scheme: dark) {{{dark}}}", mimetype="text/css")


def choices() -> dict[str, str]:
    """How the table is sorted and filtered. A candidate's page keeps this for its links."""
    return {name: value for name in table.CHOICES if (value := request.args.get(name))}


def was() -> float:
    """See `table.neighbours`."""
    return request.args.get("was", 0.0, float)


def reviews_in(line: Line, reader: Reader) -> dict[str, Any]:
    """For reviews.html."""
    return {
        "line": line,
        "mine": line.marks or marks.Marks(),
        "opinions": reader.opinions(line.opinions),
        "decisions": marks.DECISIONS,
        "has_letters": bool(reader.state.plan),
        "clock": running_clock(Invitations(line.record.out), line.item.entry.id),
    }


class Pages:
    def __init__(self, current: CurrentRound, publish: Callable[[], None], tell: Tell) -> None:
        self.current, self.record, self.publish, self.tell = current, current.record, publish, tell

    def page(self, template: str, **values: object) -> str:
        shared = {"blind": self.current.blind, "choices": choices(), "url_for": url_for}
        return html.page(template, TEMPLATES, **shared, **values)

    def reviewer(self, key: str) -> marks.Review:
        if not (review := self.current.reviews().by_key.get(key)):
            abort(404, "There is no such reviewer, or their file in reviews/ cannot be used.")
        return review

    def lines(self, key: str) -> dict[str, Line]:
        me, reviews, state = self.reviewer(key), self.current.reviews(), self.current.state()
        lines = [
            Line(self.record, item, reviews, me, state.rubric) for item in state.items.values()
        ]
        if state.header.rank_by == "marks":
            table.rank_by_marks(lines)
        return {line.item.id: line for line in lines}

    def drafts(self, key: str) -> str:
        """How the names start under which a browser keeps this reviewer's unsaved marks."""
        return digest(os.fsencode(self.record.out.resolve() / key))

    def who(self) -> str:
        return self.page("who.html", reviews=self.current.reviews(), most=MAX_NAME)

    def join(self) -> ResponseReturnValue:
        name = plain_name(request.form.get("reviewer", ""))
        if len(name) > MAX_NAME or not name.isprintable() or not any(map(str.isalnum, name)):
            raise Refused(f"Give a name of up to {MAX_NAME} characters, with a letter or a digit.")
        with marks.review_lock(self.record):
            review = marks.read_review(self.record, name)
            if "role" in request.form:
                review = replace(review, is_lead=request.form["role"] == "lead")
            if review != self.current.reviews().by_key.get(marks.key_of(name)):
                marks.save_review(self.record, review)
        return redirect(url_for("table", key=marks.key_of(name)), 303)

    def table(self, key: str) -> str:
        by_id, state, chosen = self.lines(key), self.current.state(), choices()
        lines = list(by_id.values())
        shown = table.in_order([line for line in lines if table.matches(line, chosen)], chosen)
        last = max(math.ceil(len(shown) / table.PER_PAGE), 1)
        number = min(max(request.args.get("page", 1, int), 1), last)
        opened = by_id.get(request.args.get("at", ""))
        if place := opened and table.place_after(lines, opened, chosen, was()):
            number = shown.index(place) // table.PER_PAGE + 1
        return self.page(
            "table.html",
            key=key,
            reviewer=self.reviewer(key).reviewer,
            problems=self.current.reviews().problems,
            state=state,
            is_lead=self.reviewer(key).is_lead,
            left=sum(line.task in table.LEFT for line in lines),
            disagreements=sum(line.opinions.disagree for line in lines),
            place=place,
            reason=lambda item: reason(self.record, state, item, self.current.blind),
            count=len(shown),
            lines=shown[(number - 1) * table.PER_PAGE : number * table.PER_PAGE],
            drafts=self.drafts(key),
            number=number,
            last=last,
            filters={"show": table.SHOWN, "verdict": VERDICTS, "language": state.languages},
        )

    def candidate(self, key: str, id: str) -> str:
        lines = self.lines(key)
        if not (line := lines.get(id)):
            abort(404, "The round has no such candidate.")
        reader = Reader(
            self.record, self.current.state(), line.item, self.current.blind, line.marks
        )
        previous, following = table.neighbours(list(lines.values()), line, choices(), was())
        return self.page(
            "candidate.html",
            key=key,
            reviewer=self.reviewer(key).reviewer,
            **reviews_in(line, reader),
            remarks=remarks_for(line, self.reviewer(key).reviewer, reader.hide),
            work=reader.evidence(),
            previous=previous,
            following=following,
            was=request.args.get("was"),
            recommendations=marks.RECOMMENDATIONS,
            page=secrets.token_hex(8),
            drafts=self.drafts(key),
        )

    def save(self, key: str, id: str) -> Response:
        if not (item := self.current.state().items.get(id)):
            abort(404, "The round has no such candidate.")
        try:
            sent = msgspec.convert(request.get_json(), Sent)
        except msgspec.ValidationError as error:
            raise Refused(f"These are not marks: {error}.") from error
        reviewer = self.reviewer(key).reviewer
        saved = save_marks(self.current, reviewer, item.entry, sent)
        rubric = self.current.state().rubric
        line = Line(self.record, item, self.current.reviews(), self.reviewer(key), rubric)
        shown: dict[str, object] = {"reviews": "", "decided": line.opinions.decided}
        if line.sees_others:
            self.publish()
        if line.sees_others or saved.kept:
            reader = Reader(self.record, self.current.state(), item, self.current.blind)
            shown["reviews"] = self.page("reviews.html", **reviews_in(line, reader))
            shown["remarks"] = remarks_for(line, reviewer, reader.hide)
        return jsonify(saved=True, version=saved.version, **shown)

    def error(self, error: Exception) -> ResponseReturnValue:
        """As plain text, which needs no secret for a style."""
        if isinstance(error, ChangedElsewhere):
            return jsonify(message=str(error), other=for_a_page(error.marks)), 409
        if isinstance(error, DecidedElsewhere):
            return jsonify(message=str(error), decided=error.last.when), 409
        if isinstance(error, HTTPException):
            status, message = error.code or 500, error.description or ""
        elif isinstance(error, Refused):
            status, message = 400, str(error)
        else:
            self.tell(message := message_for(error))
            status, message = 500, SEE_TERMINAL if self.current.blind else message
        if request.is_json:
            return jsonify(message=message), status
        return Response(message.encode(errors="replace"), status, mimetype="text/plain")
