"""A candidate's Markdown as HTML that runs nothing, loads nothing and fits into a page."""

from collections.abc import Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from ..common.text import printable

# Without "reference", a line such as "[hidden]: done" stays in the text. Deep nesting is slow.
PARSER = MarkdownIt("js-default", {"maxNesting": 20}).disable("reference")
WEB = ("http://", "https://")
LAST_LEVEL = 6


def prose(text: str, below: int) -> Markup:
    """`below` is the level of the page's heading above the text."""
    tokens = PARSER.parse(text)
    fit_headings(tokens, below)
    for at, token in enumerate(tokens):
        token.attrs.pop("style", None)  # the review's pages allow none
        if token.type == "th_open" and not tokens[at + 1].content:
            token.tag = tokens[at + 2].tag = "td"
        if token.children:
            make_safe(token.children)
    html = PARSER.renderer.render(tokens, PARSER.options, {})
    shown = printable(html.replace("\t", "    ").replace("\xa0", " "))
    return Markup(f'<div class="prose">{shown}</div>')


def fit_headings(tokens: Sequence[Token], below: int) -> None:
    """They start below the page's own, and skip no level."""
    above: list[str] = []
    for at, token in enumerate(tokens):
        if token.type == "heading_open":
            tag = "p"
            if tokens[at + 1].content:
                above = [*(each for each in above if each < token.tag), token.tag]
                tag = f"h{min(below + len(above), LAST_LEVEL)}"
            token.tag = tokens[at + 2].tag = tag


def make_safe(tokens: Sequence[Token]) -> None:
    """An image becomes its description. Only a link to the web stays a link."""
    tag = "a"
    for at, token in enumerate(tokens):
        if token.type == "image":
            token.type, token.content = "text", f"(image: {token.content or 'not shown'})"
        elif token.type == "link_open":
            address = str(token.attrs["href"])
            is_link = address.startswith(WEB) and tokens[at + 1].type != "link_close"
            tag = token.tag = "a" if is_link else "span"
            token.attrs = {"href": address, "rel": "noreferrer"} if is_link else {}
        elif token.type == "link_close":
            token.tag = tag
