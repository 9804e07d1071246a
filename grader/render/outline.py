"""What each file of the work is for, and where a stage's functions are."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from pygments.token import Comment, Name, String

from ..common.lexers import lexer_for
from ..kata.spec import read_spec
from ..kata.stages import CODING, STAGES, WITHOUT_SUITS
from ..languages.evidence import is_example
from ..languages.layout import Layout
from ..languages.registry import LANGUAGES, OTHER
from ..languages.released_examples import name_today
from ..model.report import STANDARD_RULES, Example
from ..model.stage import Stage
from ..model.submission import Submission
from .html import MAX_FILE

TESTS, PROVIDED = "their tests", "from the kit"
DEFINING = {"class", "const", "def", "define", "fn", "fun", "func", "function", "let", "var"}
MAX_SEARCHED = 10  # files, for one function


class Place(NamedTuple):
    path: str
    line: int = 0  # none, for the whole file
    function: str = ""


class Outline:
    def __init__(self, work: Submission, graded: Sequence[str], rules: str) -> None:
        self.work, self.kit = work, kit_texts(work.language, rules)
        # Of a program in another language, the grader knows only the commands.
        self.layout = (Layout if work.language == OTHER else LANGUAGES[work.language].layout)(work)
        self.graded = [stage for stage in CODING if stage.id in graded]
        self.definitions = cache(self.definitions_in)

    def roles(self) -> dict[str, str]:
        """A few words on each file, in the order in which to read them."""
        roles = {path: self.role_of(path) for path in self.work.code}
        order = [*(stage.id for stage in self.graded), TESTS, "", PROVIDED]
        return dict(sorted(roles.items(), key=lambda each: order.index(each[1].split(",")[0])))

    def role_of(self, path: str) -> str:
        if self.is_provided(path):
            return PROVIDED
        if self.layout.is_test(path):
            return TESTS
        return ", ".join(stage.id for stage in self.graded if self.holds(path, stage))

    def holds(self, path: str, stage: Stage) -> bool:
        holders = self.layout.holders[stage.id]
        if path in holders or not self.layout.folder_is_one_scope:
            return path in holders
        is_beside = posixpath.dirname(path) in map(posixpath.dirname, holders)
        return is_beside and bool(self.layout.written_in(path, [stage]))

    def is_provided(self, path: str) -> bool:
        """An older kit has other comments. A file that has grown has something to read."""
        text, given = self.work.code[path], self.kit.get(name_today(posixpath.basename(path)))
        if given is None:
            return False
        if is_example(path) or self.layout.is_skeleton(path):
            return text.strip().count("\n") <= given.strip().count("\n")
        return text.split() == given.split()

    def place_of(self, stage_id: str, example: Example | None) -> Place | None:
        """The line that crashed, or else the function that was called, or else the stage's file."""
        if example and example.trace:
            return Place(example.trace[-1].file, example.trace[-1].line)
        stage = STAGES[stage_id]
        file = self.layout.file_of(stage)
        called = [plain(word) for word in re.findall(r"\w+", example.call[:200])] if example else []
        for function in stage.functions:
            name = self.layout.spelled(function.name)
            is_called = plain(function.name) in called or plain(name) in called
            if is_called and (place := self.definition(function.name, file)):
                return place
        return Place(file) if file else None

    def definition(self, function: str, file: str | None) -> Place | None:
        """A stage's file may pass on a function from a file that it uses."""
        name = self.layout.spelled(function)
        if file:
            paths = [path for path in self.layout.files_used(file) if name in self.work.code[path]]
        else:
            paths = [path for path in self.work.code if not self.is_provided(path)]
        found = [
            place
            for path in paths[:MAX_SEARCHED]
            for place in self.definitions(path)
            if (
                place.function in (name, function) if file else plain(place.function) == plain(name)
            )
        ]
        return found[0] if found and (file or len(found) == 1) else None

    def definitions_in(self, path: str) -> list[Place]:
        """The outermost come first."""
        text = self.work.code[path][:MAX_FILE]
        lines = text.split("\n")
        found = [Place(path, *each) for each in defined_names(text, path, self.work.language)]
        return sorted(found, key=lambda place: indent_of(lines[place.line - 1]))


def defined_names(text: str, path: str, language: str) -> Iterator[tuple[int, str]]:
    """Each with its line. The highlighter knows comments and strings in any language."""
    line, before = 1, ""
    for kind, value in lexer_for(path, language).get_tokens(text):
        kinds = set(kind.split())  # with the more general ones
        if kinds.isdisjoint((Comment, String)) and re.match(r"\w", value):
            if kinds & {Name.Function, Name.Class} or before in DEFINING:
                yield line, value
            before = value.strip()
        line += value.count("\n")


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip())


def plain(name: str) -> str:
    """The same for hand_type, handType and hand-type."""
    return re.sub("[-_]", "", name).lower()


@cache
def kit_texts(language: str, rules: str) -> dict[str, str]:
    """By the files' names, without their folders."""
    stages = CODING if rules == STANDARD_RULES else WITHOUT_SUITS
    kit = LANGUAGES[language].kit(stages, read_spec(rules))
    return {posixpath.basename(path): text for path, text in kit.items()}
