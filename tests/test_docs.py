"""The manual keeps up with the product."""

import re
import shlex
from dataclasses import fields

import pytest

from grader.kata.interview import HINTS
from grader.kata.stages import STAGES
from grader.model import report
from tests.helpers import CHECKOUT, run, write

NEVER_END = ("review", "portal")
PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in [CHECKOUT / "README.md", *CHECKOUT.glob("docs/*.md")]
}


def page(name):
    return PAGES[CHECKOUT / "docs" / name]


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for target in re.findall(r"\]\(([^)#:]+)[#)]", PAGES[path]):
        assert (path.parent / target).exists(), target


@pytest.mark.parametrize("stage", STAGES.values(), ids=STAGES)
def test_hints_and_points_are_current(stage):
    assert all(hint in page("interviewing.md") for hint in HINTS[stage.id]["hints"])
    assert re.search(
        rf"`{stage.id}` \|.*{stage.module}\.md\) \| {stage.points} ", page("commands.md")
    )


def test_every_field_of_the_report_is_described():
    classes = [value for value in vars(report).values() if hasattr(value, "__dataclass_fields__")]
    names = {field.name for cls in classes for field in fields(cls)}
    assert [name for name in names if f"`{name}`" not in page("report.md")] == []


def test_the_commands_in_the_reference_run(tmp_path, monkeypatch):
    roster = re.search(r"```csv\n(.*\n.*\n)", page("rosters.md"))[1]
    monkeypatch.chdir(write(tmp_path, {"roster.csv": roster, "submissions/a.py": ""}))
    commands = re.findall(r"(?m)^handkata (.*)", page("commands.md") + page("rounds.md"))
    assert len(commands) > 5
    for command in (each for each in commands if not each.startswith(NEVER_END)):
        assert run(*shlex.split(command)).exit_code == command.startswith("grade"), command
