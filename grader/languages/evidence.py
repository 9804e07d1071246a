"""The flags of the languages that have a folder in `parts/` and in `solutions/`."""

import posixpath
import re
from collections.abc import Callable, Iterator, Mapping

from ..common.folders import PARTS
from ..kata.stages import CODING
from ..model.report import Flag
from ..model.stage import Stage
from ..model.submission import Submission

EXAMPLES = re.compile(
    r"(?i)test_example_\w+\.py$|example\w*\.?test\.\w+$|\.(requests|replies)\.txt$"
)
LONG_ENOUGH = 700  # characters of code that two people do not write alike by chance


def is_example(path: str) -> bool:
    """Whether a file has the name of a kit's examples, in any language."""
    return bool(EXAMPLES.search(path))


def provided_text(submission: Submission, name: str, folder: str = "") -> str:
    """A file of examples as the candidate got it. `folder` is its place in `parts/`."""
    return submission.provided.get(name) or (PARTS / folder / name).read_text(encoding="utf-8")


def changed_tests(
    submission: Submission,
    example_name: Callable[[Stage], str],
    tests_in: Callable[[str], dict[str, str]],
) -> Iterator[Flag]:
    """`tests_in` gives each test that runs, by its name: its statements, with `;` between them."""
    places = {posixpath.basename(file): file for file in submission.files}
    kit = [s for s in CODING if f"{s.module}.md" in places or example_name(s) in places]
    present = [body for text in submission.code.values() for body in tests_in(text).values()]
    for stage in kit:  # someone who sends only their own files has removed nothing
        name = example_name(stage)
        provided = tests_in(provided_text(submission, name, submission.language))
        lost = [
            test for test in provided if not any(keeps(body, provided[test]) for body in present)
        ]
        if lost and name in places:
            message = f"provided tests were changed, switched off or removed: {', '.join(lost)}"
            yield Flag("test_changed", message, places[name])
        elif lost:
            yield Flag("test_removed", "this file of provided tests is missing", name)


def keeps(body: str, original: str) -> bool:
    """Whether the test still has all the statements of the original. It may have more."""
    return all(statement in body for statement in original.split(";"))


def copies(
    submission: Submission, models: Mapping[str, str], fingerprint: Callable[[str], str]
) -> Iterator[Flag]:
    """`models` has the fingerprint of each model answer, by the name of its file."""
    own = {file: fingerprint(text) for file, text in submission.code.items()}
    for name, model in models.items():
        for file in own:
            if len(model) > LONG_ENOUGH and model in own[file]:
                yield Flag("copy", f"is an exact copy of the model answer {name}", file)
