"""Find the tests in a candidate's files as `go test` does, and make them known to the driver."""

import json
import re
from collections.abc import Iterator, Mapping

from . import blocks, syntax

SUITE = "handkata/driver/suite"
TEST_MAIN = "TestMain"
KIND = re.compile(r"(Test|Fuzz|Example)(?![a-z])")
OUTPUT = re.compile(r"\s*(unordered )?output:(.*)", re.IGNORECASE | re.DOTALL)


def registrations(text: str) -> Iterator[tuple[blocks.Function, str]]:
    """Each function that `go test` would run, with the call that hands it to the driver."""
    for function in blocks.functions_in(text):
        name, kind = function.name, KIND.match(function.name)
        if function.owner or not kind:
            continue
        if is_test_main(function, text):
            yield function, f"Main({name})"
        elif kind[1] != "Example":
            yield function, f'{kind[1]}("{name}", {name})'
        elif output := OUTPUT.match(last_comment(text[function.body : function.end])):
            wanted, is_unordered = json.dumps(output[2], ensure_ascii=False), bool(output[1])
            yield function, f'Example("{name}", {name}, {wanted}, {json.dumps(is_unordered)})'


def is_test_main(function: blocks.Function, text: str) -> bool:
    """With a `*testing.T`, that name is an ordinary test's."""
    head = text[function.name_end : function.body]
    return function.name == TEST_MAIN and not re.search(r"\bT\s*\)", head)


def tests_in(text: str) -> list[str]:
    return [f.name for f, _ in registrations(text) if not is_test_main(f, text)]


def last_comment(body: str) -> str:
    """The text of the last run of comments, as Go's `CommentGroup.Text` gives it."""
    lines: list[str] = []
    end = 0
    for found in syntax.NOT_CODE.finditer(body):
        if found[0].startswith("/"):
            if not re.fullmatch(r"[ \t\r]*\n?[ \t]*", body[end : found.start()]):
                lines = []
            text = found[0][2:-2] if found[0][1] == "*" else found[0][2:].removeprefix(" ")
            lines += [line.rstrip() for line in text.split("\n")]
            end = found.end()
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines))


def glue(package: str, code: Mapping[str, str]) -> str:
    """One more file for a package of a test program. The code is that of its test files."""
    lines = [f"package {package}", f'import handkataSuite "{SUITE}"', "var _ = handkataSuite.Run"]
    lines.append("func init() {")
    for path, text in code.items():
        for function, call in registrations(text):
            lines.append(f"//line {path}:{syntax.line_at(text, function.start)}")
            lines.append(f"handkataSuite.{call}")
    return "\n".join([*lines, "}"])


def function_at(text: str, line: int) -> blocks.Function | None:
    """The function with this line, if the other tests mean the same without it."""
    for function in blocks.functions_in(text):
        if syntax.line_at(text, function.start) <= line <= syntax.line_at(text, function.end - 1):
            sets_up = function.name == "init" or is_test_main(function, text)
            if not sets_up and (not function.owner or function.name.startswith("Test")):
                return function
    return None


def without(text: str, function: blocks.Function) -> str:
    """Every other place in the text stays the same."""
    blank = re.sub(r"[^\n]", " ", text[function.start : function.end])
    return text[: function.start] + blank + text[function.end :]


def with_blank_import(text: str, path: str) -> str:
    """For a package that only a function used which is now left out."""
    named = rf'(?:(?:\b(?!import\b)\w+|\.)[ \t]*)?"{re.escape(path)}"'
    clause = rf"(?m)((?:^|[(;]|\bimport)[ \t]*){named}"
    return re.sub(clause, lambda found: f'{found[1]} _ "{path}"', text, count=1)
