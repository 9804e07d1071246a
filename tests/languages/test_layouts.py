"""Correct work passes in any layout that its own tools build, and ignored files change nothing.

Each language has a file in `layouts/`. Its `code` is a Part 1, which goes to `file` with `top` in
place of TOP and `ranks` in place of RANKS. A layout may change those three, add `files`, and lie
in a `kit`. In an `ignored` file, WRONG stands for the code with its ranks in a wrong order.
"""

import tomllib
from pathlib import Path
from random import Random

import pytest

from grader.kata.stages import CODING, PART1
from grader.languages.registry import LANGUAGES, find_submission
from grader.source.names import is_skipped
from grader.source.reading import Source
from tests.helpers import grade, run, table, write

SETTINGS = {
    path.stem: tomllib.loads(path.read_text(encoding="utf-8"))
    for path in sorted(Path(__file__).with_name("layouts").glob("*.toml"))
}
WRONG = {"ranks": '"23456789AJKQT"'}
TIME = ["--time-scale", 4]


def project(language, layout):
    values = SETTINGS[language] | layout
    code = values["code"].replace("TOP", values["top"]).replace("RANKS", values["ranks"])
    kit = LANGUAGES[language].kit(CODING) if layout.get("kit") else {}
    return kit | layout.get("files", {}) | {values["file"]: code}


def ignored(language, layout=WRONG):
    (code,) = project(language, layout).values()
    files = SETTINGS[language]["ignored"]
    return {name: text.replace("WRONG", code) for name, text in files.items()}


def projects(language):
    found = {name: project(language, each) for name, each in SETTINGS[language]["layouts"].items()}
    return found | {"ignored files": project(language, {}) | ignored(language)}


def row(language, *values):
    marks = [] if language == "python" else [pytest.mark.toolchain]
    return pytest.param(language, *values, marks=marks)


@pytest.mark.parametrize(
    ("language", "name"), [row(each, name) for each in SETTINGS for name in projects(each)]
)
def test_grade_passes_a_layout(language, name, need_tools, tmp_path):
    need_tools(language)
    report = grade(write(tmp_path, projects(language)[name]), "part1", options=TIME)
    assert (report["language"], report["part1"]["diagnosis"]) == (language, None)
    assert (report["passed"], report["flags"]) == (True, [])


@pytest.mark.parametrize("language", [row(each) for each in SETTINGS])
def test_batch_passes_each_layout_and_ignored_files_rescue_nothing(language, need_tools, tmp_path):
    need_tools(language)
    wrong = project(language, WRONG) | ignored(language, {})
    for name, files in (projects(language) | {"wrong": wrong}).items():
        write(tmp_path / "in" / name, files)
    result = run("batch", tmp_path / "in", "--out", tmp_path / "out", "--stage", "part1", *TIME)
    assert result.exit_code == 0
    verdicts = {each["name"]: each["verdict"] for each in table(tmp_path / "out")}
    assert verdicts == dict.fromkeys(projects(language), "passed") | {"wrong": "failed"}


def what_is_graded(files):
    """All that a verdict depends on: each stage's file, and the code that it uses."""
    read = {name: text.encode() for name, text in files.items() if not is_skipped(name, ())}
    work = find_submission(Source("work", "work", read))
    layout = LANGUAGES[work.language].layout(work)
    homes = {stage.id: layout.file_of(stage) for stage in CODING}
    used = layout.files_used(*filter(None, homes.values()))
    refusals = [layout.why_not_graded(stage) for stage in CODING]
    return work.language, homes, {file: layout.code[file] for file in used}, refusals


@pytest.mark.parametrize("language", SETTINGS)
def test_any_choice_of_ignored_files_leaves_the_same_work(language):
    rng = Random(1)
    kit = LANGUAGES[language].kit([PART1, CODING[-1]])
    for _ in range(25):
        own = project(language, rng.choice([{}, WRONG]))
        files = rng.choice([kit, {"NOTES.md": ""}]) | own
        extra = list(ignored(language, rng.choice([{}, WRONG])).items())
        more = [*files.items(), *rng.sample(extra, rng.randint(1, len(extra)))]
        rng.shuffle(more)
        assert what_is_graded(dict(more)) == what_is_graded(files)
