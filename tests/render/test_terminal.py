"""Text that fits the terminal."""

import pytest
from click import style, unstyle

from grader.model.report import Example
from grader.render import words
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


def test_code_is_not_wrapped_and_the_call_that_works_is_labelled():
    call = "total_winnings('" + "23456 1\\n" * 30 + "')"
    example = Example("a check", call, "1", "2", contrast=f"{call} gives 1")
    lines = table(words.rows(example), whole=words.CODE_ROWS).splitlines()
    assert lines[1].endswith(call) and lines[-1].strip() == f"{call} gives 1"
    assert lines[-2].split(maxsplit=1) == ["passes", "The nearest call that works as it should:"]
