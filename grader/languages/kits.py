"""The files that are alike in the kits of several languages."""

from collections.abc import Callable, Sequence
from pathlib import Path

from ..common.folders import PARTS
from ..common.templates import fill_template
from ..kata.rules import Rules
from ..kata.stages import with_needs
from ..kata.statements import Phrases, statement
from ..model.notation import Notation
from ..model.stage import Stage


def papers(
    stages: Sequence[Stage],
    rules: Rules,
    templates: Path,
    file_name: Callable[[Stage], str],
    notation: Notation,
    phrases: Phrases,
    **values: object,
) -> dict[str, str]:
    """The notes, the statements, the workflow, and the README, whose template gets `values`."""
    included = with_needs(stages)
    found = {"NOTES.md": (PARTS / "NOTES.md").read_text(encoding="utf-8")}
    for stage in included:
        found[f"{stage.module}.md"] = statement(stage, rules, file_name(stage), notation, phrases)
    found["README.md"] = fill_template(
        templates / "README.md",
        stages=included,
        graded=stages,
        file_name=file_name,
        rules=rules,
        **values,
    )
    found[".github/workflows/examples.yml"] = (templates / "examples.yml").read_text("utf-8")
    return found
