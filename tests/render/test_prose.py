"""A candidate's Markdown in a page."""

import re

import pytest

from grader.render.prose import prose


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("<script>x</script>", "<p>&lt;script&gt;x&lt;/script&gt;</p>"),
        ("![a <b>](https://example.com/a.png)", "<p>(image: a &lt;b&gt;)</p>"),
        ("[a](javascript:x)", "<p>[a](javascript:x)</p>"),
        ("[a](../b) [](https://example.com)", "<p><span>a</span> <span></span></p>"),
        ("[a](https://example.com)", '<p><a href="https://example.com" rel="noreferrer">a</a></p>'),
        ("[hidden]: done", "<p>[hidden]: done</p>"),
        ("a\xa0&#x202e;b", "<p>a \\u202eb</p>"),
        ("| |a|\n|-:|-|", "<table><thead><tr><td></td><th>a</th></tr></thead></table>"),
    ],
)
def test_nothing_runs_or_loads(text, shown):
    assert prose(text, below=2).replace("\n", "") == f'<div class="prose">{shown}</div>'


def test_headings_fit_below_the_pages_own():
    page = prose("### a\n# b\n#### c\n#\n##### d\n###### e\n## f", below=3)
    assert re.findall(r"<(h\d)>", page) == ["h4", "h4", "h5", "h6", "h6", "h5"]
