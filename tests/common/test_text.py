"""From bytes to text."""

import pytest

from grader.common.errors import UserError
from grader.common.text import decode, decode_code

ROSTER = "name,source\nZoë O\u2019Neil,z.zip\nJosé Müller,j.zip\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_saved_file(encoding, end):
    assert decode(ROSTER.replace("\n", end).encode(encoding), "it") == ROSTER


@pytest.mark.parametrize("text", ["", *(f"name,source\n{name},a.zip" for name in ("Иван", "李雷"))])
def test_short_utf8_is_not_taken_for_something_else(text):
    assert decode(text.encode(), "it") == text


def test_joined_files_and_an_old_end_mark():
    assert decode("\ufeff23456 1\n\ufeff23457 2\n\x1a".encode(), "it") == "23456 1\n23457 2\n"


@pytest.mark.parametrize("data", [b"PK\x03\x04\0\0", bytes(range(256))])
def test_other_bytes_are_refused(data):
    with pytest.raises(UserError, match="it is not a text file"):
        decode(data, "it")


@pytest.mark.parametrize(
    ("encoding", "word"),
    [("utf-8", "♥"), ("utf-16", "♥"), ("latin-1", "café"), ("cp1251", "Иван"), ("gbk", "扑克")],
)
def test_code_in_any_encoding(encoding, word):
    code = f"# coding: {encoding}\n# {word}\ndef compare(a, b):\n    return '?????'\n"
    assert decode_code(code.encode(encoding)) == code
