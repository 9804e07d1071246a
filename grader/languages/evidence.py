"""Evidence for a person. A false flag is an accusation, so each states only what is certain."""

import posixpath
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..common.folders import PARTS
from ..kata.stages import CODING
from ..model.report import Flag
from ..model.submission import Submission
from .copies import copies
from .kits import Kit
from .released_examples import as_released, name_today

EXAMPLES = re.compile(
    r"(?i)test_example_\w+\.py$|example\w*\.?test\.\w+$|\.(requests|replies)\.txt$"
)


def is_example(path: str) -> bool:
    """Whether a file has the name of a kit's examples, in any language."""
    return bool(EXAMPLES.search(path))


def provided_text(submission: Submission, name: str, folder: str = "") -> str:
    """A file of examples as the candidate got it. `folder` is its place in `parts/`."""
    today = name_today(name)
    text = submission.provided.get(today) or (PARTS / folder / today).read_text(encoding="utf-8")
    return text if name == today else as_released(text)


class Evidence(NamedTuple):
    """The flags of a language whose kit has code."""

    kit: Kit
    tests_in: Callable[[str], dict[str, str]]
    """Each test that runs, by its name: its statements, with `;` between them."""
    fingerprint: Callable[[str], str]
    body_of: Callable[[str], str]

    def flags(self, work: Submission) -> list[Flag]:
        return [*self.changed_tests(work), *copies(work, self.fingerprint, self.body_of)]

    def changed_tests(self, work: Submission) -> Iterator[Flag]:
        assert self.kit.example_name
        places = {name_today(posixpath.basename(file)): file for file in work.files}
        present = [body for text in work.code.values() for body in self.tests_in(text).values()]
        for stage in CODING:
            name = posixpath.basename(self.kit.example_name(stage))
            if f"{stage.module}.md" not in places and name not in places:
                continue  # someone who sends only their own files has removed nothing
            provided = self.tests_in(provided_text(work, name, work.language))
            lost = [test for test in provided if not any(keeps(b, provided[test]) for b in present)]
            if lost and name in places:
                message = f"provided tests were changed, switched off or removed: {', '.join(lost)}"
                yield Flag("test_changed", message, places[name])
            elif lost:
                yield Flag("test_removed", "this file of provided tests is missing", name)


def keeps(body: str, original: str) -> bool:
    """Whether the test still has all the statements of the original. It may have more."""
    return all(statement in body for statement in original.split(";"))
