"""Text that fits the terminal."""

import pytest
from click import style, unstyle

from grader.render.terminal import labelled, table


@pytest.fixture(autouse=True)
def narrow_window(monkeypatch):
    monkeypatch.setenv("COLUMNS", "41")


def test_text_wraps_beside_a_label_with_colours():
    text = labelled(style("Next:", bold=True), "a line that is too long for poker-style\nend", 2)
    assert unstyle(text).split("\n") == [
        "  Next: a line that is too long for",
        "        poker-style",
        "        end",
    ]


def test_a_long_word_is_cut_and_nothing_is_lost():
    assert labelled("", "x" * 90).split("\n") == ["x" * 40, "x" * 40, "x" * 10]


def test_the_texts_of_a_table_line_up():
    rows = [("call", "[red]f(  )"), ("expected", ""), ("", "more")]
    assert table(rows).split("\n") == ["call      [red]f(  )", "expected", "          more"]
