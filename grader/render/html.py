"""The scorecard: one HTML file that needs nothing else."""

from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter

from ..common.lexers import lexer_for
from ..common.text import printable
from ..kata import interview
from ..model.report import Report
from . import bugs, changes, words
from .prose import prose

MAX_FILE = 60_000
MAX_CODE = 400_000


def render(report: Report, name: str = "", remarks: tuple[str, ...] = ()) -> str:
    """`remarks` are what only the round knows, such as a late submission."""
    name, code = name or report.source, listings(report.code, report.language)
    return page("scorecard.html", report=report, name=name, remarks=remarks, code=code)


def page(template: str, *more_templates: Path, **values: object) -> str:
    html = environment(*more_templates).get_template(template).render(values)
    return html.encode("ascii", "xmlcharrefreplace").decode() + "\n"


@cache
def environment(*more_templates: Path) -> Environment:
    def shown(value: object) -> object:
        return printable(value) if type(value) is str else value

    style_of: Callable[[str], list[str]] = HtmlFormatter().get_token_style_defs
    found = Environment(
        loader=FileSystemLoader([*more_templates, Path(__file__).parent / "templates"]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=shown,
    )
    found.globals |= {"words": words, "bugs": bugs, "changes": changes, "interview": interview}
    found.globals["prose"] = prose
    found.globals["code_style"] = Markup("\n".join(style_of(".highlight")))
    return found


def listings(code: Mapping[str, str], language: str) -> dict[str, Markup | None]:
    """Each file highlighted, or None for one that there is no room for."""
    found: dict[str, Markup | None] = {}
    room = MAX_CODE
    for file, text in code.items():
        found[file] = None
        if len(text) <= min(room, MAX_FILE):
            room -= len(text)
            visible, lexer = printable(text.expandtabs(4)), lexer_for(file, language)
            found[file] = Markup(highlight(visible, lexer, HtmlFormatter(linenos="inline")))
    return found
