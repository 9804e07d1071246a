"""Write the files of a kit from a language's templates."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ..common.folders import PARTS
from ..common.templates import fill_template
from ..kata.examples import examples_of
from ..kata.functions import CARD, EXTREMES, HAND
from ..kata.rules import STANDARD, Rules
from ..kata.stages import TESTS, with_needs
from ..kata.statements import Phrases, statement
from ..model.notation import Notation
from ..model.signature import Class
from ..model.stage import Stage
from ..suites.calls import MAX_CALLS
from .spelling import camel_case, pascal_case, signatures

ON_FORWARDED_TESTS = f"""\
- A test that does not compile, needs another library, hangs or is unsteady is not counted. The
  others still are.
- One test may make fewer than {MAX_CALLS:,} calls to the named functions."""


class Live(NamedTuple):
    """How a language's kit differs in a live interview, where the candidate must ask."""

    templates: Path  # its LIVE.md says how to run the code
    edits: Mapping[str, str] = {}  # for each pattern in the skeletons, what takes its place
    left_out: tuple[str, ...] = ()  # files, besides the statements and the examples


class Kit(NamedTuple):
    """A stage's files are made from skeleton.jinja and examples.jinja."""

    templates: Path
    notation: Notation
    phrases: Phrases
    file_name: Callable[[Stage], str]
    example_name: Callable[[Stage], str] | None = None  # None if there is no code in the kit
    others: Mapping[str, str] = {}  # the template of each further file
    given: Mapping[Stage, Mapping[str, str]] = {}  # the same, for the files that a stage needs
    values: Mapping[str, object] = {}  # for the templates
    reworded: Mapping[str, str] = {}  # in the statements

    def files(self, stages: Sequence[Stage], rules: Rules = STANDARD) -> dict[str, str]:
        included = with_needs(stages)
        found = {"NOTES.md": (PARTS / "NOTES.md").read_text(encoding="utf-8")}
        for stage in included:
            found[f"{stage.module}.md"] = self.statement(stage, rules)
            found |= self.code(stage, rules)
        found["README.md"] = self.fill("README.md", stages=included, graded=stages, rules=rules)
        workflow = (self.templates / "examples.yml").read_text(encoding="utf-8")
        found[".github/workflows/examples.yml"] = workflow
        return found | {name: self.fill(template) for name, template in self.others.items()}

    def file_of(self, stage: Stage) -> str:
        """Where the stage is solved. For the tests stage, that is a pattern."""
        if stage is TESTS and self.phrases.tests:
            return self.phrases.tests.files
        return self.file_name(stage)

    def statement(self, stage: Stage, rules: Rules) -> str:
        text = statement(stage, rules, self.file_of(stage), self.notation, self.phrases)
        for old, new in self.reworded.items():
            text = text.replace(old, new)
        return text

    def code(self, stage: Stage, rules: Rules) -> dict[str, str]:
        if stage is TESTS or not self.example_name:
            return {}
        first = stage.functions[0]
        cls = first.signature if isinstance(first.signature, Class) else None
        values = {"stage": stage, "first": first, "cls": cls, "signatures": signatures(stage)}
        values["tests"] = examples_of(stage, rules)
        templates = {self.file_name(stage): "skeleton.jinja", **self.given.get(stage, {})}
        templates[self.example_name(stage)] = "examples.jinja"
        return {name: self.fill(templates[name], **values) for name in templates}

    def fill(self, template: str, **values: object) -> str:
        shared = {"card": CARD, "hand": HAND, "extremes": EXTREMES, "file_name": self.file_of}
        shared |= {"camel_case": camel_case, "pascal_case": pascal_case, "notation": self.notation}
        return fill_template(self.templates / template, **{**shared, **self.values, **values})
