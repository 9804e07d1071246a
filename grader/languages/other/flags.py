"""Evidence for a person. A false flag is an accusation, so each states only what is certain."""

import posixpath
from collections.abc import Iterator

from ...common.text import decode_code
from ...kata.rules import STANDARD
from ...kata.stages import CODING
from ...model.report import Flag
from ...model.submission import Submission
from ..copies import copies
from .kit import example_files
from .layout import TRY


def flags(submission: Submission) -> list[Flag]:
    return [*changed_examples(submission), *copies(submission, fingerprint)]


def fingerprint(text: str) -> str:
    return "".join(text.split())


def changed_examples(submission: Submission) -> Iterator[Flag]:
    """More examples are welcome. Someone who sends only their own files has removed nothing."""
    files = submission.files
    for stage in CODING:
        if TRY not in files or f"{stage.module}.md" not in files:
            continue
        standard = example_files(stage, STANDARD)
        provided = {
            name: submission.provided.get(posixpath.basename(name), standard[name])
            for name in standard
        }
        if missing := [name for name in provided if name not in files]:
            yield Flag("test_removed", "this file of provided examples is missing", missing[0])
            continue
        present = pairs(*(decode_code(files[name]) for name in provided))
        if lost := [pair for pair in pairs(*provided.values()) if pair not in present]:
            request = " ".join(lost[0][0])
            message = f"provided examples were changed or removed, first of all: {request}"
            yield Flag("test_changed", message, [*provided][-1])


def pairs(requests: str, replies: str) -> list[tuple[list[str], list[str]]]:
    """Each request with its reply, as words. An error's name and message are the candidate's."""
    asked = [line.split() for line in requests.splitlines() if line.strip()]
    lines = [line.split() for line in replies.splitlines() if line.strip()]
    answered = [line[:1] if line[0] == "invalid" else line for line in lines]
    answered = [line for line in answered if line not in (["started"], ["ready"])]
    return list(zip(asked, answered, strict=False))
